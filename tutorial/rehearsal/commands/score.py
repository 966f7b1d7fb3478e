"""`rehearsal score`: the score pad, for a game played with the real box."""

from argparse import Namespace
from functools import partial

from rehearsal.commands.showing import launch, offer_phones
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.pages.score_pad import open_pad
from rehearsal.controller.pages.table_helpers import NamesForm
from rehearsal.controller.sessions.guide_opening import open_guide
from rehearsal.controller.sessions.starting import pack_folder
from rehearsal.table.seating import Seating, split_names


def run(args: Namespace) -> int:
    pack = pack_folder(args.pack, args.game)

    def begin(nav: Navigator, names: tuple[str, ...]) -> None:
        table = Seating(args.players or len(names), names)
        nav.play(open_guide(args.game, table, pack, args.options))
        nav.do(partial(open_pad, nav))
        offer_phones(nav, args)

    def start(nav: Navigator) -> None:
        if args.names or args.players:
            begin(nav, split_names(args.names))
        else:
            nav.open(NamesForm(args.game, partial(begin, nav)).page)

    return launch(start, args, args.game, pack, phones_at_once=False)
