"""A game's rules reference, read from `content/<game>/rules/`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from rehearsal.reference.cards import Listed, cards_of
from rehearsal.reference.pages import Answer, Rule, Stop, read_orientation, read_rule
from rehearsal.reference.prose import BULLET
from rehearsal.reference.search import Found, Index
from rehearsal_engine.core.content import build, content_files, read_yaml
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
    """The answer and then the rest of the page, or the card's values with their sources."""
    answer: str = ""
    """The sentence or passage that fits the question best, with which the text begins."""
    sure: bool = True
    """If not, this is only the nearest thing, and its text says so after the answer."""
    written: Answer | None = None
    """The answer with its source, if it is one of the page's `answers`."""


@dataclass
class Reference:
    rules: dict[str, Rule]
    """In reading order."""
    _stops: list[Stop]
    _synonyms: Mapping[str, Sequence[str]]
    _content: Any
    _real_box: bool = False

    @classmethod
    def load(
        cls, game: str, content: Any, pack: Path | None = None, real_box: bool = False
    ) -> Self:
        """Raises `Problems`, listing each page that cannot be read.

        For the real box, no page, answer or card holds a stand-in or a rule that we made up.
        """
        files = content_files(game, "rules", pack)
        findings = Findings()
        pages: dict[Path, Rule] = {}
        stops: list[Stop] = []
        synonyms: dict[str, tuple[str, ...]] = {}
        for name, path in files.items():
            with findings.collecting():
                if name == ORIENTATION:
                    stops = read_orientation(path, content, real_box)
                elif name == SYNONYMS:
                    synonyms = build(read_yaml(path), dict[str, tuple[str, ...]], path)
                elif name.endswith(".md"):
                    pages[path] = read_rule(path, content, real_box)
        findings.raise_any()
        _check_links(pages)
        ordered = sorted(pages.values(), key=lambda rule: (rule.order, rule.id))
        return cls({rule.id: rule for rule in ordered}, stops, synonyms, content, real_box)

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
        notes = (sources and f"Sources:\n{sources}", related and f"See also: {related}.")
        return "\n\n".join(filter(None, (rule.summary, rule.text, *notes)))

    def search(self, query: str, limit: int = 6) -> list[Hit]:
        """The rules and cards that answer `query`, best first; none if nothing fits."""
        found = self._index.find(query)
        hits = [
            self._rule_hit(it, found) if isinstance(it, Rule) else _card_hit(it)
            for it in found.subjects[:limit]
        ]
        hits = _told_apart(hits)
        return hits if found.sure else [_doubted(hit, found.strange) for hit in hits]

    def nothing_fits(self, query: str) -> str:
        topics = [rule.id for rule in self.rules.values() if rule.id == rule.place][:3]
        such = f", such as {listed(map(quoted, topics), 'or')}" if topics else ""
        return f"No rule or card fits {quoted(query.strip())}. Try a word from the board{such}."

    def _rule_hit(self, rule: Rule, found: Found) -> Hit:
        answer, text = self._index.answer(rule, found), self.page(rule.id)
        if answer != rule.summary:
            text = f"{answer}\n\nIn full: {text}"
        written = found.answers.get(rule.id)
        return Hit("rule", rule.id, rule.title, rule.summary, text, answer, written=written)

    @cached_property
    def _index(self) -> Index:
        return Index(self.rules, cards_of(self._content, self._real_box), self._synonyms)


def _check_links(pages: Mapping[Path, Rule]) -> None:
    findings, known = Findings(), [rule.id for rule in pages.values()]
    for path, rule in pages.items():
        for other in rule.related:
            if other not in known:
                cause = f"related: there is no page called {quoted(other)}."
                findings.add(path, 0, cause, nearest(other, known))
    findings.raise_any()


def _card_hit(it: Listed) -> Hit:
    answer = it.in_a_sentence()
    text = "\n".join((answer, "", *it.values()))
    return Hit("card", it.card.id, it.card.name, f"Listed under {it.deck}.", text, answer)


def _told_apart(hits: Sequence[Hit]) -> list[Hit]:
    """Two copies of a card, or an instrument and its chair, may share a name."""
    titles = [hit.title for hit in hits]
    return [
        replace(hit, title=f"{hit.title} ({hit.id})") if hit.title in titles[:n] else hit
        for n, hit in enumerate(hits)
    ]


def _doubted(hit: Hit, strange: Sequence[str]) -> Hit:
    words = listed(map(quoted, strange), "or")
    doubt = f"The rules never mention {words}" if strange else "Nothing fits that question well"
    rest = hit.text.removeprefix(hit.answer)
    text = f"{hit.answer}\n\n{doubt}, so this may not be your answer.{rest}"
    return replace(hit, text=text, sure=False)
