// Package pentomino tiles shapes with the twelve pentominoes. Each piece is
// used at most once and may be turned and flipped; a shape smaller than the
// pieces' area may use any subset of them.
//
// [Solve] finds a tiling, [Tilings] lists them, [Count] counts them, and a
// [Trace] plays a plain backtracking search one piece at a time, for watching.
//
// # Method
//
// At most 60 cells can be covered, so the free cells of any shape are numbered
// into one 64-bit word. The pieces have 63 forms in all, so the ways to cover
// the first free cell are one word too, found by ANDing four table entries.
// Symmetry is broken before the search, so each distinct tiling is met exactly
// once. Counting advances a batch of positions at a time in loops that have no
// unpredictable branch.
//
// # Cost and limits
//
// A shape lies within [MaxSide] by [MaxSide] cells. The search is exhaustive
// and stores no answers: a count takes milliseconds, or some tenths of a second
// on a roomy shape with no symmetry. Memory is a few hundred kilobytes a
// thread, however many tilings there are.
package pentomino
