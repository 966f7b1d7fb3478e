"""How each move reads in the menu: its cost and result, any warning, or its label if refused."""

from collections.abc import Callable

from rehearsal_engine.core.content.stand_ins import mark
from rehearsal_engine.core.move import Move
from rehearsal_engine.core.rules import Choice
from rehearsal_engine.core.words import counted, listed
from rehearsal_engine.luthier.model.abilities import BY_HAND, ability_of
from rehearsal_engine.luthier.model.goods import APPRENTICES, KINDS, MONEY, NOTHING, Goods, amount
from rehearsal_engine.luthier.model.state import Luthier, Player
from rehearsal_engine.luthier.model.tasks import Kind
from rehearsal_engine.luthier.model.vocabulary import BENCHES, SPACES, place_name
from rehearsal_engine.luthier.play.abilities import due
from rehearsal_engine.luthier.play.gains import alternatives
from rehearsal_engine.luthier.play.locations.balcony import claims
from rehearsal_engine.luthier.play.locations.market import money_change, wage
from rehearsal_engine.luthier.play.locations.perform import dice_of, level_of, total_of
from rehearsal_engine.luthier.play.moments import set_off_by
from rehearsal_engine.luthier.play.payment import paid_by
from rehearsal_engine.luthier.text import previews, warnings
from rehearsal_engine.luthier.text.faces import summary
from rehearsal_engine.luthier.text.prompts import prompt

Reader = Callable[[Luthier, Player, Move], Choice]
_READERS: dict[str, Reader] = {}
_SKIPS: dict[Kind, str] = {
    "give": "Give it to nobody",
    "bench_one": "Bench nothing",
    "roughing": "Rough out no more",
    "finishing": "Finish no more",
    "bench": "Leave the bench as it is",
    "market": "Leave the market",
    "ability": "Do not use it",
}
_ALONE = {
    "search": "Search the deck",
    "take": "Take a patron",
    "market": "Go to the market",
    "hire": "Hire an apprentice",
}


def choice(game: Luthier, chosen: Move) -> Choice:
    """A move takes the place and rule of its decision, unless it has its own."""
    player = game.state.players[game.pending.seat]
    read = _READERS[chosen.verb](game, player, chosen)
    if set_off := set_off_by(game, player, chosen):
        read = read._replace(
            detail=f"{read.detail} {previews.abilities(set_off)}".strip(),
            warning=read.warning or warnings.abilities(game, player, chosen, set_off),
        )
    pending = prompt(game)
    return read._replace(place=read.place or pending.place, rule=read.rule or pending.rule)


def _reads(*verbs: str) -> Callable[[Reader], Reader]:
    def register(reader: Reader) -> Reader:
        _READERS.update(dict.fromkeys(verbs, reader))
        return reader

    return register


def _entry(label: str, detail: str = "", **more: str) -> Choice:
    """A move that needs only one level of menu."""
    return Choice((label,), label, detail=detail, **more)


def _name(game: Luthier, chosen: Move) -> str:
    """The name of the move's card, numbered if another on offer shares it."""
    names = game.content.name
    name = names(chosen.args[0])
    alike = [m for m in game.legal_moves() if m.verb == chosen.verb and names(m.args[0]) == name]
    return f"{name} ({alike.index(chosen) + 1})" if len(alike) > 1 else name


def _about(game: Luthier, card: str) -> str:
    text = summary(game.content.cards[card])
    made_up = mark(game.content.unlocks[card], "powers") if card in game.content.unlocks else ""
    return f"{text[:1].upper()}{text[1:]}{made_up}."


@_reads("family", "patron", "instrument", "goal", "specialist", "unlock")
def _card(game: Luthier, player: Player, chosen: Move) -> Choice:
    return _entry(_name(game, chosen), _about(game, chosen.args[0]), card=chosen.args[0])


@_reads("bench", "unbench")
def _bench(game: Luthier, player: Player, chosen: Move) -> Choice:
    name = _name(game, chosen)
    label = f"Put {name} on the bench" if chosen.verb == "bench" else f"Take {name} off the bench"
    return _entry(label, _about(game, chosen.args[0]), card=chosen.args[0])


@_reads("space")
def _space(game: Luthier, player: Player, chosen: Move) -> Choice:
    bonus = game.content.numbers.space_bonuses[chosen.args[0]]
    twice = ", twice" if game.pending.n > 1 else ""
    label = f"{SPACES[chosen.args[0]].capitalize()} space: {bonus}{twice}"
    warning = warnings.overflowing(game, player, bonus, game.pending.n)
    return _entry(label, f"Seat the patron there and gain {bonus}{twice}.", warning=warning)


@_reads("material", "discard")
def _material(game: Luthier, player: Player, chosen: Move) -> Choice:
    kind, by = chosen.args[0], 1 if chosen.verb == "material" else -1
    label = f"{'Take' if by > 0 else 'Discard'} 1 {KINDS[kind]}"
    warning = warnings.overflowing(game, player, Goods([(kind, by)])) if by > 0 else ""
    return _entry(label, previews.changes(game, player, {kind: by}), warning=warning)


@_reads("choose")
def _choose(game: Luthier, player: Player, chosen: Move) -> Choice:
    goods = Goods.from_text(chosen.args[0])
    detail = previews.changes(game, player, dict(goods.items))
    return _entry(f"Take {goods}", detail, warning=warnings.overflowing(game, player, goods))


@_reads("use")
def _use(game: Luthier, player: Player, chosen: Move) -> Choice:
    ability, paid = ability_of(player.abilities[chosen.args[0]]), Goods.from_text(chosen.args[1])
    net = Goods((*ability.gain.items, *((kind, -count) for kind, count in paid.items)))
    free = "It does not use up your turn." if game.pending.kind == "turn" else ""
    parts = (previews.abilities([ability]), previews.changes(game, player, dict(net.items)), free)
    label = f"Use your ability: {ability._replace(price=paid).effect()}"
    warning = warnings.overflowing(game, player, net)
    return _entry(label, " ".join(filter(None, parts)), warning=warning, rule="abilities")


@_reads("adjust")
def _adjust(game: Luthier, player: Player, chosen: Move) -> Choice:
    kind, by = chosen.args
    step = f"{'Gain' if by > 0 else 'Lose'} {amount(kind, abs(by))}"
    cards = " ".join(f"“{ability.text}”" for _, ability in due(player, BY_HAND))
    return Choice(
        ("Adjust by hand", KINDS[kind].capitalize(), step),
        f"Adjust by hand: {step[0].lower()}{step[1:]}",
        detail=f"{previews.changes(game, player, {kind: by})} Your cards say: {cards}".strip(),
        warning=warnings.overflowing(game, player, Goods([(kind, max(by, 0))])),
        rule="abilities",
    )


@_reads("place")
def _place(game: Luthier, player: Player, chosen: Move) -> Choice:
    location, number, apprentices = chosen.args
    where = location.capitalize() + (" Bench" if location in BENCHES else "")
    path = (where, f"Worker {number}")
    helped = f"with {counted(apprentices, 'apprentice')}" if apprentices else "alone"
    return Choice(
        (*path, helped.capitalize()) if player.has[APPRENTICES] else path,
        f"Place worker {number}{f' {helped}' if apprentices else ''} at {place_name(location)}",
        place=location,
        detail=previews.worker(game, player, location, number + apprentices),
        warning=warnings.placing(game, player, chosen),
        rule=location,
    )


@_reads("open")
def _open(game: Luthier, player: Player, chosen: Move) -> Choice:
    location = chosen.args[0]
    warning = warnings.opening(game, player, location)
    detail = previews.opening(game, player, location)
    label = f"Open {place_name(location)}"
    return _entry(label, detail, place=location, warning=warning, rule=location)


@_reads("market")
def _market(game: Luthier, player: Player, chosen: Move) -> Choice:
    detail = f"Once a round. {_about(game, game.state.market)} You have ${player.has[MONEY]}."
    return _entry("Go to the market", detail, place="market", rule="market")


@_reads("pass")
def _pass(game: Luthier, player: Player, chosen: Move) -> Choice:
    detail = "End your round" + ("." if player.marketed else " without visiting the market.")
    return _entry("Pass", detail, warning=warnings.leaving(game, player), rule="pass")


@_reads("take", "perform", "repair")
def _row_card(game: Luthier, player: Player, chosen: Move) -> Choice:
    card = chosen.args[0]
    if game.pending.kind == "take_gifts":
        return _entry("Take the gifts")
    label = f"{chosen.verb.capitalize()} {_name(game, chosen)}"
    if previews.slot_fee(game, player, card):
        label += f" ({previews.fee_in_words(game, player, card)})"
    parts = (
        previews.performance(game, player, card) if chosen.verb == "perform" else "",
        _about(game, card),
        previews.repairing(game, player, card) if chosen.verb == "repair" else "",
        previews.wanted_by(game, player, card),
    )
    warning = warnings.performing(game, player, card) if chosen.verb == "perform" else ""
    return _entry(label, " ".join(filter(None, parts)), card=card, warning=warning)


@_reads("search")
def _search(game: Luthier, player: Player, chosen: Move) -> Choice:
    back, fee = chosen.args[0].capitalize(), previews.fee_in_words(game, player, "")
    detail = f"Pay {fee} for the first {back} card in the deck. If there is none, you pay nothing."
    warning = "You must still pay for the repair, or lose it." * (game.pending.kind == "repair")
    path = (f"Search the deck ({fee})", back)
    return Choice(path, f"Search for {back}", detail=detail, warning=warning, rule="search")


@_reads("instead")
def _instead(game: Luthier, player: Player, chosen: Move) -> Choice:
    goods = alternatives(game, game.pending.kind)[chosen.args[0] - 1 if chosen.args else 0]
    detail = previews.changes(game, player, dict(goods.items))
    label = f"Take {goods} instead"
    found = game.pending.card
    lost = f"{game.content.name(found)} is discarded." if found else ""
    warning = f"{lost} {warnings.overflowing(game, player, goods)}".strip()
    return _entry(label, detail, warning=warning)


@_reads("gift")
def _gift(game: Luthier, player: Player, chosen: Move) -> Choice:
    hosted = player.patrons[chosen.args[0]]
    assert hosted is not None
    patron = game.content.patrons[hosted.patron]
    gift = patron.gifts[chosen.args[1]]
    cube = "moves back a space" if hosted.cube else "is already at the start"
    path, label = (patron.name, str(gift)), f"Take {gift} from {patron.name}"
    detail = f"Gain {gift}. The patience cube of {patron.name} {cube}."
    warning = warnings.overflowing(game, player, gift)
    return Choice(path, label, card=patron.id, detail=detail, warning=warning)


@_reads("keep", "reroll")
def _reroll(game: Luthier, player: Player, chosen: Move) -> Choice:
    if not chosen.args:
        return _entry("Keep the dice", previews.rolled(game, player, None))
    die = chosen.args[0] - 1
    label = f"Re-roll die {die + 1} ({dice_of(game, player)[die]}, {game.state.dice[die]})"
    return _entry(label, previews.rolled(game, player, die))


@_reads("inspire")
def _inspire(game: Luthier, player: Player, chosen: Move) -> Choice:
    spent = chosen.args[0]
    card = game.content.performances[game.pending.card]
    reward = getattr(card, level_of(card, total_of(game, game.pending) + spent))
    label, detail = f"Spend {spent or 'no'} inspiration", previews.inspired(game, player, spent)
    return _entry(label, detail, warning=warnings.overflowing(game, player, reward))


@_reads("pay")
def _pay(game: Luthier, player: Player, chosen: Move) -> Choice:
    paid = paid_by(chosen)
    label = f"Pay {listed(amount(kind, count) for kind, count in paid.items()) or 'nothing'}"
    return _entry(label, previews.changes(game, player, {kind: -n for kind, n in paid.items()}))


@_reads("rough", "finish")
def _make(game: Luthier, player: Player, chosen: Move) -> Choice:
    label = f"{'Rough out' if chosen.verb == 'rough' else 'Finish'} the {_name(game, chosen)}"
    return _entry(label, previews.making(game, player, chosen.args[0]), card=chosen.args[0])


@_reads("chair")
def _chair(game: Luthier, player: Player, chosen: Move) -> Choice:
    key = chosen.args[0]
    outcome, detail = previews.chair(game, player, key)
    bonus = NOTHING if key in game.state.first_chairs else game.content.pit[key].bonus
    warning = warnings.overflowing(game, player, bonus, game.pending.n)
    return _entry(f"{_name(game, chosen)}: {outcome}", detail, card=key, warning=warning)


@_reads("give")
def _give(game: Luthier, player: Player, chosen: Move) -> Choice:
    hosted = player.patrons[chosen.args[0]]
    assert hosted is not None
    patron, index = game.content.patrons[hosted.patron], chosen.args[1]
    need = "primary" if patron.is_primary(index) else f"secondary: {patron.requirements[index]}"
    unmet = hosted.met.count("") - 1
    detail = f"Patience resets. {counted(unmet, 'requirement')} to go."
    if not unmet:
        ability = f", and for good: {patron.powers.in_words()}" if patron.powers else ""
        detail = f"Completes them: {patron.prestige} prestige, a Reputation step{ability}."
    return _entry(f"Give it to {patron.name} ({need})", detail, card=patron.id)


@_reads("claim")
def _claim(game: Luthier, player: Player, chosen: Move) -> Choice:
    award, level = game.content.awards[chosen.args[0]], chosen.args[1]
    prestige = award.prestige[level - 1]
    higher = game.state.awards[award.id][level:]
    later = "" in higher and game.state.round < game.content.numbers.rounds
    warning = "You claim each award once, so this gives up its higher levels." * later
    best = max(each.args[1] for each in claims(game, player) if each.args[0] == award.id)
    if award.prestige[best - 1] > prestige:
        warning = f"You already qualify for level {best}: {award.prestige[best - 1]} prestige."
    label = f"Claim {award.name}, level {level}: {prestige} prestige"
    detail = f"Score {prestige} and unlock a reward on your board."
    return _entry(label, detail, card=award.id, warning=warning, rule="awards")


@_reads("buy", "sell", "hire")
def _trade(game: Luthier, player: Player, chosen: Move) -> Choice:
    money = money_change(game, player, chosen)
    kind, count = chosen.args or (APPRENTICES, 1)
    by = -count if chosen.verb == "sell" else count
    detail = previews.changes(game, player, {MONEY: money, kind: by})
    shown = game.content.markets[game.state.market].apprentice
    if chosen.verb == "hire" and (off := shown - wage(game, player)):
        detail += f" You pay ${off} less than the market card shows."
    lot = f"{amount(kind, count)} for ${abs(money)}"
    label = f"{chosen.verb.capitalize()} {lot}"
    path = (f"{chosen.verb.capitalize()} {KINDS[kind]}", lot) if chosen.args else (label,)
    return Choice(path, label, detail=detail)


@_reads("skip", "done")
def _stop(game: Luthier, player: Player, chosen: Move) -> Choice:
    task = game.pending
    if task.kind in BENCHES and not task.what:
        return _entry("Make nothing", warning="This wastes the worker.")
    warning = ""
    if task.kind == "give":
        warning = "The card is discarded, and no patron gets it."
    elif task.kind == "bench" and not player.roughing:
        warning = "Your bench stays empty this round, unless you earn the Guild's bonus."
    return _entry(_SKIPS[task.kind], warning=warning)


@_reads("end", "next")
def _pause(game: Luthier, player: Player, chosen: Move) -> Choice:
    return _entry("End the round" if chosen.verb == "end" else "Start the next round")


VERBS = frozenset(_READERS)


def refusal_label(game: Luthier, tried: Move) -> str:
    """Empty if the move's own words will do."""
    name = game.content.name
    match tried.split():
        case [verb] if verb in _ALONE:
            return _ALONE[verb]
        case ["place", helpers] if helpers.startswith("+"):
            return f"Send {counted(int(helpers), 'apprentice')}"
        case ["place", worker]:
            return f"Place worker {worker}"
        case ["open", location]:
            return f"Open {place_name(location)}"
        case ["claim", award, level]:
            return f"Claim {name(award)}, level {level}"
        case ["chair", _]:
            return name(tried.args[0])
        case ["give", patron]:
            return f"Give it to {name(patron)}"
        case ["space", side]:
            return f"{side.capitalize()} space"
        case ["inspire", count]:
            return f"Spend {count} inspiration"
    return ""
