from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication

from baccarat_gui.core import PRESETS, Rules, Side
from baccarat_gui.core.bets import Bet, Line
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.roads import BIG
from baccarat_gui.core.rules import usual_side_bets
from baccarat_gui.ui.art import painting
from baccarat_gui.ui.art.bend import CARD_CORNERS
from baccarat_gui.ui.art.cards import GRID_SCALE
from baccarat_gui.ui.language import ENGLISH, SIMPLIFIED, use_language
from baccarat_gui.ui.roads.layout import roads_layout_for
from baccarat_gui.ui.scene.stage import rasterise
from baccarat_gui.ui.shell.places import WINDOWS
from baccarat_gui.ui.table.felt.layout import layout_for, toolbar_row
from baccarat_gui.ui.table.felt.spots import side_bets_of
from baccarat_gui.ui.table.felt.squeeze_place import squeeze_place
from tests.support import SIX_CARDS, slow_but

LAPTOPS = [(1280, 650), (1366, 700), (1440, 790)]
SIZES = [
    *LAPTOPS,
    (1024, 600),
    (1280, 1024),
    (1920, 1080),
    (3440, 1440),
    (1080, 1920),
    (800, 1280),
    (1000, 1000),
]
PANELS = [(), ("odds",), ("odds", "chart")]
TWELVE = {
    "mixed": Rules(side_bets=usual_side_bets(*list(CATALOGUE)[:12])),
    **{
        f"all-{side}": Rules(
            side_bets=(),
            own_bets=tuple(
                Bet(f"own_{n}", f"Lucky Number {n}", side, (Line.of(Fraction(50), {"sum": n}),))
                for n in range(12)
            ),
        )
        for side in Side
    },
}
TABLES = {**PRESETS, **TWELVE}


@pytest.mark.parametrize(("size", "panels", "large_roads"), list(product(SIZES, PANELS, (False, True))))
def test_the_layout_fills_the_window_and_nothing_overlaps(size, panels, large_roads):
    layout = layout_for(*size, panels, side_bets_of(PRESETS["bonus"]), large_roads)
    window = QRectF(0, 0, size[0] / layout.scale, size[1] / layout.scale)
    overlays = ("face-down", "cut", "rebuy", "notice", "leave", "leave-tour")
    overlays += ("shoe-card", "close-card", "records")
    areas = {name: area for name, area in layout.areas.items() if name not in overlays}
    areas |= toolbar_row(("odds", "sound", "menu"))
    areas |= {"roads": layout.roads_area} | {
        f"{name} panel": area for name, area in layout.panel_places().items()
    }
    areas |= {f"chip {n}": painting.centred_rect(60, 60).translated(*layout.chip_place(n)) for n in range(7)}
    for side, place in product(("player", "banker"), range(3)):
        x, y, angle = layout.card_place(Side(side), place)
        areas[f"{side} {place}"] = painting.centred_rect(*((162, 116) if angle else (116, 162))).translated(
            x, y
        )
    assert [name for name, area in areas.items() if not painting.grown_rect(window, 0.1).contains(area)] == []
    assert [
        (a, b) for a, b in combinations(areas, 2) if painting.grown_rect(areas[a], -0.1).intersects(areas[b])
    ] == []
    assert window.bottom() - max(area.bottom() for area in areas.values()) < 12
    assert window.right() - max(area.right() for area in areas.values()) < 12
    for spot in layout.spots.values():
        assert QRectF(0, 0, layout.width, layout.rail_bottom).contains(spot.outline().boundingRect())
        assert not [
            name for name in ("lobby", "menu", "coach", "offer") if spot.outline().intersects(areas[name])
        ]


@pytest.mark.parametrize("size", [*LAPTOPS, (1920, 1080), (3440, 1440)])
def test_a_panel_costs_the_table_at_most_a_tenth(size):
    assert layout_for(*size, ("odds",)).scale >= 0.9 * layout_for(*size).scale


@pytest.mark.parametrize(("size", "panels", "large_roads"), list(product(SIZES, PANELS, (False, True))))
def test_the_end_of_shoe_card_covers_nothing_but_the_roads(size, panels, large_roads):
    layout = layout_for(*size, panels, side_bets_of(PRESETS["bonus"]), large_roads)
    card = layout.shoe_summary_area
    assert layout.roads_area.contains(card)
    assert not card.intersects(QRectF(0, 0, layout.width, layout.rail_bottom))
    assert not card.intersects(layout.roads_under_shoe_card)
    assert card.contains(layout.areas["records"]) and card.contains(layout.areas["close-card"])
    assert not layout.areas["records"].intersects(layout.areas["close-card"])


def check_spots(rules, layout):
    placed = layout.spots
    assert sorted(placed) == sorted(rules.bets)
    outlines = {bet: spot.outline() for bet, spot in placed.items()}
    assert [(a, b) for a, b in combinations(placed, 2) if outlines[a].intersects(outlines[b])] == []
    for bet, spot in placed.items():
        assert spot.side is rules.bet(bet).spot
        assert {Side.PLAYER: spot.right < 0, Side.TIE: True, Side.BANKER: spot.left > 0}[spot.side], bet
        assert spot.width > 85 and spot.outer - spot.inner > 42, bet
        assert QRectF(0, 0, layout.width, layout.rail_bottom).contains(outlines[bet].boundingRect())
        for area in (toolbar_row(())["lobby"], layout.areas["dealer"]):
            assert not outlines[bet].intersects(area)


@pytest.mark.parametrize("name", TABLES)
def test_every_spot_lies_on_its_own_side_at_every_size(name):
    for size, panels, large_roads in product(SIZES, PANELS[:2], (False, True)):
        check_spots(TABLES[name], layout_for(*size, panels, side_bets_of(TABLES[name]), large_roads))


@pytest.mark.parametrize(("size", "panels"), list(product(SIZES, PANELS[:2])))
def test_large_roads_cover_much_more_of_the_window(size, panels):
    def pixels(large_roads):
        layout = layout_for(*size, panels, side_bets_of(PRESETS["bonus"]), large_roads)
        return layout.roads_area.width() * layout.roads_area.height() * layout.scale**2

    assert pixels(large_roads=True) > 1.15 * pixels(large_roads=False)


@pytest.mark.parametrize("size", SIZES)
def test_squeezed_cards_lie_on_the_felt_before_their_seat_and_cover_no_face_or_word_of_the_dealers(size):
    for name, panels, large_roads, count, is_person in product(
        ("bonus", "mixed"), PANELS[:2], (False, True), range(1, 8), (False, True)
    ):
        layout = layout_for(*size, panels, side_bets_of(TABLES[name]), large_roads)
        dealers_words = painting.centred_rect(600, 58).translated(*layout.dealer_line)
        for seat, index, sideways, other_sideways in product(range(count), (0, 1), (0, 1), (0, 1)):
            place = squeeze_place(layout, seat, count, is_person=is_person)
            assert place.scale > 1.35 * GRID_SCALE
            assert abs(place.centre.real - layout.seat_place(seat, count)[0]) < place.card_width(sideways=1)
            turn = place.scale * place.rotation * 1j**sideways
            for corner in (
                place.centre_in_pair(index, other_sideways) + each * turn for each in CARD_CORNERS
            ):
                assert 0 < corner.real < layout.width
                assert abs(corner - complex(*layout.arcs.centre)) < layout.arcs.rail_radius + 4
                assert not dealers_words.contains(corner.real, corner.imag)
                assert not layout.areas["leave-tour"].contains(corner.real, corner.imag)


def test_any_choice_of_side_bets_is_laid_out_without_overlap():
    rng = Random(0)
    for _ in range(150):
        rules = Rules(side_bets=usual_side_bets(*rng.sample(list(CATALOGUE), rng.randint(0, 12))))
        check_spots(rules, layout_for(*rng.choice(SIZES), rng.choice(PANELS), side_bets_of(rules)))


def test_an_ultra_wide_window_gives_its_room_to_the_roads():
    def columns(size):
        boards = roads_layout_for(*layout_for(*size).roads_area.size().toTuple()).boards
        return next(board.columns for board in boards if board.road == BIG)

    assert columns((3440, 1440)) >= 1.45 * columns((1920, 1080))


def smallest_texts(table, monkeypatch):
    """Everything that is written on the table as it stands, with its size in pixels. Faces are pictures."""
    written, draw = {}, QPainter.drawText

    def noting(painter, point, text):
        turned = painter.transform()
        written[text] = min(
            written.get(text, 99), painter.font().pixelSize() * abs(turned.determinant()) ** 0.5
        )
        draw(painter, point, text)

    faces = ("chip_stack", "chip", "card_face", "large_card")
    stages = [table.table, *table.table.panels.values()]
    with monkeypatch.context() as patch:
        patch.setattr(QPainter, "drawText", noting)
        for stage in stages:
            drawings = [stage.backdrop((0, 0, 1, 1)), *(sprite.art for sprite in stage.sprites())]
            for drawing in (each for each in drawings if each.draw.__name__ not in faces):
                rasterise(drawing._replace(measure=lambda *_: QRectF(0, 0, 4, 4)), stage.to_widget().m11())
    assert len(written) > 20
    return {text: round(size, 1) for text, size in written.items() if text.strip() and size < 10}


@pytest.mark.parametrize(
    ("name", "language"), slow_but(product(TABLES, [ENGLISH, SIMPLIFIED]), ("macau", ENGLISH))
)
def test_no_text_on_the_felt_is_under_ten_pixels_on_a_laptop(sit, monkeypatch, request, name, language):
    use_language(language)
    request.addfinalizer(lambda: use_language(ENGLISH))
    table = sit(SIX_CARDS, TABLES[name])
    for number in range(6):
        table.presenter.between_rounds(
            lambda game, number=number: game.seats.add(f"Guest {number}", 90_000_00)
        )
    for seat in table.game.seats:
        table.game.buy_in(seat, 90_000_00)
    for seat, bet in product(table.game.seats, table.game.rules.bets):
        table.game.add_chip(seat, bet, table.game.rules.limits(bet)[0])
    table.keys("Space")
    for size, panels in product(LAPTOPS, (False, True)):
        table.window.resize(*size)
        table.window.preferences.change(show_odds=panels, show_chart=panels)
        QApplication.processEvents()
        assert smallest_texts(table, monkeypatch) == {}, (size, panels)


def test_every_window_opens_wholly_on_the_screen(sit):
    table = sit()
    table.window.move(500, 400)
    for name in (*WINDOWS, "roads"):
        window = table.open(name)
        assert window.screen().availableGeometry().contains(window.frameGeometry()), name
        assert window.minimumSizeHint().height() <= 520, name
        assert (window.parent() is None) == (name in ("help", "roads"))
        window.close()
