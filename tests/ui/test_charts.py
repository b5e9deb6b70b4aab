"""The one chart puts each value where its axes say, whatever the data."""

import pytest
from PySide6.QtGui import QColor

from baccarat_gui.ui.widgets import chart_plot
from baccarat_gui.ui.widgets.chart_plot import round_step
from baccarat_gui.ui.widgets.charts import Chart

RED, BLUE = "#ff0000", "#0000ff"


@pytest.fixture
def chart(qtbot):
    made = Chart("Title", "Hands")
    qtbot.addWidget(made)
    made.resize(600, 400)
    return made


def rows_of(chart, shade):
    """The rows of pixels in which the chart shows this colour."""
    image, wanted = chart.grab().toImage(), QColor(shade).rgb()
    return [
        y
        for y in range(image.height())
        if any(image.pixel(x, y) == wanted for x in range(0, image.width(), 3))
    ]


def labels(chart, monkeypatch):
    """Each text on the axes, with its height in the plot."""
    written = {}
    monkeypatch.setattr(
        chart_plot, "draw_text", lambda _, text, x, y, *rest, **named: written.setdefault(text, y)
    )
    chart.grab()
    return written


@pytest.mark.parametrize(("least", "step"), [(0.013, 0.02), (1, 1), (1.1, 2), (3, 5), (7, 10), (4100, 5000)])
def test_an_axis_steps_by_round_numbers(least, step):
    assert round_step(least) == pytest.approx(step)


def test_bars_start_at_zero_so_their_heights_are_in_proportion(chart: Chart):
    chart.add_bars([1], [1000_00], RED)
    chart.add_bars([2], [900_00], BLUE)
    tall, short = rows_of(chart, RED), rows_of(chart, BLUE)
    assert tall[-1] == short[-1]
    assert len(short) / len(tall) == pytest.approx(0.9, abs=0.01)


def test_a_line_lies_level_with_its_amount_on_the_axis(chart: Chart, monkeypatch):
    chart.add_line([0, 10], [-200_00, -200_00], RED, width=3)
    chart.add_line([0, 10], [400_00, 400_00], BLUE, width=3)
    written = labels(chart, monkeypatch)
    drawn_apart = rows_of(chart, RED)[0] - rows_of(chart, BLUE)[0]
    assert drawn_apart == pytest.approx(written["−$200"] - written["$400"], abs=1.5)
    assert written["$0"] == pytest.approx(written["−$200"] - drawn_apart / 3, abs=1)


@pytest.mark.parametrize(
    ("x", "y"),
    [([], []), ([5], [0]), ([0, 1], [7_00, 7_00]), ([0, 10**9], [-(10**15), 10**15]), ([0, 1], [0, 1])],
)
def test_any_data_is_drawn_at_any_size_with_few_labels(chart: Chart, monkeypatch, x, y):
    chart.add_line(x, y, RED)
    chart.add_band(x, y, y, BLUE)
    for size in ((600, 400), (10, 10), (3000, 200)):
        chart.resize(*size)
        count = len(labels(chart, monkeypatch))
        assert 2 <= count <= 60 if x else count == 0


def test_clearing_removes_the_lines_and_takes_up_the_new_currency(chart: Chart, monkeypatch):
    chart.add_line([0, 1], [0, 500_00], RED, width=3)
    chart.clear("€")
    chart.add_line([0, 1], [0, 500_00], BLUE, width=3)
    assert rows_of(chart, RED) == [] and "€500" in labels(chart, monkeypatch)


def test_a_short_chart_still_has_a_scale(chart: Chart, monkeypatch):
    chart.add_line([0, 10], [-390_00, 390_00], RED)
    chart.resize(600, 150)
    assert {"−$200", "$0", "$200"} <= labels(chart, monkeypatch).keys()
