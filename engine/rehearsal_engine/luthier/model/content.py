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
    worker_rounds: Annotated[tuple[Some, ...], Meta(min_length=1, max_length=9)]
    """The round in which each of `workers` joins."""
    families_dealt: Some
    patrons_dealt: Some
    instruments_dealt: Some
    goals_dealt: Some
    goals_kept: Some
    storage: Some
    bench: Some
    max_apprentices: Some
    inspiration_per_material: Some
    space_bonuses: Annotated[tuple[Goods, ...], Meta(min_length=3, max_length=3)]
    tier_fees: Annotated[tuple[Count, ...], Meta(min_length=3, max_length=3)]
    search_fee: Count
    tiers_four: Tiers
    """The slots of a row with four players, furthest from the deck first."""
    tiers_three_salon_guild: Tiers
    tiers_three_perform_repair: Tiers
    tiers_two: Tiers
    awards_four: Some
    awards_fewer: Some
    spare_on_display: Count
    """Royal patrons and specialists on display, beyond one per player."""
    salon_instead: Goods
    guild_instead: Goods
    perform_instead: Goods
    repair_instead: Goods
    balcony_instead: Annotated[tuple[Goods, ...], Meta(min_length=1, max_length=4)]
    bonus_skill: Some
    """The skill that earns the bonus of Salon, Guild, Perform and Repair."""
    roughing_bonus_skill: Some
    roughing_bonus: Goods
    roughing_discount_skill: Some
    finishing_discount_skill: Some
    finishing_double_skill: Some
    past_track_end: Goods
    leaving_penalty: Count
    chair_prestige_four: ByChairs
    """By the number of First Chairs held, from none."""
    chair_prestige_fewer: ByChairs
    specialist_prestige: Count
    leftovers_per_prestige: Some
    tie_break: Literal["money", "money_kept"] = "money"
    """All of a player's money, or what is kept once leftovers are exchanged for prestige."""

    def chair_prestige(self, players: int) -> ByChairs:
        return self.chair_prestige_four if players > 3 else self.chair_prestige_fewer


class Dice(Sourced, frozen=True, kw_only=True):
    count: Annotated[int, Meta(ge=1, le=4)]
    white: Faces
    black: Faces
    purple: Annotated[tuple[Goods, ...], Meta(min_length=1, max_length=20)]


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
