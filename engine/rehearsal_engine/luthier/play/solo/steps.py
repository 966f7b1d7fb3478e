"""The AI's steps on the agenda."""

from typing import cast

from rehearsal_engine.luthier.model.ai_state import WORKBENCH, Rival
from rehearsal_engine.luthier.model.state import AGENDA, AI, Luthier, Worker
from rehearsal_engine.luthier.model.tasks import Task
from rehearsal_engine.luthier.model.vocabulary import Location
from rehearsal_engine.luthier.play.solo import actions, planning, upkeep
from rehearsal_engine.luthier.play.solo.engine_access import EngineAccess


@AGENDA.step("ai_deal")
def deal(game: Luthier, task: Task) -> None:
    """The AI has its patron and instrument before the player chooses a family."""
    game.state.rival = Rival(uses_goals=game.state.difficulty != "first-game")
    planning.deal(EngineAccess(game))


@AGENDA.step("ai_setup")
def set_up(game: Luthier, task: Task) -> None:
    """Draw its guild. After a lesson, or in an older save, it is dealt its cards only now."""
    state, content = game.state, game.content
    guild = content.ai_guilds[state.chance.shuffled("ai-guild", list(content.ai_guilds))[0]]
    dealt = state.rival is not None
    state.rival = state.rival or Rival(uses_goals=state.difficulty != "first-game")
    state.rival.guild = guild.id
    state.chance.reveals += 1
    person = state.people[0]
    number = content.families[state.players[person].family].number
    state.order = (AI, person) if guild.number <= number else (person, AI)
    game.log.append(("ai_guild", AI, guild.id, guild.number, number))
    (planning.set_tracker if dealt else planning.set_up)(EngineAccess(game))


@AGENDA.step("ai_round")
def start_round(game: Luthier, task: Task) -> None:
    planning.start_round(EngineAccess(game), game.content.solo, game.state.round)


@AGENDA.step("ai_place")
def place(game: Luthier, task: Task) -> None:
    location, number = planning.place(EngineAccess(game))
    if location != WORKBENCH:
        game.state.placed += (Worker(AI, cast(Location, location), number),)


@AGENDA.step("ai_turn")
def take_turn(game: Luthier, task: Task) -> None:
    table = EngineAccess(game)
    location = planning.next_location(table)
    if location == WORKBENCH:
        actions.use_workbench(table)
    else:
        game.then(Task("open", AI, location))


@AGENDA.step("ai_act")
def act(game: Luthier, task: Task) -> None:
    actions.act(EngineAccess(game), task.what, int(task.card), task.n)


@AGENDA.step("ai_upkeep")
def keep_up(game: Luthier, task: Task) -> None:
    upkeep.run(EngineAccess(game))
