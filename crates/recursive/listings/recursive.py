# The Tower of Hanoi by recursion.
#
#     python3 recursive.py 3

import sys

MAX_DISKS = 64


# ANCHOR: solve
def move_tower(disks: int, start: str, to: str, spare: str) -> None:
    if disks == 0:
        return
    move_tower(disks - 1, start, spare, to)
    print(f"Move disk {disks} from {start} to {to}")
    move_tower(disks - 1, spare, to, start)


# ANCHOR_END: solve
def main() -> None:
    text = sys.argv[1] if len(sys.argv) > 1 else "3"
    if not text.isdecimal() or int(text) > MAX_DISKS:
        sys.exit(f"Give 0 to {MAX_DISKS} disks.")
    disks = int(text)
    move_tower(disks, "A", "C", "B")


if __name__ == "__main__":
    main()
