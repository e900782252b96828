"""How many outside cases the solver decides in 10 seconds each. A contradiction fails the run."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from patience_rules import State, games
from patience_rules.solver import Verdict, solve
from tests.outside.cases import SOLVED, assert_agrees, rows

SECONDS = 10


def decide(row):
    state = State.parse(row["position"])
    solution = solve(state, timeout=SECONDS)
    assert_agrees(row, solution)
    return solution


def main(names):
    with ProcessPoolExecutor() as pool:
        for name in names:
            solutions = list(pool.map(decide, rows(name)))
            counts = Counter(solution.verdict.value for solution in solutions)
            lengths = [len(solution.moves) for solution in solutions if solution.moves]
            print(
                f"{name}: {1 - counts['unknown'] / len(solutions):.1%} of {len(solutions)} "
                f"decided, {dict(counts)}; lines: median {median(lengths):.0f}, most {max(lengths)}"
            )
    solution = solve(games.FREECELL.deal(11982), max_nodes=1_000_000)
    assert solution.verdict is Verdict.UNWINNABLE
    print(f"Microsoft deal 11982: unwinnable after {solution.nodes:,} positions")


if __name__ == "__main__":
    main(sys.argv[1:] or SOLVED)
