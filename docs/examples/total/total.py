# A recursion that returns a value.
#
#     python3 total.py


def total(n: int) -> int:
    if n == 0:
        return 0
    return n + total(n - 1)


print(total(3))
