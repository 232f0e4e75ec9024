# The Tower of Hanoi as a generator, which keeps its own stack.
#
#     python3 generator.py 3

import sys
from collections.abc import Iterator

MAX_DISKS = 64


# ANCHOR: solve
def moves(
    disks: int, start: str, to: str, spare: str
) -> Iterator[tuple[int, str, str]]:
    if disks == 0:
        return
    yield from moves(disks - 1, start, spare, to)
    yield disks, start, to
    yield from moves(disks - 1, spare, to, start)


# ANCHOR_END: solve
def main() -> None:
    text = sys.argv[1] if len(sys.argv) > 1 else "3"
    if not text.isdecimal() or int(text) > MAX_DISKS:
        sys.exit(f"Give 0 to {MAX_DISKS} disks.")
    disks = int(text)
    for disk, start, to in moves(disks, "A", "C", "B"):
        print(f"Move disk {disk} from {start} to {to}")


if __name__ == "__main__":
    main()
