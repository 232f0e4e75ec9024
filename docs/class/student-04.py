def hanoi(n: int, start: str, goal: str, spare: str) -> None:
    if n == 0:
        return
    hanoi(n - 1, start, spare, goal)
    print(f"{start}{n}{goal}".encode().hex())
    hanoi(n - 1, spare, goal, start)


hanoi(int(input("How many disks? ")), "A", "C", "B")
