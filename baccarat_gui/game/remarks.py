"""What computer players say. None of it urges a bet, or calls a loss a near miss."""

from enum import Enum

from baccarat_gui.i18n import translatable


class Occasion(Enum):
    """The weightiest first. Each value holds the lines for it."""

    BROKE = (
        translatable("That is all I brought. Good night."),
        translatable("I am out of chips. Good luck, everyone."),
        translatable("So much for my system."),
        translatable("I shall be walking home."),
    )
    AHEAD = (
        translatable("I am ahead, so I am off."),
        translatable("That will do nicely. Good night, all."),
        translatable("I would like to cash out, please."),
        translatable("I have been lucky, so I will stop here."),
    )
    LONG_SHOT = (
        translatable("Well, I never!"),
        translatable("Somebody take a picture!"),
        translatable("That makes up for a few of my losses."),
    )
    YOUR_LONG_SHOT = (
        translatable("Bravo! One rarely sees that."),
        translatable("Now that is a story to take home."),
        translatable("My compliments."),
    )
    TIE_WON = (
        translatable("A tie! At last."),
        translatable("Nobody wins but me."),
        translatable("They laughed at me, you know."),
    )
    RESCUED = (
        translatable("I can breathe again."),
        translatable("All that risk for such a small win."),
        translatable("My poor nerves."),
    )
    STREAK = (
        translatable("Six in a row! We call that a dragon."),
        translatable("The cards have no memory, they tell me."),
        translatable("That streak fills a whole column."),
    )
    LOSING = (
        translatable("Oh, really."),
        translatable("Who shuffled this?"),
        translatable("I blame the chair."),
        translatable("This is not my lucky day."),
        translatable("I was warned about this game."),
    )
    WINNING = (
        translatable("Pure skill, of course."),
        translatable("I do like this dealer."),
        translatable("I am on a roll."),
        translatable("It will not last. Still, how pleasant."),
        translatable("Thank you, dealer."),
    )
