"""A shoe's fingerprint, with which a person can check that its cards were not changed during play.

The fingerprint is shown before any bet, and the proof is shown once the shoe is finished. The proof is a
random word, called the salt, followed by every card in order. The fingerprint is the SHA-256 of the proof.
"""

import hashlib
from collections.abc import Iterable

from baccarat_gui.core.cards import Card, format_cards


def proof_text(salt: str, cards: Iterable[Card]) -> str:
    """Return the text that gives away the whole shoe.

    >>> proof_text("5f1c", [Card("9", "H"), Card("K", "S")])
    '5f1c 9H KS'
    """
    return f"{salt} {format_cards(cards)}"


def fingerprint_of(proof: str) -> str:
    """Return a proof's fingerprint, as 64 hexadecimal digits.

    >>> fingerprint_of("abc")[:16]
    'ba7816bf8f01cfea'
    """
    return hashlib.sha256(proof.encode()).hexdigest()
