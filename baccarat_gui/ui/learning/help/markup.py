"""The pieces of HTML that the help is built from.

Every function returns HTML. Text parameters are escaped here, except those whose names end in `_html`.
"""

import html
from collections.abc import Iterable, Sequence

from baccarat_gui.ui.theme.colours import FIELD, GOLD


def escape_lines(text: str) -> str:
    """Escape a text, and keep its line breaks."""
    return html.escape(text).replace("\n", "<br>")


def paragraphs(*texts: str) -> str:
    return "".join(f"<p>{html.escape(text)}</p>" for text in texts)


def subheading(text: str) -> str:
    return f"<h3>{html.escape(text)}</h3>"


def gold_heading(text: str) -> str:
    """Return a small heading, for words that stand beside a picture."""
    return f"<b style='color: {GOLD}'>{html.escape(text)}</b>"


def numbered_list(*texts: str) -> str:
    items = "".join(f"<li>{html.escape(text)}</li>" for text in texts)
    return f"<ol>{items}</ol>"


def bullet_list(*texts: str) -> str:
    items = "".join(f"<li>{html.escape(text)}</li>" for text in texts)
    return f"<ul>{items}</ul>"


def text_table(
    rows: Iterable[Sequence[str]], headings: Sequence[str] = (), first_column_width: str = ""
) -> str:
    """Return a table whose first column is bold. `first_column_width` is a share, such as "33%"."""
    rows_html = ""
    if headings:
        heading_cells = [
            f"<th align=left style='color: {GOLD}'>{html.escape(text)}</th>" for text in headings
        ]
        rows_html += f"<tr>{''.join(heading_cells)}</tr>"
    width_attribute = f" width={first_column_width}" if first_column_width else ""
    for first_text, *other_texts in rows:
        first_cell = f"<td{width_attribute}><b>{escape_lines(first_text)}</b></td>"
        other_cells = "".join(f"<td>{escape_lines(text)}</td>" for text in other_texts)
        rows_html += f"<tr bgcolor={FIELD}>{first_cell}{other_cells}</tr>"
    return f"<table width=100% cellpadding=6 cellspacing=2>{rows_html}</table>"


def on_its_own_line(image_html: str) -> str:
    """Return a paragraph for a picture. The usual line spacing would leave a large gap under it."""
    return f"<p style='line-height: 100%'>{image_html}</p>"


def side_by_side(image_html: str, words_html: str) -> str:
    """Return a picture with words to its right."""
    return f"<table cellpadding=6><tr><td>{image_html}</td><td valign=middle>{words_html}</td></tr></table>"
