"""The events that come with the game, and the name under which any event is shown."""

from baccarat_gui.core.main_bets import BankerRule
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.tournament.format import TournamentFormat

_STANDARD_NAME = translatable("Standard")
# The standard format needs no name of its own. The next two follow the rule sheets of real events.
SHIPPED_EVENTS: dict[str, TournamentFormat] = {
    "standard": TournamentFormat(),
    "commission-free": TournamentFormat(
        name=translatable("Commission-free"), banker=BankerRule.SIX_PAYS_HALF, seconds=60
    ),
    "fourteen-hands": TournamentFormat(
        name=translatable("Fourteen hands"),
        banker=BankerRule.THREE_CARD_7_PUSHES,
        hands=14,
        starting_chips=5_000,
    ),
    "table-maximum": TournamentFormat(name=translatable("Table maximum"), max_bet=1_000),
    "seven-seats": TournamentFormat(
        name=translatable("Seven seats"),
        seats=7,
        starting_chips=2_500,
        min_bet=25,
        bet_step=25,
        tie_beside=True,
    ),
}


def shipped_event_names() -> list[str]:
    """Return the shipped events' names, in English and in the game's language. No other may have one."""
    english_names = [event.name or _STANDARD_NAME for event in SHIPPED_EVENTS.values()]
    return [*english_names, *map(tr, english_names)]


def event_name(format: TournamentFormat) -> str:
    """Return an event's name as it is shown. A name that the person chose is never translated."""
    if not format.name:
        return tr(_STANDARD_NAME) if format.is_standard else tr("Custom format")
    return tr(format.name) if format in SHIPPED_EVENTS.values() else format.name
