# The Tower of Hanoi on a board that refuses an illegal move.
#
#     python3 board.py 3

import sys
from dataclasses import dataclass
from enum import Enum
from itertools import cycle

MAX_DISKS = 64


# ANCHOR: solve
class Peg(Enum):
    A = 0
    B = 1
    C = 2


@dataclass
class Moved:
    disk: int


@dataclass
class EmptyPeg:
    peg: Peg


@dataclass
class LargerOnSmaller:
    disk: int
    smaller: int


Outcome = Moved | EmptyPeg | LargerOnSmaller


class Board:
    def __init__(self, disks: int) -> None:
        tower = list(range(disks, 0, -1))
        self.towers = {Peg.A: tower, Peg.B: [], Peg.C: []}

    def top(self, peg: Peg) -> int | None:
        return self.towers[peg][-1] if self.towers[peg] else None

    def apply(self, source: Peg, target: Peg) -> Outcome:
        disk, below = self.top(source), self.top(target)
        if disk is None:
            return EmptyPeg(source)
        if below is not None and below < disk:
            return LargerOnSmaller(disk, below)
        self.towers[target].append(self.towers[source].pop())
        return Moved(disk)
        # ANCHOR_END: solve


# ANCHOR: example
def explain(outcome: Outcome) -> str:
    match outcome:
        case Moved(disk):
            return f"Disk {disk} has moved."
        case EmptyPeg(peg):
            return f"Peg {peg.name} is empty."
        case LargerOnSmaller(disk, smaller):
            return f"Disk {disk} cannot go on disk {smaller}."


def example() -> None:
    board = Board(3)
    print(explain(board.apply(Peg.A, Peg.C)))
    print(explain(board.apply(Peg.A, Peg.C)))
    print(explain(board.apply(Peg.B, Peg.C)))
    # ANCHOR_END: example


def try_move(board: Board, source: Peg, target: Peg) -> bool:
    """Make and print the move, if the board allows it."""
    outcome = board.apply(source, target)
    if not isinstance(outcome, Moved):
        return False
    disk = outcome.disk
    print(f"Move disk {disk} from {source.name} to {target.name}")
    return True


def solve(disks: int) -> None:
    """Print the moves that take the tower to C."""
    board = Board(disks)
    odd = [(Peg.A, Peg.C), (Peg.A, Peg.B), (Peg.B, Peg.C)]
    even = [(Peg.A, Peg.B), (Peg.A, Peg.C), (Peg.B, Peg.C)]
    pairs = cycle(odd if disks % 2 == 1 else even)
    while board.top(Peg.A) or board.top(Peg.B):
        one, other = next(pairs)
        if not try_move(board, one, other):
            try_move(board, other, one)


def main() -> None:
    text = sys.argv[1] if len(sys.argv) > 1 else "3"
    if text == "example":
        example()
        return
    if not text.isdecimal() or int(text) > MAX_DISKS:
        sys.exit(f"Give 0 to {MAX_DISKS} disks.")
    disks = int(text)
    solve(disks)


if __name__ == "__main__":
    main()
