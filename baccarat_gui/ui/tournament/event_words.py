"""An event's rules in a few words each."""

from baccarat_gui.core.bet_wording import banker_terms
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.tournament.format import TournamentFormat

# This goes between short facts that share a line.
SEPARATOR = "  ·  "
_STANDARD = TournamentFormat()


def basic_rules(format: TournamentFormat, stage: int = 0) -> list[str]:
    """Return a stage's hands, chips, limits and secret bets, and how many of its players advance."""
    if format.secret_bets:
        secret_bets = tr_plural("{count} secret bet", "{count} secret bets", format.secret_bets)
    else:
        secret_bets = tr("No secret bets")
    places = format.places_at(stage)
    if places == 1:
        aim = tr("{seats} players, 1 winner", seats=format.seats)
    else:
        aim = tr("{count} of {seats} advance", count=places, seats=format.seats)
    hands = tr_plural("{count} hand", "{count} hands", format.hands)
    chips = tr_plural("{count} chip", "{count} chips", format.starting_chips)
    return [hands, chips, _limits(format), secret_bets, aim]


def _limits(format: TournamentFormat) -> str:
    if format.max_bet:
        return tr("Bet {least} to {most}", least=f"{format.min_bet:,}", most=f"{format.max_bet:,}")
    return tr("Bet {least} or more", least=f"{format.min_bet:,}")


def unusual_rules(format: TournamentFormat) -> list[str]:
    """Return the payouts, the step, the Tie beside a bet and the clock, wherever they are not standard."""
    rules = []
    if banker_terms(format.rules) != banker_terms(_STANDARD.rules):
        rules.append(banker_terms(format.rules))
    if format.tie_pays != _STANDARD.tie_pays:
        rules.append(tr("Tie pays {payout} to 1", payout=format.tie_pays))
    if format.bet_step != _STANDARD.bet_step:
        rules.append(tr("Steps of {step}", step=f"{format.bet_step:,}"))
    if format.tie_beside:
        rules.append(tr("Tie beside a main bet"))
    if format.seconds:
        rules.append(tr_plural("{count} second to bet", "{count} seconds to bet", format.seconds))
    return rules


def stages_sentence(format: TournamentFormat) -> str:
    """Return a sentence that says which stages an event has."""
    sentences = (
        tr("Play a single table."),
        tr("Play a heat and a final."),
        tr("Play a heat, a semi-final and a final."),
        tr("Play four stages, from a heat to the final."),
        tr("Play five stages, from a heat to the final."),
    )
    return sentences[format.stages - 1]


def rule_sheet(format: TournamentFormat) -> dict[str, str]:
    """Return every rule of an event under its caption, except for the stages."""
    clock = tr_plural("{count} second", "{count} seconds", format.seconds)
    return {
        tr("Players at the table"): str(format.seats),
        tr("Players who advance"): str(format.advancing),
        tr("Hands in each stage"): str(format.hands),
        tr("Time to bet"): clock if format.seconds else tr("No clock"),
        tr("Starting chips"): f"{format.starting_chips:,}",
        tr("Minimum bet"): f"{format.min_bet:,}",
        tr("Maximum bet"): f"{format.max_bet:,}" if format.max_bet else tr("None"),
        tr("Bets in steps of"): f"{format.bet_step:,}",
        tr("Secret bets"): str(format.secret_bets),
        tr("Banker"): banker_terms(format.rules),
        tr("Tie pays"): tr("{pay} to 1", pay=format.tie_pays),
        tr("Tie beside a main bet"): tr("Allowed") if format.tie_beside else tr("Not allowed"),
    }
