const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [rows, cols, thiefRow, thiefCol] = numbers;
const wall = Array.from({ length: rows }, (_, row) => numbers.slice(4 + row * cols, 4 + (row + 1) * cols));

// Your turn: list the exits in the order the thief takes them.
const exits = [];

console.log(exits.length);
for (const [row, col] of exits) console.log(row, col);
