// Package boardimage reads a board from a screenshot or photo of any program.
// [Decode] gives a [Picture], and [Picture.Read] a [Reading].
//
// It is pure Go, has no trained model, and knows no program's style: only that
// cells repeat on a grid, and fall into a few classes by their look. The stages
// are packages under internal, each with its method in its own comment:
//
//  1. grid finds the lattices that could be boards.
//  2. cells sorts the cells of each into classes.
//  3. A reader for each game, lights or samegame, makes a candidate of them.
//  4. search.go keeps the largest believable candidate, unless it is only a coarser
//     or shifted view of another, and retry.go tries harder if none is clear.
//  5. finish.go checks that it is one whole board, and no number puzzle. Given
//     corners, framed.go takes the place of steps 1, 4 and 5.
//  6. Each game reviews its own reading of that board, and their priors say which
//     it is, or that a person must be asked (games.go).
//
// A packing toy has pieces in place of classes, so package tray has a search of its own
// on the same scene, and trays.go weighs what it finds against the other games.
//
// To add a game, write its reader and give it a row in games.go. The tests' pictures
// are drawn from seeds by internal/fakegame, in styles that it makes up.
//
// Errors, but for a context's, are of type words.Message.
package boardimage
