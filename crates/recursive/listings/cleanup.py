# The Tower of Hanoi, written to a log that is always closed.
#
#     python3 cleanup.py 3

import sys
from typing import Self, TextIO

MAX_DISKS = 64


# ANCHOR: solve
MAX_WAITING = 1000


class Log:
    def __init__(self, out: TextIO) -> None:
        self.out = out
        self.text = ""

    def add(self, disk: int, source: str, target: str) -> None:
        line = f"Move disk {disk} from {source} to {target}\n"
        self.text += line
        if len(self.text) > MAX_WAITING:
            self.out.write(self.text)
            self.text = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.out.write(self.text)
        self.text = ""


def solve(disks: int, is_stuck: bool) -> None:
    with Log(sys.stdout) as log:
        if disks == 0:
            return
        move_tower(disks - 1, "A", "B", "C", log)
        if is_stuck:
            raise RuntimeError("the largest disk is stuck")
        log.add(disks, "A", "C")
        move_tower(disks - 1, "B", "C", "A", log)
    # ANCHOR_END: solve


def move_tower(
    disks: int, source: str, target: str, spare: str, log: Log
) -> None:
    if disks == 0:
        return
    move_tower(disks - 1, source, spare, target, log)
    log.add(disks, source, target)
    move_tower(disks - 1, spare, target, source, log)


# ANCHOR: example
def example() -> None:
    try:
        solve(3, is_stuck=True)
    except RuntimeError as error:
        print(f"Stopped: {error}")
    # ANCHOR_END: example


def main() -> None:
    text = sys.argv[1] if len(sys.argv) > 1 else "3"
    if text == "example":
        example()
        return
    if not text.isdecimal() or int(text) > MAX_DISKS:
        sys.exit(f"Give 0 to {MAX_DISKS} disks.")
    disks = int(text)
    solve(disks, is_stuck=False)


if __name__ == "__main__":
    main()
