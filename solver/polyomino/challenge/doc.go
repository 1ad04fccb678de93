// Package challenge reasons about a packing puzzle as a player can, and makes
// puzzles that have exactly one solution.
//
// [Explain] gives a hint with its reason, [Grade] says what reasoning a puzzle
// needs, [Deal] makes a puzzle of a [Level] from a seed, and [Fewest] looks for
// the fewest given pieces that leave one solution.
//
// # Deductions
//
// Every deduction has one form. It looks at a cell that must be covered, or at
// a piece that must be placed, lists the ways to do that, and refutes all but
// one. A way is refuted by a [DeadEnd], at once or after some pieces that it
// forces. What is deduced therefore holds in every solution, however many there
// are. The levels differ in how many ways there are to refute, and how far each
// has to be followed. A puzzle's level is that of its hardest step, when the
// easiest step is always taken first.
//
// Where there is no such step on a symmetric board, a hint may count a piece's
// symmetric places as one. That step holds in some image of every solution, and
// plays no part in a level.
//
// # Dealing
//
// Deal takes a random tiling and lifts neighbouring pieces out of it, one by
// one, as long as the solution stays unique and the level is not passed. It
// starts again if the level was not reached. Its search is its own, on one
// thread and counted in steps, so that a seed gives the same puzzle on every
// machine and whatever becomes of the order of [polyomino.Tilings].
//
// # Fewest given pieces
//
// Fewest lifts pieces out of tilings for an upper bound, and in turn with that
// tries every choice of one given piece, then of two, and so on. A choice that
// two known tilings share needs no search.
package challenge
