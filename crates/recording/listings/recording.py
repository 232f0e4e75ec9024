# The Tower of Hanoi, solved into a list of moves.
#
#     python3 recording.py 3

import sys

# Every move is an object in memory, and 20 disks make a million.
MAX_DISKS = 20


# ANCHOR: solve
Move = tuple[int, str, str]


def solve(disks: int) -> list[Move]:
    moves: list[Move] = []

    def record(disks: int, start: str, to: str, spare: str) -> None:
        if disks == 0:
            return
        record(disks - 1, start, spare, to)
        moves.append((disks, start, to))
        record(disks - 1, spare, to, start)

    record(disks, "A", "C", "B")
    return moves


# ANCHOR_END: solve
def main() -> None:
    text = sys.argv[1] if len(sys.argv) > 1 else "3"
    if not text.isdecimal() or int(text) > MAX_DISKS:
        sys.exit(f"Give 0 to {MAX_DISKS} disks.")
    disks = int(text)
    for disk, start, to in solve(disks):
        print(f"Move disk {disk} from {start} to {to}")


if __name__ == "__main__":
    main()
