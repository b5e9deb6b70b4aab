"""What the cheat sheet says, as HTML: the table's bets on the left, and the drawing rules on the right.

The sheet is for printing, so it has dark words on white, unlike the rest of the help.
"""

import html
from collections.abc import Sequence

from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.core.bet_wording import bet_name, full_payout_text, limits_text, wins_when
from baccarat_gui.core.drawing import BANKER_DRAWS_AGAINST, banker_draws, is_natural, player_draws
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.wording import decks_text, join_with_or, natural_reason
from baccarat_gui.i18n import tr
from baccarat_gui.training.tour import CARD_VALUES_TEXT
from baccarat_gui.ui.learning.help.markup import escape_lines, paragraphs
from baccarat_gui.ui.theme.art_colours import (
    CHEAT_SHEET_CELL_FILL,
    CHEAT_SHEET_DRAWS_FILL,
    CHEAT_SHEET_HEADING_FILL,
)
from baccarat_gui.ui.theme.colours import DRAW_CELL_GREEN, INK
from baccarat_gui.ui.theme.fonts import SERIF

CHEAT_SHEET_STYLE = (
    f"td, th, p {{ color: {INK}; }} "
    f"td {{ background: {CHEAT_SHEET_CELL_FILL}; }} "
    f"th {{ background: {CHEAT_SHEET_HEADING_FILL}; }} "
    "td.half { background: white; } "
    "p { margin: 6px 0; } "
    f"h1, h2 {{ font-family: {SERIF}; color: {DRAW_CELL_GREEN}; margin: 0; }}"
)
_DRAWS_CELL = f"<td align=center style='background: {CHEAT_SHEET_DRAWS_FILL}'>●</td>"
_STANDS_CELL = "<td></td>"


def cheat_sheet_title(rules: Rules) -> str:
    return f"{tr('Baccarat')} · {rules.title}"


def cheat_sheet_html(rules: Rules) -> str:
    """Return the whole sheet for a table. Show it with `CHEAT_SHEET_STYLE`."""
    heading = f"<h1 align=center>{html.escape(cheat_sheet_title(rules))}</h1>"
    left_half = f"<td class=half width=50%>{_bets_section(rules)}</td>"
    right_half = f"<td class=half width=50%>{_drawing_rules_section()}</td>"
    return f"{heading}<table width=100% cellpadding=12><tr>{left_half}{right_half}</tr></table>"


def _section_heading(text: str) -> str:
    return f"<h2>{html.escape(text)}</h2>"


def _table(headings: Sequence[str], rows_html: Sequence[str], heading_alignment: str) -> str:
    """Return a table. `headings` are plain text, and each of `rows_html` holds one row's cells."""
    heading_cells = "".join(f"<th align={heading_alignment}>{html.escape(text)}</th>" for text in headings)
    all_rows = "".join(f"<tr>{cells}</tr>" for cells in (heading_cells, *rows_html))
    return f"<table width=100% cellpadding=4 cellspacing=2 style='margin-top: 6px'>{all_rows}</table>"


def _bets_section(rules: Rules) -> str:
    introduction = paragraphs(
        f"{decks_text(rules.decks)} · {limits_text(rules.hand_limits, rules)}",
        tr("The side whose total is closer to 9 wins. On a tie, bets on Player and Banker are returned."),
    )
    notes = paragraphs(
        tr("The house edge is how much of each bet you lose on average. Lower is better for you."),
        tr("No betting system or pattern changes the house edge."),
    )
    return _section_heading(tr("Bets at this table")) + introduction + _bets_table(rules) + notes


def _bets_table(rules: Rules) -> str:
    rows_html = []
    for bet_id, odds in fresh_odds(rules).items():
        name = html.escape(bet_name(bet_id, rules))
        condition = html.escape(wins_when(rules.bet(bet_id)))
        payout = escape_lines(full_payout_text(bet_id, rules, "\n"))
        house_edge = html.escape(format_percent(odds.edge))
        rows_html.append(f"<td><b>{name}</b><br>{condition}</td><td>{payout}</td><td>{house_edge}</td>")
    return _table((tr("Bet"), tr("Payout"), tr("House edge")), rows_html, heading_alignment="left")


def _drawing_rules_section() -> str:
    how_to_read_chart = tr(
        "Find Banker's total on the left, and the value of Player's third card along the top. "
        "Banker draws if there is a dot. Use the column “None” if Player did not draw."
    )
    explanation = paragraphs(
        tr(CARD_VALUES_TEXT), f"{natural_reason()} {_player_rule_text()}", how_to_read_chart
    )
    return _section_heading(tr("Drawing rules")) + explanation + _banker_chart()


def _player_rule_text() -> str:
    totals = [total for total in range(10) if not is_natural(total)]
    drawing_totals = [str(total) for total in totals if player_draws(total)]
    standing_totals = [str(total) for total in totals if not player_draws(total)]
    return tr(
        "Otherwise, Player draws a third card on a total of {drawing}, and stands on {standing}.",
        drawing=join_with_or(drawing_totals),
        standing=join_with_or(standing_totals),
    )


def _banker_chart() -> str:
    """Return a row for each of Banker's totals, with a dot under each third card against which it draws."""
    card_values = range(10)
    headings = [tr("Banker"), tr("None")] + [str(value) for value in card_values]
    rows_html = []
    for banker_total in BANKER_DRAWS_AGAINST:
        cells = f"<th>{banker_total}</th>"
        for third_card in (None, *card_values):
            cells += _DRAWS_CELL if banker_draws(banker_total, third_card) else _STANDS_CELL
        rows_html.append(cells)
    return _table(headings, rows_html, heading_alignment="center")
