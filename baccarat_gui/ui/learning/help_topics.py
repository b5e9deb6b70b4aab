"""The help, as HTML. Its tables, pays and edges are worked out from the table in play."""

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
from baccarat_gui.i18n import tr
from baccarat_gui.training.questions import total_question
from baccarat_gui.training.road_questions import how_to_read
from baccarat_gui.training.tour import COUNTING
from baccarat_gui.ui.commands import key_help
from baccarat_gui.ui.learning.help_pictures import REPEATING, ROAD_EXAMPLE, picture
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
    body = f"<tr>{head}</tr>" * bool(headings) + "".join(map(line, rows))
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
        tr("Two hands are dealt, and you bet on which will be nearer 9, or on a tie."),
        tr("Player and Banker are only the names of the hands. You are neither, and you may back either."),
        tr(
            "Nobody chooses whether to draw. Fixed rules decide every card, so there is no skill "
            "in playing a hand."
        ),
        tr("No betting system or pattern changes the house edge."),
        tr("The money here is play money. It cannot be bought, won or cashed."),
    )


def _values() -> str:
    examples = (
        _beside(_image("hand", cards), _text(total_question(parse_cards(cards)).why))
        for cards in ("AS 5H", "7D 8C", "KH 4S 9D")
    )
    return _text(tr(COUNTING)) + "".join(examples)


def _round(rules: Rules) -> str:
    return (
        _across(_image("order", "QD 4C 5S AH 4D 2C"))
        + _steps(
            tr("Betting closes, and four cards are dealt: Player, Banker, Player, Banker."),
            natural_reason(),
            tr("Otherwise Player may draw one card, and then Banker may, by the drawing tables."),
            tr(
                "The higher total wins. Losing bets are taken, then winners are paid. On a tie, "
                "Player and Banker bets push."
            ),
        )
        + _text(
            tr(
                "After each shuffle one card is shown, and that many are burned face down; a ten or "
                "picture burns ten."
            ),
            tr(
                "The cutting card has {count} cards behind it. When it appears, that round is "
                "finished and one more is dealt.",
                count=rules.cut_card,
            ),
        )
    )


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
        _text(natural_reason())
        + _table((tr("Player's total"), tr("Player")), player, "33%")
        + _text(tr("If Player drew, Banker goes by the value of that third card, not by Player's total."))
        + _table((tr("Banker's total"), tr("If Player stood"), tr("Draws against")), banker, "33%")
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
                "At this table {stake} on Banker wins {won}, and a bet on Player loses.",
                stake=rules.money(stake),
                won=won,
            )
        )
    )


def _pays(rules: Rules) -> str:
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
        + _table((tr("Bet"), tr("Wins when"), tr("Pay"), tr("Limits"), tr("Chance"), tr("House edge")), rows)
        + _text(tr("The house edge is the share of each stake that the house keeps in the long run."))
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
                "Tables differ in how Banker and Tie are paid, and in their side bets. Settings "
                "can rebuild any of them."
            )
        )
        + _table((tr("Table"), tr("Banker"), tr("House edge"), tr("Tie"), tr("Side bets")), rows)
        + _heading(tr("Known in casinos as"))
        + _table((), ((each.bet.title, tr(each.known_as)) for each in CATALOGUE.values() if each.known_as))
    )


def _pictured(name: str, heading: str, *sentences: str) -> str:
    words = f"<b style='color: {GOLD}'>{html.escape(heading)}</b>{_text(' '.join(sentences))}"
    return _beside(_image("road", name), words)


def _roads() -> str:
    return "".join(
        (
            _text(
                tr(
                    "Roads record the past and predict nothing. "
                    "The cards have no memory of streaks or patterns."
                )
                + " "
                + tr("Each picture here is of the same {count} hands.", count=len(ROAD_EXAMPLE))
            ),
            _pictured(
                BEAD,
                road_name(BEAD),
                how_to_read(BEAD),
                tr("A red dot marks a Banker pair, a blue dot a Player pair."),
                tr("A star marks a hand that paid one of this table's long shots."),
            ),
            _pictured(
                BIG,
                road_name(BIG),
                how_to_read(BIG),
                tr("A streak that runs out of room turns right, as a tail."),
            ),
            _text(
                tr(
                    "On the next three, red means that the big road repeated itself, and blue that "
                    "it did not. "
                    "They do not mean Banker and Player."
                )
            ),
            _pictured(
                REPEATING,
                tr("Red or blue"),
                tr("The third column is as long as the second, so that is a repeat: red."),
                tr("The fourth stops short of the third: blue."),
            ),
            *(_pictured(road.name, road.label, how_to_read(road)) for road in Derived),
            _text(
                tr(
                    "Point at any mark to see its hand. "
                    "“B?” and “P?” preview the marks that each winner would add."
                )
            ),
        )
    )


def _keys() -> str:
    tables = (_heading(heading) + _table((), lines, first_width="32%") for heading, lines in key_help())
    return "".join(tables) + _text(
        tr(
            "With the mouse, click a spot or drag a chip to it; right-click takes one back. "
            "A stack can be dragged to another spot."
        )
    )


def _glossary() -> str:
    rows = [
        (tr("Banker"), tr("The hand that is dealt second and draws last. It is not the house.")),
        (tr("Player"), tr("The hand that is dealt first. It is not you.")),
        (tr("Point count"), tr("A hand's total: the last digit of the sum of its cards.")),
        (tr("Natural"), tr("An 8 or 9 on the first two cards.")),
        (tr("Third card"), tr("The one further card that a hand may draw.")),
        (tr("Tie"), tr("The totals are equal.")),
        (tr("Push"), tr("A bet that neither wins nor loses, and is returned.")),
        (tr("Commission"), tr("The share of a Banker win that the house keeps at some tables.")),
        (tr("Shoe"), tr("The box of shuffled decks, and all the rounds dealt from it.")),
        (tr("Cutting card"), tr("A plain card near the back of the shoe, which signals the last hand.")),
        (tr("Burn"), tr("To discard cards unseen at the start of a shoe.")),
        (
            tr("Squeeze"),
            tr("To bend a face-down card slowly into view. It changes nothing but the suspense."),
        ),
    ]
    return _table((), rows)


def topics(rules: Rules) -> dict[str, str]:
    return {
        tr("The game"): _the_game(),
        tr("Card values"): _values(),
        tr("A round"): _round(rules),
        tr("Drawing tables"): _drawing(),
        tr("An example"): _example(rules),
        tr("Bets at this table"): _pays(rules),
        tr("Variations"): _variations(),
        tr("The roads"): _roads(),
        tr("Keys"): _keys(),
        tr("Glossary"): _glossary(),
    }
