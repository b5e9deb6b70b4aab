"""The fingerprints and proofs of the shoes that were dealt in this game. `core/fingerprint.py` explains them.

A proof gives away every card of its shoe. So whatever shows or exports one gets it from here.
"""

import logging
from collections.abc import Iterator
from typing import NamedTuple

from baccarat_gui.core.cards import stored_cards
from baccarat_gui.core.fingerprint import fingerprint_of, proof_text
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.storage import played_shoes
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.errors import MALFORMED

# A shoe's cards are secret while another of them can be dealt, or one of them is face down. That is so at the
# person's table until the last hand has been shown, and at a table that they have left until the shoe ends.
# Any other shoe is finished, even if it was given up before its cutting card came out.
_IS_SECRET = """(
    shoes.id IN (SELECT shoe FROM game WHERE NOT shoes.finished OR unshown_round IS NOT NULL)
    OR shoes.id IN (SELECT shoe FROM floor WHERE shoe IS NOT NULL))"""


class ShoeProof(NamedTuple):
    """What may be shown of one shoe. A shoe that an older release shuffled has neither of the texts."""

    shoe: int  # the shoe's id
    fingerprint: str | None = None
    proof: str | None = None  # None until the shoe is finished


def shoe_proofs(database: Database) -> Iterator[ShoeProof]:
    """Yield the proof of every shoe that was dealt in this game, in the order of their ids."""
    return _read_proofs(database, "1")


def shoe_proof(database: Database, shoe_id: int) -> ShoeProof:
    """Return one shoe's proof. It has neither text if the shoe was not dealt in this game."""
    found = list(_read_proofs(database, f"id = {shoe_id:d}"))
    return found[0] if found else ShoeProof(shoe_id)


def finished_shoe(database: Database, shoe_id: int) -> Shoe | None:
    """Return a shoe as it was after its last hand, or None unless its proof may be shown."""
    with database.transaction(writing=False) as connection:
        if shoe_proof(database, shoe_id).proof is None:
            return None
        return played_shoes.load_shoe(connection, shoe_id)


def last_finished_shoe(database: Database) -> int | None:
    """Return the id of the finished shoe at which the person sat most recently, if there is one."""
    rows = database.rows(
        f"SELECT id FROM shoes WHERE kind = 'played' AND NOT {_IS_SECRET} ORDER BY number DESC LIMIT 1"
    )
    return int(rows[0][0]) if rows else None


def _read_proofs(database: Database, condition: str) -> Iterator[ShoeProof]:
    rows = database.stream(
        f"SELECT id, salt, cards, {_IS_SECRET} FROM shoes WHERE kind = 'played' AND {condition} ORDER BY id"
    )
    for shoe_id, salt, cards, is_secret in rows:
        proof = _whole_proof(shoe_id, salt, cards)
        if proof is None:
            yield ShoeProof(shoe_id)
        else:
            yield ShoeProof(shoe_id, fingerprint_of(proof), None if is_secret else proof)


def _whole_proof(shoe_id: int, salt: str, cards: str) -> str | None:
    """Return None if the shoe has no salt, or if its cards are damaged. Its hands can still be listed."""
    if not salt:
        return None
    try:
        return proof_text(salt, stored_cards(cards))
    except MALFORMED as error:
        logging.getLogger(__name__).warning("The cards of shoe %d are damaged: %s", shoe_id, error)
        return None
