"""How people speak of Bruges's moves, for reading what they type."""

from rehearsal_engine.bruges.model.cards import Person, Pet
from rehearsal_engine.bruges.model.state import Bruges
from rehearsal_engine.bruges.model.vocabulary import ACTIONS, COLOURS, THREATS
from rehearsal_engine.bruges.play.actions import guilders_taken
from rehearsal_engine.core.content import Card
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.phrases.english import DECLINING, PARTING, STOPPING, YES
from rehearsal_engine.core.phrases.vocabulary import Facts, Verb, Vocabulary

_PLAY = "play discard spend trade exchange turn burn toss throw away dump ditch drop give_up hand"
_BUILD = "build construct lay put place add start new pay buy"
_DROP = f"{PARTING} goodbye bye drop toss dump ditch throw throw_away chuck bin trash get_rid scrap"
_CALM = (
    "remove clear cancel reduce lower get_rid rid put_out extinguish cure calm fight "
    "deal stop lose take_care"
)
_VERBS = {
    "workers": Verb("", f"{_PLAY} hire recruit", must_be_said=True),
    "guilders": Verb(
        "money sell money_in income", f"{_PLAY} earn die off many much", must_be_said=True
    ),
    "threat": Verb(f"return {_CALM}", f"{_PLAY} marker back off give point", must_be_said=True),
    "canal": Verb("dig extend build", f"{_PLAY} {_BUILD} side section segment space", True),
    "house": Verb("build construct", f"{_PLAY} {_BUILD} face", must_be_said=True),
    "recruit": Verb(
        "hire employ enlist buy person bring_in move_in sign install adopt to_town",
        "play pay put add bring hand",
        must_be_said=True,
    ),
    "use": Verb("activate trigger tap ability power effect", "person worker pay spend fire"),
    "draw": Verb("", "stack deck side hand top back pull"),
    "advance": Verb(
        f"pay climb up buy reputation ascend raise increase forward spend {YES}",
        "track ladder money step level town hall gain boost",
    ),
    "stay": Verb(
        f"{DECLINING} remain save keep hold stay_put",
        "where put reputation money guilder step track place on_to",
        must_be_said=True,
    ),
    "end": Verb(
        f"{STOPPING} {DECLINING} finish next next_player that_turn automa",
        "turn go all",
        must_be_said=True,
    ),
    "discard": Verb(f"{_DROP} lose", "away hand", gives_up=True),
    "take": Verb("", "colour"),
    "spend": Verb(f"pay lose {_DROP}", "give away colour", gives_up=True),
    "give": Verb(f"hand pay lose {_DROP}", "away colour", gives_up=True),
    "swap": Verb("trade exchange change switch convert turn", "colour", gives_up=True),
    "done": Verb(f"{STOPPING} {DECLINING} keep finish", "swap worker all", True),
    "pay": Verb("spend donate give convert", "turn point", gives_up=True),
    "dig": Verb("extend", f"{_BUILD} side section segment space"),
    "return": Verb(_CALM, "marker back off give discard"),
    "face": Verb("", "resolve deal handle suffer start strike happen hit before"),
    "lose": Verb(
        f"{_DROP} sacrifice kill remove discard destroy burn demolish die dies",
        "away person plague fire side section lives living",
        gives_up=True,
    ),
}
_COLOUR = "|".join(COLOURS)
_TURN = [
    (rf"\b(2|3) ({_COLOUR}) (?:guy|dude|people)\b", r"\2 \1 worker"),
    (r"\b(?:to )?(?:live|move) in(?:to)? (?:an? )?(?:empty )?house\b", "recruit"),
    (rf"(?<=house )(.*)\b(?:with|using|for|paying) (?:an? |1 )?((?:{_COLOUR}) )?worker\b", r"\1\2"),
    (r"\b(?:put|move|place|settle) (.*)\bin(?:to)? (?:an? )?(?:empty )?house\b", r"recruit \1"),
]
_REWRITES = {
    "": [(rf"\b(\d+|one) ({_COLOUR}) worker\b", r"\2 \1 worker")],
    "turn": _TURN,
    "extra": _TURN,
    "reputation": [
        (
            r"\b(?:not|no) (?:advance|pay|paying|move|climb|go|reputation|step)(?: up| it)?(?=$| "
            r",| this| for me| thank)",
            "stay",
        ),
        (r"\b(?:one|1|a) (step|space|level)\b", "up"),
    ],
    **{kind: [(r"\b(?:one|1)\b", "")] for kind in ("refill", "draw")},
    "swap": [(r"\b(?:not|no|no more) swap$", "done"), (r"\b(?:one|1)\b", "")],
}


def _facts(game: Bruges, move: Move, card: Card | None) -> Facts:
    player, facts = game.state.players[game.pending.seat], Facts()
    if move.verb == "swap":
        facts.order = move.split()[1:]
    elif move.verb == "pay":
        facts.scales["count"] = move.args
        facts.allows = f"{move.args[0]} points"
    elif move.verb == "return":
        facts.called = THREATS[move.args[0]]
    elif move.verb in ("take", "spend", "give"):
        facts.says = "1 worker"
    if not isinstance(card, Person | Pet) or move.startswith("lose house"):
        return facts
    any_threat = move.verb == "threat" and "any-threat" in player.powers
    group = "" if card.group in game.content.cards else card.group or "pet"  # "Scholar" is a card
    facts.says = f"{'' if any_threat else card.colour} {group}"
    if move.verb == "threat":
        facts.called = "" if any_threat else THREATS[card.colour]
    if move.verb == "guilders":
        facts.scales["rank"] = (guilders_taken(game, player, card.colour),)
    elif move.verb == "recruit" or move.verb not in ACTIONS:
        facts.allows = f"{card.price} money, {card.points} points"
        facts.scales = {"price": (card.price,), "worth": (card.points,)}
    return facts


VOCABULARY = Vocabulary(
    verbs=_VERBS,
    synonyms={
        "money": "guilder gulden cash coin gold dollar buck florin",
        "worker": "meeple labourer laborer men",
        "house": "building home",
        "canal": "waterway",
        "purple": "violet",
        "colour": "color",
        "reputation": "rep",
        "left": "leftmost",
        "right": "rightmost",
        "person": "character",
    },
    related={
        "church": "clergy priest",
        "underworld": "criminal",
        "flood": "flooding",
        "plague": "disease",
    },
    counted="money worker point",
    numbered="house step",
    rewrites=_REWRITES,
    facts=_facts,
)
