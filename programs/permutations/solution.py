class Solution:
    def totalNQueens(self, n: int) -> int:
        count = 0
        # A permutation has one queen in each row and in each column.
        for queens in itertools.permutations(range(n)):
            if self.valid(queens):
                count += 1
        return count

    def valid(self, queens):
        for row in range(len(queens)):
            for above in range(row):
                if abs(queens[row] - queens[above]) == row - above:
                    return False
        return True
