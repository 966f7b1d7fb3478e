"""A game's setup options, described so that menus and flags need not know the game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rehearsal_engine.core.errors import SetupError

OptionValue = str | int | bool


@dataclass(frozen=True)
class Option:
    """The type of `default` is the type of the option."""

    name: str
    label: str
    help: str
    default: OptionValue
    choices: tuple[OptionValue, ...] = ()
    """The allowed values, easiest first; empty for a switch or a free value."""
    in_menu: bool = True


def settle(known: Sequence[Option], given: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
    """Check `given` and fill in the defaults."""
    settled = {option.name: option.default for option in known}
    for name, value in given.items():
        option = next((option for option in known if option.name == name), None)
        if option is None:
            raise SetupError(f"There is no option {name!r}. The options: {', '.join(settled)}.")
        if option.choices and value not in option.choices:
            allowed = ", ".join(map(str, option.choices))
            raise SetupError(f"{option.label} cannot be {value!r}. Choose from: {allowed}.")
        if type(value) is not type(option.default):
            raise SetupError(
                f"{option.label} takes a value like {option.default!r}, not {value!r}."
            )
        settled[name] = value
    return settled
