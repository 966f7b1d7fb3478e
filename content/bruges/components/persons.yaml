# The 165 persons: 15 in each group, 3 of each colour. A person scores a third of the price.
# `printed` marks what the Automa rules state, and `reported` what the rulebook states.
# Every other value is a stand-in. docs/reference/bruges-cards.md lists the phrases for `effect`.

# Artist
engraver:
  {name: Engraver, group: artist, colour: blue, price: 9, icon: laurel,
   effect: 1 point per group, reported: [name, price, effect]}
painter:
  {name: Painter, group: artist, colour: purple, price: 9, icon: laurel,
   effect: 2 points per artist}
sculptor:
  {name: Sculptor, group: artist, colour: yellow, price: 6, icon: laurel,
   effect: 3 points per statue}
illuminator:
  {name: Illuminator, group: artist, colour: brown, price: 6, icon: laurel,
   effect: 1 point per house colour}
portraitist:
  {name: Portraitist, group: artist, colour: red, price: 6, icon: arrow,
   effect: 1 point per 2 persons}
poet:
  {name: Poet, group: artist, colour: blue, price: 3, icon: worker, worker: purple,
   effect: 1 point}
composer:
  {name: Composer, group: artist, colour: purple, price: 12, icon: worker, worker: blue,
   effect: 2 points}
glass-painter:
  {name: Glass Painter, group: artist, colour: yellow, price: 3, icon: infinity,
   effect: "if purple high, 2 points"}
tapestry-weaver:
  {name: Tapestry Weaver, group: artist, colour: brown, price: 6, icon: arrow,
   effect: 2 guilders per house colour}
woodcarver:
  {name: Woodcarver, group: artist, colour: red, price: 3, icon: infinity,
   effect: "when house, 1 guilder"}
sketcher:
  {name: Sketcher, group: artist, colour: blue, price: 0, icon: arrow,
   effect: draw 2}
colour-grinder:
  {name: Colour Grinder, group: artist, colour: purple, price: 0, icon: infinity,
   effect: "if red low, 1 worker"}
gilder:
  {name: Gilder, group: artist, colour: yellow, price: 6, icon: infinity,
   effect: "pay 3 guilders, 2 points"}
organist:
  {name: Organist, group: artist, colour: brown, price: 12, icon: arrow,
   effect: 2 reputation}
medallist:
  {name: Medallist, group: artist, colour: red, price: 0, icon: arrow,
   effect: 1 point per artist}

# Bureaucrat
mayor:
  {name: Mayor, group: bureaucrat, colour: brown, price: 9, icon: laurel,
   effect: 2 points per bureaucrat, reported: [name, group, icon, effect]}
councilman:
  {name: Councilman, group: bureaucrat, colour: red, price: 3, icon: worker, worker: blue,
   effect: 2 guilders per yellow house, reported: [name, group]}
notary:
  {name: Notary, group: bureaucrat, colour: blue, price: 3, icon: infinity,
   effect: reputation costs 2 less, printed: [name]}
sealer:
  {name: Sealer, group: bureaucrat, colour: purple, price: 3, icon: infinity,
   effect: "pay 1 card, 4 guilders", printed: [name]}
judge:
  {name: Judge, group: bureaucrat, colour: yellow, price: 6, icon: infinity,
   effect: win ties, reported: [name, effect]}
lawyer:
  {name: Lawyer, group: bureaucrat, colour: brown, price: 3, icon: infinity,
   effect: 1 extra worker, reported: [name, icon, effect]}
tax-collector:
  {name: Tax Collector, group: bureaucrat, colour: red, price: 6, icon: arrow,
   effect: steal 3 guilders}
alderman:
  {name: Alderman, group: bureaucrat, colour: blue, price: 12, icon: laurel,
   effect: 2 points per majority}
clerk:
  {name: Clerk, group: bureaucrat, colour: purple, price: 0, icon: worker, worker: brown,
   effect: 2 guilders}
town-crier:
  {name: Town Crier, group: bureaucrat, colour: yellow, price: 6, icon: arrow,
   effect: 1 reputation}
surveyor:
  {name: Surveyor, group: bureaucrat, colour: brown, price: 6, icon: infinity,
   effect: canals cost 1 less}
registrar:
  {name: Registrar, group: bureaucrat, colour: red, price: 9, icon: infinity,
   effect: "when recruit, 1 point"}
bailiff:
  {name: Bailiff, group: bureaucrat, colour: blue, price: 0, icon: arrow,
   effect: rivals lose 2 guilders}
treasurer:
  {name: Treasurer, group: bureaucrat, colour: purple, price: 12, icon: infinity,
   effect: 1 guilder per bureaucrat}
archivist:
  {name: Archivist, group: bureaucrat, colour: yellow, price: 0, icon: arrow,
   effect: draw and discard 2}

# Castellan
servant:
  {name: Servant, group: castellan, colour: purple, price: 0, icon: worker, worker: red,
   effect: draw 1, reported: [name, icon, worker, effect]}
coachman:
  {name: Coachman, group: castellan, colour: yellow, price: 6, icon: worker, worker: yellow,
   effect: play a card, reported: [name, icon, worker, effect]}
queens-maid:
  {name: Queen's Maid, group: castellan, colour: brown, price: 3, icon: infinity,
   effect: "pay 1 card, 2 points", printed: [name]}
steward:
  {name: Steward, group: castellan, colour: red, price: 9, icon: laurel,
   effect: 2 points per castellan}
cook:
  {name: Cook, group: castellan, colour: blue, price: 6, icon: infinity,
   effect: 1 worker}
gardener:
  {name: Gardener, group: castellan, colour: purple, price: 3, icon: laurel,
   effect: 2 points per empty house}
chamberlain:
  {name: Chamberlain, group: castellan, colour: yellow, price: 12, icon: infinity,
   effect: persons cost 3 less}
page:
  {name: Page, group: castellan, colour: brown, price: 0, icon: arrow,
   effect: play a card}
falconer:
  {name: Falconer, group: castellan, colour: red, price: 6, icon: laurel,
   effect: 2 points per brown house}
cellarer:
  {name: Cellarer, group: castellan, colour: blue, price: 3, icon: worker, worker: purple,
   effect: 3 guilders}
groom:
  {name: Groom, group: castellan, colour: purple, price: 0, icon: arrow,
   effect: 2 brown workers}
laundress:
  {name: Laundress, group: castellan, colour: yellow, price: 3, icon: infinity,
   effect: return 1 blue threat}
cupbearer:
  {name: Cupbearer, group: castellan, colour: brown, price: 6, icon: infinity,
   effect: "when recruit, 2 guilders"}
keeper-of-keys:
  {name: Keeper of Keys, group: castellan, colour: red, price: 12, icon: laurel,
   effect: 1 point per house}
porter:
  {name: Porter, group: castellan, colour: blue, price: 0, icon: infinity,
   effect: "if yellow low, 2 guilders"}

# Church
bishop:
  {name: Bishop, group: church, colour: red, price: 9, icon: laurel,
   effect: 1 point per 2 workers, reported: [name, icon, effect]}
vicar:
  {name: Vicar, group: church, colour: blue, price: 6, icon: arrow,
   effect: 1 point per 2 workers, reported: [name]}
abbot:
  {name: Abbot, group: church, colour: purple, price: 9, icon: laurel,
   effect: 2 points per church}
cardinal:
  {name: Cardinal, group: church, colour: yellow, price: 12, icon: laurel,
   effect: 1 point per reputation}
nun:
  {name: Nun, group: church, colour: brown, price: 3, icon: infinity,
   effect: no brown threats}
friar:
  {name: Friar, group: church, colour: red, price: 0, icon: worker, worker: brown,
   effect: return 1 threat}
beguine:
  {name: Beguine, group: church, colour: blue, price: 3, icon: infinity,
   effect: "when threat, 1 point"}
pilgrim:
  {name: Pilgrim, group: church, colour: purple, price: 0, icon: arrow,
   effect: return 2 threats}
almoner:
  {name: Almoner, group: church, colour: yellow, price: 3, icon: arrow,
   effect: buy up to 3 points}
bell-ringer:
  {name: Bell Ringer, group: church, colour: brown, price: 0, icon: infinity,
   effect: "if red high, 1 point"}
confessor:
  {name: Confessor, group: church, colour: red, price: 3, icon: infinity,
   effect: no purple threats}
canon:
  {name: Canon, group: church, colour: blue, price: 6, icon: laurel,
   effect: 2 points per purple house}
sexton:
  {name: Sexton, group: church, colour: purple, price: 0, icon: arrow,
   effect: 2 purple workers}
preacher:
  {name: Preacher, group: church, colour: yellow, price: 6, icon: infinity,
   effect: "when reputation, 1 point"}
prioress:
  {name: Prioress, group: church, colour: brown, price: 12, icon: infinity,
   effect: return 1 threat}

# Craftsman
charcoal-burner:
  {name: Charcoal Burner, group: craftsman, colour: yellow, price: 0, icon: worker, worker: brown,
   effect: swap workers, printed: [name, icon, effect]}
architect:
  {name: Architect, group: craftsman, colour: brown, price: 6, icon: arrow,
   effect: build 2 houses, printed: [name]}
master-mason:
  {name: Master Mason, group: craftsman, colour: red, price: 9, icon: laurel,
   effect: 2 points per craftsman}
carpenter:
  {name: Carpenter, group: craftsman, colour: blue, price: 3, icon: infinity,
   effect: any worker for houses}
bricklayer:
  {name: Bricklayer, group: craftsman, colour: purple, price: 6, icon: worker, worker: red,
   effect: build 1 house}
ditch-digger:
  {name: Ditch Digger, group: craftsman, colour: yellow, price: 3, icon: infinity,
   effect: any card for canals}
lock-builder:
  {name: Lock Builder, group: craftsman, colour: brown, price: 12, icon: laurel,
   effect: 1 point per canal}
blacksmith:
  {name: Blacksmith, group: craftsman, colour: red, price: 3, icon: arrow,
   effect: 4 workers}
roofer:
  {name: Roofer, group: craftsman, colour: blue, price: 9, icon: infinity,
   effect: "when house, 1 point"}
weaver:
  {name: Weaver, group: craftsman, colour: purple, price: 0, icon: infinity,
   effect: "if blue high, 1 worker"}
brewer:
  {name: Brewer, group: craftsman, colour: yellow, price: 6, icon: infinity,
   effect: "when workers, 2 guilders"}
cooper:
  {name: Cooper, group: craftsman, colour: brown, price: 0, icon: arrow,
   effect: 2 red workers}
dyer:
  {name: Dyer, group: craftsman, colour: red, price: 3, icon: laurel,
   effect: 1 point per blue house}
shipwright:
  {name: Shipwright, group: craftsman, colour: blue, price: 12, icon: worker, worker: blue,
   effect: canal at 0 times cost}
lacemaker:
  {name: Lacemaker, group: craftsman, colour: purple, price: 6, icon: worker, worker: yellow,
   effect: 1 guilder per purple pip}

# Entertainer
acrobat:
  {name: Acrobat, group: entertainer, colour: blue, price: 3, icon: worker, worker: purple,
   effect: canal at 2 times cost, reported: [name, effect]}
actor:
  {name: Actor, group: entertainer, colour: purple, price: 3, icon: worker, worker: red,
   effect: use another person, printed: [name]}
jester:
  {name: Jester, group: entertainer, colour: yellow, price: 3, icon: laurel,
   effect: join 2 groups, printed: [name]}
minstrel:
  {name: Minstrel, group: entertainer, colour: brown, price: 9, icon: laurel,
   effect: 2 points per entertainer}
juggler:
  {name: Juggler, group: entertainer, colour: red, price: 0, icon: worker, worker: yellow,
   effect: 2 workers}
dancer:
  {name: Dancer, group: entertainer, colour: blue, price: 6, icon: infinity,
   effect: "when guilders, 1 worker"}
fire-eater:
  {name: Fire Eater, group: entertainer, colour: purple, price: 0, icon: arrow,
   effect: rivals take a red threat}
puppeteer:
  {name: Puppeteer, group: entertainer, colour: yellow, price: 6, icon: worker, worker: purple,
   effect: play a card}
storyteller:
  {name: Storyteller, group: entertainer, colour: brown, price: 0, icon: infinity,
   effect: draw and discard 1}
fortune-teller:
  {name: Fortune Teller, group: entertainer, colour: red, price: 3, icon: arrow,
   effect: 1 point per threat}
bear-leader:
  {name: Bear Leader, group: entertainer, colour: blue, price: 6, icon: arrow,
   effect: 2 guilders per red pip}
piper:
  {name: Piper, group: entertainer, colour: purple, price: 0, icon: arrow,
   effect: 2 blue workers}
stilt-walker:
  {name: Stilt Walker, group: entertainer, colour: yellow, price: 6, icon: laurel,
   effect: 2 points per red house}
conjurer:
  {name: Conjurer, group: entertainer, colour: brown, price: 12, icon: infinity,
   effect: 1 guilder per blue pip}
pageant-master:
  {name: Pageant Master, group: entertainer, colour: red, price: 12, icon: arrow,
   effect: 1 point per person}

# Merchant
accountant:
  {name: Accountant, group: merchant, colour: brown, price: 6, icon: infinity,
   effect: 2 guilders, reported: [name, icon, effect]}
banker:
  {name: Banker, group: merchant, colour: red, price: 12, icon: laurel,
   effect: 1 point per 3 guilders}
guild-master:
  {name: Guild Master, group: merchant, colour: blue, price: 9, icon: laurel,
   effect: 2 points per merchant}
money-changer:
  {name: Money Changer, group: merchant, colour: purple, price: 6, icon: infinity,
   effect: 2 extra guilders}
pedlar:
  {name: Pedlar, group: merchant, colour: yellow, price: 0, icon: infinity,
   effect: 1 extra guilder}
cloth-trader:
  {name: Cloth Trader, group: merchant, colour: brown, price: 6, icon: worker, worker: blue,
   effect: 4 guilders}
spice-dealer:
  {name: Spice Dealer, group: merchant, colour: red, price: 3, icon: arrow,
   effect: 2 guilders per canal}
fishmonger:
  {name: Fishmonger, group: merchant, colour: blue, price: 0, icon: infinity,
   effect: "if blue high, 2 guilders"}
innkeeper:
  {name: Innkeeper, group: merchant, colour: purple, price: 9, icon: worker, worker: yellow,
   effect: 1 guilder per house}
ship-owner:
  {name: Ship Owner, group: merchant, colour: yellow, price: 12, icon: infinity,
   effect: 1 guilder per 2 canals}
broker:
  {name: Broker, group: merchant, colour: brown, price: 3, icon: infinity,
   effect: "pay 2 guilders, 2 workers"}
wool-stapler:
  {name: Wool Stapler, group: merchant, colour: red, price: 3, icon: arrow,
   effect: 2 guilders per merchant}
bargeman:
  {name: Bargeman, group: merchant, colour: blue, price: 3, icon: infinity,
   effect: "when canal, 2 guilders"}
grocer:
  {name: Grocer, group: merchant, colour: purple, price: 0, icon: arrow,
   effect: 2 yellow workers}
jeweller:
  {name: Jeweller, group: merchant, colour: yellow, price: 6, icon: laurel,
   effect: 2 points per yellow house}

# Noble
queen:
  {name: Queen, group: noble, colour: purple, price: 12, icon: infinity,
   effect: 1 point, reported: [name, icon, effect]}
prince:
  {name: Prince, group: noble, colour: yellow, price: 9, icon: worker, worker: yellow,
   effect: 1 point per 2 nobles, reported: [name, price, group, icon, worker]}
king:
  {name: King, group: noble, colour: brown, price: 12, icon: laurel,
   effect: 1 point per person}
duke:
  {name: Duke, group: noble, colour: red, price: 9, icon: laurel,
   effect: 2 points per noble}
duchess:
  {name: Duchess, group: noble, colour: blue, price: 12, icon: worker, worker: purple,
   effect: 1 reputation}
count:
  {name: Count, group: noble, colour: purple, price: 6, icon: laurel,
   effect: 1 point per laurel}
countess:
  {name: Countess, group: noble, colour: yellow, price: 6, icon: infinity,
   effect: "when reputation, 3 guilders"}
baron:
  {name: Baron, group: noble, colour: brown, price: 6, icon: arrow,
   effect: 1 worker per house}
princess:
  {name: Princess, group: noble, colour: red, price: 9, icon: arrow,
   effect: 3 points}
ambassador:
  {name: Ambassador, group: noble, colour: blue, price: 3, icon: arrow,
   effect: 1 guilder per reputation}
courtier:
  {name: Courtier, group: noble, colour: purple, price: 0, icon: infinity,
   effect: reputation costs 1 less}
heiress:
  {name: Heiress, group: noble, colour: yellow, price: 3, icon: arrow,
   effect: 3 guilders per noble}
squire:
  {name: Squire, group: noble, colour: brown, price: 0, icon: worker, worker: red,
   effect: 2 guilders}
dowager:
  {name: Dowager, group: noble, colour: red, price: 3, icon: laurel,
   effect: 1 point per purple person}
lady-in-waiting:
  {name: Lady in Waiting, group: noble, colour: blue, price: 0, icon: arrow,
   effect: 2 points per majority}

# Protector
jailer:
  {name: Jailer, group: protector, colour: red, price: 3, icon: worker, worker: purple,
   effect: return 1 threat, reported: [name]}
powderman:
  {name: Powderman, group: protector, colour: blue, price: 0, icon: infinity,
   effect: "if brown high, 1 red worker", reported: [name, icon]}
captain:
  {name: Captain, group: protector, colour: purple, price: 9, icon: laurel,
   effect: 2 points per protector}
dyke-warden:
  {name: Dyke Warden, group: protector, colour: yellow, price: 3, icon: infinity,
   effect: no blue threats}
fire-watcher:
  {name: Fire Watcher, group: protector, colour: brown, price: 3, icon: infinity,
   effect: no red threats}
gatekeeper:
  {name: Gatekeeper, group: protector, colour: red, price: 3, icon: infinity,
   effect: no yellow threats}
night-watchman:
  {name: Night Watchman, group: protector, colour: blue, price: 0, icon: infinity,
   effect: "when threat, 2 guilders"}
knight:
  {name: Knight, group: protector, colour: purple, price: 9, icon: arrow,
   effect: return 4 threats}
crossbowman:
  {name: Crossbowman, group: protector, colour: yellow, price: 6, icon: infinity,
   effect: "if yellow high, 2 points"}
rat-catcher:
  {name: Rat Catcher, group: protector, colour: brown, price: 0, icon: arrow,
   effect: return 2 brown threats}
sergeant:
  {name: Sergeant, group: protector, colour: red, price: 6, icon: worker, worker: red,
   effect: 3 workers}
harbour-guard:
  {name: Harbour Guard, group: protector, colour: blue, price: 6, icon: infinity,
   effect: "when canal, 1 point"}
pikeman:
  {name: Pikeman, group: protector, colour: purple, price: 0, icon: infinity,
   effect: "when threat, 1 worker"}
marshal:
  {name: Marshal, group: protector, colour: yellow, price: 12, icon: worker, worker: blue,
   effect: return 2 threats}
herald:
  {name: Herald, group: protector, colour: brown, price: 12, icon: laurel,
   effect: 2 points per blue person}

# Scholar
alchemist:
  {name: Alchemist, group: scholar, colour: yellow, price: 3, icon: arrow,
   effect: 6 guilders, reported: [name, icon, effect]}
inventor:
  {name: Inventor, group: scholar, colour: brown, price: 3, icon: infinity,
   effect: 1 extra card, reported: [name, icon, effect]}
mathematician:
  {name: Mathematician, group: scholar, colour: red, price: 0, icon: arrow,
   effect: draw and discard 4, reported: [name, icon, effect]}
physician:
  {name: Physician, group: scholar, colour: blue, price: 6, icon: arrow,
   effect: buy up to 5 points, printed: [name]}
scholar:
  {name: Scholar, group: scholar, colour: purple, price: 3, icon: infinity,
   effect: any card for threats, printed: [name]}
rector:
  {name: Rector, group: scholar, colour: yellow, price: 9, icon: laurel,
   effect: 2 points per scholar}
astronomer:
  {name: Astronomer, group: scholar, colour: brown, price: 6, icon: arrow,
   effect: 1 point per yellow pip}
engineer:
  {name: Engineer, group: scholar, colour: red, price: 6, icon: arrow,
   effect: canal at 0 times cost}
cartographer:
  {name: Cartographer, group: scholar, colour: blue, price: 9, icon: worker, worker: brown,
   effect: canal at 1 times cost}
apothecary:
  {name: Apothecary, group: scholar, colour: purple, price: 3, icon: infinity,
   effect: return 1 brown threat}
printer:
  {name: Printer, group: scholar, colour: yellow, price: 6, icon: infinity,
   effect: 2 extra cards}
student:
  {name: Student, group: scholar, colour: brown, price: 0, icon: infinity,
   effect: "if purple low, draw 1"}
librarian:
  {name: Librarian, group: scholar, colour: red, price: 0, icon: arrow,
   effect: 1 guilder per group}
philosopher:
  {name: Philosopher, group: scholar, colour: blue, price: 12, icon: infinity,
   effect: "pay 2 workers, 3 points"}
historian:
  {name: Historian, group: scholar, colour: purple, price: 12, icon: laurel,
   effect: 2 points per brown person}

# Underworld
beggar:
  {name: Beggar, group: underworld, colour: blue, price: 6, icon: arrow,
   effect: steal 2 workers, reported: [name, icon, effect]}
troublemaker:
  {name: Troublemaker, group: underworld, colour: purple, price: 6, icon: arrow,
   effect: rivals lose a canal, reported: [name, icon, effect]}
assassin:
  {name: Assassin, group: underworld, colour: yellow, price: 12, icon: arrow,
   effect: rivals lose a person, printed: [name]}
vandal:
  {name: Vandal, group: underworld, colour: brown, price: 6, icon: arrow,
   effect: rivals lose a house, printed: [name]}
ringleader:
  {name: Ringleader, group: underworld, colour: red, price: 9, icon: laurel,
   effect: 2 points per underworld}
pickpocket:
  {name: Pickpocket, group: underworld, colour: blue, price: 3, icon: worker, worker: brown,
   effect: steal 2 guilders}
slanderer:
  {name: Slanderer, group: underworld, colour: purple, price: 3, icon: arrow,
   effect: rivals lose 2 points}
kidnapper:
  {name: Kidnapper, group: underworld, colour: yellow, price: 0, icon: arrow,
   effect: rivals lose 2 workers}
smuggler:
  {name: Smuggler, group: underworld, colour: brown, price: 3, icon: infinity,
   effect: 1 guilder per 2 threats}
forger:
  {name: Forger, group: underworld, colour: red, price: 0, icon: infinity,
   effect: "pay 1 point, 3 guilders"}
poisoner:
  {name: Poisoner, group: underworld, colour: blue, price: 0, icon: arrow,
   effect: rivals take a brown threat}
pirate:
  {name: Pirate, group: underworld, colour: purple, price: 9, icon: worker, worker: red,
   effect: rivals take a yellow threat}
gambler:
  {name: Gambler, group: underworld, colour: yellow, price: 0, icon: infinity,
   effect: "if red high, 3 guilders"}
fence:
  {name: Fence, group: underworld, colour: brown, price: 6, icon: laurel,
   effect: 2 points per red person}
spymaster:
  {name: Spymaster, group: underworld, colour: red, price: 12, icon: infinity,
   effect: rivals lose 1 point}
