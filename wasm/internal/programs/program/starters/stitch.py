rows, cols = map(int, input().split())
# Each cell is ".", "/", "\" or "X".
front = [input() for _ in range(rows)]
back = [input() for _ in range(rows)]

# Your turn: find the fewest threads that make every stitch.
threads = 0

print(threads)
