def smaller_disks(disks: int) -> int:
    return disks - 1


print(smaller_disks("A"))  # Should be 3, not "A".
