"""The pending decision, in words that anyone at the table may read."""

from rehearsal_engine.bruges.model.state import Bruges
from rehearsal_engine.bruges.model.tasks import Kind
from rehearsal_engine.bruges.play.reputation import step_cost
from rehearsal_engine.core.rules import Prompt
from rehearsal_engine.core.words import counted

_FIXED: dict[Kind, Prompt] = {
    "after": Prompt("Use a person, or end your turn.", "houses", "persons"),
    "extra": Prompt("Play an extra card.", "hand", "persons"),
    "draw": Prompt("Draw a card from either pile.", "piles", "draw"),
    "discard": Prompt("Discard a card.", "hand", "persons"),
    "take": Prompt("Take a worker of any colour.", "supply", "persons"),
    "spend": Prompt("Choose a worker to pay with.", "supply", "persons"),
    "forfeit": Prompt("Choose a worker to lose.", "supply", "persons"),
    "give": Prompt("Choose a worker to hand over.", "supply", "persons"),
    "swap": Prompt("Swap a worker for another colour, or stop.", "supply", "persons"),
    "donate": Prompt("Choose how many guilders to turn into points.", "supply", "persons"),
    "dig": Prompt("Choose the canal to extend.", "canals", "canals"),
    "calm": Prompt("Choose a threat to return.", "threats", "return-threat"),
    "understudy": Prompt("Choose a person to use without their worker.", "houses", "persons"),
    "order": Prompt("Plague and fire both strike. Which comes first?", "threats", "strikes"),
}
_LOSSES = {
    "plague": Prompt("Plague! Choose a person to lose.", "houses", "strikes"),
    "fire": Prompt("Fire! Choose a house or a canal token to lose.", "houses", "strikes"),
    "person": Prompt("Choose a person to lose.", "houses", "persons"),
    "house": Prompt("Choose a house to lose.", "houses", "persons"),
    "canal": Prompt("Choose a canal token to lose.", "canals", "persons"),
}


def prompt(game: Bruges) -> Prompt:
    task = game.pending
    player = game.state.players[task.seat]
    if task.kind == "refill":
        wanted = counted(task.n - len(player.hand), "more card")
        return Prompt(f"Draw {wanted}, choosing by the backs alone.", "piles", "draw")
    if task.kind == "reputation":
        cost = step_cost(player, task.n)
        offer = f"Pay {counted(cost, 'guilder')} for a" if cost else "Take a free"
        return Prompt(f"{offer} step of reputation?", "reputation", "reputation")
    if task.kind == "turn":
        turn = f"Turn {task.n} of {game.content.numbers.turns}"
        job = "play a card" if player.hand else "you have no card, but may use a person"
        return Prompt(f"{turn}: {job}.", "hand", "turn")
    found = _LOSSES[task.what] if task.kind == "lose" else _FIXED[task.kind]
    if task.kind == "lose" and any(each.args[0] == "pet" for each in game.legal_moves()):
        found = found._replace(text="Plague! Choose a person or a pet to lose.")
    if task.card and task.what != "threat":  # There the card was played, and is not the cause.
        return found._replace(text=f"{game.content.cards[task.card].name}: {found.text}")
    return found
