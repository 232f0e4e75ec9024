# A solution to 06-negative-count.

import sys


def move_tower(
    disks: int, source: str, target: str, spare: str
) -> None:
    if disks == 0:
        return
    move_tower(disks - 1, source, spare, target)
    print(f"Move disk {disks} from {source} to {target}")
    move_tower(disks - 1, spare, target, source)


try:
    disks = int(sys.argv[1])
except (IndexError, ValueError):
    sys.exit("Give the number of disks.")
if disks < 0:
    sys.exit("The number of disks cannot be negative.")
move_tower(disks, "A", "C", "B")
