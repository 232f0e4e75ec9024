def plan(n: int, start: int, goal: int) -> list[tuple[int, int]]:
    if n == 0:
        return []
    spare = 6 - start - goal
    aside, back = plan(n - 1, start, spare), plan(n - 1, spare, goal)
    return [*aside, (start, goal), *back]
