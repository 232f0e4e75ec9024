# The Tower of Hanoi by a loop over three pairs of towers.
#
#     python3 three_pairs.py 3

import sys
from itertools import cycle
from math import inf

MAX_DISKS = 64


# ANCHOR: solve
def solve(disks: int) -> None:
    towers = {"A": list(range(disks, 0, -1)), "B": [], "C": []}

    def top(peg: str) -> float:
        # An empty peg takes any disk, as a huge disk would.
        return towers[peg][-1] if towers[peg] else inf

    # The wrong order would build the tower on B.
    if disks % 2 == 0:
        pairs = cycle(["AB", "AC", "BC"])
    else:
        pairs = cycle(["AC", "AB", "BC"])
    while len(towers["C"]) < disks:
        start, to = sorted(next(pairs), key=top)
        towers[to].append(towers[start].pop())
        print(f"Move disk {top(to)} from {start} to {to}")


# ANCHOR_END: solve
def main() -> None:
    text = sys.argv[1] if len(sys.argv) > 1 else "3"
    if not text.isdecimal() or int(text) > MAX_DISKS:
        sys.exit(f"Give 0 to {MAX_DISKS} disks.")
    disks = int(text)
    solve(disks)


if __name__ == "__main__":
    main()
