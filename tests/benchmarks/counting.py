"""What the three published counts earn over five million shoes."""

from baccarat_gui.analysis.card_counting import study_count
from baccarat_gui.core import Rules
from baccarat_gui.core.rules import usual_side_bets
from baccarat_gui.systems.library import COUNTING_SYSTEMS

if __name__ == "__main__":
    for count in (each.pick for each in COUNTING_SYSTEMS.values()):
        study = study_count(count.bet, count.tags, Rules(side_bets=usual_side_bets(count.bet)), 5_000_000, 1)
        for cut in (14, 26, 52):
            found = study.earnings(int(count.true_count), cut)
            print(
                f"{count.bet}, {cut} cut off: bets {found.rounds_bet:.2%}, edge {found.edge.value:.2%},",
                "{:.3f} units a shoe ({:.3f} to {:.3f}),".format(*found.per_shoe),
                f"shows after {found.shoes_to_show:,.0f} shoes",
            )
