"""What the search knows of everyday English, whatever the game."""

SMALL_WORDS = """
    a about actually after again all allowed already also am an and another any anything are arent
    as at be because been before being both but by can cannot cant could did didnt do does doesnt
    doing dont each else even ever every exactly explain for from get go goes going had happen has
    have havent he help her here him his how i id if ill im in into is isnt it its ive just know let
    like many may me mean more much must my need no not now of off on one only or our out over own
    please possible put really rule she should so some someone something still supposed take tell
    than that the their them then there these they theyre thing this those to too up us use want
    was way we were weve what whats when where which while who why will with without wont work
    would yet you your youre
"""
"""They shape a question but say nothing of its subject."""

POINTED = """
    after again all another before both cannot each else every how many more much must no not only
    still there when where which who why without
"""
"""The small words that say which fact about a subject is wanted."""

CHATTER = """
    able above accident accidentally across afford against ago ahead allow almost along alright
    always among anymore anyway anywhere apart appear apply argue around arrive ask automatically
    available away awful bad badly basically become behind below beside best better between beyond
    big bigger biggest bit bother break brief bring broke broken brought bunch call came care carry
    case catch cause certain change cheat check clear close come common compare confused confusing
    consider continue correct couple cover currently deal decent decide definitely depend difference
    different directly disappear done drop due during earlier early easily either enough entire
    entirely er erm eventually everything everywhere example except exist expect fail fair fall far
    fast feel few fewer fifth figure fill finally find fine follow force forever forget forgot found
    fourth friend fully funny further gonna good gotta great guess guy half halfway handle hang hate
    held hello hey hi hit hm hmm hope huge huh idea ignore immediately important include increase
    inside instantly instead involve itself job kind kinda large last late later lay learn least
    left legal less lie little lol long look lot main major manage manner mate matter maybe meant
    mind mine minute miss mistake moment most multiple myself nah near nearly necessary neither
    never new next nice nobody none nope normal normally nothing notice obviously often oh ok okay
    old once oops option optional otherwise ourselves outside part particular past per perfect
    perhaps permanent plenty pls plus plz prefer pretty prevent previous probably proper properly
    provide pull purpose push question quick quickly quite raise rather reach read ready real reason
    reduce refuse remain remember remind remove rest result right risk safe said save saw say sec
    see seem seen sense separate set several shall short show side silly similar simply since single
    sit slow small somehow sometimes somewhere soon sorry sort special specific stand stay stop
    straight strictly stuck stuff stupid such suddenly suppose sure talk temporary terrible thank
    themselves think though thought through tiny together top totally touch toward towards treat
    trick tried trouble true try twice type ugh um under understand unless until upon useful usual
    usually versus very vs wait wanna waste watch weird well whatever whenever wherever whether
    whichever whoever whole whose wish within wonder wondering worry worse worst write wrong yeah
    yes yours yourself brother sister dad mum mom wife husband kid calculate chuck suck
"""
"""Everyday words. A page need not use these words, so they never put a question off topic."""

SYNONYMS = {
    "0": ("zero",),
    "2": ("two", "twos"),
    "3": ("three",),
    "4": ("four",),
    "5": ("five",),
    "6": ("six", "sixes"),
    "7": ("seven",),
    "8": ("eight",),
    "9": ("nine",),
    "10": ("ten",),
    "first": ("1st",),
    "second": ("2nd",),
    "third": ("3rd",),
    "can": ("allowed to", "able to", "permitted to", "may"),
    "bonus": ("bonuses", "perk", "benefit"),
    "beat": ("beaten", "outrank", "trump"),
    "cannot": ("cant", "wont", "can not", "unable", "not allowed"),
    "choose": ("pick", "select", "chose", "chosen", "choice"),
    "cost": ("price",),
    "decide": ("determine",),
    "die": ("dice",),
    "easy": ("easier", "easiest"),
    "end": ("game over", "game is over"),
    "everyone": ("everybody",),
    "get": ("gain", "earn", "obtain", "receive", "acquire", "got", "grab", "collect"),
    "give": ("gave", "given"),
    "go": ("went", "gone"),
    "hard": ("harder", "hardest", "tough", "tougher", "difficult"),
    "high": ("higher", "highest"),
    "icon": ("symbol",),
    "immediately": ("straight away", "right away", "instantly", "straightaway"),
    "keep": ("kept", "hang on to", "hold on to"),
    "leftover": ("left over", "unspent", "remaining"),
    "limit": ("maximum", "max", "cap", "capacity"),
    "look": ("peek", "peep"),
    "lose": ("lost", "loss"),
    "low": ("lower", "lowest"),
    "must": ("have to", "has to", "forced to", "obliged to", "mandatory", "compulsory"),
    "negative": ("minus",),
    "odds": ("chance", "probability", "likely"),
    "penalty": ("punish", "punishment", "penalise", "penalize"),
    "pay": ("paid",),
    "run": ("ran",),
    "same": ("identical",),
    "send": ("sent",),
    "several": ("multiple", "more than one", "lots of"),
    "setup": ("set up", "setting up"),
    "someone": ("somebody", "anyone", "anybody"),
    "start": ("begin", "beginning", "initial"),
    "take": ("took", "taken"),
    "tie": ("tied", "tiebreak", "tiebreaker", "tie break", "it a draw", "in a draw", "its a draw"),
    "turn": ("my go", "your go", "whose go"),
    "twice": ("2 times", "two times"),
    "what": ("wat", "wot", "wht"),
    "win": ("won", "winner"),
}
"""A word, and others that mean the same. A game's own list adds to these."""

OF_A_CARD = """
    ability bonus card cost effect give material need pay point power reward score start stats value
    worth
"""
"""With a card's name, these words ask for what is written on it."""
OF_A_RULE = frozenset(("can", "cannot", "must", "why"))
"""With a card's name, these terms ask for a rule, of which the card is only an example."""
