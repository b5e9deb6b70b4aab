"""What computer players say. None of it urges a bet, or calls a loss a near miss."""

from enum import Enum

from baccarat_gui.i18n import translatable


class Occasion(Enum):
    """The weightiest first. Each value holds the lines for it."""

    BROKE = (
        translatable("That is all I brought. Good night."),
        translatable("Cleaned out. The house thanks me."),
        translatable("So much for my system."),
        translatable("I shall be walking home."),
    )
    AHEAD = (
        translatable("I am ahead, so I am off."),
        translatable("That will do nicely. Good night, all."),
        translatable("Colour me up, please."),
        translatable("I know luck when I see it. Goodbye."),
    )
    LONG_SHOT = (
        translatable("Well, I never!"),
        translatable("Somebody paint this moment."),
        translatable("That pays for a few of the others."),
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
        translatable("All that, to win one unit."),
        translatable("My poor nerves."),
    )
    STREAK = (
        translatable("A dragon! Look at that road."),
        translatable("The cards have no memory, they tell me."),
        translatable("That column has reached the floor."),
    )
    LOSING = (
        translatable("Oh, really."),
        translatable("Who shuffled this?"),
        translatable("I blame the chair."),
        translatable("This is not my shoe."),
        translatable("I was warned about this game."),
    )
    WINNING = (
        translatable("Pure skill, of course."),
        translatable("I do like this dealer."),
        translatable("Nobody move."),
        translatable("It will not last. Still, how pleasant."),
        translatable("Thank you, dealer."),
    )
