"""A game's rules reference, read from `content/<game>/rules/`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from rehearsal.reference.figures import in_words
from rehearsal.reference.orientation import Stop, read_orientation
from rehearsal.reference.pages import Rule, read_rule
from rehearsal.reference.prose import BULLET
from rehearsal.reference.search import Document, Index
from rehearsal_engine.core.content import Card, build, content_files, details, read_yaml
from rehearsal_engine.core.content.problems import Findings, nearest, quoted
from rehearsal_engine.core.words import listed

ORIENTATION = "orientation.md"
SYNONYMS = "synonyms.yaml"


@dataclass(frozen=True)
class Hit:
    kind: str
    """rule or card."""
    id: str
    title: str
    summary: str
    text: str
    """The whole page, or the card's values with their sources."""


@dataclass
class Reference:
    rules: dict[str, Rule]
    """In reading order."""
    _stops: list[Stop]
    _synonyms: Mapping[str, Sequence[str]]
    _content: Any

    @classmethod
    def load(cls, game: str, content: Any, pack: Path | None = None) -> Self:
        """Raises `Problems`, listing each page that cannot be read."""
        files = content_files(game, "rules", pack)
        findings = Findings()
        pages: dict[Path, Rule] = {}
        stops: list[Stop] = []
        synonyms: dict[str, tuple[str, ...]] = {}
        for name, path in files.items():
            with findings.collecting():
                if name == ORIENTATION:
                    stops = read_orientation(path, content)
                elif name == SYNONYMS:
                    synonyms = build(read_yaml(path), dict[str, tuple[str, ...]], path)
                elif name.endswith(".md"):
                    pages[path] = read_rule(path, content)
        findings.raise_any()
        _check_links(pages)
        ordered = sorted(pages.values(), key=lambda rule: (rule.order, rule.id))
        return cls({rule.id: rule for rule in ordered}, stops, synonyms, content)

    def rule(self, rule_id: str) -> Rule | None:
        return self.rules.get(rule_id)

    def for_place(self, place: str) -> list[Rule]:
        """The rules of one part of the board. The page named after it comes first."""
        here = (rule for rule in self.rules.values() if rule.place == place)
        return sorted(here, key=lambda rule: rule.id != place)

    def orientation(self) -> list[Stop]:
        return list(self._stops)

    def page(self, rule_id: str) -> str:
        """All of a rule but its title, as plain text."""
        rule = self.rules[rule_id]
        sources = "\n".join(f"{BULLET}{kind.capitalize()}: {note}" for kind, note in rule.sources)
        related = "; ".join(self.rules[other].title for other in rule.related)
        parts = (
            rule.summary,
            rule.text,
            f"Sources:\n{sources}",
            related and f"See also: {related}.",
        )
        return "\n\n".join(filter(None, parts))

    def search(self, query: str, limit: int = 6) -> list[Hit]:
        """The rules and cards that answer `query`, best first; none if nothing fits."""
        found = (self._subjects[n] for n in self._index.rank(query)[:limit])
        return [self._rule_hit(it) if isinstance(it, Rule) else _card_hit(*it) for it in found]

    def nothing_fits(self, query: str) -> str:
        topics = [rule.id for rule in self.rules.values() if rule.id == rule.place][:3]
        such = f", such as {listed(map(quoted, topics), 'or')}" if topics else ""
        return f"No rule or card fits {quoted(query.strip())}. Try a word from the board{such}."

    def _rule_hit(self, rule: Rule) -> Hit:
        return Hit("rule", rule.id, rule.title, rule.summary, self.page(rule.id))

    @cached_property
    def _subjects(self) -> list[Rule | tuple[str, Card]]:
        parts = {part: getattr(self._content, part) for part in self._content.__struct_fields__}
        decks = {part: deck for part, deck in parts.items() if isinstance(deck, dict)}
        cards = [(part, card) for part, deck in decks.items() for card in deck.values()]
        return [*self.rules.values(), *cards]

    @cached_property
    def _index(self) -> Index:
        return Index([_document(subject) for subject in self._subjects], self._synonyms)


def _check_links(pages: Mapping[Path, Rule]) -> None:
    findings, known = Findings(), [rule.id for rule in pages.values()]
    for path, rule in pages.items():
        for other in rule.related:
            if other not in known:
                cause = f"related: there is no page called {quoted(other)}."
                findings.add(path, 0, cause, nearest(other, known))
    findings.raise_any()


def _document(subject: Rule | tuple[str, Card]) -> Document:
    if isinstance(subject, Rule):
        titles = (subject.title, subject.id)
        return Document(titles, subject.asked, subject.summary, subject.text, subject.only_about)
    _, card = subject
    return Document((card.name, card.id), is_name=True)


def _card_hit(part: str, card: Card) -> Hit:
    lines = []
    for field, value, source in details(card):
        whole = getattr(card, field, None)
        shown = in_words(whole) if hasattr(whole, "in_words") else value
        lines.append(f"{BULLET}{_label(field).capitalize()}: {shown} ({source})")
    deck = _label(part).replace("ai ", "AI ")
    return Hit("card", card.id, card.name, f"Listed under {deck}.", "\n".join(lines))


def _label(field: str) -> str:
    return field.replace("_", " ").replace(".", " ")
