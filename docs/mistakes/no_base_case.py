def count_moves(disks: int) -> int:
    # Should return 0 for 0 disks.
    return 2 * count_moves(disks - 1) + 1


print(count_moves(3))
