# The Tower of Hanoi with the call stack kept by hand.
#
#     python3 explicit_stack.py 3

import sys

MAX_DISKS = 64


# ANCHOR: solve
def solve(disks: int) -> None:
    stack = [("tower", disks, "A", "C", "B")]
    while stack:
        kind, n, start, to, spare = stack.pop()
        if kind == "disk":
            print(f"Move disk {n} from {start} to {to}")
        elif n > 0:
            # Last in, first out: the steps go in backwards.
            stack.append(("tower", n - 1, spare, to, start))
            stack.append(("disk", n, start, to, spare))
            stack.append(("tower", n - 1, start, spare, to))


# ANCHOR_END: solve
def main() -> None:
    text = sys.argv[1] if len(sys.argv) > 1 else "3"
    if not text.isdecimal() or int(text) > MAX_DISKS:
        sys.exit(f"Give 0 to {MAX_DISKS} disks.")
    disks = int(text)
    solve(disks)


if __name__ == "__main__":
    main()
