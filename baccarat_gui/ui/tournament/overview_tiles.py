"""The tiles of the Tournaments page's overview: the banner, the opponents and the past results."""

from collections.abc import Callable, Sequence

from baccarat_gui.i18n import tr
from baccarat_gui.storage.tournaments import TournamentResult, best_result
from baccarat_gui.tournament.format import OpponentStrength, TournamentFormat
from baccarat_gui.tournament.shipped_events import event_name
from baccarat_gui.tournament.tournament import Tournament, place_words
from baccarat_gui.ui.art.painting import RIGHT
from baccarat_gui.ui.art.tiles import SizedDrawing, fitted_drawing, sized_drawing, tile_background
from baccarat_gui.ui.theme.colours import GOLD
from baccarat_gui.ui.tournament import pictures, words
from baccarat_gui.ui.tournament.event_words import SEPARATOR, basic_rules, stages_sentence, unusual_rules
from baccarat_gui.ui.tournament.opponent_words import PLAYING_STYLES
from baccarat_gui.ui.widgets.labels import iso_date_text, label, set_role, shrinkable
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row
from baccarat_gui.ui.widgets.pages import page_button
from baccarat_gui.ui.widgets.tile_list import TileList
from baccarat_gui.ui.widgets.tiles import TILE_PADDING, ArtView, Tile, icon_view

# The court cards whose faces stand for each strength of opponents: jacks, queens and kings.
_FACES = {
    OpponentStrength.CASUAL: ("JH", "JD", "JC"),
    OpponentStrength.SOLID: ("QH", "QD", "QC"),
    OpponentStrength.EXPERT: ("KH", "KS", "KC"),
}


class TournamentBanner(ArtView):
    """The large tile that offers a new tournament, or the one that is in progress."""

    def __init__(
        self, play: Callable[[], object], open_events: Callable[[], object], give_up: Callable[[], object]
    ) -> None:
        self._eyebrow = label(role="eyebrow")  # An eyebrow is the small line of capitals above a title.
        self.title = label(role="hero")
        self._summary = label(role="lead", wrap=True)
        self._event = shrinkable(label(role="strong"))
        self._rules = label(wrap=True)
        self._play_button = page_button("play", "", play, main=True)
        self._events_button = page_button("events", "", open_events)
        self._give_up_button = page_button("give-up", tr("Give up…"), give_up)
        buttons = row(self._play_button, self._events_button, self._give_up_button, STRETCH, spacing=12)
        event = column(self._event, self._rules, spacing=2)
        event.setContentsMargins(0, 4, 0, 8)
        text = column(self._eyebrow, self.title, self._summary, STRETCH, event, STRETCH, buttons, spacing=5)
        cup = ArtView(fitted_drawing(pictures.cup(), RIGHT), min_size=(150, 236))
        layout = row(text, cup, margin=TILE_PADDING + 6)
        # The text takes three quarters of the width, and the cup takes the rest.
        layout.setStretch(0, 3)
        layout.setStretch(1, 1)
        super().__init__(tile_background("burgundy", GOLD), layout)

    def offer_tournament(self, format: TournamentFormat) -> None:
        """Invite the person to begin a tournament in this format."""
        if format.is_standard:
            summary = tr("Play a heat, a semi-final and a final. Each takes about five minutes.")
        else:
            summary = stages_sentence(format)
        self._events_button.setText(tr("Change the event"))
        self._play_button.setText(tr("Take a seat"))
        self._set_text(
            eyebrow=tr("Finish with the most chips"),
            title=tr("Play a tournament"),
            summary=summary,
            format=format,
        )
        self._give_up_button.hide()

    def show_tournament(self, tournament: Tournament) -> None:
        """Say where a tournament in progress stands, and invite the person to continue it."""
        stage = tournament.current_table
        # If a stage is over and the tournament is not, the person has advanced.
        progress = tr("You advance") if stage.is_over else words.hand_name(stage.state)
        chips = stage.state.stacks[stage.persons_seat]
        standing = tr("{chips} chips, {place}", chips=f"{chips:,}", place=place_words(stage.place))
        self._play_button.setText(tr("Continue"))
        self._events_button.setText(tr("Events"))
        self._set_text(
            eyebrow=tr("Your tournament in progress"),
            title=tournament.stage_name,
            summary=SEPARATOR.join((words.opponents_name(tournament.strength), progress, standing)),
            format=tournament.format,
            stage=tournament.stage,
        )
        self._give_up_button.show()

    def _set_text(
        self, *, eyebrow: str, title: str, summary: str, format: TournamentFormat, stage: int = 0
    ) -> None:
        event = tr("Event: {name}", name=event_name(format))
        lines = (basic_rules(format, stage), unusual_rules(format))
        rules_text = "\n".join(SEPARATOR.join(rules) for rules in lines if rules)
        self._event.setText(event)
        self._eyebrow.setText(eyebrow.upper())
        self.title.setText(title)
        self._summary.setText(summary)
        self._rules.setText(rules_text)
        for button in (self._play_button, self._events_button, self._give_up_button):
            button.setAccessibleDescription(f"{title}. {summary} {event}. {rules_text}")


class OpponentsTile(Tile):
    """One strength of opponents, with the person's best result against them. It works as a radio button."""

    def __init__(self, strength: OpponentStrength) -> None:
        self._name = label(strength.label, "tile-title")
        self._playing_style = label(tr(PLAYING_STYLES[strength]), "note", wrap=True)
        self._best_result = label(role="bold", wrap=True)
        self._radio_mark = icon_view(pictures.radio_mark(selected=False), 24, 24)
        self._cup = icon_view(pictures.cup(), 26, 28)
        faces = ArtView(
            fitted_drawing(pictures.three_faces(_FACES[strength]), RIGHT, max_scale=1), min_size=(120, 84)
        )
        heading = row(self._radio_mark, self._name, faces)
        result_row = row(self._cup, self._best_result)
        layout = column(heading, self._playing_style, result_row, margin=TILE_PADDING - 2, spacing=6)
        layout.setStretch(0, 1)
        # A press needs no action of its own, because the overview listens for the tile being selected.
        super().__init__(f"strength-{strength}", tile_background(), lambda: None, layout)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.toggled.connect(self._show_radio_mark)

    def _show_radio_mark(self, selected: bool) -> None:
        self._radio_mark.set_drawing(fitted_drawing(pictures.radio_mark(selected)))

    def show_results(self, results: Sequence[TournamentResult]) -> None:
        """Show the best of the person's results against these opponents, with a cup if it was a win."""
        best = best_result(results)
        if best:
            text = tr("Your best  ·  {result}", result=best.words)
        elif results:
            text = tr("No result yet in the standard format")
        else:
            text = tr("Not played yet")
        has_won = best is not None and best.finish.is_champion(best.format)
        self._best_result.setText(text)
        set_role(self._best_result, "status" if has_won else "bold")
        self._cup.setVisible(has_won)
        self.describe(self._name.text(), f"{self._playing_style.text()} {text}")


class PastTournaments(TileList[TournamentResult]):
    """The list of finished tournaments. Pressing one opens its review."""

    min_tile_width = 280
    tile_height = 96

    def __init__(self, open_review: Callable[[int], None]) -> None:
        super().__init__(tr("Past tournaments"), lambda result: open_review(result.number))

    def tile_drawing(self, item: TournamentResult) -> SizedDrawing:
        facts = pictures.PastTileFacts(
            result=item.words,
            event=event_name(item.format),
            details=SEPARATOR.join(_day_and_opponents(item)),
            stages=item.format.stages,
            stages_passed=item.stages_passed,
        )
        return sized_drawing(pictures.past_tournament, facts)

    def item_text(self, item: TournamentResult) -> str:
        return ". ".join((item.words, event_name(item.format), *_day_and_opponents(item)))


def _day_and_opponents(result: TournamentResult) -> tuple[str, str]:
    return iso_date_text(result.started_at), words.opponents_name(result.strength)
