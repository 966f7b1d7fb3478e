"""The pending decision in words that everyone may read, and the rules that it calls for."""

from collections.abc import Iterator

from rehearsal_engine.core.rules import Prompt
from rehearsal_engine.luthier.model.goods import APPRENTICES
from rehearsal_engine.luthier.model.state import Luthier
from rehearsal_engine.luthier.model.tasks import Kind, Task
from rehearsal_engine.luthier.play.gains import storage_size
from rehearsal_engine.luthier.play.locations.perform import level_of, total_of
from rehearsal_engine.luthier.play.payment import cost_of
from rehearsal_engine.luthier.play.resolution import PASS

_PROMPTS: dict[Kind, Prompt] = {
    "family": Prompt("Choose your luthier family.", "hand", "family"),
    "patron": Prompt("Choose your first patron.", "hand", "setup"),
    "instrument": Prompt("Choose your first instrument.", "hand", "setup"),
    "goal": Prompt("Choose a secret goal to keep.", "goals", "goals"),
    "space": Prompt("Choose a space for {card}.", "patrons", "patron-space"),
    "material": Prompt("Take a material of your choice.", "storage", "storage"),
    "choose": Prompt("Choose what to take.", "storage", "abilities"),
    "specialist": Prompt("Choose a specialist.", "specialists", "specialists"),
    "take_gifts": Prompt("Move your patience cubes and take the gifts.", "patrons", "gift"),
    "bench": Prompt("Set up your Roughing Bench for this round.", "roughing", "bench"),
    "bench_one": Prompt("Skill bonus: you may bench an instrument.", "roughing", "guild-bonus"),
    "place": Prompt("Place a worker face down.", "workers", "planning"),
    "turn": Prompt("Your turn: choose what to resolve.", "workers", "turn"),
    "salon": Prompt("Salon, skill {n}: take a patron, or the goods.", "salon", "salon"),
    "salon_bonus": Prompt("Skill bonus: win over a patron for a gift.", "patrons", "salon-bonus"),
    "guild": Prompt("Guild, skill {n}: take an instrument, or the goods.", "guild", "guild"),
    "perform": Prompt("Perform, skill {n}: play a card, or take the goods.", "perform", "perform"),
    "repair": Prompt("Repair, skill {n}: pay for a card, or take the goods.", "repair", "repair"),
    "balcony": Prompt("Balcony: claim an award, or take the goods.", "awards", "balcony"),
    "unlock": Prompt("Choose what your award token uncovers.", "awards", "unlocks"),
    "roughing": Prompt("Skill {n}: choose an instrument to rough out.", "roughing", "roughing"),
    "finishing": Prompt("Skill {n}: choose an instrument to finish.", "finishing", "finishing"),
    "chair": Prompt("Choose a chair for your {what} token.", "pit", "pit"),
    "give": Prompt("Give {card} to a patron?", "patrons", "requirements"),
    "market": Prompt("Buy, sell or hire, then leave the market.", "market", "market"),
    "end_round": Prompt("Everyone is done. End the round.", "", "end-of-round"),
    "next_round": Prompt("The table is ready for the next round.", "", "start-of-round"),
}
_AFTER_ITS_OWN: dict[Kind, tuple[str, ...]] = {
    "patron": ("requirements",),
    "space": ("gift",),
    "instrument": ("requirements",),
    "bench": ("patience",),
    "place": ("requirements", "patience"),
    "turn": ("priority", "tiers"),
    "salon": ("tiers",),
    "guild": ("tiers",),
    "perform": ("tiers", "perform-bonus"),
    "repair": ("tiers", "repair-bonus"),
    "balcony": ("awards", "turn-order"),
    "roughing": ("roughing-bonus",),
    "finishing": ("finishing-bonus",),
    "chair": ("first-chair", "steal-chair"),
}


def prompt(game: Luthier) -> Prompt:
    task = game.pending
    if task.kind in ("reroll", "inspire"):
        return _performing(game, task)
    if task.kind == "pay":
        less = f", less {task.n} of your choice" if task.n else ""
        cost = cost_of(game, task.what, task.card)
        text = f"{game.content.name(task.card)} costs {cost}{less}. How will you pay?"
        return Prompt(text, task.what, "inspiration")
    if task.kind == "ability":
        words = game.state.players[task.seat].abilities[task.n]
        return Prompt(f"Your ability: {words}. Use it?", "tracks", "abilities")
    if task.kind == "overflow":
        size = storage_size(game, game.state.players[task.seat])
        return Prompt(f"Your storage holds {size}. Discard a material.", "storage", "storage")
    if task.kind == "repair" and task.card:
        text = f"You found {game.content.name(task.card)}: pay for it, or take the goods."
        return Prompt(text, "repair", "search")
    known = _PROMPTS[task.kind]
    card = game.content.name(game.state.held) if game.state.held else ""
    return known._replace(text=known.text.format(card=card, n=task.n, what=task.what))


def _performing(game: Luthier, task: Task) -> Prompt:
    card, total = game.content.performances[task.card], total_of(game, task)
    level = level_of(card, total)
    needs = f"middle {card.middle_at}, " * (level == "low") + f"top {card.top_at}"
    so_far = f"You total {total}, the {level} level ({needs})."
    if task.kind == "reroll":
        return Prompt(f"{so_far} Re-roll a die?", "perform", "dice")
    return Prompt(f"{so_far} Spend inspiration?", "perform", "inspiration")


def upcoming_rules(game: Luthier) -> Iterator[str]:
    state, kind, moves = game.state, game.pending.kind, game.legal_moves()
    player = state.players[game.pending.seat]
    if kind == "give":
        offered = (player.patrons[move.args[0]] for move in moves if move.args)
        if any(hosted and hosted.met.count("") == 1 for hosted in offered):
            yield "complete-patron"
    yield prompt(game).rule
    if PASS in moves:
        yield from ("pass", "end-of-round")
    if kind == "place" and state.round >= game.content.numbers.rounds - 1:
        yield "final-scoring"
    if kind == "place" and player.has[APPRENTICES]:
        yield "apprentices"
    if state.reserved and kind in ("perform", "repair", "chair"):
        yield "reserved-chairs"
    yield from _AFTER_ITS_OWN.get(kind, ())
