# A recursion with one inner call.
#
#     python3 countdown.py


def countdown(n: int) -> None:
    if n == 0:
        return
    print(f"before {n}")
    countdown(n - 1)
    print(f"after {n}")


countdown(3)
