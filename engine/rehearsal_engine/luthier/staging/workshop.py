"""A person's workshop in a staged position."""

from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.luthier.model.goods import HOLDINGS, KINDS, TRACKS
from rehearsal_engine.luthier.model.state import Hosted, Player
from rehearsal_engine.luthier.play.gains import gain_powers
from rehearsal_engine.luthier.play.patrons import host, open_needs
from rehearsal_engine.luthier.play.rounds import workers_for
from rehearsal_engine.luthier.staging.position import Guest, Workshop
from rehearsal_engine.luthier.staging.stock import Stock


def set_workshop(stock: Stock, seat: str, shop: Workshop) -> None:
    content = stock.content
    if any(kind >= len(HOLDINGS) for kind, _ in shop.has.items):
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
    met = [""] * (1 + len(patron.secondary))
    for card in stock.take(guest.given, "guild", "perform", "repair"):
        so_far, instrument = Hosted(patron.id, tuple(met)), card in content.instruments
        fitting = open_needs(patron, so_far, content.backs[card], instrument=instrument)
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
        gain_powers(player, content.specialists[card].powers)
    for card in player.unlocks:
        gain_powers(player, content.unlocks[card].powers)
