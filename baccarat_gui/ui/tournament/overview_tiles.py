"""The tiles at the top of the Tournaments page."""

from collections.abc import Callable, Sequence

from baccarat_gui.i18n import tr
from baccarat_gui.storage.tournaments import Past, best_result
from baccarat_gui.tournament.event import FINAL, Tournament, place_words, stage_name
from baccarat_gui.tournament.format import Format, Strength
from baccarat_gui.ui.art.base import RIGHT
from baccarat_gui.ui.art.tiles import Drawing, fitted, ground, sized
from baccarat_gui.ui.theme import GOLD
from baccarat_gui.ui.tournament import pictures, words
from baccarat_gui.ui.widgets.kit import STRETCH, column, day_words, label, row, set_role
from baccarat_gui.ui.widgets.pages import page_button
from baccarat_gui.ui.widgets.tile_list import TileList
from baccarat_gui.ui.widgets.tiles import PADDING, ArtView, Tile, icon

_FACES = {
    Strength.CASUAL: ("JH", "JD", "JC"),
    Strength.SOUND: ("QH", "QD", "QC"),
    Strength.EXPERT: ("KH", "KS", "KC"),
}
_SEPARATOR = "  ·  "


class TournamentBanner(ArtView):
    """Offers a new tournament, or the one that is in progress."""

    def __init__(
        self, play: Callable[[], object], edit_format: Callable[[], object], give_up: Callable[[], object]
    ) -> None:
        self._eyebrow = label(role="eyebrow")
        self.title = label(role="hero")
        self._summary = label(role="lead", wrap=True)
        self._format = label(wrap=True)
        self._play = page_button("play", "", play, main=True)
        self._edit_format = page_button("format", tr("Change the format…"), edit_format)
        self._give_up = page_button("give-up", tr("Give up…"), give_up)
        buttons = row(self._play, self._edit_format, self._give_up, STRETCH, spacing=12)
        text = column(self._eyebrow, self.title, self._summary, self._format, STRETCH, buttons, spacing=5)
        layout = row(text, ArtView(fitted(pictures.cup(), RIGHT), least=(150, 236)), margin=PADDING + 6)
        layout.setStretch(0, 3)
        layout.setStretch(1, 1)
        super().__init__(ground("burgundy", GOLD), layout)

    def offer_tournament(self, format: Format) -> None:
        if format == Format():
            summary = tr("Play a heat, a semi-final and a final. Each takes about five minutes.")
        else:
            summary = tr("Play a heat, a semi-final and a final, in your own format.")
        self._play.setText(tr("Take a seat"))
        self._show(tr("Finish with the most chips"), tr("Play a tournament"), summary, format)
        self._give_up.hide()
        self._edit_format.show()

    def show_tournament(self, tournament: Tournament) -> None:
        now = tournament.now
        hand = tr("You advance") if now.is_over else words.hand_name(now.table)
        chips = f"{now.table.stacks[now.me]:,}"
        standing = tr("{chips} chips, {place}", chips=chips, place=place_words(now.place))
        summary = _SEPARATOR.join((words.opponents(tournament.strength), hand, standing))
        self._play.setText(tr("Continue"))
        self._show(
            tr("Your tournament in progress"), stage_name(tournament.stage), summary, tournament.format
        )
        self._edit_format.hide()
        self._give_up.show()

    def _show(self, eyebrow: str, title: str, summary: str, format: Format) -> None:
        self._eyebrow.setText(eyebrow.upper())
        self.title.setText(title)
        self._summary.setText(summary)
        self._format.setText(words.format_words(format))
        for button in (self._play, self._edit_format, self._give_up):
            button.setAccessibleDescription(f"{title}. {summary} {self._format.text()}")


class OpponentsTile(Tile):
    """One strength of opponents, with the best result against them. It works as a radio button."""

    def __init__(self, strength: Strength) -> None:
        self._name = label(strength.label, "tile-title")
        self._style = label(tr(words.STRENGTHS[strength]), "note", wrap=True)
        self._best = label(role="bold", wrap=True)
        self._mark = icon(pictures.radio_mark(False), 24, 24)
        self._cup = icon(pictures.cup(), 26, 28)
        faces = ArtView(fitted(pictures.three_faces(_FACES[strength]), RIGHT, most=1), least=(120, 84))
        heading = row(self._mark, self._name, faces)
        layout = column(heading, self._style, row(self._cup, self._best), margin=PADDING - 2, spacing=6)
        layout.setStretch(0, 1)
        super().__init__(f"strength-{strength}", ground(), lambda: None, layout)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.toggled.connect(self._show_mark)

    def _show_mark(self, checked: bool) -> None:
        self._mark.set_drawing(fitted(pictures.radio_mark(checked)))

    def show_results(self, tournaments: Sequence[Past]) -> None:
        best = best_result(tournaments)
        if best:
            result = tr("Your best  ·  {result}", result=best.words)
        elif tournaments:
            result = tr("No result yet in the standard format")
        else:
            result = tr("Not played yet")
        won = best is not None and best.finish == (FINAL, 1)
        self._best.setText(result)
        set_role(self._best, "status" if won else "bold")
        self._cup.setVisible(won)
        self.describe(self._name.text(), f"{self._style.text()} {result}")


class PastTournaments(TileList[Past]):
    """Pressing one opens its review."""

    narrowest = 280

    def __init__(self, review: Callable[[int], None]) -> None:
        super().__init__(tr("Past tournaments"), lambda past: review(past.number))

    def drawing(self, item: Past) -> Drawing:
        return sized(
            pictures.past_tournament, item.words, _SEPARATOR.join(_details(item)), item.stages_passed
        )

    def words(self, item: Past) -> str:
        return ". ".join((item.words, *_details(item)))


def _details(past: Past) -> list[str]:
    details = [day_words(past.started_at), past.strength.label]
    if past.format != Format():
        details.append(tr("Custom format"))
    return details
