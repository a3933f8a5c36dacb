// Times PathFinding.js on a thief's contest file, for solver/internal/bench.
//
// The library searches between two points only. So each leg runs A* to the open
// exits in order of their Manhattan distance, until none of the rest can be
// nearer. Rather than clone the grid for each search, as its guide says to, this
// resets just the nodes that the search touched.
"use strict";

const { createHash } = require("node:crypto");
const { readFileSync } = require("node:fs");
// @ts-ignore: the package has no types, and only the benchmark needs it.
const { AStarFinder, Grid } = require("pathfinding");

const patienceMs = 10_000;
const repeatMs = 3_000;

/** @typedef {{x: number, y: number}} Cell */
/** @typedef {{start: Cell, matrix: number[][], exits: Cell[]}} House */
/** @typedef {Cell & {opened?: boolean, closed?: boolean, h?: number}} SearchNode */

/** @param {string} file @returns {House} */
function readHouse(file) {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  const [, [y, x], ...matrix] = lines.map((line) => line.split(" ").map(Number));
  const exits = matrix.flatMap((row, y) =>
    row.flatMap((wall, x) => {
      const onBorder = x === 0 || y === 0 || x === row.length - 1 || y === matrix.length - 1;
      return onBorder && !wall ? [{ x, y }] : [];
    }),
  );
  return { start: { x, y }, matrix, exits };
}

/** @param {number[][]} matrix @returns {(from: Cell, to: Cell) => number} the steps between two cells */
function newMeasure(matrix) {
  const grid = new Grid(matrix);
  const finder = new AStarFinder();
  /** @type {SearchNode[]} */
  let touched = [];
  const neighbours = grid.getNeighbors.bind(grid);
  grid.getNeighbors = (/** @type {SearchNode} */ node, /** @type {number} */ diagonals) => {
    const found = neighbours(node, diagonals);
    for (const next of found) if (!next.opened) touched.push(next);
    return found;
  };
  return (from, to) => {
    const first = grid.getNodeAt(from.x, from.y);
    first.parent = undefined;
    touched = [first];
    const path = finder.findPath(from.x, from.y, to.x, to.y, grid);
    for (const node of touched) {
      node.opened = node.closed = false;
      node.h = 0;
    }
    return path.length > 0 ? path.length - 1 : Infinity;
  };
}

/** @param {House} house @param {number} deadline @returns {{visited: Cell[], stopped: boolean}} */
function route({ start, matrix, exits }, deadline) {
  const measure = newMeasure(matrix);
  /** @type {Cell[]} */
  const visited = [];
  for (let at = start; ; ) {
    const bound = (/** @type {Cell} */ exit) => Math.abs(exit.x - at.x) + Math.abs(exit.y - at.y);
    const open = exits.filter((exit) => !visited.includes(exit)).sort((a, b) => bound(a) - bound(b));
    let best = { exit: at, steps: Infinity };
    for (const exit of open) {
      if (bound(exit) > best.steps) break;
      if (performance.now() > deadline) return { visited, stopped: true };
      const steps = measure(at, exit);
      if ((steps - best.steps || exit.y - best.exit.y || exit.x - best.exit.x) < 0) best = { exit, steps };
    }
    if (best.steps === Infinity) return { visited, stopped: false };
    visited.push((at = best.exit));
  }
}

const house = readHouse(process.argv[2]);
const report = { First: 0, Best: Infinity, Digest: "", Stopped: "" };
for (const begun = performance.now(); performance.now() - begun < repeatMs; ) {
  const start = performance.now();
  const { visited, stopped } = route(house, start + patienceMs);
  const nanoseconds = Math.round((performance.now() - start) * 1e6);
  report.First ||= nanoseconds;
  report.Best = Math.min(report.Best, nanoseconds);
  if (stopped) {
    report.Stopped = `${visited.length} of ${house.exits.length} legs`;
  } else {
    const answer = `${visited.length}\n${visited.map(({ x, y }) => `${y} ${x}\n`).join("")}`;
    report.Digest = createHash("sha256").update(answer).digest("hex");
  }
}
console.log(JSON.stringify(report));
