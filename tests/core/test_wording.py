import pytest

from baccarat_gui.core.wording import banker_reason, banker_rule, decks_text, player_reason


@pytest.mark.parametrize(
    ("total", "third", "reason"),
    [
        (4, 3, "Banker has 4 and draws, because Player's third card was worth 3."),
        (4, 0, "Banker has 4 and stands, because Player's third card was worth 0."),
        (5, None, "Banker has 5 and draws. When Player stands, Banker draws on 0 to 5."),
        (6, None, "Banker has 6 and stands."),
        (7, 7, "Banker has 7 and stands."),
        (2, 8, "Banker always draws on 2."),
    ],
)
def test_the_reason_says_what_banker_does_and_why(total, third, reason):
    assert banker_reason(total, third) == reason


def test_the_reason_says_what_player_does():
    assert player_reason(5) == "Player has 5, so it draws a third card."
    assert player_reason(6) == "Player has 6 and stands."


def test_bankers_rule_is_given_only_where_players_third_card_matters():
    assert banker_rule(3) == "On 3, Banker draws unless Player's third card is worth 8."
    assert banker_rule(6) == "On 6, Banker draws if Player's third card is worth 6 or 7."
    assert [banker_rule(total) for total in (0, 1, 2, 7)] == [""] * 4


def test_decks_are_counted():
    assert [decks_text(1), decks_text(8)] == ["1 deck", "8 decks"]
