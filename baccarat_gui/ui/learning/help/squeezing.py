"""The help's topic about the squeeze: who gets the cards, how to read one, and what the table calls."""

from baccarat_gui.i18n import tr
from baccarat_gui.ui.commands import command_title
from baccarat_gui.ui.learning.help.markup import paragraphs, subheading, text_table


def squeeze_topic() -> str:
    """Return the topic's HTML."""
    who_squeezes = paragraphs(
        tr(
            "To squeeze a card is to bend it open slowly. It adds suspense, but changes nothing. "
            "Turn on Squeeze, under the table's sign, and the biggest bettor on each side gets that side's "
            "cards. If the biggest bets are equal, a person comes before a computer player."
        ),
        tr("To get your cards whatever others bet, choose “I always squeeze” in Settings."),
        tr(
            "Drag any edge or corner of a card, or use the arrow keys. Right-click turns a card sideways. "
            "To see your own cards before the other side's, turn off “{command}”.",
            command=command_title("other-hand-first"),
        ),
    )
    reading = tr(
        "Your thumbs cover the corners, so you read a card by its pips, which are the suit symbols. "
        "The table calls for the number of pips that it wants along the long edge, and then in the middle."
    )
    calls = [
        (tr("Picture!"), tr("A jack, queen or king. A 10 will do as well.")),
        (tr("No sides!"), tr("An ace, 2 or 3.")),
        (tr("Two sides!"), tr("A 4 or 5.")),
        (tr("Three sides!"), tr("A 6, 7 or 8.")),
        (tr("Four sides!"), tr("A 9. A 10 has four sides too.")),
        (tr("Blow it away!"), tr("Fewer pips in the middle.")),
        (tr("One more pip!"), tr("More pips in the middle.")),
    ]
    return who_squeezes + subheading(tr("What the table calls")) + paragraphs(reading) + text_table(calls)
