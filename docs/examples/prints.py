def hanoi(n: int, start: str, goal: str, spare: str) -> None:
    if n > 0:
        hanoi(n - 1, start, spare, goal)
        print(f"Disk {n} goes from {start} to {goal}")
        hanoi(n - 1, spare, goal, start)


hanoi(4, "A", "C", "B")
