"""Seats a person in an event, in a chosen position and with chosen cards to come."""

from dataclasses import replace
from itertools import count

from baccarat_gui.core import Side, parse_cards
from baccarat_gui.storage.tournaments import SavedTournaments
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.format import OpponentStrength, TournamentFormat
from baccarat_gui.tournament.tournament import Tournament


def event_with(bets_before=None, cards="", number=2, **terms):
    """Return an event in which the person is to bet after `bets_before`. By default they bet last."""
    format = TournamentFormat(**terms)
    assert not format.problems()
    if bets_before is None:
        bets_before = [TournamentBet(Side.PLAYER, format.min_bet)] * (format.seats - 1)
    for seed in count():
        event = Tournament.new(number, 0, format, OpponentStrength.CASUAL, seed)
        table = event.current_table
        if table.state.playing[len(bets_before)] == table.persons_seat:
            break
    shoe = table.shoe
    arranged = tuple(parse_cards(cards))
    rest = list(shoe.cards)
    for card in arranged:
        rest.reverse()
        rest.remove(card)
        rest.reverse()
    shoe = replace(shoe, cards=(*rest[: shoe.position], *arranged, *rest[shoe.position :]))
    table = replace(table, shoe=shoe, first_shoe=shoe)
    for bet in bets_before:
        table = table.with_bet(bet)
    return event.with_current_table(table)


def seated(table, event):
    """Open the table of an event, and return its page."""
    SavedTournaments(table.window.store).save(event)
    table.open("tournament")
    return table.window.practice


def said(table, name):
    return table.control(name).accessibleDescription()
