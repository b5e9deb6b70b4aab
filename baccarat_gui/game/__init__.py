"""The game at a table, without any Qt: the seats, their chips, and the order in which a hand is shown.

A good order in which to read it:

- `game` holds the state of a game and makes every change to it. It uses `betting`, `roster` and `rounds`.
- `sources` supplies the hands, `ledger` stores them, and `policy` lets a mode refuse more bets.
- `reveal` turns a finished hand into a list of moments, and `playback` steps through that list.
- `game_flow` joins the game to its playback, and `game_view` is what the felt reads.
- `computer_players`, `betting_styles` and `remarks` are the computer players.

In the code, a "round" is one hand from the deal to its result. Money is in cents.
"""
