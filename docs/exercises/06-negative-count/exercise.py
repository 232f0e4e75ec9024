# This trusts whatever number it is given.

import sys


def move_tower(disks: int, start: str, to: str, spare: str) -> None:
    if disks == 0:
        return
    move_tower(disks - 1, start, spare, to)
    print(f"Move disk {disks} from {start} to {to}")
    move_tower(disks - 1, spare, to, start)


try:
    disks = int(sys.argv[1])
except (IndexError, ValueError):
    sys.exit("Give the number of disks.")
move_tower(disks, "A", "C", "B")
