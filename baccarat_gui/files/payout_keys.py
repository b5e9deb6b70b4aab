"""The keys that say what Banker and Tie pay. Table files and event files both have them."""

from collections.abc import Callable

from baccarat_gui.core.main_bets import BankerRule
from baccarat_gui.files.settings_text import one_of, slug
from baccarat_gui.files.typed_values import read_number, read_payout, require_whole

# Each reader takes the text of its key's value, and raises `ValueError` if it cannot be read.
READER_OF_PAYOUT_KEY: dict[str, Callable[[str], object]] = {
    "banker": lambda text: BankerRule(one_of(slug(text, "-"), list(BankerRule))),
    "commission": lambda text: read_number(text, unit="%|percent"),
    "tie_pays": lambda text: require_whole(read_payout(text), text),
}
