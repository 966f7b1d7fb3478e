import pytest

from rehearsal.controller.frame import build_scene
from rehearsal.controller.sessions.free_play import FreePlay
from rehearsal.scene import Span, line, shown
from rehearsal.scene.spans import STAND_IN
from rehearsal.storage.settings import remember
from rehearsal.tui.render.panels import open_panel
from rehearsal.tui.render.typeset import cut, fit, width_of, wrap
from rehearsal_engine import ONLOOKER, new_game
from tests.controller.positions import ended, lesson, offering, over, placing, planning, solo
from tests.tui.driving import LARGE, MEDIUM, SMALL, drive, sync


def resolving(game):
    return game.state.round == 3 and game.state.phase == "resolution"


@sync
async def test_states_that_differ_only_in_secrets_draw_the_same_screens():
    game = solo(resolving, players=3).game
    seat = game.to_move
    twins = [game.resampled(seat, seed) for seed in (1, 2)]
    assert twins[0].state.players != twins[1].state.players
    screens = []
    for twin in twins:
        remember("explained.luthier", [])
        session = FreePlay(twin, None, local=[seat])
        async with drive(session, MEDIUM) as table:
            texts = []
            for _ in session.frame().scene.panels:
                await table.press("tab")
                texts.append(table.text)
        screens.append(texts)
    assert screens[0] == screens[1]


@sync
async def test_every_place_and_every_seats_holdings_can_be_reached_at_80_by_24():
    session = lesson(placing)
    scene = session.frame().scene
    unseen = {f"▶ {panel.title}" for panel in scene.panels}
    unseen |= {f"{seat.name} ★{seat.score}" for seat in scene.seats}
    async with drive(session) as table:
        for _ in scene.panels:
            await table.press("tab")
            unseen -= set(filter(table.shows, unseen))
    assert unseen == set()


@pytest.mark.parametrize("seat", ["all", "blue"])
@sync
async def test_every_step_of_the_lesson_keeps_its_place_its_text_and_the_way_on_in_sight(seat):
    session = lesson(seat=seat)
    async with drive(session) as table:
        while not ended(frame := session.frame()):
            way_on = "↑↓ and Enter" if frame.choices else "Enter Continue"
            assert table.shows("Enter alone skips it" if frame.question else way_on), table.text
            assert not frame.choices or table.shows(
                f"1 {table.app.screen.panel.chooser.rows[0].label[:9]}"
            )
            *_, last = (each for each in frame.passages if each.kind in ("say", "secret", "note"))
            last_word = last.text.replace(STAND_IN.say, STAND_IN.text).split()[-1]
            assert last_word in "".join(table.text.splitlines()[11:]), table.text
            if frame.place:
                panel = frame.scene.panel_at(frame.place, frame.actor)
                assert table.shows(f"▶ {panel.title}"), table.text
            await table.press("ctrl+d")


@sync
async def test_a_long_step_scrolls_to_its_end():
    session = lesson(lambda frame: frame.passages[-1].kind == "aside")
    last_word = session.frame().passages[-1].text.split()[-1]
    async with drive(session) as table:
        assert table.shows("more lines · PgDn")
        texts = []
        for _ in range(12):
            await table.press("pagedown")
            texts.append(table.text)
        assert any(last_word in text for text in texts)
        assert all("▸ 1" in text for text in texts)


@pytest.mark.parametrize("names", [("[/b]", "[Blue]", "<b>", "=1+1"), ("琴师", "Érard")])
@sync
async def test_names_are_shown_as_typed(names):
    session = solo(over, players=len(names))
    session.game.amend(names=dict(zip(session.game.people, names, strict=True)))
    session.changed()
    async with drive(session) as table:
        assert all(f"{name} ★" in table.text for name in names)
        await table.press("enter")
        assert table.shows("Final score")
        assert all(table.shows(name) for name in names)


@sync
async def test_control_characters_never_reach_the_terminal():
    session = solo(planning)
    session.game.amend(names={"blue": "a\x1b[2Jb\x07"})
    session.changed()
    async with drive(session) as table:
        assert "a[2Jb" in table.text
        assert not {"\x1b", "\x07"} & set(table.text)


@pytest.mark.parametrize("keys", [(), ("f1",), ("/",), ("escape",)])
@sync
async def test_shrinking_to_a_few_cells_and_back_changes_nothing(keys):
    async with drive(lesson(placing)) as table:
        before = table.text
        await table.press(*keys)
        painted = [canvas.lines for canvas in table.app.screen.query("Canvas")]
        for size in ((1, 1), (4, 3), (9, 40), (130, 4), LARGE, SMALL):
            await table.pilot.resize_terminal(*size)
            await table.settle()
        assert [canvas.lines for canvas in table.app.screen.query("Canvas")] == painted
        await table.press(*["escape"] * len(keys))
        assert table.text == before


@sync
async def test_without_colour_the_place_the_move_and_the_change_still_show(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    session = solo(offering("space"))
    money = session.game.holdings("blue")["money"]
    async with drive(session) as table:
        await table.press("enter")
        assert table.app.no_color
        for sign in (f"${money}→{money + 4}", "▶ Dealt to you", "▸ 1", "╔"):
            assert sign in table.text


def test_a_rows_first_card_is_drawn_leftmost_and_the_deck_on_the_right():
    game = new_game("luthier", 1, 7)
    head, titles, *_ = open_panel(build_scene(game.view("blue")).panel_at("salon"), 78)
    columns = [shown(titles).index(game.content.name(card)) for card in game.state.rows["salon"]]
    assert columns == sorted(columns)
    assert shown(head).index("deck") > columns[-1]


@pytest.mark.parametrize("players", [1, 2, 4])
def test_every_panel_of_a_whole_game_fits_its_width(players):
    game = new_game("luthier", players, players)
    while not game.over:
        if len(game.moves) % 9 == 0:
            for seat in (game.to_move, ONLOOKER):
                view = game.view(seat)
                scene = build_scene(view)
                places = {move["place"] for move in view["moves"]} - {""}
                assert [place for place in places if not scene.panel_at(place)] == []
                for panel in scene.panels:
                    assert max(map(width_of, open_panel(panel, 76))) <= 76
        game.play(game.rules.greedy(game))


@pytest.mark.parametrize("width", [1, 2, 5, 12])
def test_wrapping_loses_no_text_and_cutting_marks_its_loss(width):
    text = line("supercalifragilistic ", Span("two words", "gold"), ", and more")
    rows = wrap(text, width)
    assert max(map(width_of, rows)) <= width
    assert "".join(map(shown, rows)).replace(" ", "") == shown(text).replace(" ", "")
    assert shown(cut(text, width)).endswith("…")
    assert width_of(fit(line("琴师琴师"), width)) == width


@pytest.mark.parametrize("size", [SMALL, MEDIUM], ids=["80x24", "120x40"])
@sync
async def test_the_lessons_first_placement_looks_like_this(size, snapshot):
    async with drive(lesson(placing), size) as table:
        assert table.shows("Your secret")
        assert table.text == snapshot


@sync
async def test_the_lessons_first_page_spells_out_what_patrons_want():
    async with drive(lesson()) as table:
        assert table.shows("Winds +")
        assert not table.shows("Win+")
