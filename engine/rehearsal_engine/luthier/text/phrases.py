"""How people speak of Luthier's moves, for reading what they type."""

from rehearsal_engine.core.content import Card
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.phrases.english import DECLINING, PARTING, STOPPING, YES
from rehearsal_engine.core.phrases.vocabulary import Facts, Verb, Vocabulary
from rehearsal_engine.luthier.model import cards
from rehearsal_engine.luthier.model.goods import KINDS, Goods
from rehearsal_engine.luthier.model.state import Luthier
from rehearsal_engine.luthier.model.vocabulary import BENCHES, ROWS
from rehearsal_engine.luthier.play.locations.market import money_change
from rehearsal_engine.luthier.play.locations.perform import dice_of, level_of, total_of
from rehearsal_engine.luthier.text.faces import summary
from rehearsal_engine.luthier.text.previews import slot_fee

_KEEP = "keep hold hold_on hang_on stick start begin play starting opening pays off"
_FROM_ROW = "off buy purchase pay spend costs costing tier row draft acquire add pick_up"
_DROP = f"{PARTING} drop toss dump ditch throw throw_away chuck bin trash lose get_rid scrap"
_MAKE = "make build craft work work_on start carve shape"
_VERBS = {
    "family": Verb("luthier", f"{_KEEP} house"),
    "patron": Verb("", _KEEP),
    "instrument": Verb("", f"{_KEEP} {_MAKE}"),
    "goal": Verb("objective", f"{_KEEP} secret about aim chair build"),
    "specialist": Verb("", "hire recruit employ add bring"),
    "unlock": Verb("uncover", "open reveal upgrade reward bonus ability award free"),
    "space": Verb(
        "", "put place seat sit spot slot side position hand pays patron bonus stick free host"
    ),
    "choose": Verb("", "gift reward"),
    "use": Verb(f"ability power {YES}", "pay spend trade exchange swap gain get"),
    "material": Verb("", "resource free add"),
    "discard": Verb(
        f"{_DROP} return put_back remove sacrifice part_with less fewer",
        "material away back storage spare",
        gives_up=True,
    ),
    "take_gifts take": Verb(f"{YES} take collect get accept continue", "patience patron all"),
    "bench": Verb("put place add set load queue", "roughing rough start work prepare stick back"),
    "bench_one bench": Verb(f"put place add set {YES}", "roughing rough start work prepare bonus"),
    "unbench": Verb(
        f"off remove take_back back return pull clear {_DROP}", "bench roughing hand put", True
    ),
    "bench done": Verb(
        f"{STOPPING} {DECLINING} leave keep ready no_change unchanged as_is as_it_is happy "
        "fine good",
        "bench roughing is same alone way all set change empty everything things",
        must_be_said=True,
    ),
    "place": Verb(
        "",
        "send put assign play drop stick head visit bring add help helped helping helper skill "
        "strength value spot space location area face goes last remaining left other together "
        "tag attach boost support backed instrument start work out",
    ),
    "open": Verb(
        "resolve activate",
        "visit start begin first worker trigger run head location play happens reveal flip "
        "instrument",
    ),
    "market": Verb("shop shopping store", "visit open head hit first trip buy sell material", True),
    "pass": Verb(f"{STOPPING} end skip nothing end_turn", "round turn finish", True),
    "take": Verb("", f"{_FROM_ROW} recruit hire court woo sign invite win host commission plan"),
    "perform": Verb("play performance", f"{_FROM_ROW} put stage give piece music concert"),
    "repair": Verb("fix mend restore patch", f"{_FROM_ROW} job instrument"),
    "search": Verb(
        "dig hunt find seek deck browse rummage",
        f"{_FROM_ROW} through patron instrument performance repair piece something",
        must_be_said=True,
    ),
    "instead": Verb(
        "goods resource material stuff consolation alternative fallback instead",
        "free settle default basic reward skip pass nope",
    ),
    "gift": Verb("", "ask win charm patron bonus"),
    "keep": Verb(
        f"{DECLINING} {STOPPING} stay stand stick hold happy accept leave satisfied fine good "
        "take_it live",
        "both alone dice roll result these they are what got as_is all total",
        must_be_said=True,
    ),
    "reroll": Verb(f"roll throw rethrow redo retry again {YES}", "dice rolled came", gives_up=True),
    "inspire": Verb(
        "spend boost bump top_up top_it_up",
        "pay add burn reach hit push raise level tier result enough roll dice score",
    ),
    "pay": Verb(
        "spend",
        "give_up cover cost burn hand material resource all rest it make_up difference",
        gives_up=True,
    ),
    "rough": Verb(f"roughing {_MAKE} {YES}", "instrument bench pay"),
    "finish": Verb(f"finishing complete varnish wrap_up {_MAKE} {YES}", "instrument bench pay off"),
    "chair": Verb(
        "",
        "seat sit put place spot space section claim first pit orchestra steal occupy bonus pays "
        "bump kick off join challenge beat displace replace contest",
    ),
    "give": Verb(
        f"hand deliver present offer assign patron {YES}",
        "patron requirement need fulfil fulfill satisfy meet goes towards count put send "
        "instrument performance repair slot",
    ),
    "claim": Verb("award", "score tier achievement"),
    "buy": Verb("purchase pick_up stock", "market material resource money spend pay afford back"),
    "sell": Verb(
        "get_rid give_up let_go unload offload money_in trade_in dump",
        "market material money off back spare",
        True,
        True,
    ),
    "hire": Verb("recruit employ", "buy purchase market pay add new"),
    "skip": Verb(
        f"{DECLINING} {STOPPING} nobody leave",
        "give get bench make rough roughing finish finishing keep patron unfinished empty bonus "
        "else hand instrument",
        must_be_said=True,
    ),
    "give skip": Verb(
        f"{DECLINING} nobody discard no_patron keep", "give get patron throw away", True
    ),
    "done": Verb(
        f"{STOPPING} {DECLINING} leave exit quit end finish close bye goodbye get_out "
        "walk_away just_looking",
        "market shop shopping buy buying sell selling trading all",
        must_be_said=True,
    ),
    "end": Verb(f"{YES} {STOPPING} finish next later wrap close", "round"),
    "next": Verb(f"{YES} {STOPPING} start begin ready go later", "round new"),
}
_ALONE = r"\b(?:alone|solo|unaided|(?:by|on) (?:itself|himself|herself|own)|(?:no|without) help)\b"
_NOTHING_SPENT = (
    "nope nah none nothing skip pass decline save keep stay settle accept leave done "
    "result fine hold hang"
)
_NO_MORE = r"\b(?:not|no) (?:{})\b(?: it| that| this)?(?=$| ,| thank| please| this time)"
_OFFER = "patron|instrument|card|award|performance|perform|performing|repair|them|those|these|it"
_AT_ROW = [
    (
        rf"\b(?:no|none of|skip|forget|pass on|not(?: take| claim)?) (?:an? )?(?:{_OFFER})\b",
        "fallback",
    ),
    *((rf"\btier {'i' * tier}\b", f"tier {tier}") for tier in (1, 2, 3)),
    (r"\bworth (\d+)\b(?! prestige)", r"\1 prestige"),
    (r"\b(\d+ money) (?:thing|one|card)\b", r"\1 worth"),
    (r"\binstead (\d)\b", r"fallback \1"),
    (r"\blook (?:for|through|in)\b", "search"),
    (r"^(?:nope|none|nothing|neither)\b", "fallback"),
    (r"\b(?:pay|spend|for|cost) (\d+)\b(?! (?:money|prestige|wood|animal|metal))", r"\1 money"),
]
_REWRITES: dict[str, list[tuple[str, str]]] = {
    "": [(r"\banimal (?:product|part|material|good)\b", "animal")],
    "place": [
        (r"\bone worker\b", "worker"),
        (r"(?<!est )(?<!last )(?<!other )(?<!ing )\b(?:one|thing)\b", "1"),
        (r"\b(worker|skill|strength|value) (?:number )?(\d)", r"\2 ,"),
        (r"\b(\d) (?:, )?plus (\d)\b(?: apprentice)?", r"\1 , \2 apprentice"),
        (r"\bplus (\d)\b(?: apprentice)?", r", \1 apprentice"),
        (r"\b(?:with|plus|and) apprentice\b", ", 1 apprentice"),
        (r"\bwithout an? ", "without "),
        (_ALONE, "no apprentice"),
        (r"\b(?:to|and|go) (?:get|take|find|claim|win|grab|buy) (?:an? )?(?=patron|award)", "to "),
        (r"\b(?:get|take|find|grab|buy) (?:an? )?(?:new )?instrument", "to guild"),
    ],
    "space": [(r"\bsecond\b", "middle")],
    "patron": [(r"\bfirst patron\b", "patron")],
    "instrument": [(r"\bfirst instrument\b", "instrument")],
    "bench": [(r"\bnot change\b", "unchanged")],
    "bench_one": [(_NO_MORE.format("bench"), "skip")],
    "roughing": [(_NO_MORE.format("rough(?: out)?"), "skip")],
    "finishing": [(_NO_MORE.format("finish"), "skip")],
    "give": [(_NO_MORE.format("give(?: it away)?"), "skip")],
    "reroll": [
        (_NO_MORE.format("reroll|roll again"), "keep"),
        (r"\b(?:dice|die) number |\bnumber |\bdice (?=\d)", "die "),
        (r"\b(first|second|third)(?: thing| dice| die)?", r"\1 die"),
        (r"\b(?:showing|show|rolled) (?:an? )?(\d)", r", \1 note"),
    ],
    "inspire": [
        (r"\b(?:no|without|not (?:spend|use)) inspiration\b", "none"),
        (_NO_MORE.format("spend|use"), "none"),
        (r"\b0\b(?: inspiration)?", "none"),
    ],
    "pay": [
        (
            r"\b(?:normally|(?:normal|usual) (?:way|cost|price)|"
            r"full price|in full|full cost|(?:all|only|just) material|material only"
            r"|^pay material$)\b",
            "pay no inspiration",
        ),
        (r"\ball (?=wood|metal|animal)", "only "),
        (r"\b(?:without (?:using|spend)|not (?:use|spend)|save|keep)\b", "pay no"),
    ],
    "chair": [(r"\bfirst violin\b", "violin 1"), (r"\bsecond violin\b", "violin 2")],
    "market": [(r"\bsell nothing\b", "not sell")],
    "turn": [(r"\b(?:buy|sell) (?:stuff|thing|something|material|supplie)\b", "shop")],
    **dict.fromkeys((*ROWS, "balcony"), _AT_ROW),
}


def _facts(game: Luthier, move: Move, card: Card | None) -> Facts:
    facts = _card_facts(card) if card and move.verb not in ("gift", "give") else Facts()
    player, task, words = game.state.players[game.pending.seat], game.pending, move.split()[1:]
    match move.verb, move.args:
        case "place", [_, worker, helpers]:
            facts.label, facts.numbers = f"worker {'bench' * (words[-1] in BENCHES)}", [worker]
            facts.says = f"{helpers} apprentice" * bool(helpers)
            facts.needs = "apprentice" * bool(helpers)
            if words[-1] in BENCHES:
                waiting = (game.content.instruments[each] for each in getattr(player, words[-1]))
                facts.says += "".join(f", {each.name}" for each in waiting)
            facts.called = "middle" * (len(player.free) == 3 and sorted(player.free)[1] == worker)
            facts.scales = {"rank": (worker,), "count": (helpers,)}
            facts.none_of = "apprentice"
        case "take" | "perform" | "repair", _ if card and task.kind in ROWS:
            fee = slot_fee(game, player, card.id)
            row, tiers = game.state.rows[task.kind], game.content.tiers(task.kind, game.state.size)
            tier = f"tier {tiers[row.index(card.id)]}" if card.id in row else ""
            facts.label = f"{'' if fee else 'free'}, {tier}"
            facts.allows += f", ${fee}"
            facts.scales["price"] = (fee, _size(card.cost) if isinstance(card, cards.Repair) else 0)
        case "search", _:
            facts.allows = f"${slot_fee(game, player, '')}"
        case "rough" | "finish", _ if isinstance(card, cards.Instrument):
            facts.scales["price"] = (_size(getattr(card, move.verb)),)
        case "buy" | "sell", [kind, count]:
            money = abs(money_change(game, player, move))
            facts.label, facts.allows = f"{count} {KINDS[kind]}", f"${money}"
            facts.scales = {"count": (count,), "price": (money,)}
            if move.verb == "buy" and player.has[kind] >= count:
                facts.needs = "buy purchase pick_up stock more get take want need grab give_me"
        case "market", _:
            facts.leads_to = "buy purchase sell hire"
        case "open", [place] if place in BENCHES:
            facts.leads_to = place.removesuffix("ing")
        case "hire", _:
            facts.label, facts.allows = "1 apprentice", f"${-money_change(game, player, move)}"
        case "pay", _:
            facts.whole = " ".join(word for word in words if word.isalpha())
            facts.none_of = "animal wood metal inspiration"
        case "instead", _:
            facts.numbers = []
        case "gift", [space, index] if hosted := player.patrons[space]:
            gift = game.content.patrons[hosted.patron].gifts[index]
            facts.scales["count"] = (_size(gift),)
        case "claim", [_, level]:
            facts.scales["count"] = (level,)
            facts.allows += f", tier {level}"
        case "reroll", [die]:
            shown, colour = game.state.dice[die - 1], dice_of(game, player)[die - 1]
            facts.label = f"die {die}, {shown} notes, {colour}, {'blank' * (not shown)}"
            facts.numbers = [shown, die]
            facts.scales["rank"] = (shown,)
        case "inspire", [spent]:
            level = level_of(game.content.performances[task.card], total_of(game, task) + spent)
            facts.says = f"{level}, {'' if spent else _NOTHING_SPENT}"
            facts.needs = "" if spent else f"{_NOTHING_SPENT} {level}"
            facts.allows = "" if spent else "as is"
    return facts


def _card_facts(card: Card) -> Facts:
    match card:
        case cards.Patron():
            facts = Facts(f"patron {card.era} {card.type} {card.primary}")
        case cards.Instrument():
            facts = Facts(f"instrument {card.family} {'rare' * card.rare}")
        case cards.Repair():
            facts = Facts(card.family, str(card.cost))
        case cards.Performance():
            return Facts(f"{card.era} worth")
        case cards.Chair():
            return Facts(f"{card.family} {card.era or ''} {'rare' * card.rare}")
        case cards.Target():
            return Facts(card.measure.in_words())
        case _:
            return Facts(summary(card))
    facts.says += " worth"
    facts.allows += f", {card.prestige} prestige"
    facts.scales["worth"] = (card.prestige,)
    return facts


def _size(goods: Goods) -> int:
    return sum(count for _, count in goods.items)


VOCABULARY = Vocabulary(
    verbs=_VERBS,
    synonyms={
        "money": "cash coin dollar buck gold ducat",
        "wood": "timber lumber wooden log plank",
        "metal": "iron steel",
        "animal": "gut leather fur",
        "inspiration": "inspo insp",
        "apprentice": "helper assistant",
        "prestige": "point vp",
        "worker": "meeple",
        "middle": "centre center mid",
        "left": "leftmost",
        "right": "rightmost",
        "level": "lvl",
        "violin": "fiddle",
    },
    related={
        "left": "first",
        "repaired": "repair",
        "finished": "finish",
        "performed": "performance",
        "right": "third last",
        "ii": "second",
        "xiv": "fourteenth",
        "bach": "johann sebastian js j s",
        "mozart": "wolfgang amadeus",
        "vivaldi": "antonio",
        "chopin": "frederic",
        "liszt": "franz",
        "horn": "french brass",
        "trumpet": "brass",
        "armonica": "harmonica",
        "long": "bigger longer larger",
        "varnisher": "varnish",
        "salon": "patron",
        "perform": "performance performing concert stage gig",
        "repair": "repairing fix mend",
        "balcony": "award",
        "roughing": "rough",
        "finishing": "finish",
        "bench": "workbench",
        "percussion": "drum",
        "wind": "woodwind",
        "string": "stringed",
        "fortepiano": "piano",
        "timpani": "kettledrum kettle_drum",
        "noble": "aristocrat nobleman noblewoman",
        "royal": "royalty",
        "store": "storage",
        "die": "dice",
        "less": "discount cheaper",
        "empty": "free open vacant",
    },
    counted="money animal wood metal inspiration apprentice prestige material note",
    numbered="level die tier",
    repeats="buy sell hire done",
    rewrites=_REWRITES,
    facts=_facts,
)
