"""The seats in a staged position: a person's workshop, and the AI's board."""

from msgspec.structs import replace

from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.luthier.model.ai_cards import TRACKERS
from rehearsal_engine.luthier.model.ai_state import WORKBENCH, Client, Played, Rival, Spare
from rehearsal_engine.luthier.model.goods import HOLDINGS, KINDS, TRACKS
from rehearsal_engine.luthier.model.state import AI, Hosted, Player
from rehearsal_engine.luthier.model.vocabulary import families_of
from rehearsal_engine.luthier.play.abilities import gain_powers
from rehearsal_engine.luthier.play.patrons import host, needs_met_by
from rehearsal_engine.luthier.play.rounds import workers_for
from rehearsal_engine.luthier.staging.position import AiBoard, Guest, Workshop
from rehearsal_engine.luthier.staging.stock import Stock


def set_workshop(stock: Stock, seat: str, shop: Workshop) -> None:
    content = stock.content
    if shop.has.options or any(kind >= len(HOLDINGS) for kind, _ in shop.has.items):
        raise SetupError(f"A player can hold only {', '.join(HOLDINGS)}.")
    player = Player(
        seat=seat,
        has=[shop.has.count(kind) for kind in range(len(HOLDINGS))],
        powers={},
        family=stock.take((shop.family or _plain_family(stock),), "families")[0],
        hand=stock.take(shop.hand, "guild"),
        roughing=stock.take(shop.roughing, "guild"),
        finishing=stock.take(shop.finishing, "guild"),
        completed=stock.take(shop.completed, "salon", "royals"),
        done=stock.take(shop.done, "guild", "perform", "repair"),
        goals=stock.take(shop.goals, "goals"),
        specialists=stock.take(shop.specialists, "specialists"),
        unlocks=tuple(stock.known(card, content.unlocks) for card in shop.unlocks),
        marketed=not shop.market,
    )
    stock.state.players[seat] = player
    stock.state.discards += player.done
    for space, guest in enumerate(shop.patrons):
        hosted = _hosted(stock, guest)
        host(player, space, hosted)
        player.done += tuple(filter(None, hosted.met))
    _grant_powers(stock, player)
    player.workers = workers_for(stock.game, player, stock.state.round)
    rest = stock.post(seat, player.workers, shop.workers)
    if stock.wanted.phase == "resolution":
        player.shown = rest
    else:
        player.free = rest


def _plain_family(stock: Stock) -> str:
    """One with no lasting power to muddy the drill, if the deck has such a one."""
    deck = stock.state.decks["families"]
    left = (family for family in stock.content.families.values() if family.id in deck)
    return min(left, key=lambda family: bool(family.powers or family.workers)).id


def _hosted(stock: Stock, guest: Guest) -> Hosted:
    content = stock.content
    patron = content.patrons[stock.take((guest.patron,), "salon", "royals")[0]]
    met = [""] * len(patron.requirements)
    for card in stock.take(guest.given, "guild", "perform", "repair"):
        fitting = needs_met_by(content, Hosted(patron.id, tuple(met)), card)
        if not fitting:
            raise SetupError(f"{content.name(card)} meets no requirement of {patron.name}.")
        met[fitting[0]] = card
    if all(met) or guest.cube > len(patron.gifts):
        raise SetupError(f"{patron.name} would already have been completed, or have left.")
    return Hosted(patron.id, tuple(met), guest.cube)


def _grant_powers(stock: Stock, player: Player) -> None:
    content = stock.content
    gain_powers(player, content.families[player.family].powers)
    for track in TRACKS:
        for reached in range(1, player.has[track] + 1):
            if (KINDS[track], reached) not in content.track_steps:
                raise SetupError(f"The {KINDS[track]} track has no step {reached}.")
            gain_powers(player, content.track_steps[KINDS[track], reached].powers)
    for card in player.completed:
        gain_powers(player, content.patrons[card].powers)
    for card in player.specialists:
        gain_powers(player, content.specialists[card].powers, content.specialists[card].worker)
    for card in player.unlocks:
        gain_powers(player, content.unlocks[card].powers)
    player.used = ()


def set_rival(stock: Stock, board: AiBoard) -> None:
    content = stock.content
    actions = content.ai_actions
    cards = {str(card.action): card for card in actions.values() if card.level == 1}
    for card in (actions[stock.known(key, actions)] for key in (*board.cards, *board.deck)):
        cards[card.action] = card
    workers = content.solo.workers_in(stock.state.round)
    rest = stock.post(AI, workers, board.workers)
    shared = [each.location for each in board.workers if each.location != WORKBENCH]
    if len(set(shared)) < len(shared):
        raise SetupError("The AI sends one worker at most to each location.")
    used = [cards[place] for place in dict.fromkeys(each.location for each in board.workers)]
    ahead = [*(actions[stock.known(key, actions)] for key in board.deck), *cards.values()]
    heights = {str(name): height for name, height in board.tracker.items()}
    resolving = stock.wanted.phase == "resolution"
    stock.state.rival = Rival(
        guild=stock.known(board.guild or next(iter(content.ai_guilds)), content.ai_guilds),
        cards=tuple(card.id for card in cards.values()),
        tracker=tuple(heights.get(name, 0) for name in TRACKERS),
        deck=tuple(dict.fromkeys(card.id for card in ahead if card not in used)),
        played=tuple(Played(card.id, card.action, card.level) for card in used),
        workers=workers,
        stack=() if resolving else rest,
        bench=tuple(each.number for each in board.workers if each.location == WORKBENCH),
        bench_done=rest if resolving else (),
        patrons=tuple(_client(stock, each.patron, each.instrument) for each in board.patrons),
        spares=tuple(Spare(c, content.backs[c]) for c in stock.take(board.instruments, "guild")),
        prestige=board.prestige,
        points={"instruments": board.prestige},
    )


def _client(stock: Stock, card: str, instrument: str) -> Client:
    patron = stock.content.patrons[stock.take((card,), "salon")[0]]
    client = Client.new(patron.id, patron.primary, patron.secondary)
    if instrument:
        (instrument,) = stock.take((instrument,), "guild")
        if stock.content.backs[instrument] not in families_of(client.primary):
            raise SetupError(f"{patron.name} wants a {client.primary} instrument.")
    return replace(client, instrument=instrument)
