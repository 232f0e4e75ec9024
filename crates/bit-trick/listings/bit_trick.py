# The Tower of Hanoi, read off the bits of each move's number.
#
#     python3 bit_trick.py 3

import sys

MAX_DISKS = 64


# ANCHOR: solve
def print_move(disks: int, k: int) -> None:
    # k & -k keeps only the lowest bit that is on.
    disk = (k & -k).bit_length()
    earlier = k >> disk
    # The largest disk goes from A to C; neighbours alternate.
    circuit = "ACB" if (disks - disk) % 2 == 0 else "ABC"
    start, to = circuit[earlier % 3], circuit[(earlier + 1) % 3]
    print(f"Move disk {disk} from {start} to {to}")


def solve(disks: int) -> None:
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
