// The squares come as [[1,1],[2,3]].
const squares = JSON.parse(require("fs").readFileSync(0, "utf8"));

// Your turn: find an (m, n)-leaper that can reach every square.
// Leave 0 0 if there is none.
let [m, n] = [0, 0];

console.log(m, n);
