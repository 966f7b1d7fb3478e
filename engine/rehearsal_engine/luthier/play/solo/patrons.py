"""The AI's patrons: hosting them, assigning cards to them and completing them."""

from msgspec.structs import replace

from rehearsal_engine.luthier.model.ai_state import Client, Spare
from rehearsal_engine.luthier.model.state import AI
from rehearsal_engine.luthier.model.vocabulary import families_of
from rehearsal_engine.luthier.play.solo.access import BACKS, DECKS, TableAccess
from rehearsal_engine.luthier.play.solo.scoring import score


def host(table: TableAccess, patron: str) -> None:
    """Put a new patron in the leftmost free space, with a spare instrument if one suits."""
    rival = table.rival
    primary = table.value("patrons", patron, "primary")
    client = Client.new(patron, primary, table.value("patrons", patron, "secondary"))
    table.note(("ai_host", AI, patron, len(rival.patrons)))
    rival.patrons += (_with_spare(table, client),)


def _with_spare(table: TableAccess, client: Client) -> Client:
    rival = table.rival
    for index, spare in enumerate(rival.spares):
        if spare.family in families_of(client.primary):
            rival.spares = rival.spares[:index] + rival.spares[index + 1 :]
            table.note(("ai_assign", AI, spare.card, client.patron, spare.family))
            return replace(client, instrument=spare.card)
    return client


def keep_instrument(table: TableAccess, card: str) -> None:
    """Assign a new instrument to a primary requirement, or put it on the spare pile."""
    rival = table.rival
    family = table.value("instruments", card, "family")
    for index, client in enumerate(rival.patrons):
        if family in families_of(client.primary) and not client.instrument:
            table.note(("ai_assign", AI, card, client.patron, family))
            update(table, index, replace(client, instrument=card))
            return
    rival.spares = (Spare(card, family), *rival.spares)
    table.note(("ai_spare", AI, card))


def give(table: TableAccess, location: str, card: str) -> None:
    """Use a finished card on the leftmost secondary requirement it meets, or discard it."""
    for index, client in enumerate(table.rival.patrons):
        if all(client.met):
            continue
        back = table.value(DECKS[location], card, BACKS[location])
        fits = [n for n, need in enumerate(client.needs) if back in need and not client.met[n]]
        if fits:
            # The narrowest requirement, so that the one easier to meet stays open.
            _, slot = min((len(client.needs[n]), n) for n in fits)
            met = (*client.met[:slot], card, *client.met[slot + 1 :])
            table.note(("ai_give", AI, card, client.patron, back))
            update(table, index, replace(client, met=met))
            return
    table.discard((card,))
    table.note(("ai_discard", AI, card))


def update(table: TableAccess, index: int, client: Client) -> None:
    """Store a changed patron, completing it if nothing is left to meet."""
    rival = table.rival
    left, right = rival.patrons[:index], rival.patrons[index + 1 :]
    if client.made and client.later:
        table.discard((client.instrument,))
        following = Client(client.patron, client.later[0], client.needs, client.met)
        client = _with_spare(table, replace(following, later=client.later[1:]))
    if not (client.made and all(client.met)):
        rival.patrons = (*left, client, *right)
        return
    points = table.value("patrons", client.patron, "prestige")
    rival.patrons = left + right
    rival.completed += (client.patron,)
    table.discard((client.patron, client.instrument, *client.met))
    table.note(("ai_complete", AI, client.patron, bool(right)))
    score(table, "patrons", client.patron, points)
