"""All of Luthier's content. Each field is a file in `content/luthier/components/`."""

from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from rehearsal_engine.core.content import Card, Sourced
from rehearsal_engine.luthier.model.ai_cards import ActionCard, SoloGuild, SoloNumbers
from rehearsal_engine.luthier.model.cards import (
    Chair,
    Count,
    Instrument,
    LuthierFamily,
    Market,
    Patron,
    Performance,
    Repair,
    Specialist,
    Target,
    TrackStep,
    Unlock,
    WorkerNumber,
)
from rehearsal_engine.luthier.model.goods import Goods
from rehearsal_engine.luthier.model.vocabulary import families_of

Tiers = Annotated[tuple[Annotated[int, Meta(ge=1, le=3)], ...], Meta(min_length=1, max_length=6)]
Faces = Annotated[tuple[Annotated[int, Meta(ge=0, le=9)], ...], Meta(min_length=1, max_length=20)]
Some = Annotated[int, Meta(ge=1, le=20)]
ByChairs = Annotated[tuple[Count, ...], Meta(min_length=1)]


class Numbers(Sourced, frozen=True, kw_only=True):
    """The figures of the board and the rulebook."""

    rounds: Some
    workers: Annotated[tuple[WorkerNumber, ...], Meta(min_length=1, max_length=9)]
    """The number on each of a player's workers."""
    worker_rounds: Annotated[tuple[Some, ...], Meta(min_length=1, max_length=9)]
    """The round in which each of `workers` joins."""
    families_dealt: Some
    """To each player at setup, who keeps one."""
    patrons_dealt: Some
    """To each player at setup."""
    instruments_dealt: Some
    """To each player at setup."""
    goals_dealt: Some
    """To each player at setup."""
    goals_kept: Some
    """Of those dealt."""
    storage: Some
    """How many materials a player can store."""
    bench: Some
    """Places on the Roughing Bench."""
    max_apprentices: Some
    """The most that a player can hold."""
    inspiration_per_material: Some
    """The inspiration that stands in for one material."""
    space_bonuses: Annotated[tuple[Goods, ...], Meta(min_length=3, max_length=3)]
    """For taking a patron into the left, middle and right space of a player's board."""
    tier_fees: Annotated[tuple[Count, ...], Meta(min_length=3, max_length=3)]
    """The money that a card costs in tier I, II and III of a row."""
    search_fee: Count
    """The money that it costs to search a deck."""
    tiers_four: Tiers
    """The slots of a row with four players, furthest from the deck first."""
    tiers_three_salon_guild: Tiers
    """The tier of each slot with three players, furthest from the deck first."""
    tiers_three_perform_repair: Tiers
    """The tier of each slot with three players, furthest from the deck first."""
    tiers_two: Tiers
    """The tier of each slot with one or two players, furthest from the deck first."""
    awards_four: Some
    """Awards in play with four players."""
    awards_fewer: Some
    """Awards in play with up to three players."""
    spare_on_display: Count
    """Royal patrons and specialists on display, beyond one per player."""
    salon_instead: Goods
    """The goods that a worker may take in place of the Salon's action."""
    guild_instead: Goods
    """The goods that a worker may take in place of the Guild's action."""
    perform_instead: Goods
    """The goods that a worker may take in place of performing."""
    repair_instead: Goods
    """The goods that a worker may take in place of repairing."""
    balcony_instead: Annotated[tuple[Goods, ...], Meta(min_length=1, max_length=4)]
    """Each choice of goods at the Balcony."""
    bonus_skill: Some
    """The skill that earns the bonus of Salon, Guild, Perform and Repair."""
    roughing_bonus_skill: Some
    """The skill that earns the bonus at the Roughing Bench."""
    roughing_bonus: Goods
    """What that skill earns."""
    roughing_discount_skill: Some
    """The skill at which roughing costs less."""
    finishing_discount_skill: Some
    """The skill at which finishing costs less."""
    finishing_double_skill: Some
    """The skill at which finishing earns the chair's bonus twice."""
    past_track_end: Goods
    """For each step beyond the end of a track."""
    leaving_penalty: Count
    """Prestige lost for each unmet requirement of a patron who leaves."""
    chair_prestige_four: ByChairs
    """By the number of First Chairs held, from none."""
    chair_prestige_fewer: ByChairs
    """With up to three players: by the number of First Chairs held, from none."""
    specialist_prestige: Count
    """At the end, for each specialist."""
    leftovers_per_prestige: Some
    """How much left over at the end makes 1 prestige."""
    tie_break: Literal["money", "money_kept"] = "money"
    """All of a player's money, or what is kept once leftovers are exchanged for prestige."""
    reserved_chairs_two: Count = 0
    """Main chairs that take instrument tokens only, with two players or solo."""

    def chair_prestige(self, players: int) -> ByChairs:
        return self.chair_prestige_four if players > 3 else self.chair_prestige_fewer


class Dice(Sourced, frozen=True, kw_only=True):
    count: Annotated[int, Meta(ge=1, le=4)]
    """How many dice a performance rolls."""
    white: Faces
    """The notes on each face of a white die."""
    black: Faces
    """The notes on each face of a black die."""
    purple: Annotated[tuple[Goods, ...], Meta(min_length=1, max_length=20)]
    """The goods on each face of the purple die."""


class Scenario(Card, frozen=True, kw_only=True):
    """A fixed opening for a lesson. Rows list the card furthest from the deck first."""

    families: tuple[str, ...]
    patrons: tuple[str, ...]
    instruments: tuple[str, ...]
    salon: tuple[str, ...]
    guild: tuple[str, ...]
    perform: tuple[str, ...]
    repair: tuple[str, ...]
    awards: tuple[str, ...]


class Content(Struct, frozen=True, dict=True):
    numbers: Numbers
    dice: Dice
    families: dict[str, LuthierFamily]
    patrons: dict[str, Patron]
    instruments: dict[str, Instrument]
    performances: dict[str, Performance]
    repairs: dict[str, Repair]
    awards: dict[str, Target]
    goals: dict[str, Target]
    specialists: dict[str, Specialist]
    markets: dict[str, Market]
    pit: dict[str, Chair]
    tracks: dict[str, TrackStep]
    unlocks: dict[str, Unlock]
    scenarios: dict[str, Scenario]
    solo: SoloNumbers
    ai_actions: dict[str, ActionCard]
    ai_guilds: dict[str, SoloGuild]

    @cached_property
    def cards(self) -> dict[str, Card]:
        """Every card of every deck, by id."""
        decks = (getattr(self, part) for part in self.__struct_fields__)
        return {key: card for deck in decks if isinstance(deck, dict) for key, card in deck.items()}

    @cached_property
    def decks(self) -> dict[str, tuple[str, ...]]:
        """The cards of each deck that is shuffled at setup."""
        royals = tuple(key for key, card in self.patrons.items() if card.type == "royal")
        return {
            "salon": tuple(key for key in self.patrons if key not in royals),
            "guild": tuple(self.instruments),
            "perform": tuple(self.performances),
            "repair": tuple(self.repairs),
            "royals": royals,
            "specialists": tuple(self.specialists),
            "families": tuple(self.families),
            "goals": tuple(self.goals),
            "awards": tuple(self.awards),
            "markets": tuple(key for key, card in self.markets.items() if not card.opening),
        }

    @cached_property
    def deck_of(self) -> dict[str, str]:
        return {card: deck for deck, cards in self.decks.items() for card in cards}

    @cached_property
    def backs(self) -> dict[str, str]:
        """What the back of a row's card shows: its first family, or a performance's era."""
        backs = {key: families_of(card.primary)[0] for key, card in self.patrons.items()}
        backs |= {key: card.family for key, card in self.instruments.items()}
        backs |= {key: card.era for key, card in self.performances.items()}
        return backs | {key: card.family for key, card in self.repairs.items()}

    @cached_property
    def chairs_for(self) -> dict[str, tuple[str, ...]]:
        """The chairs open to the token of each instrument, performance and repair card."""
        main = [chair for chair in self.pit.values() if not chair.rare]
        chairs = {
            key: tuple(chair.id for chair in main if self.backs[key] in (chair.family, chair.era))
            for key in (*self.performances, *self.repairs)
        }
        for key, card in self.instruments.items():
            chairs[key] = tuple(c.id for c in self.pit.values() if c.section == card.section)
        return chairs

    @cached_property
    def track_steps(self) -> dict[tuple[str, int], TrackStep]:
        return {(step.track, step.step): step for step in self.tracks.values()}

    @cached_property
    def faces(self) -> dict[str, dict[str, Any]]:
        """Where `faces.face` keeps each card that it has worded."""
        return {}

    def name(self, card: str) -> str:
        return self.cards[card].name

    def shows(self, card: str, back: str) -> bool:
        """Whether a search for `back` would take `card`."""
        patron = self.patrons.get(card)
        return back in families_of(patron.primary) if patron else self.backs[card] == back

    def tags_of(self, about: str) -> tuple[str, ...]:
        """The words by which an ability may pick out a card. Anything else is its own word."""
        card = self.cards.get(about)
        words = [getattr(card, field, None) or "" for field in ("family", "era", "type")]
        return (about, *words, "rare" if getattr(card, "rare", False) else "")

    def tiers(self, row: str, size: int) -> tuple[int, ...]:
        """The tier of each slot of a row, at a table of `size`."""
        numbers = self.numbers
        if size != 3:
            return numbers.tiers_four if size > 3 else numbers.tiers_two
        wide = row in ("salon", "guild")
        return numbers.tiers_three_salon_guild if wide else numbers.tiers_three_perform_repair
