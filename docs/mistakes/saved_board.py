board = [[3, 2, 1], [], []]
history = [board]  # Should save a copy.
board[0].pop()
print(f"{len(history[0][0])} disks were on A")
