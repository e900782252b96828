"""The share of deals that can be won. Budgets are in positions, so the counts are repeatable."""

import sys
from concurrent.futures import ProcessPoolExecutor

from patience_rules import games
from patience_rules.solver import survey

# For each game: how many deals, from deal 1, and the positions allowed for each.
PLANS = {
    "klondike": (200, 20_000),
    "klondike3": (200, 50_000),
    "freecell": (300, 200_000),
    "aces_up": (300, 100_000),
    "golf": (300, 300_000),
    "metternich": (200, 50_000),
    "robert": (20, 50_000),
    "robert-0": (1_000, 100_000),
}
VARIANTS = {"robert-0": games.robert(redeals=0)}


def main(names):
    with ProcessPoolExecutor() as pool:
        for name in names:
            deals, budget = PLANS[name]
            ruleset = VARIANTS.get(name) or games.get(name)
            found = survey(ruleset, range(1, deals + 1), max_nodes=budget, executor=pool)
            low, high = found.interval
            print(f"{name}: {budget:,} positions, {found}, {low:.2%} to {high:.2%}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or PLANS)
