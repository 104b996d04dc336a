from dataclasses import dataclass, field
from fractions import Fraction

calls = 0
log = []
Square = namedtuple("Square", "row col")


@dataclass
class Board:
    rows: list = field(default_factory=list)

    def add(self, square):
        self.rows.append(square)


class Node:
    __slots__ = ("next", "size")

    def __init__(self, rest):
        self.next = rest
        self.size = 1 + (rest.size if rest else 0)

    @property
    def double(self):
        return 2 * self.size


def remembered(function):
    memo = {}

    def wrapper(*args, **named):
        if args not in memo:
            memo[args] = function(*args, **named)
        return memo[args]

    return wrapper


class Solution:
    total = 0

    def __init__(self):
        self.__board = Board()
        self.kept = []

    @remembered
    def ways(self, n, seen=[]):
        seen.append(n)
        return 1 if n < 2 else self.ways(n - 1) + self.ways(n - 2)

    def f(self, n):
        global calls, late
        calls += 1
        late = log
        Solution.total += n
        self.__board.add(Square(0, n))
        self.kept += [Fraction(1, 4)]
        setattr(self, "chain", Node(Node(None)))
        self.chain.next.size += self.chain.double
        late.append(self.ways(n))
        del self.kept, late
        return log
