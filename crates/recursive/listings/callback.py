# The Tower of Hanoi, with each move handed to a function.
#
#     python3 callback.py 3

import sys
from collections.abc import Callable
from typing import NamedTuple

MAX_DISKS = 64


# ANCHOR: solve
class Move(NamedTuple):
    disk: int
    source: str
    target: str


def move_tower(
    disks: int,
    source: str,
    target: str,
    spare: str,
    visit: Callable[[Move], None],
) -> None:
    """Call visit with each move of a tower to the target."""
    if disks == 0:
        return
    move_tower(disks - 1, source, spare, target, visit)
    visit(Move(disks, source, target))
    move_tower(disks - 1, spare, target, source, visit)


def print_move(move: Move) -> None:
    disk, source, target = move
    print(f"Move disk {disk} from {source} to {target}")


def solve(disks: int) -> None:
    move_tower(disks, "A", "C", "B", print_move)
    # ANCHOR_END: solve


# ANCHOR: example
def example() -> None:
    count = 0

    def robot(move: Move) -> None:
        nonlocal count
        if move.disk == 3:
            raise ValueError("disk 3 is too heavy")
        count += 1
        print_move(move)

    try:
        move_tower(64, "A", "C", "B", robot)
    except ValueError as error:
        print(f"Stopped after {count} moves: {error}")
    # ANCHOR_END: example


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
