tower: list[int] = []
# Should check that there is a disk.
disk = tower.pop()
print(f"Move disk {disk}")
