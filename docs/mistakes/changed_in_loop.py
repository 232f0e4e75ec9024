tower = [3, 2, 1]
total = 0
for disk in tower:
    total += disk
    tower.pop()  # Should wait until the loop has ended.
print(total)
