"""What each card should change in the position of test_persons.py, worked out from its text.

The owner has 20 guilders, 10 workers, 5 threats, 4 canal tokens, 3 reputation, a statue, a
majority and 7 houses (3 of them yellow), with a blue noble, a red artist and a brown merchant.
A word after the slash is what is done to bring out a lasting effect.
"""

_TABLE = """
engraver laurels=3; painter laurels=4; sculptor laurels=3; illuminator laurels=5
portraitist points=2; poet points=1; composer points=2; glass-painter points=2
tapestry-weaver guilders=10; woodcarver/house guilders=1; sketcher cards=2
colour-grinder/low workers=1; gilder guilders=-3 points=2; organist reputation=2
medallist points=2

mayor laurels=2; councilman guilders=6; notary/reputation guilders=2
sealer cards=-1 discards=1 guilders=4; judge/majorities majorities=1; lawyer/workers workers=1
tax-collector guilders=3 rival-guilders=-3; alderman laurels=2; clerk guilders=2
town-crier reputation=1; surveyor/canal guilders=1; registrar/recruit points=1
bailiff rival-guilders=-2; treasurer guilders=1; archivist discards=2

servant cards=1; coachman cards=-1 discards=1 workers=2; queens-maid cards=-1 discards=1 points=2
steward laurels=2; cook workers=1; gardener laurels=6; chamberlain/recruit guilders=3
page cards=-1 discards=1 workers=2; falconer laurels=2; cellarer guilders=3
groom workers=2 brown-workers=2; laundress threats=-1 blue-threats=-1 points=1
cupbearer/recruit guilders=2; keeper-of-keys laurels=7; porter/low guilders=2

bishop laurels=5; vicar points=5; abbot laurels=2; cardinal laurels=3
nun/brown threats=2 persons=1 discards=-1; friar threats=-1 points=1; beguine/threat points=1
pilgrim threats=-2 points=2; almoner guilders=-3 points=3; bell-ringer points=1
confessor/purple threats=-1; canon laurels=2; sexton workers=2 purple-workers=2
preacher/reputation points=1; prioress threats=-1 points=1

charcoal-burner/swap blue-workers=-1 red-workers=1; architect houses=2; master-mason laurels=2
carpenter/odd-house houses=1 workers=-1 cards=-1; bricklayer houses=1
ditch-digger/odd-canal canal-tokens=1 guilders=-4 cards=-1 discards=1; lock-builder laurels=4
blacksmith workers=4; roofer/house points=1; weaver workers=1; brewer/workers guilders=2
cooper workers=2 red-workers=2; dyer laurels=1; shipwright canal-tokens=1; lacemaker guilders=5

acrobat canal-tokens=1 guilders=-8; actor guilders=3; jester/joined laurels=4; minstrel laurels=2
juggler workers=2; dancer/guilders workers=1; fire-eater rival-threats=1 rival-red-threats=1
puppeteer cards=-1 discards=1 workers=2; storyteller discards=1; fortune-teller points=5
bear-leader guilders=12; piper workers=2 blue-workers=2; stilt-walker laurels=2
conjurer guilders=6; pageant-master points=4

accountant guilders=2; banker laurels=6; guild-master laurels=4; money-changer/guilders guilders=2
pedlar/guilders guilders=1; cloth-trader guilders=4; spice-dealer guilders=8
fishmonger guilders=2; innkeeper guilders=7; ship-owner guilders=2; broker guilders=-2 workers=2
wool-stapler guilders=4; bargeman/canal guilders=2; grocer workers=2 yellow-workers=2
jeweller laurels=6

queen points=1; prince points=1; king laurels=4; duke laurels=4; duchess reputation=1
count laurels=1; countess/reputation guilders=3; baron workers=7; princess points=3
ambassador guilders=3; courtier/reputation guilders=1; heiress guilders=6; squire guilders=2
dowager/purple-guest laurels=1; lady-in-waiting points=2

jailer threats=-1 points=1; powderman workers=1 red-workers=1; captain laurels=2
dyke-warden/blue threats=-1; fire-watcher/red threats=-1; gatekeeper/yellow threats=-1
night-watchman/threat guilders=2; knight threats=-4 points=4; crossbowman points=2
rat-catcher threats=-2 brown-threats=-2 points=2; sergeant workers=3
harbour-guard/canal points=1; pikeman/threat workers=1; marshal threats=-2 points=2
herald laurels=2

alchemist guilders=6; inventor/refill cards=1; mathematician discards=4
physician guilders=-5 points=5; scholar/odd-threat threats=-1 points=1 cards=-1 discards=1
rector laurels=2; astronomer points=5; engineer canal-tokens=1
cartographer canal-tokens=1 guilders=-4; apothecary threats=-1 brown-threats=-1 points=1
printer/refill cards=2; student/low cards=1; librarian guilders=4
philosopher workers=-2 points=3; historian laurels=2

beggar workers=2 rival-workers=-2; troublemaker rival-canal-tokens=-1
assassin rival-persons=-1 discards=1; vandal rival-houses=-1 rival-persons=-1 rival-cards=1
ringleader laurels=2; pickpocket guilders=2 rival-guilders=-2; slanderer rival-points=-2
kidnapper rival-workers=-2; smuggler guilders=2; forger points=-1 guilders=3
poisoner rival-threats=1 rival-brown-threats=1; pirate rival-threats=1 rival-yellow-threats=1
gambler guilders=3; fence laurels=2; spymaster rival-points=-1

"""


def _read(entry):
    name, *changes = entry.split()
    card, _, probe = name.partition("/")
    return card, (probe, {what: int(n) for what, n in (each.split("=") for each in changes)})


RESULTS = dict(_read(entry) for entry in _TABLE.replace("\n", ";").split(";") if entry.strip())
