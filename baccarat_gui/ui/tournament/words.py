"""The sentences and captions that describe a tournament, at its table and in the lobby."""

from collections.abc import Iterable

from baccarat_gui.game.seats import figure_name
from baccarat_gui.i18n import tr, tr_plural, translatable
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.format import OpponentStrength, TournamentFormat
from baccarat_gui.tournament.hand_flow import seat_colour_index
from baccarat_gui.tournament.results import results_joined_by_or
from baccarat_gui.tournament.stage_state import StageState
from baccarat_gui.tournament.tournament import (
    PERSON,
    Tournament,
    TournamentTable,
    place_words,
)
from baccarat_gui.ui.theme.colours import SEAT_COLOURS
from baccarat_gui.ui.tournament.draft import TournamentBetDraft
from baccarat_gui.ui.tournament.event_words import SEPARATOR, format_words
from baccarat_gui.ui.tournament.markers import StageNotice
from baccarat_gui.ui.tournament.standings import RESULTS, CutoffPosition, Standings

# How each strength of opponents plays. Pass the text to `tr` when it is shown.
PLAYING_STYLES = {
    OpponentStrength.CASUAL: translatable("They bet on a whim, and ignore everyone's chips."),
    OpponentStrength.SOLID: translatable("They bet small, then chase or protect a lead."),
    OpponentStrength.EXPERT: translatable("They work out the best bets for the last few hands."),
}


def about_an_opponent(strength: OpponentStrength) -> tuple[str, str]:
    """Return two texts about an opponent: how it plays, and that it cannot cheat."""
    playing_style = tr(PLAYING_STYLES[strength])
    fairness = tr("Opponents see only what you see. They cannot see the next cards or your secret bets.")
    return playing_style, fairness


def opponents_name(strength: OpponentStrength) -> str:
    """Return a name for the field, such as "Expert opponents"."""
    return tr("{strength} opponents", strength=strength.label)


def aim(places: int) -> str:
    """Return what the players of a stage compete for, when so many of them advance."""
    if places == 1:
        return tr("Most chips wins")
    return tr("The top {count} advance", count=places)


def hand_name(state: StageState) -> str:
    """Return which hand is being played, such as "Hand 3 of 18" or "Last hand"."""
    if state.is_extra_hand:
        return tr("Extra hand")
    if state.hands_left == 1:
        return tr("Last hand")
    return tr("Hand {hand} of {hands}", hand=state.hand, hands=state.format.hands)


def status(state: StageState) -> str:
    """Return how many hands are left, followed by the aim. A stage that is over has only its aim."""
    if not state.playing:
        return aim(state.advancing)
    if state.hands_left > 1:
        hands_left = tr_plural("{count} hand left", "{count} hands left", state.hands_left)
    else:
        hands_left = hand_name(state)
    return SEPARATOR.join((hands_left, aim(state.advancing)))


def latest_bet(stage: TournamentTable) -> str:
    """Return who made the latest bet on this hand. Before the first bet, explain how the hand begins."""
    state = stage.state
    seats_with_bets = [seat for seat in state.playing if state.bets[seat]]
    if not seats_with_bets:
        if state.is_extra_hand:
            return tr("You are tied for the last place that advances, so you play an extra hand.")
        return tr("Players bet in turn, starting at the white marker. A bet cannot be changed.")

    seat = seats_with_bets[-1]
    bet = state.bets[seat]
    assert bet is not None
    figure = stage.figures[seat]
    if figure == PERSON:
        return tr("You bet {bet}.", bet=bet.words)
    if bet.secret:
        return tr("{name} makes a secret bet.", name=figure_name(figure))
    return tr("{name} bets {bet}.", name=figure_name(figure), bet=bet.words)


def bet_button_text(draft: TournamentBetDraft | None, bet: TournamentBet | None) -> str:
    """Return the main button's text on the person's turn: the `bet` to make, or what `draft` still lacks."""
    if bet is None:
        if draft and draft.side:
            return tr("Choose a bet size")
        return tr("Click Player, Banker or Tie on the table")
    if bet.secret:
        return tr("Bet {bet}, in secret", bet=bet.words)
    return tr("Bet {bet}", bet=bet.words)


def headline(
    stage: TournamentTable, state: StageState, standings: Standings, *, is_dealing_with_open_bets: bool
) -> tuple[str, str]:
    """Return a caption and the large words that go with it.

    They usually give the person's place. While the last hand is dealt with every bet in view, they say
    which result the person needs.
    """
    if is_dealing_with_open_bets and state.hands_left == 1 and not standings.winner:
        positions = [prospect.position for prospect in standings.persons_prospects]
        return _what_is_needed(positions, is_final=state.advancing == 1)

    if standings.winner:
        state = state.after(next(r for r in state.format.results if r.winner is standings.winner))
    place = state.place(stage.persons_seat)
    is_shared = any(
        state.place(seat) == place for seat in range(stage.state.format.seats) if seat != stage.persons_seat
    )
    if is_shared:
        return tr("Your place"), tr("Joint {place}", place=place_words(place))
    return tr("Your place"), place_words(place)


def _what_is_needed(positions: list[CutoffPosition], *, is_final: bool) -> tuple[str, str]:
    """Return the headline for the last hand, given where each of `RESULTS` would leave the person."""
    good_results = [
        result
        for result, position in zip(RESULTS, positions, strict=True)
        if position is CutoffPosition.ABOVE
    ]
    if len(good_results) == len(RESULTS):
        outcome = tr("You are champion") if is_final else tr("You advance")
        return tr("Whatever happens"), outcome
    if good_results:
        caption = tr("You win if the result is") if is_final else tr("You advance if the result is")
        return caption, results_joined_by_or(
            [r for r in TournamentFormat().results if r.winner in good_results]
        )
    if CutoffPosition.LEVEL in positions:
        return tr("Your best hope is"), tr("An extra hand")
    outcome = tr("You cannot win") if is_final else tr("You are out")
    return tr("Whatever happens"), outcome


def tip(state: StageState) -> str:
    """Return general advice for the early hands, or for the closing ones."""
    if state.hands_left > 5:
        return tr("Bet small in the early hands, and save your secret bet for the end.")
    return tr(
        "If you lead, bet on the same side as the player just behind you. If you trail, bet "
        "against the leader, and bet enough to pass the cutoff."
    )


def opening_notice(tournament: Tournament, portrait: str) -> StageNotice:
    """Return the notice that opens a stage. The very first one explains the rules."""
    is_first_stage_ever = tournament.number <= 1 and tournament.stage == 0
    if is_first_stage_ever:
        return _rules_notice(tournament.format)
    stage = tournament.current_table
    return StageNotice(
        tournament.stage_name,
        (format_words(tournament.format, tournament.stage),),
        faces=_faces(stage, range(stage.state.format.seats), portrait),
    )


def _rules_notice(format: TournamentFormat) -> StageNotice:
    """Return the notice that explains a tournament to somebody who has never played one."""
    chips_rule = tr(
        "Six players start with {chips} chips each, and all bet on the same cards.",
        chips=f"{format.starting_chips:,}",
    )
    button_rule = tr("The player with the white marker bets first. A bet cannot be changed.")
    secret_rule = tr("Use up a blue card to hide one bet from the other players.")
    ranking_rule = tr(
        "After hand {hands}, players are ranked by their chips. {aim}.",
        hands=format.hands,
        aim=aim(format.advancing),
    )
    # Each rule follows the name of the picture that is drawn beside it.
    rules = [("chips", chips_rule), ("button", button_rule)]
    if format.secret_bets:
        rules.append(("secret", secret_rule))
    rules.append(("cup", ranking_rule))
    reassurance = tr("Tournament chips only keep score. Your own balance does not change.")
    return StageNotice(tr("How a tournament works"), (reassurance,), rules=tuple(rules))


def closing_notice(tournament: Tournament, portrait: str) -> StageNotice:
    """Return the notice that closes a stage, which says whether the person won, advanced or is out."""
    if tournament.given_up:
        return StageNotice(tr("Given up"), (format_words(tournament.format),))

    stage = tournament.current_table
    state = stage.state
    finish = tournament.finish
    standing = tr(
        "You finish {place}, with {chips} chips.",
        place=place_words(stage.place),
        chips=f"{state.stacks[stage.persons_seat]:,}",
    )
    if finish and finish.is_champion(tournament.format):
        victory = tr(
            "You won the tournament against {strength} opponents.", strength=tournament.strength.label
        )
        return StageNotice(tr("Champion"), (standing, victory), is_champion=True)
    if stage.has_advanced:
        advancing_seats = state.ranking[: state.advancing]
        return StageNotice(tr("You advance"), (standing,), faces=_faces(stage, advancing_seats, portrait))
    title = finish.words(tournament.format) if finish else ""
    ending = tr("Your tournament ends here.")
    return StageNotice(title, (f"{standing} {ending}",), faces=_faces(stage, state.ranking, portrait))


def _faces(stage: TournamentTable, seats: Iterable[int], portrait: str) -> tuple[tuple[str, str], ...]:
    """Return the face and the colour of each of these seats. `portrait` is the person's face."""
    return tuple(
        (stage.figures[seat] or portrait, SEAT_COLOURS[seat_colour_index(stage.figures, seat)])
        for seat in seats
    )
