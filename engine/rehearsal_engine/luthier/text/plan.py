"""A player's plan in words."""

from collections.abc import Iterator

from rehearsal_engine.core.rules import Section
from rehearsal_engine.core.words import counted, listed
from rehearsal_engine.luthier.model.goods import INSPIRATION, MONEY, amount
from rehearsal_engine.luthier.model.state import Luthier, Player
from rehearsal_engine.luthier.model.vocabulary import MOST_LEVELS, place_name
from rehearsal_engine.luthier.play.plan import Lack, Plan, Progress, Waiting, Work, plan_of
from rehearsal_engine.luthier.text.faces import requirement


def plan(game: Luthier, seat: str) -> list[Section]:
    player = game.state.players.get(seat)
    if game.over:
        return [Section("", ("The game is over. Type score for the result.",))]
    if player is None:
        return [Section("", ("A plan has a player's secrets in it, so only they can ask for it.",))]
    found, name = plan_of(game, seat), game.content.name
    patrons = [_patron(game, each) for each in found.patrons]
    work = [_work(game, each) for each in found.instruments]
    gifts = "; ".join(f"{goods} from {name(c) if c else 'income'}" for c, goods in found.gifts)
    parts = {
        "Patrons": patrons or ["None is waiting. You take patrons at the Salon."],
        "Instruments": work or ["None to make. You take instruments at the Guild."],
        "Materials short": list(_materials(game, player, found)),
        f"Gifts at the start of round {found.gift_round}": [f"{gifts}."] if gifts else [],
        "Goals": [_progress(game, each, "Scores {} now.") for each in found.goals],
        "Awards": [_progress(game, each, "Claim {} at the Balcony.") for each in found.awards],
    }
    return [Section(title, tuple(lines)) for title, lines in parts.items() if lines]


def _patron(game: Luthier, waiting: Waiting) -> str:
    patron = game.content.patrons[waiting.patron]

    def lacking(lack: Lack) -> str:
        wanted = patron.requirements[lack.requirement]
        primary = patron.is_primary(lack.requirement)
        need = f"a {wanted} instrument" if primary else requirement(wanted)
        if lack.instrument:
            return f"{need} (your {game.content.name(lack.instrument)})"
        rows = [place_name(at) for at, row in game.state.rows.items() if set(row) & {*lack.cards}]
        return f"{need} ({'on offer at ' + listed(rows) if rows else 'none on offer'})"

    when = "Stays to the end."
    if (last := waiting.last_round) is not None:
        when = f"Meet {'one' if waiting.lacks[1:] else 'it'} "
        when += "this round" if last == game.state.round else f"by round {last}"
        when += f", or they leave and you lose up to {waiting.penalty} prestige."
    return f"{patron.name} lacks {', and '.join(map(lacking, waiting.lacks))}. {when}"


def _work(game: Luthier, work: Work) -> str:
    steps = ", then ".join(
        f"{stage.bench.removesuffix('ing')} for {stage.cost}"
        + f" less {stage.discount} of your choice" * bool(stage.discount)
        for stage in work.stages
    )
    where = "in your hand" if work.at == "hand" else f"on {place_name(work.at)}"
    first = work.stages[0]
    now = f" You can pay for the {first.bench} now." * first.affordable
    return f"{game.content.name(work.instrument)}, {where}: {steps}.{now}"


def _materials(game: Luthier, player: Player, found: Plan) -> Iterator[str]:
    content = game.content
    names = listed(f"the {content.name(card)}" for card in found.building)
    if not found.short:
        yield from [f"None: you hold enough to finish {names}."] * bool(names)
        return
    for each in found.short:
        ways = [f"${each.price} each at the market"]
        for source, goods in each.sources:
            if source in content.performances:
                ways.append(f"{goods} by performing {content.name(source)}")
            else:
                ways.append(f"{goods} at {place_name(source)}")
        yield f"{amount(each.kind, each.missing)}: {', or '.join(ways)}."
    total = sum(each.missing * each.price for each in found.short)
    money = player.has[MONEY]
    text = f"That is to finish {names}. Buying it all takes ${total}; you have ${money}."
    work = (each for each in found.instruments if each.instrument in found.building)
    if saved := sum(stage.discount for each in work for stage in each.stages):
        text += f" Your powers take {counted(saved, 'material')} off what you pay."
    if player.marketed and game.state.phase == "resolution":
        text += " You have had this round's market visit."
    if spared := player.has[INSPIRATION] // content.numbers.inspiration_per_material:
        text += f" Your inspiration can replace {counted(spared, 'material')}."
    yield text


def _progress(game: Luthier, progress: Progress, earned: str) -> str:
    target = game.content.goals.get(progress.card) or game.content.awards[progress.card]
    most = target.measure.most
    have = f"are {MOST_LEVELS[progress.have]}" if most else f"have {progress.have}"
    if most and progress.have == 1:
        have = "are tied"
    parts = [f"{target.name}, {target.measure.in_words()}: you {have}."]
    if progress.worth:
        parts.append(earned.format(f"{progress.worth} prestige"))
    if progress.next_level:
        need, prestige = progress.next_level
        aim = f"Be {MOST_LEVELS[need]}" if most else f"Reach {need}"
        parts.append(f"{aim} for {prestige} prestige.")
    elif not progress.worth:
        parts.append("No level is free.")
    return " ".join(parts)
