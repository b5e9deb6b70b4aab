"""The help topic "Is it rigged?", which explains a shoe's fingerprint and what it is good for."""

from baccarat_gui.i18n import tr
from baccarat_gui.ui.learning.help.markup import bullet_list, numbered_list, paragraphs, subheading


def rigged_topic() -> str:
    return _introduction() + _how_to_check() + _what_it_proves() + _what_it_does_not_prove()


def _introduction() -> str:
    return paragraphs(
        tr(
            "No. The whole shoe is shuffled before anybody bets, and its cards are then dealt in that order. "
            "Your bets, your balance and your luck so far have no effect on which card comes next."
        ),
        tr(
            "You do not have to take our word for that. Each shoe has a fingerprint, which is a code of 64 "
            "letters and digits that is made from all its cards in order. It does not give away any card, "
            "but moving even one card would change it completely."
        ),
    )


def _how_to_check() -> str:
    return subheading(tr("How to check a shoe")) + numbered_list(
        tr(
            "Before you bet, press the small code beside the shoe to open Shoe fingerprint. "
            "Copy the fingerprint to a place of your own. If you cut the cards yourself, it appears "
            "after your cut."
        ),
        tr("Play until the shoe is finished. To finish it sooner, skip to its end or ask for a new shoe."),
        tr(
            "Open Shoe fingerprint again and choose Last finished shoe, or find the shoe in History and "
            "press Fingerprint. You can see all its cards, and compare them with the hands that you played."
        ),
        tr(
            "Under Check it yourself, save the proof, which is a short text that lists those cards. Run "
            "the command that is shown there, or give the file to any other SHA-256 tool. SHA-256 is the "
            "standard method by which the fingerprint is made. The answer should match the one that you kept."
        ),
    )


def _what_it_proves() -> str:
    return subheading(tr("What the check proves")) + paragraphs(
        tr(
            "A match proves that the order of the cards did not change after you saw the fingerprint. So "
            "the game cannot have chosen cards to beat the bets that you made after that. This holds only if "
            "you kept your own copy, because a dishonest game could show you a different fingerprint later."
        )
    )


def _what_it_does_not_prove() -> str:
    return subheading(tr("What it does not prove")) + bullet_list(
        tr(
            "It does not prove that the shuffle was fair or random. The game uses your computer's own source "
            "of randomness, but a fingerprint cannot show that. Statistics, in History, compares your shoes "
            "with chance."
        ),
        tr(
            "It does not mean that you will win. With honest cards, the house edge still costs you money on "
            "average, and long losing streaks still happen."
        ),
        tr(
            "A shoe that was arranged with the --cards option, or shuffled with the --seed option, also "
            "passes the check. Whoever chose those options can know its cards in advance."
        ),
        tr(
            "Practice tables and tournaments have no fingerprints. Nor do imported shoes, scorecards, or "
            "shoes from older versions of the game."
        ),
        tr(
            "It does not prove that nobody could peek. The saved game holds the cards of every shoe in "
            "progress, so somebody who opens that file with another program could read them."
        ),
    )
