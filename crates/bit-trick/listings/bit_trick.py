# The Tower of Hanoi, read off the bits of each move's number.
#
#     python3 bit_trick.py 3

import sys

MAX_DISKS = 64


# ANCHOR: solve
def print_move(disks: int, k: int) -> None:
    """Print move number k. The first move is number 1."""
    bits = f"{k:b}"
    disk = len(bits) - bits.rindex("1")
    # Drop the zeros and the last 1.
    earlier = k >> disk
    circle = "ACB" if disk % 2 == disks % 2 else "ABC"
    source = circle[earlier % 3]
    target = circle[(earlier + 1) % 3]
    print(f"Move disk {disk} from {source} to {target}")


def solve(disks: int) -> None:
    """Print the moves that take the tower to C."""
    for k in range(1, 1 << disks):
        print_move(disks, k)
    # ANCHOR_END: solve


def main() -> None:
    text = sys.argv[1] if len(sys.argv) > 1 else "3"
    if not text.isdecimal() or int(text) > MAX_DISKS:
        sys.exit(f"Give 0 to {MAX_DISKS} disks.")
    disks = int(text)
    solve(disks)


if __name__ == "__main__":
    main()
