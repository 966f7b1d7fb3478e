"""The everyday English that is the same in every game."""

import re

from rehearsal_engine.core.words import fold

NUMBERS = {
    word: str(value)
    for value, word in enumerate(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen twenty".split()
    )
    if word != "one"
} | {"couple": "2", "pair": "2", "single": "1"}
"""`one` is left to `REWRITES`, since it is often no number: "the white one"."""
ORDINALS = ("first", "second", "third", "fourth", "fifth")
ARTICLES = frozenset("the my our your his her their its some any".split())
_CONTRACTIONS = (
    (r"[’‘`´]", "'"),
    (r"\b(?:wo|ca|sha)n'?t\b|\bcannot\b|\b(?:do|does|did|is|would|should)n'?t\b|n't\b", " not"),
    (r"'(?:ll|d|m|ve|re|s)\b|'", ""),
    (r"\bw/o\b", "without"),
    (r"\bw/", "with "),
    (r"&|->|→", " "),
    (r"\+", " plus "),
    (r"\b(with|plus|and) (?=[a-z]{4,}es\b)", r"\1 several "),
    (r"#", " number "),
    (r"\$\s*(\d+)|(\d+)\s*\$", r" \1\2 money "),
    (r"\$", " money "),
    (r"\b[x×](\d+)\b|\b(\d+)[x×]\b", r"\1\2"),
    (r"(?<!\w)-(?=\d)|(?<=\d)[./](?=\d)", " minus "),
    (r"\b1st\b", "first"),
    (r"\b2nd\b", "second"),
    (r"\b3rd\b", "third"),
    (r"\b(\d+)([a-z]{3,})", r"\1 \2"),
    (r"\bre-(?=[a-z])", "re"),
    (r"[,;:.!()…—–]| - ", " , "),
)
_WORD = re.compile(r"[^\W_]+|,")
_QUESTION = re.compile(
    r"(?:(?:so|and|but|ok|okay|hm+|um+|well|wait|,) )*"
    r"(?:what|why|how|when|where|which|who|whether|is|are|doe|should|explain"
    r"|(?:can|could|may|must|shall|will|would|do|did|am|have|not) (?:i|we))\b"
)
_REQUEST = re.compile(r"(?:can|could|may) (?:i|we) .*\bplease\b|(?:can|could|would|will) you\b")
_NEGATION = frozenset("not never without except nor neither".split())


def split(text: str) -> list[str]:
    """The folded words of `text`, in the singular, with digits for numbers and "," for a pause."""
    text = fold(text)
    for pattern, replacement in _CONTRACTIONS:
        text = re.sub(pattern, replacement, text)
    return [NUMBERS.get(word) or _singular(word) for word in _WORD.findall(text)]


def _singular(word: str) -> str:
    plural = len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is"))
    return word[:-1] if plural else word


def phrases(text: str) -> frozenset[str]:
    """The words of a list. Underscores join the words of one phrase: `put_out`."""
    found = (" ".join(w for w in split(each) if w not in ARTICLES) for each in text.split())
    return frozenset(filter(None, found))


def is_question(text: str) -> bool:
    """Whether `text` asks something. "Could I have 2 wood, please?" is a request."""
    said = " ".join(split(text))
    return not _REQUEST.match(said) and ("?" in fold(text) or bool(_QUESTION.match(said)))


def is_negated(text: str) -> bool:
    return not _NEGATION.isdisjoint(split(text))


YES = "yes yeah yep yup y sure ok okay alright absolutely definitely do_it go_ahead go_for_it"
FILLER = phrases(
    f"""{YES} , a an i im ill id me we us you it him them he she they this that these those there
    here thing please pls plz thanks thank thx cheers um uh er erm hm hmm oh ah well so then now
    next just simply really actually anyway again also too very quite fine good great nice cool
    perfect lovely let lets will would shall can could may am is are be was do does going gonna
    wanna gotta like love fancy prefer rather think guess reckon suppose feel sounds looks seems
    choose choice pick select opt go go_with go_for try decide decided make move action option
    card time today this_turn this_round for_now to at on onto in into of for from with by via
    and as using use over up out down off_to along mine myself own one_more_thing who which has
    gives giving offers brings comes called named number only guy lady man woman fellow chap
    person_called want_to need_to have_to got_to ought_to should had_better kindly
    more another extra lot bit few piece cube unit token worth_of instead plus
    several let_say lets_see let_me_see see fun best_to interesting useful handy
    excellent awesome brilliant wonderful super sweet neat decent solid safe sensible obvious
    favourite favorite plain regular normal ordinary usual standard old dear poor whichever
    whatever what where already still even ever once finally lastly obviously clearly certainly
    honestly basically probably gladly happily quickly straight directly immediately simple easy
    right_here course of_course indeed though while about kind sort type way idea plan_to
    intend hope wish keen ready_to happy_to glad_to able get_to been being had did doing
    come comes_with came got getting give_it_a_go works suits appeals will_do mate buddy
    hey hi yo look_like mr mrs ms miss madame monsieur sir herr lord dude gal girl bloke folks
    somebody someone something stuff itself himself herself far hand_side side provides grants
    earns yields lets_me allows helps available left_over this_time round"""
)
"""Words that any move accounts for."""
GAINING = phrases("take get grab gain want need have collect receive gimme give_me obtain snag nab")
"""Accounted for by any move but one that gives something up."""
DECLINING = """nope nah none nothing neither skip pass decline no_more not_now no_need forget_it
    never_mind no_way not_yet not_this_round not_this_turn not_for_me rather_not no_ta leave_it not_this_time not_today not_interested not_bother i_good im_good"""
STOPPING = """done finished stop enough that_all that_it that_is_all that_is_it that_do all_set
    all_done all_good nothing_else nothing_more move_on moving_on carry_on continue proceed"""

SUPERLATIVES = {
    word: (scales, direction)
    for words, scales, direction in (
        ("best strongest highest biggest largest top higher bigger stronger", "rank count", 1),
        ("big strong high better larger", "rank", 1),
        ("worst weakest lowest smallest lower smaller weaker worse", "rank count", -1),
        ("small weak low little bad", "rank", -1),
        ("most", "count rank", 1),
        ("all every everything max maximum", "count", 1),
        ("fewest least minimum", "count", -1),
        ("cheapest cheaper cheap", "price", -1),
        ("priciest dearest expensive pricey", "price", 1),
        ("valuable", "worth", 1),
    )
    for word in words.split()
}
"""The scales that each may mean, the likeliest first, and which end of the scale."""

REWRITES = (
    (r"^(?:(?:all )?right|wait) ,|\b(?:all right|right now|right away|right then)\b", "ok"),
    (r"(?<=\w )(?:, )?(?:because|cause|since|so that|so i can|so i have|as i need) .*", ""),
    (r"\b(?:too (?:expensive|pricey|dear|much|costly)|not worth it|not afford (?:it|that))\b", ""),
    (r"\bwhy not$", "yes"),
    (r"\b(?:rather|better|think|prefer) not(?: to)?$", "nope"),
    (r"\b1 card\b|\b(?:one|a single) card\b", "card"),
    (r"\bdo not\b", "not"),
    (r"\bnot (?:(?:really|want|need|going|wish|to|wanna|gonna|feel like) )+", "not "),
    (r"\bno one\b|\bnoone\b|\bnot (.*)(?:anyone|anybody)", r"\1 nobody"),
    (r"\bnot (.*)anything\b", r"\1 nothing"),
    (r"\bno(?= ,| thank| i\b| just| let|$)", "nope"),
    (r"\b(?:instead of|rather than|but not)\b", ", not"),
    (r"\bas (?:many|much) (.*?)as (?:i can|possible)(?: afford| get)?", r"all \1"),
    (r"\bmost (?:expensive|costly)\b", "priciest"),
    (r"\bleast (?:expensive|costly)\b", "cheapest"),
    (r"\b(?:worth )?(?:the )?(?:most|highest) (?:point|prestige|valuable|scoring)\b", "valuable"),
    (r"\ban? (?=\d)", ""),
    (r"\bboth (?:of )?(?:my |the )?(?!them|those|these)(?=\w)", "2 "),
    (r"\b(\d+|one|an?) (?:(?:more|extra|of|the|my|piece|cube|unit|bit) )+", r"\1 "),
    (r"\b(this|that|last|other|which|either) one\b", r"\1 thing"),
    (r"\bthe one(?= (?:that|who|which|with|in|on|for|from|worth|giving|costing)\b)", "thing"),
    (
        r"\b((?:the|an?) (?:(?!(?:number|with|and|for|to|at|level|house)\b)\w+ ){1,2})one\b",
        r"\1thing",
    ),
    (r"\b(\w+est) one\b", r"\1 thing"),
)
"""Regular expressions and what replaces them, in order, on the words that `split` gives."""
