import sys

numbers = list(map(int, sys.stdin.read().split()))
rows, cols, thief_row, thief_col = numbers[:4]
wall = [numbers[4 + row * cols : 4 + (row + 1) * cols] for row in range(rows)]

# Your turn: list the exits in the order the thief takes them.
exits: list[tuple[int, int]] = []

print(len(exits))
for row, col in exits:
    print(row, col)
