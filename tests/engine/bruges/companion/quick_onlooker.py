"""Answers the quick companion from an engine game, and checks each card that it says to pick."""

import re

from rehearsal_engine.bruges.companion.script import END_GAME, HARMED, LAST_ROUND
from rehearsal_engine.bruges.model.effect_text import measure_text
from rehearsal_engine.bruges.model.vocabulary import AI
from rehearsal_engine.bruges.play.scoring import laurel_points
from tests.engine.bruges.companion.onlooker import Onlooker, side_of


class QuickOnlooker(Onlooker):
    def __init__(self, seen, session):
        super().__init__(seen, session)
        self.played = self.drawn = self.picks = 0

    def answer(self):
        super().answer()
        for each in self.session.instructions:
            self.played += "from scenario" in each.text
            self._follow(each.text)

    def _follow(self, text):
        """The colours, in the order stated, must lead to the card that the engine picked."""
        if found := re.match(r"Draw it (\d+) .* top, take (.*?)\. ", text):
            for tops, taken in self.seen.draws[self.drawn : self.drawn + int(found[1])]:
                assert taken in self._first(found[2], tops)
            self.drawn += int(found[1])
        elif found := re.search(r"valuable card \((.*?)\)(?!\.$)", text):
            hand, _, _, card = self.seen.plays[self.played - 1]
            assert card in self._first(found[1], hand)
            self.picks += 1

    def _first(self, order, cards):
        ranks = ([c for c in cards if self.cards[c].colour in rank] for rank in order.split("else"))
        return next(filter(None, ranks))

    def same_side(self, side):
        """All but the faces of its hand and houses, which the companion is never told."""
        slips = self.session.state.slips
        *numbers, cards, houses = side_of(self.me)
        assert numbers == list(side[:2])
        assert [bool(card) for card in cards] == [bool(card) for card in side[2]]
        told = [[slips[c].facts["price"] if c else "" for c in house[1:]] for house in houses]
        assert told == [[c and str(self.cards[c].price) for c in house[1:]] for house in side[3]]

    def _reply(self, text):
        seen = self.seen
        if text.startswith(("Play on", "Finish your", "It has had")):
            (first, *self.queued), side = seen.pauses.popleft()
            self.same_side(side)
            if text.endswith("What now?"):
                return first
            if first == HARMED:
                return "harm"
            if text.startswith("Finish your"):
                won = self._majorities(self.session.state.position.round)
                return ", ".join([*won, *[LAST_ROUND] * (first == END_GAME)])
        if "laurel person in its hand" in text:
            faces = [self.cards[card] for card in seen.inn_hands.popleft()]
            return max((face.price for face in faces if face.icon == "laurel"), default="n")
        if "its laurel persons score" in text:
            return laurel_points(seen.game, seen.game.state.players[AI])
        if found := re.fullmatch(r"How many (.*) has it\?", text):
            while measure_text(seen.counts[0][0], many=True) != found[1]:
                seen.counts.popleft()
            return seen.counts.popleft()[1]
        if re.search("highest price|takes guilders|It recruits", text):
            return self._about_the_hand(text, *seen.plays[self.played])
        return super()._reply(text)

    def _about_the_hand(self, text, hand, dice, action, card):
        faces = [self.cards[each] for each in hand]
        if found := re.search(r"price of a (.*) in its hand, up to the (\d+)", text):
            prices = (f.price for f in faces if ("pet" if f.pet else "person") in found[1])
            return max((price for price in prices if price <= int(found[2])), default="n")
        if "takes guilders" in text:
            return max(dice[face.colour] for face in faces)
        face = self.cards[card]
        assert action == "recruit"
        assert f"ƒ{face.price} card" in text
        if face.pet or face.icon == "laurel":
            return "p" if face.pet else "l"
        return f"{face.icon[0]} {face.effect}"
