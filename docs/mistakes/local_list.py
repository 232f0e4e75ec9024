def solve() -> list[str]:
    moves = ["A to C"]
    return moves  # This is a reference.


print(solve()[0])
