# How deep the recursion goes, and how long it runs.

import sys


def calls_and_depth(disks: int) -> tuple[int, int]:
    if disks == 0:
        return 1, 1
    calls, depth = calls_and_depth(disks - 1)
    return 1 + 2 * calls, 1 + depth


print("the limit on depth:", sys.getrecursionlimit())
for disks in 3, 20, 64:
    calls, depth = calls_and_depth(disks)
    print(f"{disks} disks: {depth} deep, {calls} calls")
