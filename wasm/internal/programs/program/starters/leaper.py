import json
import sys

# The squares come as [[1,1],[2,3]].
squares = [(x, y) for x, y in json.loads(sys.stdin.read())]

# Your turn: find an (m, n)-leaper that can reach every square.
# Leave 0 0 if there is none.
m, n = 0, 0

print(m, n)
