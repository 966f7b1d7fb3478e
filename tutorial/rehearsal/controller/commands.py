"""The one table of commands. It feeds typed words, keys, menus and the help in every front end."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import NamedTuple

from rehearsal.controller.chooser import refused_like
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Block, Heading, Item, Page, Prose
from rehearsal.controller.pages import conductor, course, lookups, my_box, phones, stand_ins
from rehearsal.controller.pages.keys import KEY_HELP, key_name
from rehearsal.controller.pages.rules import answer_question, search_rules
from rehearsal.controller.pages.score_pad import open_pad
from rehearsal.controller.pages.table_helpers import helpers
from rehearsal.controller.reply import Reply
from rehearsal.controller.typed import number_in, type_on_page
from rehearsal.reference import is_question
from rehearsal.scene import Span
from rehearsal_engine import IllegalMove
from rehearsal_engine.core.words import words

Handler = Callable[[Navigator, str], Reply | None]
_SMALL_WORDS = frozenset(words("can cant cannot t not i we my a an the to at on in with of for"))
_ASKING = frozenset(words("do does did is are was were has have must should would will"))
_SHOWING = frozenset(words("show see view me my your the"))
_IN_MENU = ("ctrl+s", "ctrl+n", "ctrl+f", "slash", "ctrl+l", "f1")
_LETTERS_FIRST = (*"thscbj", "slash")
"""These lead the conductor's menu. Every other command with a letter follows."""
TABLE, GUIDE = ("table",), ("guide",)
CONDUCTED = (*TABLE, *GUIDE)
_NO_BOARD = {"hint", "undo anyway", "redo", "try", *words("again moves why board differs log")}
"""What the guide lacks, since it does not know the board."""


class Command(NamedTuple):
    name: str
    takes: str
    help: str
    also: tuple[str, ...] = ()
    run: Handler = lambda nav, text: None
    key: str = ""
    """Its key on the play screen."""
    letter: str = ""
    """Its key on the conductor's screen, where nothing is typed."""
    kinds: tuple[str, ...] = ()
    """The kinds of session that have it, if not all do."""
    phone: bool = True
    """Whether one seat's phone may use it. The rest are for whoever has the laptop."""
    browser: bool = True
    """False if it writes files, gives out links or ends the app: no link may do those."""
    not_in: tuple[str, ...] = ()
    """The kinds of session that lack it."""
    label: str | Callable[[Navigator], str] = ""
    """Its row in the menu, if the help will not do."""


def _undo(nav: Navigator, _: str) -> Reply | None:
    reply = nav.session.undo(nav.seat)
    if reply.kind != "confirm" or nav.front_end == "lines" or not _may_force_undo(nav):
        return reply
    anyway = Item("Undo, and mark the game as practice", partial(_undo_anyway, nav, ""))
    nav.ask("Undo?", [Item("Stay here", lambda: None), anyway], reply.text)
    return None


def _may_force_undo(nav: Navigator) -> bool:
    """Undoing past something revealed is for the whole table to agree, at the laptop."""
    return nav.seat is None or len(nav.session.people) == 1


def _undo_anyway(nav: Navigator, _: str) -> Reply:
    return nav.session.undo(nav.seat, force=_may_force_undo(nav))


def _help(nav: Navigator, _: str) -> None:
    def section(title: str, rows: Iterable[tuple[str, str | Span]]) -> list[Block]:
        told = (
            Prose(text, lead=Span(f"{key} ".ljust(16), "gold", f"{key}:")) for key, text in rows
        )
        return [Heading(title, tone="teal", say=""), *told]

    blocks: list[Block] = []
    if nav.front_end == "screen":
        blocks += [block for each in KEY_HELP.items() for block in section(*each)]
    elif nav.front_end == "lines":
        how = "Type a move's number, or its words. Enter passes a step that has no move for you."
        blocks.append(Prose(how))
        if nav.frame.table:
            blocks.append(
                Prose(
                    "At a table, type do when a person has made their move. Enter passes the rest."
                )
            )
    if nav.frame.view["stand_ins"]:
        blocks += section("What we made up", stand_ins.key(nav))
    typed = (
        (f"{c.name} {c.takes}".strip(), Span(c.help, say=f"{c.help}.")) for c in commands_for(nav)
    )
    nav.show(Page("Help", [*blocks, *section("Words you can type", typed)]))


def pause_menu(nav: Navigator) -> None:
    """The commands that have a key, for someone who has not learned them."""
    table, saving = bool(nav.frame.table), nav.session.autosave
    back = "Back to the guide" if nav.session.kind in GUIDE else "Back to the lesson"
    items = [Item(back if table else "Keep playing", lambda: None)]
    keyed = {each.letter if table else each.key: each for each in commands_for(nav)}
    for key in dict.fromkeys((*_LETTERS_FIRST, *keyed)) if table else _IN_MENU:
        if key and (each := keyed.get(key)):
            own = each.label(nav) if callable(each.label) else each.label
            label = own or each.help[0].upper() + each.help[1:].partition(";")[0]
            items.append(Item(label, partial(each.run, nav, ""), note=key_name(key), key=key))
    items += [Item("Main menu", nav.to_menu), Item("Quit", nav.quit, note="^Q")]
    saved = "Every step is saved. Any key stops the voice." if table else "Every move is saved."
    nav.ask("Conducting" if table else "Menu", items, saving.problem or saved * bool(saving.path))


# fmt: off
COMMANDS = (
    Command("hint", "", "a hint; ask again for more",
            run=lambda nav, _: nav.session.hint(nav.seat), key="ctrl+t"),
    Command("do", "", "do it for me", ("do it", "do it for me"),
            lambda nav, _: nav.session.do(nav.seat), "ctrl+d", phone=False),
    Command("undo", "", "take back a move, or go back a step", ("back",), _undo, "ctrl+z"),
    Command("undo anyway", "", "undo past something revealed; the game becomes practice",
            run=_undo_anyway),
    Command("redo", "", "go forward again after undo",
            run=lambda nav, _: nav.session.redo(nav.seat), key="ctrl+r"),
    Command("again", "", "what happened since your last move", run=lookups.again, letter="n",
            label="What has just happened"),
    Command("moves", "WORD", "list the legal moves, with what each costs and brings",
            run=lookups.moves),
    Command("why", "MOVE", "why you cannot make a move; alone, all you cannot do",
            run=lookups.why_not),
    Command("score", "", "the score if the game ended now", ("scores",),
            lookups.score, "ctrl+s", not_in=CONDUCTED),
    Command("plan", "", "what your patrons, instruments and goals still need",
            run=lookups.plan, key="ctrl+n", not_in=CONDUCTED),
    Command("forecast", "", "what the AI would take, and why",
            run=lookups.forecast, key="ctrl+f", not_in=CONDUCTED),
    Command("score", "", "the score pad", ("scores", "score pad"),
            open_pad, letter="t", kinds=GUIDE),
    Command("helpers", "NAME", "helpers, for a question that stalls the table", ("helper",),
            helpers, letter="h", kinds=GUIDE),
    Command("secret", "NAME", "show a seat its secret, in private", ("secrets",),
            conductor.secret, letter="s", kinds=CONDUCTED, phone=False,
            label="Show a secret in private"),
    Command("check", "NAME AMOUNTS", "the table check; with amounts, what explains them",
            run=conductor.check, letter="c", kinds=TABLE, phone=False,
            label="Table check: what everyone should hold"),
    Command("board", "PLACE", "look at the board, or at one place", ("look",),
            lookups.board, letter="b", label="Where every piece should be"),
    Command("card", "NAME", "a card's values, and where each comes from", run=lookups.card),
    Command("differs", "NAME", "my card differs: put in the values from your own box",
            run=my_box.differs, browser=False),
    Command("rules", "QUESTION", "search the rules", ("rule",), search_rules, "slash", "slash",
            label=lambda nav: "Look up a rule or a card" if nav.frame.table else ""),
    Command("explain", "", "the rule behind this decision", ("?",),
            lookups.explain, "question_mark"),
    Command("rulebook", "", "what to check in the real rulebook", ("stand-ins",),
            stand_ins.rulebook, not_in=CONDUCTED),
    Command("tour", "", "the game in two minutes", run=lookups.tour),
    Command("log", "N", "read the log; with a number, only its last lines",
            run=lookups.log, key="ctrl+l", letter="g"),
    Command("jump", "STEP", "go to another step of the lesson",
            run=lookups.jump, key="ctrl+g", letter="j", phone=False, label="Jump to a step"),
    Command("return", "", "end a look back or ahead, with the rolls that you typed",
            run=conductor.return_to_table, kinds=TABLE, phone=False),
    Command("try", "MOVE", "in the lesson, see what another move would do", ("what if",),
            lambda nav, text: nav.session.what_if(_move_meant(nav, text)), "ctrl+y", phone=False),
    Command("dictate", "on/off", "be told each scripted move, or find it yourself",
            run=course.dictate, kinds=("lesson",), phone=False),
    Command("callouts", "on/off", "unfold or fold the conductor's notes",
            run=course.callouts, kinds=("lesson",), phone=False),
    Command("tips", "on/off", "turn the tips of your first games on or off",
            run=course.tips, kinds=("game",), phone=False),
    Command("course", "", "go to the course's chapters",
            run=course.open_course, kinds=("lesson", "orientation", "drill"), phone=False),
    Command("asides", "on/off", "turn asides on or off",
            run=conductor.asides, letter="a", kinds=TABLE, phone=False,
            label=conductor.asides_label),
    Command("speech", "on/off", "turn the voice on or off; anything typed interrupts it",
            run=conductor.speech, letter="v", kinds=CONDUCTED, phone=False,
            label=conductor.speech_label),
    Command("large print", "", "turn large print on or off",
            run=conductor.large_print, letter="l", kinds=CONDUCTED, phone=False,
            label=conductor.large_print_label),
    Command("phones", "NAME", "links for phones and a TV; with a name, that seat's QR code",
            run=phones.phones, key="ctrl+p", letter="p", browser=False, label="Phones and TV"),
    Command("replace", "NAME", "give that seat a new link, and end the old one",
            run=phones.replace_link, browser=False),
    Command("print", "FILE", "write the script and cheat sheets as HTML, to print",
            run=conductor.print_script, letter="w", kinds=TABLE, browser=False,
            label="Write the script and cheat sheets, to print"),
    Command("print", "FILE", "write the player aid and score sheet as HTML, to print",
            run=conductor.print_script, letter="w", kinds=GUIDE, browser=False),
    Command("help", "", "this list", run=_help, key="f1", label="Help"),
    Command("quit", "", "save and leave", ("exit",), lambda nav, _: nav.quit(), browser=False),
)
# fmt: on


def commands_for(nav: Navigator) -> list[Command]:
    return [
        each
        for each in commands_of(nav.session.kind)
        if _may_use(nav, each)
        if nav.phones or nav.session.id or each.run not in (phones.phones, phones.replace_link)
        if each.run is not course.tips or nav.session.tips
    ]


def _may_use(nav: Navigator, command: Command) -> bool:
    return (command.phone or nav.seat is None) and (command.browser or nav.front_end != "browser")


def commands_of(kind: str) -> list[Command]:
    had = (each for each in COMMANDS if kind in (each.kinds or (kind,)) and kind not in each.not_in)
    return [each for each in had if kind not in GUIDE or each.name not in _NO_BOARD]


def read_command(text: str, verbs: Collection[str] = (), kind: str = "") -> tuple[str, str] | None:
    """The command that `text` gives and what follows it. A game's own `verbs` come first."""
    words = text.split()
    lowered = [word.lower() for word in words]
    for command in commands_of(kind):
        for name in (command.name, *command.also):
            size = name.count(" ") + 1
            rest = " ".join(words[size:])
            allowed = not rest or (command.takes and name not in verbs)
            if lowered[:size] == name.split() and allowed:
                return command.name, rest
    return None


def command_in(nav: Navigator, text: str) -> tuple[str, str] | None:
    """A choice that the session offers comes first. A question is for the rules, never a move."""
    if any(each["move"].lower() == text.lower() for each in nav.frame.offers):
        return None
    command = read_command(text, nav.session.game.rules.verbs, nav.session.kind)
    if is_question(text) and not (command and _answers(nav, *command)):
        return "rules", text
    return command


def _answers(nav: Navigator, name: str, rest: str) -> bool:
    """Whether a question that begins with a command's word is one that the command answers."""
    if name == "why":
        about = [word for word in words(rest) if word not in _SMALL_WORDS]
        if not about or about[0] in nav.session.game.rules.verbs:
            return True
        return about[0] not in _ASKING and bool(refused_like(nav.frame.refused, " ".join(about)))
    if name == "try":
        return bool(nav.frame.progress) and (not rest or _is_move(nav, rest))
    return True


def _is_move(nav: Navigator, text: str) -> bool:
    game = nav.session.game
    try:
        game.parse(_move_meant(nav, text))
    except IllegalMove:
        return text.lower().split()[0] in game.rules.verbs
    return True


def run_command(nav: Navigator, name: str, text: str = "") -> Reply | None:
    for command in commands_of(nav.session.kind):
        if command.name == name and _may_use(nav, command):
            return command.run(nav, text)
    return Reply("info", "That is done on the laptop.")


def enter(nav: Navigator, text: str) -> Reply | None:
    """Answer a typed line: on a page, or as a command, a choice's number or a move."""
    if (page := nav.page) is not None:
        reply = type_on_page(nav, page, text)
        if reply is None or reply.kind != "unknown" or not is_question(text):
            return reply
        answer_question(nav, text)
        return None
    if command := command_in(nav, text):
        return run_command(nav, *command)
    choices = nav.frame.choices
    if choices and text.isdecimal() and number_in(text, len(choices)) is None:
        return Reply("unknown", f"Choose a number from 1 to {len(choices)}.")
    if not text:
        return nav.session.advance() if nav.seat is None else Reply("info", nav.frame.prompt)
    reply = nav.session.submit(_move_meant(nav, text), nav.seat)
    if reply.kind in ("unknown", "illegal") and (place := _place_named(nav, text)):
        return run_command(nav, "board", place)
    return reply


def _place_named(nav: Navigator, text: str) -> str:
    """The part of the board that `text` asks to see, as in "pit" or "show me my patrons"."""

    def key(name: str) -> list[str]:
        return [word for word in words(name) if word not in _SHOWING]

    named = " ".join(key(text))
    if nav.session.kind in GUIDE or not named or refused_like(nav.frame.refused, named):
        return ""
    panels = nav.frame.scene.panels
    return next((p.title for p in panels if key(text) in (key(p.tab), key(p.title))), "")


def _move_meant(nav: Navigator, text: str) -> str:
    index = number_in(text, len(nav.frame.choices))
    return text if index is None else nav.frame.choices[index]["move"]
