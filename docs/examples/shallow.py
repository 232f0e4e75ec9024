# Three ways to save a board. Only one is safe.

from copy import deepcopy

board = [[3, 2, 1], [], []]
same = board
shallow = board.copy()
deep = deepcopy(board)

board[2].append(board[0].pop())
print("same:   ", same)
print("shallow:", shallow)
print("deep:   ", deep)
