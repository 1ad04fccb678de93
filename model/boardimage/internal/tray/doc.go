// Package tray reads a packing toy: a tray of beads, a square with pegs, or a box of
// pentominoes. Its cells do not fall into a few classes, as those of the other games
// do. What is known instead is that they make whole pieces of one set, each used once.
//
//  1. Lattices are grown along the outlines of pieces and of empty cells (find.go).
//  2. A survey takes each cell's colour, and how far it looks like a cell (survey.go).
//  3. Boxes are tried on the survey: the sets' usual boards, the best free rectangle,
//     and those one row or column from the best so far (boxes.go).
//  4. In each box, every way to lay a piece costs what the colours say against it
//     (costs.go), for each guess at the colours of empty cells and pegs (guesses.go).
//  5. Branch and bound finds the exact cover of least cost, and its close rivals (cover.go).
//
// Costs and scores are in one unit, roughly a natural logarithm of odds. A cell that
// is plainly part of a piece scores 1.
package tray
