"""What is said of a tournament, at the table and in the lobby."""

from dataclasses import replace

from baccarat_gui.game.seats import figure_name
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.tournament.event import FINAL, Sitting, Tournament, place_words, stage_name
from baccarat_gui.tournament.format import Bet, Format, Strength
from baccarat_gui.tournament.table import CLOSING_HANDS, Table
from baccarat_gui.ui.theme import SEAT_COLOURS
from baccarat_gui.ui.tournament.draft import Draft
from baccarat_gui.ui.tournament.markers import Notice
from baccarat_gui.ui.tournament.standings import RESULTS, Board, Fate, colour_of

STRENGTHS = {
    Strength.CASUAL: translatable("They bet on a whim, and never look at the stacks."),
    Strength.SOUND: translatable("They bet small, then chase or cover at the end."),
    Strength.EXPERT: translatable("They work out the odds of the closing hands."),
}


def about_a_rival(strength: Strength) -> tuple[str, str]:
    return tr(STRENGTHS[strength]), tr("A rival sees what you see: no card to come, and no secret bet.")


def opponents(strength: Strength) -> str:
    return tr("{strength} opponents", strength=strength.label)


def aim(advance: int) -> str:
    return tr("The top stack wins") if advance == 1 else tr("The top {count} go on", count=advance)


def format_words(format: Format) -> str:
    limits = (
        f"{format.least:,} – {format.most:,}"
        if format.most
        else tr("{least} and up", least=f"{format.least:,}")
    )
    parts = (
        tr("Hands: {count}", count=format.hands),
        tr("{count} chips", count=f"{format.chips:,}"),
        tr("Bets: {limits}", limits=limits),
        tr("Secret bets: {count}", count=format.secrets),
        aim(format.advance),
    )
    return "  ·  ".join(parts)


def hand_name(table: Table) -> str:
    if table.extra:
        return tr("Extra hand")
    return (
        tr("Last hand")
        if table.hands_left == 1
        else tr("Hand {hand} of {hands}", hand=table.hand, hands=table.format.hands)
    )


def status(table: Table) -> str:
    left = tr("Hands left: {count}", count=table.hands_left) if table.hands_left > 1 else hand_name(table)
    return "  ·  ".join(filter(None, (left * bool(table.playing), aim(table.advance))))


def latest_bet(now: Sitting) -> str:
    table = now.table
    before = [seat for seat in table.playing if table.bets[seat]]
    if not before:
        return (
            tr("You are level at the line, so you play on.")
            if table.extra
            else tr("Seats bet in turn from the button, and a bet is final.")
        )
    bet, figure = table.bets[before[-1]], now.figures[before[-1]]
    assert bet is not None
    if not figure:
        return tr("You bet {bet}.", bet=bet.words)
    name = figure_name(figure)
    return (
        tr("{name} makes a secret bet.", name=name)
        if bet.secret
        else tr("{name} bets {bet}.", name=name, bet=bet.words)
    )


def betting(draft: Draft | None, bet: Bet | None) -> str:
    if bet is None:
        return tr("Choose a stake") if draft and draft.side else tr("Choose Player, Banker or Tie")
    return tr("Bet {bet}, in secret", bet=bet.words) if bet.secret else tr("Bet {bet}", bet=bet.words)


def headline(now: Sitting, table: Table, board: Board, *, final_cards: bool) -> tuple[str, str]:
    """While the last hand is dealt, what is needed of it. Otherwise the person's place."""
    if final_cards and table.hands_left == 1 and not board.winner:
        fates = [fate for _, fate in board.places]
        good = [side.label for side, fate in zip(RESULTS, fates, strict=True) if fate is Fate.OVER]
        if good:
            needed = tr("Any result") if len(good) == len(RESULTS) else tr(", ").join(good)
            return tr("You win with") if table.advance == 1 else tr("You go on with"), needed
        return (
            (tr("At best"), tr("Extra hand"))
            if Fate.LEVEL in fates
            else (tr("Last hand"), tr("Out of reach"))
        )
    table = table.after(board.winner) if board.winner else table
    place = table.place(now.me)
    level = any(table.place(seat) == place for seat in range(len(table.stacks)) if seat != now.me)
    return tr("Your place"), tr("Joint {place}", place=place_words(place)) if level else place_words(place)


def tip(table: Table) -> str:
    if table.hands_left > CLOSING_HANDS:
        return tr("Bet small while there is time, and keep your secret bet for the end.")
    return tr(
        "Ahead, bet with the nearest chaser. Behind, bet against the leader, and enough to pass the line."
    )


def _faces(now: Sitting, seats: list[int]) -> tuple[tuple[str, str], ...]:
    return tuple((now.figures[seat], SEAT_COLOURS[colour_of(now.figures, seat)]) for seat in seats)


def welcome(tournament: Tournament) -> Notice:
    now, format = tournament.now, tournament.format
    if tournament.stage or tournament.number > 1:
        terms = format_words(replace(format, advance=now.table.advance))
        return Notice(stage_name(tournament.stage), (terms,), _faces(now, list(range(len(now.figures)))))
    rules = (
        (
            "chips",
            tr(
                "Six seats start with {chips} chips, and all bet on the same cards.",
                chips=f"{format.chips:,}",
            ),
        ),
        ("button", tr("Seats bet in turn from the white button: one bet a hand, and it is final.")),
        *[("secret", tr("A blue card is a secret bet, unseen until the cards are shown."))]
        * bool(format.secrets),
        (
            "cup",
            tr(
                "After hand {hands}, only the order of the stacks counts. {aim}.",
                hands=format.hands,
                aim=aim(format.advance),
            ),
        ),
    )
    return Notice(
        tr("How a tournament works"),
        (tr("These chips are not money. Your bankroll is untouched."),),
        rules=rules,
    )


def farewell(tournament: Tournament) -> Notice:
    now, finish = tournament.now, tournament.finish
    place = tr(
        "You finish {place}, with {chips} chips.",
        place=place_words(now.place),
        chips=f"{now.table.stacks[now.me]:,}",
    )
    if tournament.given_up:
        return Notice(tr("Given up"), (format_words(tournament.format),))
    if finish == (FINAL, 1):
        won = tr(
            "You have come through all three tables. Rivals: {strength}.", strength=tournament.strength.label
        )
        return Notice(tr("Champion"), (place, won), cup=True)
    if now.went_on:
        return Notice(tr("You go on"), (place,), _faces(now, now.table.ranking[: now.table.advance]))
    out = tr("Your tournament ends here.")
    return Notice(finish.words if finish else "", (f"{place} {out}",), _faces(now, now.table.ranking))
