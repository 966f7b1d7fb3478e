"""A player at a real table, made from an engine game, who answers the companion's questions."""

import random
import re
from collections import defaultdict, deque
from types import SimpleNamespace
from unittest.mock import patch

from msgspec.structs import replace

from rehearsal_engine import new_game
from rehearsal_engine.luthier.companion.names import name_of
from rehearsal_engine.luthier.model.goods import PRESTIGE
from rehearsal_engine.luthier.play import measures, pit
from rehearsal_engine.luthier.play.solo import actions, steps, upkeep
from rehearsal_engine.luthier.play.solo.engine_access import EngineAccess

TAGS = "baroque|classical|romantic|strings|winds|percussion|keyboard"
POSITIONS = ("left", "middle", "right")
_DIFFERENT = {
    "patrons": ["era", "primary", "secondary", "prestige"],
    "instruments": ["prestige"],
    "performances": ["era", "middle", "top", "middle_at top_at"],
    "repairs": ["family", "prestige"],
    "ai_actions": ["lowers", "raises"],
    "ai_guilds": ["eras", "families", "awards", "raises", "number"],
    "awards": ["needs prestige"],
    "pit": ["era rare"],
}


def other_box(content, seed):
    """Content whose stand-ins differ from ours, as a published box's values would."""
    rng = random.Random(seed)
    decks = {}
    for part, groups in _DIFFERENT.items():
        deck = decks[part] = dict(getattr(content, part))
        for fields in map(str.split, groups):
            keys = [key for key, card in deck.items() if _is_ours(card, fields)]
            values = [{field: getattr(deck[key], field) for field in fields} for key in keys]
            rng.shuffle(values)
            for key, each in zip(keys, values, strict=True):
                deck[key] = replace(deck[key], **each)
    for key, card in decks["patrons"].items():
        if card.source_of("name") == "stand-in" and rng.random() < 0.5:
            decks["patrons"][key] = replace(card, name=f"{card.name} the Younger")
    for key in ("n4", "n6"):
        decks["ai_actions"][key] = replace(decks["ai_actions"][key], adds=rng.randint(3, 12))
    for key, card in decks["instruments"].items():
        first = next(each for each in decks["instruments"].values() if each.name == card.name)
        decks["instruments"][key] = replace(card, prestige=first.prestige)
    return replace(content, **decks, solo=replace(content.solo, goals_track=(0, 3, 7, 12)))


def _is_ours(card, fields):
    return not getattr(card, "rare", False) and all(card.source_of(f) == "stand-in" for f in fields)


def watched_game(content, seed, **options):
    """Play a game, noting how the table lay each time the AI looked at it."""
    seen = defaultdict(deque)

    class Watched(EngineAccess):
        def row(self, location):
            seen["row"].append(self.state.rows[location])
            return super().row(location)

        def draw(self, location):
            seen["deck"].append(self.state.decks[location])
            return super().draw(location)

        def search(self, location, backs, most):
            seen["deck"].append(self.state.decks[location])
            seen["search"].append(self.state.decks[location])
            return super().search(location, backs, most)

        def crowds(self, chairs):
            seen["pit"].append(self.game.copy().state)
            return super().crowds(chairs)

        def claim(self, position, highest):
            seen["awards"].append(dict(self.state.awards))
            return super().claim(position, highest)

        def place_token(self, chair, token):
            seen["tokens"].append((self.game.copy().state, token, chair))
            super().place_token(chair, token)

    def act(table, location, worker, skill, act=actions.act):
        before, logged = table.game.copy().state, len(table.game.log)
        act(table, location, worker, skill)
        events = table.game.log[logged:]
        card = "".join(e[3] for e in events if e[0] in ("ai_take", "ai_search"))
        asks = location != "balcony" or any(e[0].startswith("ai_award") for e in events)
        done = {"location": location, "worker": worker, "skill": skill, "card": card}
        seen["acts"].append(SimpleNamespace(**done, table=before, asks=asks, asked=False))

    def keep_up(table, run=upkeep.run):
        seen["upkeep"].extend(filter(None, [table.rival.played]))
        run(table)

    rng = random.Random(seed)
    with (
        patch.object(steps, "EngineAccess", Watched),
        patch.object(actions, "act", act),
        patch.object(upkeep, "run", keep_up),
    ):
        game = new_game("luthier", 1, seed, content=content, **options)
        game.state.reserved = ()  # A real pit has none of our reserved chairs.
        while not game.over:
            game.play(rng.choice(game.legal_moves()) if seed % 2 else game.rules.greedy(game))
    return game, seen


def asked(pattern):
    def mark(method):
        method.pattern = re.compile(pattern)
        return method

    return mark


class Owner:
    """Answers from the words of each question and what lay on the table, as a person would."""

    def __init__(self, content, seed, **options):
        self.box = content
        self.game, self.seen = watched_game(content, seed, **options)
        self.seat = self.game.people[0]
        self.round = 0
        self.turns, self.balcony = defaultdict(deque), defaultdict(list)
        for kind, seat, *details in self.game.log:
            if kind == "round":
                self.round = details[0]
            elif kind in ("opened", "market") and seat == self.seat:
                self.turns[self.round].append(details[0] if details else "market")
            elif kind == "revealed" and details[0] == "balcony":
                self.balcony[self.round].append((seat, details[2]))

    def answer(self, session):
        question = session.question
        if question.kind == "continue":
            return ""
        self.round, self.choices = session.state.round, question.choices
        self.phase, self.said = session.state.phase, session.instructions
        for method in (each for kind in type(self).__mro__ for each in vars(kind).values()):
            if hasattr(method, "pattern") and (found := method.pattern.search(question.text)):
                return str(method(self, *found.groups()))
        raise AssertionError(f"no answer to: {question.text}")

    def name(self, card):
        return name_of(self.box, card)

    def cards(self, names, chairs=False):
        pool = [c for c in self.box.cards.values() if (c.id in self.box.pit) == bool(chairs)]
        each = re.split(r", | and ", names)
        return [next(card for card in pool if self.name(card.id) == name) for name in each]

    @property
    def guild(self):
        return self.box.ai_guilds[self.game.state.rival.guild]

    @asked("Which city")
    def city(self):
        return self.guild.name

    @asked("same as your family's, or lower")
    def starts(self):
        family = self.box.families[self.game.state.players[self.seat].family]
        return "yes" if self.guild.number <= family.number else "no"

    @asked("guild card rank the (eras|families)")
    def ranking(self, field):
        return " ".join(getattr(self.guild, field))

    @asked("guild card mark 1st")
    def award_order(self):
        return " ".join(self.guild.awards)

    @asked("bottom of the .* guild card")
    def guild_icons(self):
        return ", ".join(self.guild.raises) or "none"

    @asked(r"icons are .* card, (N\d+)")
    def action_icons(self, name):
        (card,) = self.cards(name)
        return " ".join([*(f"-{n}" for n in card.lowers), *(f"+{n}" for n in card.raises)])

    @asked(r"action card (N\d+) add")
    def adds(self, name):
        return self.cards(name)[0].adds

    @asked(r"the (era|family|primary)\b.*? of (the )?(.*?)( chairs?)?\?")
    def words(self, field, article, names, chairs):
        return " ".join(getattr(card, field) for card in self.cards(names, chairs))

    @asked(r"the instrument family of (the )?(.*?)( chairs?)?\?")
    def families(self, article, names, chairs):
        return self.words("family", article, names, chairs)

    @asked(r"prestige is printed on (.*)\?")
    def prestige(self, names):
        return " ".join(str(card.prestige) for card in self.cards(names))

    @asked(r"secondary requirements of (.*)\?")
    def needs(self, name):
        return ", ".join(map(str, self.cards(name)[0].secondary)) or "none"

    @asked(r"levels of (P\d+)")
    def levels(self, name):
        (card,) = self.cards(name)
        middle, top = card.middle.count(PRESTIGE), card.top.count(PRESTIGE)
        return f"{card.middle_at} {middle} {card.top_at} {top}"

    @asked("Which cards lie in")
    def row(self):
        return "".join(f"{self.name(c)}, " for c in self.seen["row"].popleft() if c) or "none"

    @asked("Draw the top")
    def top_card(self):
        return next(map(self.name, self.seen["deck"].popleft()), "none")

    @asked(r"Take the first (.*?) (?:instrument|performance|repair)(?: worth (\d) or less)? from")
    def search(self, backs, most):
        for card in self.seen["deck"].popleft():
            cheap = not most or self.box.repairs[card].prestige <= int(most)
            if self.box.backs[card] in backs.lower() and cheap:
                return self.name(card)
        return "none"

    @asked(r"chairs of the pit are (\w+)")
    def layout(self, tag):
        main = [chair for chair in self.box.pit.values() if not chair.rare]
        return ", ".join(c.name for c in main if tag.lower() in (c.era, c.family)) + ","

    @asked(r"token of (.*) go to the Violin")
    def violin(self, name):
        return "yes" if self.cards(name)[0].section == "violin" else "no"

    @asked("anyone's, lie in the (.*) chairs")
    def tokens(self, names):
        self.table = self.seen["pit"].popleft()
        piles = [self.table.pit[chair.id] for chair in self.cards(names, chairs=True)]
        kinds = [[token.kind for token in pile] for pile in piles]
        return " ".join("i" * each.count("instrument") or str(len(each)) for each in kinds)

    @asked("one more instrument token take")
    def outranked(self):
        return self.chairs_where(lambda c: pit.would_take(self.table, "ai", c, "instrument"))

    @asked("just the same tokens as the AI")
    def tied(self):
        def is_tied(chair):
            tokens = self.table.pit[chair]
            level = pit.strength(tokens, self.seat) == pit.strength(tokens, "ai")
            return level and self.table.first_chairs[chair] == self.seat

        return self.chairs_where(is_tied)

    def chairs_where(self, holds):
        return ", ".join(name for name in self.choices if holds(self.cards(name, True)[0].id))

    @asked(r"the (lowest|highest) free level of the (\w+) award")
    def award(self, end, position):
        key, holders = list(self.seen["awards"].popleft().items())[POSITIONS.index(position)]
        worth = zip(self.box.awards[key].prestige, holders, strict=True)
        return [points for points, seat in worth if not seat][0 if end == "lowest" else -1]

    @asked("Your turn. What do you do")
    def turn(self):
        if not self.turns[self.round]:
            return "pass"
        opened = f"Open {self.turns[self.round].popleft().capitalize()}"
        return opened if opened in self.choices else "something else"

    @asked("highest skill at the Balcony")
    def skill(self):
        return max((n for seat, n in self.balcony[self.round] if seat == self.seat), default=0)

    @asked("Did you (?:place that worker before|visit the Balcony)")
    def first_at_balcony(self):
        return "yes" if [seat for seat, _ in self.balcony[self.round]][:1] == [self.seat] else "no"

    @asked("How many First Chairs")
    def first_chairs(self):
        return pit.chairs_held(self.game.state, "ai")

    @asked(r"Count (\d+) spaces? up")
    def goals_track(self, steps):
        return self.box.solo.goals_track[: int(steps) + 1][-1]

    @asked("each of your goals")
    def missed(self):
        player = self.game.state.players[self.seat]
        total = 0
        for goal in map(self.box.goals.get, player.goals):
            scored_top = measures.level_met(self.game, player, goal) == len(goal.needs) - 1
            total += goal.prestige[-2 if scored_top else -1]
        return total

    @asked("your final score")
    def score(self):
        return self.game.scores()[self.seat]


class BriefOwner(Owner):
    """Types first letters, and only what differs from what the companion says it remembers."""

    def answer(self, session):
        text = super().answer(session)
        if re.fullmatch(rf"((?:{TAGS}|left|middle|right) ?)+", text):
            return " ".join(word[0] for word in text.split())
        if "icons are" in session.question.text:
            return re.sub(r"\b(?!none)(\w)\w+", r"\1", text)
        return text

    @asked("Which cards lie in")
    def row(self):
        whole = super().row()
        row = [name for name in whole.split(", ") if name]
        told = re.findall(r"I still have (.*)\.", self.said[-1].text if self.said else "")
        if not told or whole == "none":
            return self.listing(row)
        known = re.split(", | and ", told[0])
        size = max(n for n in range(len(row) + 1) if _in_order(row[:n], known))
        gone = [name for name in known if name not in row[:size]]
        if len(set(known)) < len(known):
            return self.listing(row)
        parts = [
            sign + self.listing(names) for sign, names in (("-", gone), ("+", row[size:])) if names
        ]
        return min(" ".join(parts), self.listing(row), key=len)

    def listing(self, names):
        if all(re.fullmatch(r"[PR]\d+", name) for name in names):
            return " ".join(name[1:] for name in names)
        return ", ".join(names) + "," * (len(names) == 1 and " " in names[0])

    @asked("anyone's, lie in the (.*) chairs")
    def tokens(self, names):
        whole = super().tokens(names)
        now = map(" ".join, zip(re.split(", | and ", names), whole.split(), strict=True))
        known = self.said[-1].text.removeprefix("I have ").removesuffix(".").split(", ")
        return min(", ".join(each for each in now if each not in known), whole, key=len)


def _in_order(some, names):
    rest = iter(names)
    return all(name in rest for name in some)
