"""A person's choices that are not rules of the table."""

from dataclasses import dataclass

from baccarat_gui.game.seats import STARTING_BANKROLL


@dataclass(frozen=True)
class Preferences:
    speed: str = "normal"
    starting_bankroll: int = STARTING_BANKROLL
    squeeze: bool = False
    place_cut: bool = False
    explain_draws: bool = True  # whether the dealer says why each hand draws or stands
    felt: str = "green"
    card_back: str = "crimson"
    four_colours: bool = False
    road_shapes: bool = False
    volume: int = 60
    muted: bool = False
    voice: bool = False
    large_roads: bool = False
    coach: bool = True
    reopen: str = ""  # the command that opens the table in play, if that is not the ordinary one
    bead_style: str = "letters"
    show_odds: bool = False
    show_chart: bool = False
    show_count: bool = False
    counted_bet: str = ""
    tour_offered: bool = False
    language: str = ""  # the system's
    active_seat: int = 0
    window_width: int = 0
    window_height: int = 0
    window_maximised: bool = False
