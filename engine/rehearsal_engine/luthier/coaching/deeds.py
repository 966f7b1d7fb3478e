"""What a seat has done and what it holds, in the words of a plan."""

from collections.abc import Iterator

from rehearsal_engine.core.coaching import Deed, Tallies
from rehearsal_engine.luthier.model.goods import APPRENTICES, INSPIRATION, KINDS, TRACKS
from rehearsal_engine.luthier.model.state import AI, Luthier
from rehearsal_engine.luthier.model.vocabulary import place_name
from rehearsal_engine.luthier.play import measures, pit
from rehearsal_engine.luthier.play.scoring import GOALS, end_bonuses
from rehearsal_engine.luthier.tactics.outlook import Outlook

_DOING = {
    "salon": ("take {}", 2),
    "guild": ("take the {}", 1),
    "perform": ("perform {}", 0),
    "repair": ("repair {}", 0),
    "roughing": ("rough out the {}", 1),
    "finishing": ("finish the {}", 2),
}
"""By location: the words, and the weight in a plan before any patron is served."""


def deeds(game: Luthier, seat: str, since: int, round_: int) -> Iterator[Deed]:
    name, events = game.content.name, game.log[since:]
    served, last = {}, ""
    for event in (each for each in events if each[1] == seat):
        if event[0] == "gave":
            _, _, last, patron, _ = event
            served[last] = "for", name(patron), 2
        elif event[0] == "completed" and last:
            served[last] = "to complete", name(event[2]), 3
    for event in (each for each in events if each[1] in (seat, "")):
        if event[0] == "round":
            round_ = event[2]
        elif event[0] == "took" or event[0] == "made":
            _, _, location, card = event
            words, weight = _DOING[location]
            giving = location not in ("guild", "roughing")
            how, whom, more = served.get(card if giving else "", ("", "", 0))
            purpose = f"{how} {whom}".strip()
            yield Deed(words.format(name(card)), purpose, round_, weight + more, card, whom)
        elif event[0] == "claimed":
            _, _, award, _ = event
            yield Deed(f"claim {name(award)}", "", round_, 2, award)


def obstacle(game: Luthier, deed: Deed) -> str:
    state, content, card = game.state, game.content, deed.card
    player = state.players[game.pending.seat]
    if card in (*player.hand, *player.roughing, *player.finishing) or card in content.awards:
        return ""
    row = content.deck_of.get(card, "")
    if row not in state.rows:
        return ""
    if card not in state.rows[row]:
        return f"{content.name(card)} is no longer on offer"
    waiting = [w for w in (*state.placed, *(w for w, _ in state.opened)) if w.seat == player.seat]
    if not player.free and state.phase == "resolution" and row not in [w.location for w in waiting]:
        return f"you have no worker left at {place_name(row)} to {deed.what}"
    return ""


def tallies(game: Luthier, seat: str) -> Tallies:
    player, scores = game.state.players[seat], game.scores()
    has, hosted = player.has, [each for each in player.patrons if each]
    finished, look = sum(c in game.content.instruments for c in player.done), Outlook(game, seat)
    found: Tallies = {
        ("{} more prestige", 1): scores[seat],
        ("{} more First Chair{s}", 2.5): pit.chairs_held(game.state, seat),
        ("{} more patron{s} completed", 3): len(player.completed),
        ("{} more instrument{s} finished", 5): finished,
        ("{} less prestige for the AI", 1): -scores.get(AI, 0),
    }
    if game.over:
        return found
    met = sum(len(each.met) - each.met.count("") for each in hosted)
    met += sum(len(game.content.patrons[card].requirements) for card in player.completed)
    awards = [game.content.awards[a] for a, seats in game.state.awards.items() if seat not in seats]
    for track in TRACKS:
        found[f"{{}} more {KINDS[track].capitalize()} step{{s}}", 3] = has[track]
    return found | {
        ("{} more patron{s}", 3): len(hosted) + len(player.completed),
        ("{} more requirement{s} met", 3): met,
        ("{} more instrument{s} roughed out", 4): finished + len(player.finishing),
        ("{} more instrument card{s}", 3): finished + len(look.making),
        ("{} more specialist{s}", 7): len(player.specialists),
        ("{} more unlock{s}", 3): len(player.unlocks),
        ("{} more award level{s} reached", 1.5): sum(
            measures.level_met(game, player, award) + 1 for award in awards
        ),
        ("{} more prestige from goals", 0.8): end_bonuses(game, player)[GOALS],
        ("{} fewer First Chair{s} for the AI", 2): -pit.chairs_held(game.state, AI),
        ("${} more in money and materials", 0.3): look.wealth,
        ("{} more inspiration", 0.7): has[INSPIRATION],
        ("{} more apprentice{s}", 1.2): has[APPRENTICES],
    }
