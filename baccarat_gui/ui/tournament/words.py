"""What is said of a tournament, at the table and in the lobby."""

from dataclasses import replace

from baccarat_gui.game.seats import figure_name
from baccarat_gui.i18n import tr, tr_plural, translatable
from baccarat_gui.tournament.event import FINAL, Sitting, Tournament, place_words, stage_name
from baccarat_gui.tournament.format import Bet, Format, Strength, either
from baccarat_gui.tournament.table import CLOSING_HANDS, Table
from baccarat_gui.ui.theme import SEAT_COLOURS
from baccarat_gui.ui.tournament.draft import Draft
from baccarat_gui.ui.tournament.markers import Notice
from baccarat_gui.ui.tournament.standings import RESULTS, Board, Fate, colour_of

STRENGTHS = {
    Strength.CASUAL: translatable("They bet on a whim, and ignore everyone's chips."),
    Strength.SOUND: translatable("They bet small, then chase or protect a lead."),
    Strength.EXPERT: translatable("They work out the best bets for the last few hands."),
}


def about_a_rival(strength: Strength) -> tuple[str, str]:
    return tr(STRENGTHS[strength]), tr(
        "Opponents see only what you see. They cannot see the next cards or your secret bets."
    )


def opponents(strength: Strength) -> str:
    return tr("{strength} opponents", strength=strength.label)


def aim(advance: int) -> str:
    return tr("Most chips wins") if advance == 1 else tr("The top {count} advance", count=advance)


def format_words(format: Format) -> str:
    if format.most:
        limits = tr("Bet {least} to {most}", least=f"{format.least:,}", most=f"{format.most:,}")
    else:
        limits = tr("Bet {least} or more", least=f"{format.least:,}")
    if format.secrets:
        secrets = tr_plural("{count} secret bet", "{count} secret bets", format.secrets)
    else:
        secrets = tr("No secret bets")
    parts = (
        tr_plural("{count} hand", "{count} hands", format.hands),
        tr_plural("{count} chip", "{count} chips", format.chips),
        limits,
        secrets,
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
    if not table.playing:
        return aim(table.advance)
    if table.hands_left > 1:
        left = tr_plural("{count} hand left", "{count} hands left", table.hands_left)
    else:
        left = hand_name(table)
    return f"{left}  ·  {aim(table.advance)}"


def latest_bet(now: Sitting) -> str:
    table = now.table
    before = [seat for seat in table.playing if table.bets[seat]]
    if not before:
        return (
            tr("You are tied for the last place that advances, so you play an extra hand.")
            if table.extra
            else tr("Players bet in turn, starting at the white marker. A bet cannot be changed.")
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
        return (
            tr("Choose a bet size")
            if draft and draft.side
            else tr("Click Player, Banker or Tie on the table")
        )
    return tr("Bet {bet}, in secret", bet=bet.words) if bet.secret else tr("Bet {bet}", bet=bet.words)


def headline(now: Sitting, table: Table, board: Board, *, final_cards: bool) -> tuple[str, str]:
    """While the last hand is dealt, what is needed of it. Otherwise the person's place."""
    if final_cards and table.hands_left == 1 and not board.winner:
        fates = [fate for _, fate in board.places]
        return _what_is_needed(fates, is_final=table.advance == 1)
    table = table.after(board.winner) if board.winner else table
    place = table.place(now.me)
    level = any(table.place(seat) == place for seat in range(len(table.stacks)) if seat != now.me)
    return tr("Your place"), tr("Joint {place}", place=place_words(place)) if level else place_words(place)


def _what_is_needed(fates: list[Fate], *, is_final: bool) -> tuple[str, str]:
    good = [side for side, fate in zip(RESULTS, fates, strict=True) if fate is Fate.OVER]
    if len(good) == len(RESULTS):
        return tr("Whatever happens"), tr("You are champion") if is_final else tr("You advance")
    if good:
        caption = tr("You win if the result is") if is_final else tr("You advance if the result is")
        return caption, either(good)
    if Fate.LEVEL in fates:
        return tr("Your best hope is"), tr("An extra hand")
    return tr("Whatever happens"), tr("You cannot win") if is_final else tr("You are out")


def tip(table: Table) -> str:
    if table.hands_left > CLOSING_HANDS:
        return tr("Bet small in the early hands, and save your secret bet for the end.")
    return tr(
        "If you lead, bet on the same side as the player just behind you. If you trail, bet "
        "against the leader, and bet enough to pass the cutoff."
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
                "Six players start with {chips} chips each, and all bet on the same cards.",
                chips=f"{format.chips:,}",
            ),
        ),
        ("button", tr("The player with the white marker bets first. A bet cannot be changed.")),
        *[("secret", tr("Use up a blue card to hide one bet from the other players."))]
        * bool(format.secrets),
        (
            "cup",
            tr(
                "After hand {hands}, players are ranked by their chips. {aim}.",
                hands=format.hands,
                aim=aim(format.advance),
            ),
        ),
    )
    return Notice(
        tr("How a tournament works"),
        (tr("Tournament chips only keep score. Your own balance does not change."),),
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
        won = tr("You won the tournament against {strength} opponents.", strength=tournament.strength.label)
        return Notice(tr("Champion"), (place, won), cup=True)
    if now.went_on:
        return Notice(tr("You advance"), (place,), _faces(now, now.table.ranking[: now.table.advance]))
    out = tr("Your tournament ends here.")
    return Notice(finish.words if finish else "", (f"{place} {out}",), _faces(now, now.table.ranking))
