"""What computer players say. None of it urges a bet, or calls a loss a near miss."""

from enum import Enum

from baccarat_gui.i18n import translatable


class RemarkOccasion(Enum):
    """A reason for a computer player to speak, the most important first.

    Each value holds the lines that the player can choose from, untranslated.
    """

    # The player has too little left to bet, and is leaving.
    BROKE = (
        translatable("That is all I brought. Good night."),
        translatable("I am out of chips. Good luck, everyone."),
        translatable("So much for my system."),
        translatable("I shall be walking home."),
    )
    # The player has reached its goal, and is leaving.
    REACHED_GOAL = (
        translatable("I am ahead, so I am off."),
        translatable("That will do nicely. Good night, all."),
        translatable("I would like to cash out, please."),
        translatable("I have been lucky, so I will stop here."),
    )
    # The player has won a bet with a very high payout.
    LONG_SHOT = (
        translatable("Well, I never!"),
        translatable("Somebody take a picture!"),
        translatable("That makes up for a few of my losses."),
    )
    # A person has won a bet with a very high payout.
    PERSONS_LONG_SHOT = (
        translatable("Bravo! One rarely sees that."),
        translatable("Now that is a story to take home."),
        translatable("My compliments."),
    )
    # The player has won a bet on Tie.
    TIE_WON = (
        translatable("A tie! At last."),
        translatable("I knew a tie would pay one day."),
        translatable("They laughed at me, you know."),
    )
    # The player has won after raising its bet several times.
    WON_AFTER_RAISING = (
        translatable("I can breathe again."),
        translatable("All that risk for such a small win."),
        translatable("My poor nerves."),
    )
    # One side has won six hands in a row.
    STREAK = (
        translatable("Six in a row! We call that a dragon."),
        translatable("The cards have no memory, they tell me."),
        translatable("That streak fills a whole column."),
    )
    # The player has lost several bets in a row.
    LOSING = (
        translatable("Oh, really."),
        translatable("Who shuffled this?"),
        translatable("I blame the chair."),
        translatable("This is not my lucky day."),
        translatable("I was warned about this game."),
    )
    # The player has won several bets in a row.
    WINNING = (
        translatable("Pure skill, of course."),
        translatable("I do like this dealer."),
        translatable("I am on a roll."),
        translatable("It will not last. Still, how pleasant."),
        translatable("Thank you, dealer."),
    )

    @property
    def priority(self) -> int:
        """The occasion's place in the list above. The lowest number is the most important."""
        return list(RemarkOccasion).index(self)


# A newcomer's greeting gives way to the two goodbyes, and comes before everything else.
GREETING_PRIORITY = RemarkOccasion.REACHED_GOAL.priority + 0.5

# These are mentioned only when nobody has spoken for a few hands.
SMALL_TALK = (
    RemarkOccasion.TIE_WON,
    RemarkOccasion.WON_AFTER_RAISING,
    RemarkOccasion.STREAK,
    RemarkOccasion.LOSING,
    RemarkOccasion.WINNING,
)
