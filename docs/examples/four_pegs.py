# The fewest moves with four pegs.

fewest = [0]
for disks in range(1, 9):
    # Park some disks, move the others with three pegs, and
    # bring the parked disks back.
    plans = [
        2 * fewest[parked] + 2 ** (disks - parked) - 1
        for parked in range(disks)
    ]
    fewest.append(min(plans))
print(fewest)
