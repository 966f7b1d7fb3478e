"""The everyday English that is the same in every game."""

import re
from functools import lru_cache

from rehearsal_engine.core.words import fold

_COUNTING = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty"""
NUMBERS = {word: str(n) for n, word in enumerate(_COUNTING.split()) if n != 1}
NUMBERS |= {"couple": "2", "pair": "2", "single": "1"}
"""`one` is left to `REWRITES`, since it is often no number: "the white one"."""
ORDINALS = ("first", "second", "third", "fourth", "fifth")
ARTICLES = frozenset(["the", "my", "our", "your", "his", "her", "their", "its", "some", "any"])
_CONTRACTIONS = (
    (r"[’‘`´]", "'"),
    (r"\b(?:wo|ca|sha)n'?t\b|\bcannot\b|\b(?:do|does|did|is|would|should)n'?t\b|n't\b", " not"),
    (r"\blet'?s\b(?! me)", "let us"),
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
_NEGATION = frozenset(("not", "never", "without", "except", "nor", "neither"))


@lru_cache(maxsize=1 << 12)
def split(text: str) -> tuple[str, ...]:
    """The folded words of `text`, in the singular, with digits for numbers and "," for a pause."""
    text = fold(text)
    for pattern, replacement in _CONTRACTIONS:
        text = re.sub(pattern, replacement, text)
    return tuple(NUMBERS.get(word) or _singular(word) for word in _WORD.findall(text))


def _singular(word: str) -> str:
    plural = len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is"))
    return word[:-1] if plural else word


@lru_cache(maxsize=1 << 10)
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
    wanna gotta like_to love_to prefer_to rather think guess reckon suppose feel sounds looks seems
    choose choice pick select opt go go_with go_for try decide decided make move action option card
    time today this_turn this_round for_now to at on onto in into of for from with by via and as
    using use over up out down off_to along mine myself own who which has gives
    giving offers brings comes called named number only guy lady man woman fellow chap
    want_to need_to have_to got_to ought_to should had_better kindly more another extra lot bit few
    piece cube unit token worth_of instead plus several let_us_say let_me_see see fun best_to
    interesting useful handy excellent awesome brilliant wonderful super sweet neat decent solid
    sensible obvious plain regular normal ordinary usual standard old dear poor whichever whatever
    what where already still even ever once finally lastly obviously clearly certainly honestly
    basically probably gladly happily quickly straight directly immediately simple easy right_here
    course of_course indeed though while about kind sort type way idea plan_to intend hope wish keen
    ready_to happy_to glad_to able get_to been being had did doing come comes_with came got
    give_it_a_go works suits appeals will_do mate buddy hey hi yo look_like mr mrs ms madame
    monsieur sir herr lord dude gal girl bloke folks goes somebody someone something stuff itself
    himself herself far hand_side side provides grants earns yields lets_me allows helps available
    left_over this_time round"""
)
"""Words that any move accounts for."""
NEUTRAL = phrases(
    """put place set pop slot send bring move shift head lay play start begin run push throw_in lock
    lock_in settle_on settle_for decide_on plump_for roll_with run_with bet sign_me_up count_me_in
    check check_out hit visit tackle handle sort_out attempt aim commit invest manage take_care goes
    becomes become turns ends_up belongs sits lands stands shows showing says marked labelled
    labeled listed shown offered featuring containing carrying including costs costing worth pays
    paying makes making does looking sound seem appear best better ideal preferred chosen
    right_choice lucky trusty faithful humble shiny pretty beautiful fresh brand new young famous
    proper actual real whole entire current handy main basic quick fast easiest safest simplest
    natural whoever wherever whenever such anyhow anyways besides indeed surely truly totally happy
    glad keen ready willing eager tempted inclined thinking going_for after_all for_sure sorry alas
    sadly unfortunately fortunately luckily hopefully regrettably oops ugh yay wow haha lol board
    table game row display area zone spot space slot section part position location site hall room
    shop office department corner edge front near toward towards across inside around through within
    upon under above below beside step phase bonus reward benefit perk prize deal offer item object
    bunch load batch amount total value price cost fee result outcome version model style name title
    label picture icon symbol marker tile counter chip disc supply stock pool pile stack box bank
    town city workshop hand collection first_off first_up to_start to_begin for_starters
    straight_away at_once at_last for_once today tonight moment as_well in_return in_exchange
    on_board if_possible if_i_can if_you_please when_ready no_problem no_doubt no_question
    there_we_go here_goes team crew staff blueprint plan design i_have i_own
    before_anything_else sign_with sign_up go_see"""
)
"""Words that say nothing, unless they point to one of the moves at hand."""
GAINING = phrases(
    """take get grab gain want need have collect receive gimme give_me obtain snag nab like love
    fancy prefer favourite favorite stick safe"""
)
"""Accounted for by any move but one that gives something up."""
CONTRARY = phrases(
    """but or avoid keep save spare protect skip ignore reject refuse cancel undo hate dislike
    unless if maybe perhaps never except without later"""
)
"""Words that turn a phrase round: never taken for slips, and no move is suggested after one."""
PARTING = "give_up let_go turn_down pass_on pass_up set_aside put_aside live_without do_without"
"""Idioms for giving a thing up, which must not be read as the harmless words they are made of."""
DECLINING = """nope nah none nothing neither skip pass decline no_more not_now no_need forget_it
    never_mind no_way not_yet not_this_round not_this_turn not_for_me rather_not no_ta maybe_later
    pass_on turn_down leave_it not_this_time not_today not_interested not_bother i_good im_good"""
STOPPING = """done finished stop enough that_all that_it that_is_all that_is_it that_do all_set
    all_done all_good nothing_else nothing_more move_on moving_on carry_on continue proceed
    that_everything i_through"""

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

_KINDS = "left|right|middle|blue|brown|purple|red|yellow|white|black"
REWRITES = (
    (
        r"\bnot (?:right now|worth it|afford (?:it|that))\b|\btoo (?:expensive|pricey|dear)\b",
        "nope",
    ),
    (r"^(?:(?:all )?right|wait) ,|\b(?:all right|right now|right away|right then)\b", "ok"),
    (r"(?<=\w )(?:, )?(?:because|cause|since|so that|so i can|so i have|as i need) .*", ""),
    (r"\bwhy not$|\bmight as well\b|\bmay as well\b", "yes"),
    (r"\b(?:half an? dozen)\b", "6"),
    (r"\bno need (?:to|for)\b", "no"),
    (r"\bthat (?:will|would|should) (?:be|do)\b(?= all| it| enough)", "that"),
    (r"\b(?:rather|better|think|prefer) not(?: to)?$", "nope"),
    (r"\b1 card\b|\b(?:one|a single) card\b", "card"),
    (r"\bmove (?:him|her|them|it) in$", "move in"),
    (r"\bnext (?:round|turn|time|year)\b", "later"),
    (r"\b(?:can|must|has to|have to|should|will) go$|(?<=\w )goe$", "let go"),
    (r"\blet ((?:the|my) .+) go$", r"let go \1"),
    (r"\b(give|turn) ((?:the|my) \w+(?: \w+)?) (up|down)$", r"\1 \3 \2"),
    (r"\bkick (?:thing )?off with\b", "start with"),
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
    (rf"^({_KINDS}) one\b", r"\1 thing"),
)
"""Regular expressions and what replaces them, in order, on the words that `split` gives."""
