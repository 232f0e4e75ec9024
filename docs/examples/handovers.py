# How many calls does a move pass through?

from collections.abc import Iterator


def levels(disks: int) -> Iterator[int]:
    """For each move, yield how many calls have yielded it."""
    if disks == 0:
        return
    for count in levels(disks - 1):
        yield count + 1
    yield 1
    for count in levels(disks - 1):
        yield count + 1


print("3 disks:", list(levels(3)))
print("64 disks, first move:", next(levels(64)))
