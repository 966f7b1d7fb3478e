"""A player in quick mode, who picks the AI's cards and chairs by the sentences on the screen."""

import re
from collections import deque

from rehearsal_engine.luthier.model.goods import PRESTIGE
from rehearsal_engine.luthier.play import pit
from tests.engine.luthier.companion.real_box import TAGS, Owner, asked


def tags_in(text):
    return re.findall(TAGS, text.lower())


def short(requirement):
    """`strings or winds` as `s/w`."""
    text = re.sub(TAGS, lambda tag: tag[0][0], str(requirement))
    return text.replace(" or ", "/").replace(" and ", "+")


class QuickOwner(Owner):
    """Checks each card and chair that the sentences lead to against the engine's choice."""

    def __init__(self, content, seed, **options):
        super().__init__(content, seed, **options)
        self.acts, self.tokens_placed = self.seen["acts"], self.seen["tokens"]
        self.drawn = deque(e[3] for e in self.game.log if e[0] == "ai_place")
        self.dealt = deque(e[3] for e in self.game.log if e[0] == "ai_draw")
        self.cards_picked = self.chairs_picked = 0

    def answer(self, session):
        for each in session.instructions:
            if each.text.startswith("Put an AI") and " token in " in each.text:
                self.seat_token(each)
        return super().answer(session)

    def seat_token(self, instruction):
        table, token, chosen = self.tokens_placed.popleft()
        assert f"AI {token} token" in instruction.text
        if token == "instrument":
            return
        where, order = instruction.text.split(": ")
        (tag,) = tags_in(where)
        chairs = [c for c in self.box.pit.values() if not c.rare and tag in (c.era, c.family)]
        sizes = {
            c.id: len(table.pit[c.id])
            for c in chairs
            if all(each.kind != "instrument" for each in table.pit[c.id])
        }
        tests = {
            "empty": lambda c: not table.pit[c.id],
            "steals": lambda c: pit.would_take(table, "ai", c.id, token),
            "fewest": lambda c: c.id in sizes and sizes[c.id] == min(sizes.values()),
        }
        steps = [tests[word] for word in re.findall("|".join(tests), order)]
        chairs = next(filter(None, ([*filter(step, chairs)] for step in steps)), chairs)
        ranked = ([c for c in chairs if t in (c.era, c.family)] for t in tags_in(instruction.why))
        assert chosen in [c.id for c in next(filter(None, ranked))]
        self.chairs_picked += 1

    def pick(self, sentence, table, location):
        what, order = sentence.split("It takes ")[1].split(": ")
        most = int((re.findall(r"worth (\d)", what) or [99])[0])
        row, deck = (
            [
                self.box.cards[c]
                for c in cards
                if c and getattr(self.box.cards[c], "prestige", 0) <= most
            ]
            for cards in (table.rows[location], table.decks[location])
        )
        if wants := set(tags_in(what)):
            row = [card for card in row if wants & set(tags_in(str(card.primary)))] or row
        for step in order.split("; else "):
            for card in deck if "deck" in step else row:
                if (getattr(card, "era", None) or card.family) in tags_in(step):
                    return card
        return None

    def describe(self, card, total=0):
        if card is None:
            return "none"
        if card.id in self.box.patrons:
            return " ".join([*map(short, (card.primary, *card.secondary)), str(card.prestige)])
        if card.id not in self.box.performances:
            return f"{card.family[0]}{card.prestige}"
        if total < card.middle_at:
            return "low"
        reward = card.top if total >= card.top_at else card.middle
        return f"{card.era[0]}{reward.count(PRESTIGE)}"

    def next_act(self):
        """The AI's next action in the engine's game that the companion asks about."""
        return next(act for act in self.acts if not act.asked and act.asks)

    @asked("guild card rank the (eras|families)")
    def ranking(self, field):
        return " ".join(tag[0] for tag in getattr(self.guild, field))

    @asked("guild card mark 1st")
    def award_order(self):
        return " ".join(position[0] for position in self.guild.awards)

    @asked(r"which (\d) cards did it turn up")
    def cards_turned_up(self, count):
        return "".join(self.drawn.popleft()[0] for _ in range(int(count)))

    @asked(r"^Draw the top .* card for the AI\. (?:Its total is (\d+))?")
    def top_card(self, total):
        return self.describe(self.box.cards.get(self.dealt.popleft()), int(total or 0))

    @asked(r"^Take the first (.*) instrument from the deck")
    def search(self, backs):
        deck = map(self.box.instruments.get, self.seen["search"][0])
        card = next(card for card in deck if card.family in tags_in(backs))
        return self.describe(card) if " or " in backs else card.prestige

    @asked(r"^(?:Its total is its worker's number \+ (\d+)\. )?What (?:are that|are its|is its)")
    def card_taken(self, adds):
        sentence, act = self.said[-1].text, self.next_act()
        if not sentence.startswith(f"When {act.location.capitalize()}"):
            return f"open {act.location[0]}"
        assert f"number + {act.skill - act.worker}." in sentence
        act.asked = True
        card = self.pick(sentence, act.table, act.location)
        assert (card.id if card else "") == act.card
        self.cards_picked += 1
        return self.describe(card, act.worker + int(adds or 0))

    @asked(r"the (lowest|highest) free level of the (\w+) award")
    def award(self, end, position):
        if self.phase == "resolution":
            act = self.next_act()
            if act.location != "balcony":
                return f"open {act.location[0]}"
            act.asked = True
        return super().award(end, position)

    @asked(r"Which of its workers went to (.*)\?")
    def workers(self, places):
        workers = {p.action: max(p.workers) for p in self.seen["upkeep"].popleft()}
        return "".join(str(workers[place.lower()]) for place in re.split(", | and ", places))

    @asked(r"icons are at the bottom of (.*\))\?")
    def action_icons(self, names):
        def icons(card):
            signed = (("-", card.lowers), ("+", card.raises))
            return "".join(sign + "".join(n[0] for n in each) for sign, each in signed if each)

        return ",".join(icons(self.cards(name)[0]) or "none" for name in re.findall(r"N\d+", names))
