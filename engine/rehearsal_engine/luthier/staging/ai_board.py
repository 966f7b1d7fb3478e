"""The AI's board in a staged position."""

from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.luthier.model.ai_cards import TRACKERS
from rehearsal_engine.luthier.model.ai_state import WORKBENCH, Client, Played, Rival, Spare
from rehearsal_engine.luthier.model.state import AI
from rehearsal_engine.luthier.staging.position import AiBoard
from rehearsal_engine.luthier.staging.stock import Stock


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
    if instrument:
        (instrument,) = stock.take((instrument,), "guild")
        if stock.content.backs[instrument] != patron.primary:
            raise SetupError(f"{patron.name} wants a {patron.primary} instrument.")
    needs = tuple(need.tags for need in patron.secondary)
    return Client(patron.id, patron.primary, needs, ("",) * len(needs), instrument)
