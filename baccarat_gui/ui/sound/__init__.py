"""The sound of the table.

`cues` chooses an effect for each moment of a hand, and `effects` makes it from noise and sine waves. `voice`
finds the dealer's recorded phrases. The `Speaker` plays both kinds, through a `Mixer`.
"""
