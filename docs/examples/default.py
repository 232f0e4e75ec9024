# A default argument is made once, and not for each call.


def add_move(move: str, moves: list[str] = []) -> list[str]:
    moves.append(move)
    return moves


print(add_move("A to C"))
print(add_move("A to B"))
