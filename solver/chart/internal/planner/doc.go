// Package planner finds a back for a chart that gives only a front: an order for its
// stitches that takes few threads. Between two stitches the thread runs straight along the
// back, for more than no distance and at most the carry; otherwise a new thread starts.
//
// Prices are whole thousandths of a cell and nothing is random, so every platform makes
// the same plan. The plans of whole crosses must never change, since places that the first
// release stored count their instructions.
//
// # Whole crosses
//
// A cross is two legs, the bottom one first, each sewn either way. A plan costs its length
// on the back and 20 cells for each thread. The very cheapest plans need an instruction for
// nearly every cross and have an ugly back, so a style puts prices on those things too.
//
// A colour falls into groups that carries can join. Each is planned by itself, in linear time:
//
//  1. Grow. A run is an unbroken row of crosses, and a trip sews a run or one end of it.
//     Runs are taken in Prim's order, and each becomes the trip, at the step of the tour near
//     it, that adds least. A run that fits nowhere waits, and in the end starts a new thread.
//  2. Direct. A dynamic programme with two states gives each leg its best direction.
//  3. Cut. Another, over a sliding window, cuts each thread to the length of the floss.
//  4. Choose. A small group is grown from four corners. Rows also tries the Danish method,
//     and so never takes more threads than that.
//
// A trip completes every cross that it starts, so inserting one changes nothing of what
// waits elsewhere. No trip goes where more than 48 half crosses wait. So the most that ever
// wait is 48 and the longest run.
//
// # Other stitches
//
// Each unit has two ends, and a plan is a set of links, each between the ends of two units,
// that makes paths and no ring.
//
//  1. Follow. Backstitches that meet are paired, the straightest first, into lines, which
//     are directed as above.
//  2. Join. Loose ends are linked, the cheapest first.
//  3. Exchange. A loose end takes over one end of a nearby link, whose other end goes on
//     looking, until a loose end is reached. Such a chain saves a thread, or replaces a dear
//     link, and is kept if it costs less and closes no ring.
//
// A link costs its length, more where it leaves the line, and most across bare cloth.
//
// # Checking
//
// Every plan, and the Danish plan beside it, is replayed by code that knows a thread only
// as its holes, and that also measures the figures.
package planner
