const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const [rows, cols] = words.map(Number);
// Each cell is ".", "/", "\" or "X".
const front = words.slice(2, 2 + rows);
const back = words.slice(2 + rows);

// Your turn: find the fewest threads that make every stitch.
let threads = 0;

console.log(threads);
