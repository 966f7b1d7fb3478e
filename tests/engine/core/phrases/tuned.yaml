# Model-labelled phrases that the vocabularies were tuned on.
# By saved game and number of moves played: a phrase, and its move or null for none.
bruges-11:
  0:
    "purple pile": draw left
    "I'll pull the red": draw right
    "top card of the left pile": draw left
    "right-hand deck": draw right
    "another purple": draw left
    "either": null
    "the purple backed one": draw left
    "take the one on the right": draw right
    "red pile": draw right
    "first pile": draw left
  5:
    "yeah I'll pay": advance
    "climb the reputation track": advance
    "skip it": stay
    "I'll keep my coins": stay
    "two guilders is fine": advance
    "no, too pricey": stay
    "step forward": advance
    "buy the reputation": advance
    "I'll stay where I am": stay
    "not worth it": stay
    "do not advance": stay
    "ok pay the two": advance
    "I'll go up a step": advance
    "hold my position": stay
    "I'll pass on reputation": stay
    "move me up": advance
    "no I'm saving up": stay
  27:
    "use my cartographer": use cartographer
    "nothing else": end turn
    "end": end turn
    "I'm finished with my turn": end turn
    "no thanks": end turn
    "yes use him": use cartographer
    "over to the automa": end turn
    "I'm through": end turn
    "finish turn": end turn
    "let's use the cartographer now": use cartographer
  28:
    "left side": dig left
    "extend the right one": dig right
    "both": null
bruges-12:
  21:
    "a purple worker": take purple
    "one red please": take red
    "green": null
    "two blue": null
    "gimme a yellow guy": take yellow
    "blue meeple": take blue
    "let's have brown": take brown
bruges-13:
  19:
    "the flood": return blue
    "get rid of the red marker": return red
    "cure the plague": return brown
  54:
    "kill the friar": lose friar
    "goodbye duke": lose duke
    "the person in the third house": lose roofer
    "save the queen": null
    "keep the duke": null
    "I'll give up the roofer": lose roofer
    "let the queen die": lose queen
    "the plague takes the duke": lose duke
    "sorry friar": lose friar
    "I can live without the roofer": lose roofer
    "remove whoever is in house 2": lose friar
    "my cheapest person": lose friar
    "not the queen": null
    "I'll lose the queen": lose queen
    "the duke dies": lose duke
    "remove the roofer": lose roofer
    "house four": lose duke
    "spare the queen": null
    "protect the friar": null
    "the friar has to go": lose friar
    "get rid of the duke": lose duke
    "the guy in the first house": lose queen
    "I'll do without the queen": lose queen
bruges-14:
  16:
    "pay with the yellow": spend yellow
    "use a brown one": spend brown
    "red": null
    "keep the blue": null
  51:
    "take back the purple threat": return purple
    "lose a plague marker": return brown
    "the blue one": return blue
    "the fire": null
bruges-21:
  18:
    "should i recruit the clerk": null
  25:
    "use the captain to get workers": workers captain
  44:
    "return the red threat": null
bruges-3:
  1:
    "left stack": draw left
  11:
    "I need brown": take brown
  43:
    "sacrifice the digger": lose ditch-digger
    "the fence can go": lose fence
    "lose the one in house 1": lose sergeant
  62:
    "I want four guilders from the vicar": guilders vicar
  64:
    "a couple of brown workers": workers mayor
    "put the pirate down as a building": house pirate
bruges-5:
  0:
    "the red one": draw left
    "take from the right deck": draw right
    "brown card please": draw right
    "blue": null
    "draw one from the left": draw left
    "I'll have the card on the right": draw right
    "not the red": null
    "two from the left": null
    "draw from the left": draw left
    "I want a brown card": draw right
    "the right pile please": draw right
    "give me red": draw left
    "yellow please": null
  5:
    "dig a canal with the red card": canal wool-stapler right
    "get rid of the plague with the conjurer": threat conjurer
    "cash in the treasurer": guilders treasurer
    "yellow workers": workers crossbowman
    "turn the bear leader into a house": house bear-leader
    "extend my left canal": canal bear-leader left
    "hire the treasurer": null
    "the conjurer": null
    "play the purple card for coins": guilders treasurer
    "remove a threat marker": threat conjurer
    "build a canal": null
    "two purple meeples": workers treasurer
    "three purple workers": null
    "put the conjurer in a house": null
    "discard the conjurer": null
    "use the crossbow man as a house": house crossbowman
    "I need money, use the wool guy": guilders wool-stapler
    "blue house": house bear-leader
    "I'll play the wool stapler for two workers": workers wool-stapler
    "make some money off the conjurer": guilders conjurer
    "put down the treasurer face down as a house": house treasurer
    "use the bear leader to dig": canal bear-leader left
    "take care of the plague": threat conjurer
    "recruit two yellow workers": workers crossbowman
    "six guilders please": guilders conjurer
    "canal on the right side": canal wool-stapler right
    "I'd like a brown house": house conjurer
    "get the most money": guilders conjurer
    "trade the blue card in for workers": workers bear-leader
    "throw away the conjurer to lose a threat": threat conjurer
    "build with the treasurer": house treasurer
    "red workers and a house": null
    "what does the conjurer do": null
    "add a section to the left canal": canal bear-leader left
    "take as many guilders as the purple die shows": guilders treasurer
    "workers from the treasurer card": workers treasurer
    "workers with the conjurer": workers conjurer
    "I'll take money for the treasurer": guilders treasurer
    "make the crossbowman a house": house crossbowman
    "dig left": canal bear-leader left
    "build a canal using the wool stapler": canal wool-stapler right
    "ditch the brown threat": threat conjurer
    "get 2 red workers": workers wool-stapler
    "sell the bear leader": guilders bear-leader
    "construct a yellow house": house crossbowman
    "spend the purple card on workers": workers treasurer
    "treasurer for gold": guilders treasurer
    "house with the treasurer for 3 guilders": null
    "take workers": null
    "a green house": null
    "use the merchant for money": guilders wool-stapler
    "keep the conjurer": null
    "left canal with the wool stapler": null
    "remove the plague marker with my conjurer": threat conjurer
    "build a house with a blue worker": house bear-leader
  13:
    "pay": advance
    "yes": advance
    "move up the track": advance
    "I'll pay the four": advance
    "pass": stay
    "not this round": stay
    "don't pay": stay
    "save my money": stay
    "pay 3": null
    "sure, why not": advance
    "go up one step": advance
    "is it worth it": null
    "I'd rather not": stay
    "go up": advance
    "I'll pay for it": advance
    "not now": stay
    "I can't afford it": stay
    "advance me": advance
    "yes please": advance
    "I'm staying": stay
    "raise my reputation": advance
    "no reputation for me": stay
    "maybe": null
    "pay up": advance
  24:
    "activate the maid": use queens-maid
    "I'm done": end turn
    "that's my turn": end turn
    "use her ability": use queens-maid
    "don't use the maid": null
    "pass": end turn
    "I'll use the maid": use queens-maid
    "end it": end turn
    "all done": end turn
    "skip the maid": null
    "next": end turn
  25:
    "toss the brown one": discard smuggler
    "I don't need the gambler": null
    "keep the heiress": null
    "the gilder can go": discard gilder
    "a yellow one": null
    "get rid of the smuggler": discard smuggler
    "throw the heiress out": discard heiress
    "bye bye gambler": discard gambler
  40:
    "hire the duchess": recruit duchess
    "move the ship owner into my house": recruit ship-owner
    "deal with the flood": threat duchess
    "recruit the noble": recruit duchess
    "build the canal": canal ship-owner left
    "play the duchess as a person": recruit duchess
    "fire the duchess": null
    "recruit the cheapest": recruit ship-owner
    "duchess moves in": recruit duchess
    "right canal": null
    "take the guilders for the yellow card": guilders ship-owner
    "recruit the ship guy": recruit ship-owner
    "I'd like to hire the blue one": recruit duchess
    "bring in the duchess": recruit duchess
    "put the duchess in my empty house": recruit duchess
    "hire someone": null
    "cancel the flood": threat duchess
    "duchess as a house": house duchess
    "get the duchess to live in my house": recruit duchess
    "hire the poet": null
  60:
    "use the duchess": use duchess
    "blue workers": null
    "return the raid marker": threat sculptor
    "house the sculptor": null
    "get rid of an intrigue": threat sealer
    "hire the pick pocket": recruit pickpocket
    "end my turn": null
    "I'll hire the sculptor": recruit sculptor
    "let the dowager move in": recruit dowager
    "put out the fire with the dowager": threat dowager
    "trigger the queen's maid": use queens-maid
    "carpenter becomes a house": house carpenter
    "give back a flood marker using the carpenter": threat carpenter
    "add the sealer to my town": recruit sealer
    "get rid of a flood": null
    "have the duchess do her thing": use duchess
    "play the artist as a person": recruit sculptor
    "the pickpocket's money": guilders pickpocket
    "stop the raid": threat sculptor
    "recruit the dowager please": recruit dowager
    "take cash with the sealer": guilders sealer
    "sculptor for a canal": canal sculptor left
    "red workers": workers dowager
    "remove the purple threat": threat sealer
    "make a house from the pickpocket": house pickpocket
    "activate the duchess": use duchess
    "extend the canal": canal sculptor left
    "pay for the carpenter and move him in": recruit carpenter
    "get guilders from the red one": guilders dowager
    "I'll take two yellow guys": workers sculptor
    "use the sculptor to stop the raid": threat sculptor
    "play the sealer for its money": guilders sealer
    "build a red building": house dowager
    "dowager for workers": workers dowager
    "use the maid's ability": use queens-maid
    "discard a fire marker": threat dowager
    "dig a canal": canal sculptor left
bruges-8:
  7:
    "build a house out of the cloth guy": house cloth-trader
  18:
    "build a house": house vicar
    "get blue workers": workers vicar
  23:
    "no thanks": stay
  32:
    "too expensive, I'll stay put": stay
  38:
    "take 3 guilders": null
  45:
    "take 6 coins with the ditch digger": guilders ditch-digger
    "red house using the keeper": house keeper-of-keys
    "ok let's build a purple house": house abbot
    "discard keeper of keys for money": guilders keeper-of-keys
  48:
    "put out the fire": threat fortune-teller
luthier-11:
  0:
    "stradivarius": family stradivari
    "I'm going with the Guadagninis": family guadagnini
    "strad": family stradivari
    "make me Stradivari": family stradivari
    "which is better": null
    "let's be the Stradivari family": family stradivari
    "guadanini": family guadagnini
    "the second family": family guadagnini
  1:
    "J.S. Bach": patron bach
    "lully will do": patron lully
    "Bach's my man": patron bach
    "I'll work for Lully": patron lully
    "both": null
    "I'll sign with Bach": patron bach
    "the one who wants a keyboard": patron bach
    "the first one": patron lully
    "Lully, I suppose": patron lully
  2:
    "I need an apprentice, so the right": space right
    "the money space": space left
    "he goes in the centre": space middle
    "slot him in on the left": space left
    "last space": space right
    "the spot which gives me a material": space middle
    "the one that comes with an apprentice": space right
    "middle is fine": space middle
    "stick him on the right": space right
    "I'll take the four bucks spot": space left
    "space 2": space middle
  3:
    "the brass one": instrument natural-trumpet
    "let me build the trumpet": instrument natural-trumpet
    "the rare one": instrument turkish-crescent
    "crescent sounds cool": instrument turkish-crescent
    "natural trumpet for me": instrument natural-trumpet
    "the percussion one": instrument turkish-crescent
    "I'll start with the turkish thing": instrument turkish-crescent
  4:
    "I'll go for the winds goal": goal g2
    "mend anything": goal g20
    "keep g21": goal g21
    "the one about baroque chairs": goal g13
    "lock in steady hands": goal g21
    "the goal for making wind instruments": goal g2
    "wind maker's my goal": goal g2
    "the repair goal": goal g20
    "I'll keep baroque desks": goal g13
    "number 20": goal g20
  27:
    "roll the 1 again": null
    "leave them": keep
    "that's good enough": keep
    "rethrow the lower one": reroll 2
    "reroll the first die": reroll 1
    "stick with what I have": keep
    "no need to reroll": keep
    "reroll the die showing 1": reroll 2
    "I'll take it": keep
    "reroll the white": null
    "throw the second one again": reroll 2
    "I'll stick with this roll": keep
    "no, they're fine": keep
    "redo the lowest": reroll 2
    "re-roll #1": reroll 1
    "leave the dice alone": keep
    "good enough": keep
  28:
    "burn two": inspire 2
    "I'll hold on to my inspiration": inspire 0
    "top it up with inspiration": inspire 2
    "zero": inspire 0
    "add 2 inspiration to the roll": inspire 2
    "leave it": inspire 0
    "no inspiration this time": inspire 0
    "spend five": null
    "push it to the middle": inspire 2
    "I'm not spending any": inspire 0
    "yes, spend two": inspire 2
    "no inspiration": inspire 0
    "I'm fine with low": inspire 0
    "use my inspiration": inspire 2
  56:
    "restorer looks best": specialist restorer
    "bring the merchant on board": specialist merchant
    "the one that makes repairs cheaper": specialist restorer
    "I'll employ the courtier": specialist courtier
    "I'd like the merchant on my team": specialist merchant
    "the repair specialist": specialist restorer
    "courtier it is then": specialist courtier
  58:
    "I'll take the oboe plans": take oboe
    "pay $3 for the cittern": take cittern
    "the fiddle": take violin-2
    "forget the instruments, give me metal": instead
    "go through the deck for a wind instrument": search winds
    "the oboe, it's free": take oboe
    "none of those": instead
    "a string instrument": null
    "grab the oboe off the row": take oboe
    "pick up the cittern": take cittern
    "I'll pay five for the violin": take violin-2
    "the wind one": take oboe
    "just take a metal": instead
    "hunt for a percussion instrument": search percussion
    "nothing here, take the metal": instead
    "I'll have the oboe blueprint": take oboe
  92:
    "I'll ditch some wood": discard wood
    "put an animal back in the supply": discard animal
    "bin the metal": discard metal
    "metal goes": discard metal
    "anything except metal": null
    "I've got too much wood, drop one": discard wood
    "one less wood": discard wood
    "I'll part with a metal": discard metal
    "sacrifice an animal": discard animal
    "remove a wood": discard wood
  101:
    "might as well bench it": bench serpent
    "no, leave it": skip
    "the serpent goes on the bench": bench serpent
    "pass on that": skip
    "not right now": skip
    "yes put the serpent down": bench serpent
    "I'll leave the bench empty": skip
    "go ahead": bench serpent
    "not this time": skip
  122:
    "claim the busy workshop award": claim a1 1
    "toast of the town at the highest level": claim a2 3
    "I'll take the eight points": claim a2 3
    "give me the helpers": instead 2
    "money": instead 1
    "master of all level 2": null
    "go for the award worth 3": claim a5 1
    "I'd like the $6 instead": instead 1
    "I'll claim the 8 point one": claim a2 3
    "take master of all": claim a5 1
    "two more apprentices": instead 2
    "the money please": instead 1
    "workshop award": claim a1 1
    "toast of the town level 2": claim a2 2
  123:
    "I want the extra die": unlock purple-die
    "open up the storeroom": unlock storeroom
    "shopfront": unlock shop-front
    "better tools": unlock fine-tools
    "store room": unlock storeroom
luthier-21:
  1:
    "the baroque composer": patron la-guerre
  10:
    "salon next please": open salon
  31:
    "spend three to reach the top": inspire 3
  33:
    "nobody gets it": skip
  35:
    "get vivaldi as my patron": take vivaldi
    "take the baroque composer": null
  39:
    "yes bench the serpent": bench serpent
  57:
    "that's all, thanks": done
  73:
    "the spot that pays four dollars": space left
  81:
    "hand it to Dragonetti": give dragonetti strings
  88:
    "buy the cymbals card": take cymbals
  95:
    "leave it as is": done
  109:
    "grab a metal cube": material metal
  147:
    "I'm happy with that roll": keep
  163:
    "claim master of all": claim a5 2
    "busy workshop at level three": claim a1 3
luthier-3:
  12:
    "put Fanny on the left": space left
  13:
    "wood please": material wood
  18:
    "one metal and one animal": pay 1 animal 1 metal
  19:
    "yes, Haydn can have it": give haydn primary
  74:
    "guild, number two, one apprentice": place 2+1 guild
    "put my five on the finishing bench with both apprentices": place 5+2 finishing
    "let's have #2 go perform": place 2 perform
    "send someone to the salon": null
  84:
    "I'll mend the keyboard one, R9": repair r9
  95:
    "throw away a wood": discard wood
  108:
    "just use two wood": pay 2 wood
  135:
    "balcony with the 2": place 2 balcony
    "put my 5 on perform": null
  157:
    "I'll pay with inspiration": pay 2 inspiration
luthier-5:
  0:
    "I'll be the Amatis": family amati
    "let's play as erard": family erard
    "the erard family looks fun": family erard
    "anyone but amati": null
    "Amati for me": family amati
    "go with amati": family amati
    "Érard, s'il vous plaît": family erard
    "I pick the erards": family erard
    "neither": null
  1:
    "wolfgang mozart": patron mozart
    "the romantic one": patron liszt
    "I'll keep Lizst": patron liszt
    "start me off with Mozart": patron mozart
    "discard mozart": null
    "not liszt": null
    "mozart obviously": patron mozart
    "give me the classical composer": patron mozart
    "franz liszt as my first patron": patron liszt
    "beethoven": null
  2:
    "the apprentice spot": space right
    "far left": space left
    "whichever gives cash": space left
    "centre slot": space middle
    "the one with the free material": space middle
    "right hand side": space right
    "put him in the first slot": space left
    "I'd like the 4 bucks": space left
    "left one": space left
    "I'd like the extra apprentice": space right
    "put liszt in the middle one": space middle
    "the $4 slot": space left
    "put mozart on the left": null
    "right, the left one": space left
  3:
    "five wood please": buy 5 wood
    "I'll buy myself a metal": buy 1 metal
    "stock up on 6 animal": buy 6 animal
    "take on an apprentice": hire
    "nothing for me today": done
    "just looking, thanks": done
    "buy half a dozen wood": buy 6 wood
    "purchase 3 units of metal": buy 3 metal
    "sell 2 wood": null
    "buy twenty wood": null
    "i'll get 2 pieces of timber": buy 2 wood
    "that will be all": done
    "buy 2 or 3 wood": null
    "I'm not buying anything": done
    "buy $4 of wood": null
  4:
    "the harp": instrument pedal-harp
    "gimme the little flute": null
    "picolo please": instrument piccolo
    "the wind instrument": instrument piccolo
    "ditch the harp": null
  5:
    "drum maker": goal g3
    "keep the percussion goal": goal g3
    "goal 16": goal g16
    "steady hands it is": goal g21
    "the classical one": goal g14
    "throw away drum maker": null
    "I like the drum one": goal g3
    "keep lead the strings": goal g16
    "clasical desks": goal g14
    "hold onto g3": goal g3
    "scrap steady hands": null
  7:
    "put the harp on my workbench": bench pedal-harp
    "I'm ready": done
    "don't bench the harp": null
    "skip this": done
    "let's get the harp started": bench pedal-harp
    "nothing to change": done
    "keep everything where it is": done
    "bench it": bench pedal-harp
    "all good": done
    "move on": done
    "add the pedal harp": bench pedal-harp
    "take the harp off the bench": null
    "that's fine as it is": done
    "carry on": done
    "I don't want to change anything": done
  8:
    "send my best worker to the salon": place 5 salon
    "weakest guy to the guild": place 1 guild
    "three goes to repair with two apprentices": place 3+2 repair
    "my strongest worker and all my apprentices to perform": place 5+2 perform
    "the one to the balcony": place 1 balcony
    "worker three, salon, no apprentices": place 3 salon
    "5 plus 1 on guild": place 5+1 guild
    "send 5 to perform with an apprentice": place 5+1 perform
    "I'll stick the 3 on the roughing bench by himself": place 3 roughing
    "my middle worker to repair": place 3 repair
    "have the five do a repair": place 5 repair
    "5 to the saloon": place 5 salon
    "4 to the salon": null
    "5 to the salon with three apprentices": null
    "send 3 and 5 to the guild": null
    "5 anywhere but the salon": null
    "3 to the salon or the guild": null
    "salon with apprentices and the 5": null
    "number 1 worker goes performing, one helper": place 1+1 perform
    "send an apprentice to the salon": null
    "lowest number on the balcony": place 1 balcony
    "5 to market": null
    "place the 3 at the salon with 2 helpers": place 3+2 salon
    "my big worker to the guild": place 5 guild
    "balcony, worker 1": place 1 balcony
    "send number five to do some repairs": place 5 repair
    "1 and two apprentices go to the salon": place 1+2 salon
    "I think I'll put my three on perform": place 3 perform
    "rough bench with the five": place 5 roughing
    "5 to the guild, no wait, the salon": null
    "take my 5 off the salon": null
    "the AI put a 5 on the salon": null
    "worker 1 to the gild": place 1 guild
    "could you send my 3 to the balcony please": place 3 balcony
    "3 w/ 1 apprentice @ guild": place 3+1 guild
    "send my worst worker to repair with every apprentice": place 1+2 repair
    "5 salon next round": null
    "five on salon plus one": place 5+1 salon
    "two apprentices to the guild with my three": place 3+2 guild
  11:
    "let's do the performance first": open perform
    "go shopping": market
    "resolve my repair worker": open repair
    "time to visit the salon": open salon
    "I need to buy some stuff": market
    "guild": null
    "pass": null
    "start with the salon": open salon
    "skip the salon": null
    "let's see what happens at the salon": open salon
    "buy 2 wood": null
    "resolve perform": open perform
    "I'll do repairs first": open repair
    "let's hit the shops": market
    "on to the salon": open salon
    "market time": market
    "not the market": null
    "kick off with the salon": open salon
    "go perform": open perform
  12:
    "I'll take Clara": take schumann
    "the cheapest patron": take metternich
    "pay four for Fanny": take hensel
    "take the free one": take metternich
    "just give me the inspiration and apprentice": instead
    "look through the deck for a strings patron": search strings
    "no patron, I'll take the goods": instead
    "take 4 dollars": null
    "the most expensive patron": take schumann
    "recruit pauline": take metternich
    "take the money": null
    "take mozart": null
    "none of them, take the resources": instead
    "I want Clara Schumann as a patron": take schumann
    "metternick": take metternich
    "I'll pay the $6 for Schumann": take schumann
    "take the inspiration": instead
    "search for a keyboard patron": search keyboard
    "don't take anyone": instead
    "pay 4 for clara": null
    "dig for winds": search winds
    "the goods will do": instead
    "invite Fanny over": take hensel
  14:
    "some timber": material wood
    "metal's what I need": material metal
    "animal product": material animal
    "two wood": null
    "anything but wood": null
    "let's say metal": material metal
  15:
    "play the ballet": perform p17
    "put on the midsummer masque": perform p15
    "the tier one performance": perform p17
    "I'd rather have the three animals": instead
    "search for something baroque": search baroque
    "perform number 4": perform p4
    "skip the performance and take the animals": instead
    "do the garden piece": perform p4
    "I'll perform winter ballet": perform p17
    "p4 please": perform p4
    "the six dollar one": perform p15
    "take the animal parts": instead
    "look for a classical piece": search classical
    "let's play the romantic one": perform p17
    "perform p5": null
  16:
    "second violin": chair violin-2
    "sit with the cymbals": chair cymbals
    "the chair that gives 3 inspiration": chair cymbals
    "trumpet chair": chair natural-trumpet
    "put my token on the piano": chair grand-piano
    "violin": null
    "the bass": chair double-bass
    "the one with the apprentice bonus": chair double-bass
    "I'll take the clarinet's chair": chair clarinet
    "1st violin": chair violin-1
    "double bass please": chair double-bass
    "whichever gives me metal": chair natural-trumpet
    "the percussion seat": chair cymbals
    "cello": null
  17:
    "Liszt gets it": give liszt romantic
    "give the card to pauline": give metternich romantic
    "don't give it to anyone": skip
    "don't give it to Liszt": null
    "yes": null
    "neither": skip
    "use it for liszt's requirement": give liszt romantic
    "I'll keep it for myself": skip
    "that one's for Liszt": give liszt romantic
    "metternich should have it": give metternich romantic
    "no patron": skip
    "skip giving": skip
    "give it to both": null
    "count it towards Pauline": give metternich romantic
  23:
    "fix the kettle": repair r22
    "take the wood": instead
    "do the repair": repair r22
    "can't afford it, take the wood": instead
    "mend the drum": repair r22
    "take a card": null
  30:
    "the plain violin": take violin
    "the concert one": take concert-violin
    "tamtam": take tam-tam
    "I'll just take the metal": instead
    "cheapest instrument": take violin
    "search the deck for a keyboard": search keyboard
    "take a keyboard": null
    "take the viola": null
  31:
    "sure": bench harpsichord
    "no": skip
    "no thank you": skip
    "yeah put it on": bench harpsichord
    "leave it in my hand": skip
  39:
    "rough out the harp": rough pedal-harp
    "work on the harpsicord": rough harpsichord
    "nothing": skip
    "finish the harp": null
    "rough both": null
    "I won't make anything": skip
    "let's rough the harpsichord": rough harpsichord
    "carve the pedal harp": rough pedal-harp
    "the string one": rough pedal-harp
    "I'll skip": skip
    "never mind": skip
    "don't rough the harp": null
    "rough the cheapest": rough harpsichord
  41:
    "finish it": finish harpsichord
    "complete my harpsichord": finish harpsichord
    "not yet": skip
    "finish off the keyboard": finish harpsichord
    "I'm finished": skip
  42:
    "all materials, no inspiration": pay 2 animal 2 metal
    "two animal and two metal": pay 2 animal 2 metal
    "pay 2 animal 1 metal and the rest in inspiration": pay 2 animal 1 metal 2 inspiration
    "1 metal 2 animal 2 insp": pay 2 animal 1 metal 2 inspiration
    "pay normally": pay 2 animal 2 metal
    "use inspiration": null
    "animal 1 metal 2 inspiration 2": pay 1 animal 2 metal 2 inspiration
    "pay 1 animal 1 metal": null
    "use inspiration instead of one metal": pay 2 animal 1 metal 2 inspiration
    "pay the materials": pay 2 animal 2 metal
    "2 of each": pay 2 animal 2 metal
    "two animal, one metal, two inspiration": pay 2 animal 1 metal 2 inspiration
    "pay without inspiration": pay 2 animal 2 metal
    "only one animal, plus 2 metal and 2 inspiration": pay 1 animal 2 metal 2 inspiration
    "pay": null
    "I don't want to use inspiration": pay 2 animal 2 metal
  55:
    "reroll the zero": reroll 2
    "roll the black die again": reroll 1
    "reroll the worst die": reroll 2
    "I'll stand": keep
    "no reroll": keep
    "keep the black one": null
    "reroll": null
    "try the second die again": reroll 2
    "don't reroll the black": null
    "keep them both": keep
    "reroll both": null
    "reroll white": reroll 2
    "give the blank one another go": reroll 2
    "I'm keeping these": keep
    "no rerolls thanks": keep
    "roll die number one again": reroll 1
    "that'll do": keep
    "black stays": null
  56:
    "use two inspiration": inspire 2
    "save my inspiration": inspire 0
    "don't spend any": inspire 0
    "yes boost it": inspire 2
    "none": inspire 0
    "spend 1": null
    "no thanks": inspire 0
    "spend the inspiration": inspire 2
    "I'll take the result as it is": inspire 0
    "I'll spend it": inspire 2
    "go up to the middle level": inspire 2
    "nah": inspire 0
    "keep my inspiration": inspire 0
    "pay two inspiration": inspire 2
    "go for the top": null
  58:
    "hire the merchant": specialist merchant
    "the varnish guy": specialist varnisher
    "the one who lets me take royals": specialist courtier
    "carver": null
  73:
    "finish my instrument": open finishing
    "off to the market": market
    "do the guild action": open guild
    "I'd like to repair now": open repair
    "let's check out the market": market
    "salon first, then the guild": null
    "activate the worker in the salon": open salon
    "I'm done for the round": null
    "time to get a patron": open salon
    "use the finishing bench": open finishing
    "do finishing": open finishing
    "guild now": open guild
    "I want to go buy materials": market
    "let me resolve the salon": open salon
    "take the repair action": open repair
    "market before anything else": market
    "go sell stuff": market
  74:
    "buy three animal": buy 3 animal
    "sell my metal": sell 1 metal
    "sell all my animal": sell 3 animal
    "get an apprentice": hire
    "I want a couple of wood": buy 2 wood
    "as much metal as I can afford": buy 3 metal
    "I'm done shopping": done
    "2 animal": null
    "buy 4 wood": null
    "buy 2 wood and 1 metal": null
    "hire two apprentices": null
    "one more wood": buy 1 wood
    "trade in two animals for cash": sell 2 animal
    "don't need anything": done
    "how much is wood": null
    "buy an apprentice": hire
    "go to the market": null
    "sell wood": null
    "I want metal": null
    "let's get out of here": done
    "buy wood x2": buy 2 wood
    "fire an apprentice": null
    "sell off two animal": sell 2 animal
    "I need 3 wood": buy 3 wood
    "buy me a single metal": buy 1 metal
    "hire a helper": hire
    "leave": done
    "sell everything": null
    "buy max wood": buy 3 wood
    "finished here": done
    "get rid of one metal": sell 1 metal
    "sell an apprentice": null
    "buy back 1 metal": buy 1 metal
    "I bought 2 wood": null
    "another apprentice please": hire
    "swap a metal for a wood": null
    "two wood for me": buy 2 wood
    "no more wood": null
    "I'll take three wood": buy 3 wood
    "sell one animal": sell 1 animal
    "2 metal please": buy 2 metal
    "employ an apprentice": hire
    "that's everything": done
    "I'm good": done
    "sell all the metal I have": sell 1 metal
    "leave the shop": done
    "buy four animal parts": buy 4 animal
    "let me get a wood": buy 1 wood
    "nothing more to buy": done
    "I have enough": done
  78:
    "the empty bassoon seat": chair bassoon
    "take the 5 dollars": chair bassoon
    "bump the AI off the oboe": chair oboe
    "french horn": chair natural-horn
    "I'll sit in the bassoon section": chair bassoon
    "flute": chair transverse-flute
    "challenge the AI for the clarinet": chair clarinet
    "take the seat with the metal": chair natural-trumpet
    "an empty one": null
  79:
    "yep": give berlioz winds
    "Berlioz can take it": give berlioz winds
    "no one": skip
    "give it to Chopin": null
    "send it to my patron": give berlioz winds
    "don't give it": skip
    "give berlioz the repair": give berlioz winds
    "sure, give it": give berlioz winds
    "no, nobody": skip
    "offer it to Berlioz": give berlioz winds
  81:
    "the queen": take victoria
    "frederick the great": take frederick
    "Joseph the second": take joseph-ii
    "great": null
    "a royal": null
    "madame von meck": take von-meck
  90:
    "worker four heads to the guild": place 4 guild
    "I want my two at the repair shop": place 2 repair
    "place my highest worker on the balcony with the apprentice": place 5+1 balcony
    "finishing bench, 3": place 3 finishing
    "use the 1 to rough out": place 1 roughing
    "two plus an apprentice to the salon": place 2+1 salon
    "perform with my four, no helper": place 4 perform
    "send the 3 over to the guild hall": place 3 guild
    "drop my smallest one at the salon": place 1 salon
    "5 and the apprentice go to perform": place 5+1 perform
    "let's put worker #4 in the salon on its own": place 4 salon
    "4 to the salon to get a patron": place 4 salon
    "don't put the 4 on the salon": null
    "put 6 on guild": null
    "should the 5 go to the salon": null
    "my 2 with 2 apprentices to guild": null
    "I'm sending the three to finish my instrument": place 3 finishing
    "boost the 4 with an apprentice and send it to repair": place 4+1 repair
    "my second best worker to the guild": null
    "place 5 preform": place 5 perform
    "the four goes to the balcony": place 4 balcony
    "worker two to finishing please": place 2 finishing
    "my top worker at the guild": place 5 guild
    "send the 1 with my apprentice to repair": place 1+1 repair
    "three, salon": place 3 salon
    "I'll do a performance with the 5": place 5 perform
    "go see a patron with my 4": place 4 salon
    "number one to the roughing table": place 1 roughing
    "the 2 takes an apprentice along to the guild": place 2+1 guild
    "put a 3 on the repair spot": place 3 repair
    "just the 5 on salon": place 5 salon
    "have my 4 fix something": place 4 repair
    "get an instrument with the 2": place 2 guild
    "3 and helper on balcony": place 3+1 balcony
    "first worker to the salon": place 1 salon
  104:
    "perform the symphony": perform p11
    "I'll try the concerto": perform p18
    "take the goods instead": instead
    "go for the cheaper one": perform p11
    "I don't want to perform, give me the animals": instead
    "play the opera": null
  108:
    "get rid of a metal": discard metal
    "I can spare an animal": discard animal
    "keep the wood": null
    "I want wood": null
    "wood can go": discard wood
    "lose one metal": discard metal
    "discard 2 wood": null
    "chuck a metal": discard metal
    "I'll let go of one wood": discard wood
    "drop the animal": discard animal
    "take a metal": null
    "I'd like to keep my metal": null
    "return a wood to the supply": discard wood
  118:
    "repair the hammers": repair r17
    "fix that cracked joint": repair r12
    "I'll work on the wind instrument": repair r12
    "just the two wood": instead
    "patch up the joint": repair r12
    "the keyboard repair": repair r17
  119:
    "just wood": pay 3 wood
    "pay in wood only": pay 3 wood
    "as much inspiration as possible": pay 1 wood 4 inspiration
    "two wood two inspiration": pay 2 wood 2 inspiration
    "pay 4 wood 1 inspiration": null
    "full price": pay 3 wood
    "three wood": pay 3 wood
    "pay it all in wood": pay 3 wood
    "1 wood and cover the rest with inspiration": pay 1 wood 4 inspiration
    "use 2 inspiration": pay 2 wood 2 inspiration
    "spend four inspiration and a wood": pay 1 wood 4 inspiration
    "the normal way": pay 3 wood
  125:
    "rough it out": rough glass-armonica
    "start on the armonica": rough glass-armonica
    "skip roughing": skip
    "glass harmonica": rough glass-armonica
    "do nothing": skip
  128:
    "yes finish the armonica": finish glass-armonica
    "let's wrap up the glass thing": finish glass-armonica
    "leave it unfinished": skip
    "finish my instrument": finish glass-armonica
  151:
    "trusted mender, top level": claim a3 3
    "the order book award": claim a8 2
    "take the cash": instead 1
    "two apprentices please": instead 2
    "toast of the town for 4 points": claim a2 2
    "claim the second level of toast of the town": claim a2 2
    "claim toast": null
    "six bucks": instead 1
    "no award, just the money": instead 1
    "I'll claim full order book": claim a8 2
    "mender level 2": claim a3 2
    "the best level of trusted mender": claim a3 3
    "apprentices": instead 2
    "I'll just take six dollars": instead 1
    "claim a3": null
    "go for toast of the town, first level": claim a2 1
  152:
    "more storage": unlock storeroom
    "the purple dice": unlock purple-die
    "the bigger bench": unlock long-bench
    "tools": unlock fine-tools
    "unlock the shop": unlock shop-front
    "I'd like the storeroom upgrade": unlock storeroom
    "long bench sounds useful": unlock long-bench
    "uncover the purple die": unlock purple-die
    "the one that helps finishing": unlock fine-tools
luthier-8:
  3:
    "I want the flute": instrument transverse-flute
    "basoon": instrument bassoon
  5:
    "the keyboard goal sounds good": goal g4
    "I'll hang on to friend of performers": goal g8
  12:
    "seat him in the middle": space middle
  20:
    "ok I pass": pass
  30:
    "reroll the white one": reroll 2
  31:
    "harpsichord seat": chair harpsichord
  40:
    "no changes": done
  59:
    "purchase 4 wood please": buy 4 wood
    "don't buy wood": null
    "buy some animal": null
  63:
    "rough out the cello": null
  92:
    "pay with animal only, no inspiration": pay 3 animal
  109:
    "ten dollars from Victoria": gift victoria $10
  112:
    "I could use an animal": material animal
