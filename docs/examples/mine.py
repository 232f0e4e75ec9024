def hanoi(n: int, source: str, target: str, spare: str) -> None:
    if n > 0:
        hanoi(n - 1, source, spare, target)
        print(source, "->", target)
        hanoi(n - 1, source, target, spare)


print("Solving for 3 disks")
hanoi(3, "left", "right", "middle")
