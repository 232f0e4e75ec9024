# The Tower of Hanoi as a generator, which keeps its own stack.
#
#     python3 iterator.py 3

import sys
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

MAX_DISKS = 64


class Move(NamedTuple):
    disk: int
    source: str
    target: str


# ANCHOR: solve
def moves(
    disks: int, source: str, target: str, spare: str
) -> Iterator[Move]:
    """Yield the moves that take a tower to the target."""
    if disks == 0:
        return
    yield from moves(disks - 1, source, spare, target)
    yield Move(disks, source, target)
    yield from moves(disks - 1, spare, target, source)
    # ANCHOR_END: solve


def print_move(move: Move) -> None:
    disk, source, target = move
    print(f"Move disk {disk} from {source} to {target}")


# ANCHOR: example
def example() -> None:
    large = (m for m in moves(64, "A", "C", "B") if m.disk >= 5)
    for move in islice(large, 3):
        print_move(move)
    # ANCHOR_END: example


def main() -> None:
    text = sys.argv[1] if len(sys.argv) > 1 else "3"
    if text == "example":
        example()
        return
    if not text.isdecimal() or int(text) > MAX_DISKS:
        sys.exit(f"Give 0 to {MAX_DISKS} disks.")
    disks = int(text)
    for move in moves(disks, "A", "C", "B"):
        print_move(move)


if __name__ == "__main__":
    main()
