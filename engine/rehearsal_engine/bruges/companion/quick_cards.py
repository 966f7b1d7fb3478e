"""The Automa's cards in quick mode: blank in its hand, and described once it recruits them."""

from collections.abc import Sequence

from rehearsal_engine.bruges.companion.real_cards import (
    RealCard,
    example_effects,
    name_key,
    read_effect,
)
from rehearsal_engine.bruges.companion.state import DrawnCard, slip_name
from rehearsal_engine.bruges.model.effect import Effect
from rehearsal_engine.bruges.model.vocabulary import PAW
from rehearsal_engine.bruges.play.houses import is_helper
from rehearsal_engine.core.companion import BadAnswer, Memory, Talk, answers

PET = "pet"
_HELP = "Such as “arrow 6 guilders”, “worker 1 point”, “laurel”, or the icon alone."


class QuickCard(RealCard):
    """It asks nothing: the table has asked all that matters by the time the engine reads it."""

    role = ""
    """How to find a card of the hand, while it is being played."""

    @property
    def name(self) -> str:
        return self.role or slip_name(self.slip, self.table.memory)

    @property
    def pet(self) -> bool:
        return self.icon == PAW

    @property
    def price(self) -> int:
        return int(self.slip.facts["price"])

    @property
    def icon(self) -> str:
        return self.slip.facts["icon"]

    @property
    def effect(self) -> Effect:
        """A laurel has none here: the player adds those up at the end."""
        return Effect(self.slip.facts.get("effect", "no effect"))


def describe_recruit(talk: Talk, price: int, icons: Sequence[str]) -> DrawnCard:
    """One answer gives the icon and the effect, or the name of a card whose values are known."""
    memory = talk.memory
    known = _known_persons(memory, icons)
    pets_help = any(map(is_helper, memory.content.pets.values()))

    def has_effect(icon: str) -> bool:
        return icon != "laurel" and (icon != PAW or pets_help)

    def read(text: str) -> DrawnCard:
        for name, slip in known.items():
            if name_key(name) == name_key(text):
                return slip
        first, _, rest = text.replace(",", ", ").replace(":", " ").partition(" ")
        try:
            icon = icons[answers.named(first, icons)].replace(PET, PAW)
        except BadAnswer as error:
            raise BadAnswer(f"Start with the card's icon: {', '.join(icons)}.") from error
        facts = {"icon": icon}
        if rest.strip() and has_effect(icon):
            facts["effect"] = str(read_effect(icon, rest))
        return DrawnCard("", facts=facts)

    examples = example_effects(memory.content)
    question = (
        f"It recruits its ƒ{price} card: of several, the best icon (laurel, infinity, worker, "
        f"{'pet, ' * (PET in icons)}arrow), then the lowest pips. What is its icon and its effect?"
    )
    slip = talk.ask(question, read, _HELP, (*icons, *known, *examples))
    icon = slip.facts["icon"]
    if "effect" not in slip.facts and has_effect(icon):
        how = "Such as “2 guilders per house”. If none fits: “nothing”, and correct it later."
        effect = talk.ask("What does it do?", lambda text: read_effect(icon, text), how, examples)
        slip.facts["effect"] = str(effect)
    slip.facts["price"] = str(price)
    return slip


def _known_persons(memory: Memory, icons: Sequence[str]) -> dict[str, DrawnCard]:
    """By name, those whose icon is one of `icons`, and no stand-in."""
    found = {}
    for key in (*memory.content.persons, *memory.cards("persons")):
        icon, effect = (memory.known("persons", key, field) for field in ("icon", "effect"))
        if icon and icon in icons:
            facts = {"icon": icon} | ({"effect": effect} if effect and icon != "laurel" else {})
            found[memory.name("persons", key)] = DrawnCard("", "persons", key, facts)
    return found
