"""The help, as HTML. Its tables, payouts and house edges are worked out from the table in play."""

import html
from collections.abc import Iterable, Sequence
from itertools import groupby

from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.core.bet_wording import bet_name, full_pay, limits_text, wins_when
from baccarat_gui.core.cards import parse_cards, total
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.drawing import BANKER_DRAWS_AGAINST, banker_draws, is_natural, player_draws
from baccarat_gui.core.hands import deal
from baccarat_gui.core.money import DOLLAR, format_percent
from baccarat_gui.core.roads import BEAD, BIG, Derived, road_name
from baccarat_gui.core.rules import PRESETS, Rules
from baccarat_gui.core.settlement import settle
from baccarat_gui.core.wording import (
    banker_reason,
    natural_reason,
    player_reason,
    result_call,
    third_cards_text,
)
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.training.questions import total_question
from baccarat_gui.training.road_questions import how_to_read
from baccarat_gui.training.tour import COUNTING
from baccarat_gui.ui.commands import key_help, key_name, title
from baccarat_gui.ui.learning.help.pictures import REPEATING, ROAD_EXAMPLE, picture
from baccarat_gui.ui.theme import FIELD, GOLD
from baccarat_gui.ui.widgets.kit import unbreakable

_EXAMPLE = "2S AD 3H 2C 2H 5D"


def _text(*paragraphs: str) -> str:
    return "".join(f"<p>{html.escape(each)}</p>" for each in paragraphs)


def _heading(text: str) -> str:
    return f"<h3>{html.escape(text)}</h3>"


def _steps(*steps: str) -> str:
    return f"<ol>{''.join(f'<li>{html.escape(each)}</li>' for each in steps)}</ol>"


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]], first_width: str = "") -> str:
    def line(row: Sequence[object]) -> str:
        cells = (
            f"<td{f' width={first_width}' if first_width and not place else ''}>"
            + ("{}" if place else "<b>{}</b>").format(html.escape(str(cell)).replace("\n", "<br>"))
            + "</td>"
            for place, cell in enumerate(row)
        )
        return f"<tr bgcolor={FIELD}>{''.join(cells)}</tr>"

    head = "".join(f"<th align=left style='color: {GOLD}'>{html.escape(each)}</th>" for each in headings)
    body = "".join(map(line, rows))
    if headings:
        body = f"<tr>{head}</tr>{body}"
    return f"<table width=100% cellpadding=6 cellspacing=2>{body}</table>"


def _image(kind: str, what: str) -> str:
    address = f"{kind}:{what.replace(' ', ',')}"
    return f"<img src='{address}' width={picture(address).bounds().width():.0f} style='max-width: 100%'>"


def _across(image: str) -> str:
    return f"<p style='line-height: 100%'>{image}</p>"


def _beside(image: str, words: str) -> str:
    return f"<table cellpadding=6><tr><td>{image}</td><td valign=middle>{words}</td></tr></table>"


def _the_game() -> str:
    return _across(_image("round", "KS 7H 9H 8S")) + _text(
        tr(
            "The dealer deals cards to two sides, called Player and Banker. The side whose total is closer "
            "to 9 wins. Before the deal, you bet on Player, on Banker, or on a tie."
        ),
        tr("Player does not mean you, and Banker does not mean the casino. You can bet on either side."),
        tr("Fixed rules decide whether a side draws another card, so all that you ever choose is your bet."),
        tr("No betting system or pattern changes the casino's advantage, which is called the house edge."),
        tr("This game uses play money. You cannot buy it or cash it in."),
    )


def _values() -> str:
    examples = (
        _beside(_image("hand", cards), _text(total_question(parse_cards(cards)).why))
        for cards in ("AS 5H", "7D 8C", "KH 4S 9D")
    )
    return _text(tr(COUNTING)) + "".join(examples)


def _hand(rules: Rules) -> str:
    steps = _steps(
        tr("Betting closes, and the dealer deals four cards in turn: Player, Banker, Player, Banker."),
        natural_reason(),
        tr("Otherwise, the drawing rules decide whether Player draws one more card, and then Banker."),
        tr(
            "The higher total wins. The dealer takes the losing bets and pays the winning ones. "
            "If it is a tie, bets on Player and Banker are returned."
        ),
    )
    burn = tr(
        "The cards come from a box called the shoe. After each shuffle, the dealer turns over one card and "
        "discards, or burns, as many cards as it shows. A ten, jack, queen or king burns ten."
    )
    cutting_card = tr_plural(
        "A yellow cutting card is placed {count} card from the end of the shoe. When it comes out, the "
        "dealer finishes that hand, deals one more, and then shuffles.",
        "A yellow cutting card is placed {count} cards from the end of the shoe. When it comes out, the "
        "dealer finishes that hand, deals one more, and then shuffles.",
        rules.cut_card,
    )
    return _across(_image("order", "QD 4C 5S AH 4D 2C")) + steps + _text(burn, cutting_card)


def _drawing() -> str:
    def word(draws: bool) -> str:
        return tr("draws") if draws else tr("stands")

    totals = [total for total in range(10) if not is_natural(total)]
    player = [
        (", ".join(str(total) for total in totals if player_draws(total) is draws), word(draws))
        for draws in (True, False)
    ]
    banker = [
        (", ".join(map(str, alike)), word(stood), third_cards_text(against))
        for (stood, against), alike in groupby(
            BANKER_DRAWS_AGAINST, lambda total: (banker_draws(total, None), BANKER_DRAWS_AGAINST[total])
        )
    ]
    return (
        _text(
            tr("The dealer follows these rules for you, so you do not need to learn them."), natural_reason()
        )
        + _table((tr("Player's total"), tr("Player")), player, "33%")
        + _text(tr("If Player drew a third card, the value of that card decides whether Banker draws."))
        + _table(
            (tr("Banker's total"), tr("If Player stood"), tr("Draws if Player's third card is")),
            banker,
            "33%",
        )
    )


def _example(rules: Rules) -> str:
    dealt = deal(parse_cards(_EXAMPLE))
    least, most = rules.limits("banker")
    stake = min(max(100 * DOLLAR, least), most)
    won = rules.money(settle("banker", stake, dealt, rules))
    return (
        _across(_image("round", _EXAMPLE))
        + _steps(
            player_reason(total(dealt.player[:2])),
            banker_reason(total(dealt.banker[:2]), dealt.player[2].value),
        )
        + _heading(result_call(dealt.outcome))
        + _text(
            tr(
                "At this table, a bet of {stake} on Banker wins {won}. A bet on Player loses.",
                stake=rules.money(stake),
                won=won,
            )
        )
    )


def _payouts(rules: Rules) -> str:
    rows = [
        (
            bet_name(bet, rules),
            wins_when(rules.bet(bet)),
            full_pay(bet, rules, "\n"),
            unbreakable(limits_text(rules.limits(bet), rules)),
            format_percent(odds.win_chance),
            format_percent(odds.edge),
        )
        for bet, odds in fresh_odds(rules).items()
    ]
    return (
        _heading(rules.title)
        + _table(
            (tr("Bet"), tr("Wins when"), tr("Payout"), tr("Limits"), tr("Chance"), tr("House edge")), rows
        )
        + _text(tr("The house edge is how much of each bet you lose on average. Lower is better for you."))
    )


def _variations() -> str:
    rows = [
        (
            rules.title,
            full_pay("banker", rules),
            format_percent(fresh_odds(rules)["banker"].edge),
            full_pay("tie", rules),
            tr(", ").join(bet_name(bet, rules) for bet in rules.side_bet_ids),
        )
        for rules in PRESETS.values()
    ]
    return (
        _text(
            tr(
                "Tables differ in their payouts for Banker and Tie, and in their side bets. You can choose "
                "any of these tables in the lobby, or build your own."
            )
        )
        + _table((tr("Table"), tr("Banker"), tr("House edge"), tr("Tie"), tr("Side bets")), rows)
        + _heading(tr("What casinos call the side bets"))
        + _table((), ((each.bet.title, tr(each.known_as)) for each in CATALOGUE.values() if each.known_as))
    )


def _pictured(name: str, heading: str, *sentences: str) -> str:
    words = f"<b style='color: {GOLD}'>{html.escape(heading)}</b>{_text(' '.join(sentences))}"
    return _beside(_image("road", name), words)


def _roads() -> str:
    introduction = tr(
        "The roads are scoreboards that show the hands dealt so far from this shoe. They cannot predict the "
        "next hand, because streaks and patterns happen by chance."
    )
    same_hands = tr_plural(
        "All the pictures below show the same {count} hand.",
        "All the pictures below show the same {count} hands.",
        len(ROAD_EXAMPLE),
    )
    parts = (
        _text(f"{introduction} {same_hands}"),
        _pictured(
            BEAD,
            road_name(BEAD),
            how_to_read(BEAD),
            tr("A red dot marks a Banker pair, and a blue dot marks a Player pair."),
            tr("A star marks a hand on which one of this table's high-paying side bets won."),
        ),
        _pictured(
            BIG,
            road_name(BIG),
            how_to_read(BIG),
            tr("When a streak has no room to go down, it turns right. This is called a dragon tail."),
        ),
        _text(
            tr(
                "On the other three roads, red and blue do not mean Banker and Player. Red means that the "
                "big road repeated its pattern, and blue means that it did not."
            )
        ),
        _pictured(
            REPEATING,
            tr("Red or blue"),
            tr("On the left, the two columns in the box are the same length, so the mark is red."),
            tr("On the right, their lengths differ, so the mark is blue."),
        ),
        *(_pictured(road.name, road.label, how_to_read(road)) for road in Derived),
        _text(
            tr(
                "At the table, point at any mark to see the hand that made it. “B?” and “P?” show the marks "
                "that would be added if Banker or Player won the next hand."
            )
        ),
    )
    return "".join(parts)


def _where_to_find_things() -> str:
    places = {
        "play": tr("Return to your table, or choose another one."),
        "tournaments": tr("Play a tournament against computer players, or solve last-hand puzzles."),
        "learn": tr(
            "Follow the beginner's path: take the tour, learn to read the roads, get a cheat sheet and plan "
            "a casino trip. To learn the dealer's job, open Dealer school."
        ),
        "lab": tr("Compare betting systems, find out what counting cards is worth, and practise counting."),
        "history": tr(
            "Look back at your shoes and hands, and see your results under Statistics. You can also keep "
            "a scorecard at a real table, or import recorded shoes."
        ),
        "seats": tr("Add people to the table, or change the computer players."),
        "settings": tr("Change the table's rules and bets, and how the game looks and sounds."),
    }
    rows = [(title(command).removesuffix("…"), words) for command, words in places.items()]
    way_there = tr("To reach these from the table, open the lobby or press {key}.", key=key_name("lobby"))
    return _text(way_there) + _table((), rows, first_width="22%")


def _keys() -> str:
    tables = (_heading(heading) + _table((), lines, first_width="32%") for heading, lines in key_help())
    return "".join(tables) + _text(
        tr(
            "To bet with the mouse, click a betting area or drag a chip to it. Right-click to take a chip "
            "back. You can also drag a whole stack to another betting area."
        )
    )


def _glossary() -> str:
    rows = [
        (tr("Banker"), tr("The side that is dealt second and draws last. It is not the casino.")),
        (tr("Player"), tr("The side that is dealt first. It is not you.")),
        (tr("Point count"), tr("A side's total. Add up its cards, and keep only the last digit.")),
        (tr("Natural"), tr("A total of 8 or 9 from the first two cards.")),
        (
            tr("Third card"),
            tr("The one extra card that a side may draw. A side that does not draw “stands”."),
        ),
        (tr("Tie"), tr("A hand in which Player and Banker have the same total.")),
        (tr("Push"), tr("A bet that neither wins nor loses, and is returned.")),
        (tr("Commission"), tr("The part of your winnings on Banker that the casino keeps at some tables.")),
        (tr("House edge"), tr("How much of each bet you lose on average.")),
        (
            tr("Shoe"),
            tr("The box that holds the shuffled cards. It also means all the hands between shuffles."),
        ),
        (tr("Cutting card"), tr("A plain card near the end of the shoe. After it, one more hand is dealt.")),
        (tr("Burn"), tr("To discard some cards, face down, at the start of a shoe.")),
        (tr("Squeeze"), tr("To reveal a card slowly by bending it. It adds suspense, but changes nothing.")),
    ]
    return _table((), rows)


def topics(rules: Rules) -> dict[str, str]:
    """Each topic's title and its HTML, in the order in which they are listed."""
    return {
        tr("The game"): _the_game(),
        tr("Card values"): _values(),
        tr("How a hand is dealt"): _hand(rules),
        tr("Drawing rules"): _drawing(),
        tr("An example"): _example(rules),
        tr("Bets at this table"): _payouts(rules),
        tr("Variations"): _variations(),
        tr("The roads"): _roads(),
        tr("Where to find things"): _where_to_find_things(),
        tr("Keys"): _keys(),
        tr("Glossary"): _glossary(),
    }
