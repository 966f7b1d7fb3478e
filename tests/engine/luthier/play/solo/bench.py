"""A solo game whose AI board, rows and cards a test can lay out as it likes."""

from msgspec.structs import replace

from rehearsal_engine import new_game
from rehearsal_engine.luthier.model.ai_cards import TRACKERS
from rehearsal_engine.luthier.model.ai_state import Played, Rival
from rehearsal_engine.luthier.model.vocabulary import Need
from rehearsal_engine.luthier.play import pit
from rehearsal_engine.luthier.play.solo import actions, patrons
from rehearsal_engine.luthier.play.solo.engine_access import EngineAccess
from rehearsal_engine.luthier.text import ai_narration, view


def in_planning(seed=0, **options):
    game = new_game("luthier", 1, seed, **options)
    game.state.reserved = ()
    while game.state.phase != "planning":
        game.play(game.legal_moves()[0])
    return game


class Bench:
    """The AI starts with nothing, and with the guild preferences of the booklet's examples."""

    def __init__(self, **options):
        self.game = in_planning(**options)
        self.state = self.game.state
        self.person = self.game.people[0]
        self.rival = self.state.rival = Rival(guild="vienna", cards=self.state.rival.cards)
        self.rival.uses_goals = self.state.difficulty != "first-game"
        self.state.placed = ()
        self.state.awards = dict.fromkeys(("a1", "a2", "a3"), ("", "", ""))
        for award in self.state.awards:
            self.edit("awards", award, needs=(1, 2, 3), prestige=(3, 6, 9))
        self.game.log.clear()
        self.edit(
            "ai_guilds",
            "vienna",
            eras=("classical", "romantic", "baroque"),
            families=("winds", "strings", "keyboard", "percussion"),
            awards=("left", "right", "middle"),
        )

    @property
    def table(self):
        return EngineAccess(self.game)

    def edit(self, part, card, **values):
        deck = getattr(self.game.content, part)
        changed = {**deck, card: replace(deck[card], **values)}
        self.game.content = replace(self.game.content, **{part: changed})

    def patron(self, card, primary, *needs, instrument=""):
        self.edit("patrons", card, primary=primary, secondary=tuple(map(Need.from_text, needs)))
        patrons.host(self.table, card)
        if instrument:
            self.instrument(instrument)

    def instrument(self, card):
        patrons.keep_instrument(self.table, card)

    def lay(self, location, *cards, deck=()):
        self.state.rows[location], self.state.decks[location] = cards, deck

    def shown(self):
        return view.board(self.game)

    def tracker(self, **heights):
        self.rival.tracker = tuple(heights.get(name, 0) for name in TRACKERS)

    def tokens(self, seat, kind, *chairs):
        for chair in chairs:
            pit.place_token(self.game, seat, chair, kind)

    def play(self, key, *workers):
        card = self.game.content.ai_actions[key]
        self.rival.played += (Played(key, card.action, card.level, workers),)
        return card.action

    def act(self, key, worker=1):
        self.rival.played = ()
        location = self.play(key)
        actions.act(self.table, location, worker, worker + self.rival.skill_bonus(location))

    def work(self, *workers):
        self.rival.bench = workers
        actions.use_workbench(self.table)

    def told(self, kind):
        """The latest event of a kind, in words."""
        event = next(event for event in reversed(self.game.log) if event[0] == kind)
        return ai_narration.tell(self.game, event)

    def last_chair(self):
        return next(event[2] for event in reversed(self.game.log) if event[0] == "ai_chair")
