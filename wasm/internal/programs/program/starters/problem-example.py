# This passes the sample, and is wrong. Press Test to see where.
from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
r, c = divmod("".join(maze).index("S"), m)

steps = [[-1] * m for _ in range(n)]
steps[r][c] = 0
todo = deque([(r, c, "")])
while todo:
    r, c, way = todo.pop()
    if maze[r][c] == "G":
        print(steps[r][c])
        print(way)
        break
    for move, y, x in ("U", r - 1, c), ("D", r + 1, c), ("L", r, c - 1), ("R", r, c + 1):
        if 0 <= y < n and 0 <= x < m and maze[y][x] != "#" and steps[y][x] < 0:
            steps[y][x] = steps[r][c] + 1
            todo.append((y, x, way + move))
else:
    print(-1)
