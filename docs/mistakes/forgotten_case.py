from enum import Enum


class Peg(Enum):
    A = 0
    B = 1
    C = 2


def role(peg: Peg) -> str:
    match peg:
        case Peg.A:
            return "start"
        case Peg.B:
            return "spare"
        # C should give "goal".


print(role(Peg.C))
