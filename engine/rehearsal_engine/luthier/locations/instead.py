"""The goods that a worker may take in place of a location's action."""

from rehearsal_engine.core.move import move
from rehearsal_engine.luthier.gains import gain_goods
from rehearsal_engine.luthier.goods import Goods
from rehearsal_engine.luthier.state import Luthier, Player

INSTEAD = move("instead")


def alternatives(game: Luthier, location: str) -> tuple[Goods, ...]:
    goods: Goods | tuple[Goods, ...] = getattr(game.content.numbers, f"{location}_instead")
    return goods if isinstance(goods, tuple) else (goods,)


def take_instead(game: Luthier, player: Player, location: str, index: int = 0) -> None:
    game.log.append(("instead", player.seat, location, index))
    gain_goods(game, player, alternatives(game, location)[index], location)
