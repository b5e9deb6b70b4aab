"""The rules in words: cards' names, lists of values, and why a hand drew or stood."""

from collections.abc import Collection, Iterable, Sequence

from baccarat_gui.core.cards import ANY_TEN, Card
from baccarat_gui.core.drawing import BANKER_DRAWS_AGAINST, banker_draws, player_draws
from baccarat_gui.core.outcome import Facts, Outcome, Side
from baccarat_gui.i18n import tr, tr_plural


def _joined(items: Sequence[str], last: str) -> str:
    if len(items) < 2:
        return "".join(items)
    return last.format(others=tr(", ").join(items[:-1]), last=items[-1])


def either(items: Sequence[str]) -> str:
    return _joined(items, tr("{others} or {last}"))


def all_of(items: Sequence[str]) -> str:
    return _joined(items, tr("{others} and {last}"))


def runs_of(numbers: Iterable[int]) -> list[list[int]]:
    """
    >>> runs_of((1, 2, 3, 9, 0))
    [[1, 2, 3], [9], [0]]
    """
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return runs


def decks_text(decks: int) -> str:
    return tr_plural("{count} deck", "{count} decks", decks)


def card_name(card: Card) -> str:
    ranks = {"A": tr("ace"), "T": "10", "J": tr("jack"), "Q": tr("queen"), "K": tr("king")}
    suits = {"S": tr("spades"), "H": tr("hearts"), "D": tr("diamonds"), "C": tr("clubs")}
    rank = tr("10 or picture card") if card.rank == ANY_TEN else ranks.get(card.rank, card.rank)
    return tr("{rank} of {suit}", rank=rank, suit=suits[card.suit]) if card.suit else rank


def cards_text(cards: Sequence[Card]) -> str:
    return " ".join(str(card).replace("T", "10") for card in cards)


def natural_reason() -> str:
    return tr("A two-card total of 8 or 9 is a natural, so no more cards are dealt.")


def player_reason(total: int) -> str:
    if player_draws(total):
        return tr("Player has {total}, so it draws a third card.", total=total)
    return tr("Player has {total} and stands.", total=total)


def banker_reason(total: int, player_third: int | None) -> str:
    draws = banker_draws(total, player_third)
    against = BANKER_DRAWS_AGAINST[total]
    if not against or (player_third is None and not draws):
        return tr("Banker has {total} and stands.", total=total)
    if player_third is None:
        return tr("Banker has {total} and draws. When Player stands, Banker draws on 0 to 5.", total=total)
    if len(against) == 10:
        return tr("Banker always draws on {total}.", total=total)
    values = {"total": total, "third": player_third}
    if draws:
        return tr("Banker has {total} and draws, because Player's third card was worth {third}.", **values)
    return tr("Banker has {total} and stands, because Player's third card was worth {third}.", **values)


def banker_rule(total: int) -> str:
    """Which of Player's third cards make Banker draw on `total`. Empty if that card makes no difference.

    >>> banker_rule(4)
    "On 4, Banker draws if Player's third card is worth 2 to 7."
    """
    draws_against = BANKER_DRAWS_AGAINST[total]
    stands_against = sorted(set(range(10)) - draws_against)
    if not draws_against or not stands_against:
        return ""
    if len(stands_against) == 1:
        return tr(
            "On {total}, Banker draws unless Player's third card is worth {value}.",
            total=total,
            value=stands_against[0],
        )
    return tr(
        "On {total}, Banker draws if Player's third card is worth {values}.",
        total=total,
        values=third_cards_text(draws_against),
    )


def third_cards_text(values: Collection[int]) -> str:
    missing = sorted(set(range(10)) - set(values))
    if not values:
        return tr("no card")
    if not missing:
        return tr("any card")
    if len(missing) == 1:
        return tr("any card but {value}", value=missing[0])
    if len(values) == 2:
        return tr("{low} or {high}", low=min(values), high=max(values))
    return tr("{low} to {high}", low=min(values), high=max(values))


def result_call(outcome: Outcome) -> str:
    winner = outcome.winner
    if Facts.SCORE not in outcome.known:
        return winner.label if winner is Side.TIE else tr("{hand} wins", hand=winner.label)
    if winner is Side.TIE:
        return tr("Tie, {total} each", total=outcome.player.total)
    own, other = outcome.score(winner), outcome.score(winner.other)
    values = {"hand": winner.label, "high": own.total, "low": other.total}
    if own.natural:
        return tr("{hand} wins, natural {high} over {low}", **values)
    return tr("{hand} wins, {high} over {low}", **values)
