# Slow, but plainly right: each round goes one step further from all that is reached.
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
ways = {divmod("".join(maze).index("S"), m): ""}
goal = divmod("".join(maze).index("G"), m)

for _ in range(n * m):
    for (r, c), way in list(ways.items()):
        for move, y, x in ("U", r - 1, c), ("D", r + 1, c), ("L", r, c - 1), ("R", r, c + 1):
            if 0 <= y < n and 0 <= x < m and maze[y][x] != "#":
                ways.setdefault((y, x), way + move)

if goal in ways:
    print(len(ways[goal]))
    print(ways[goal])
else:
    print(-1)
