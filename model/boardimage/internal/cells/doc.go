// Package cells sorts the cells of a lattice into classes that look alike, and rates
// how much the result is like a board. Of a game it knows only its [Traits].
//
// A [Survey] describes each [Site] in and around a lattice. A site's [Look] is its
// mean colour and inner pattern, with any slope of light undone. Where cells are
// shapes on a plain ground, a symmetric shape counts as a cell though no other is
// like it (figure.go).
//
// Average-linkage clustering of the looks is cut at its widest gap (cluster.go,
// sorting.go). Colours are dealt at random, so a finer cut is taken where it makes
// the classes more even and does not go by row, column or neighbourhood
// (partition.go).
//
// A game's reader makes a [Candidate] from a survey. Its [Rating] says how cleanly
// the classes part and how well the cells are framed, less the symptoms of a false
// reading (symptoms.go): classes that repeat every second line mean too fine a
// grid; classes that follow each other in one order only mean a grid half a cell
// astray; cells that each bear their own mark mean a keypad.
//
// The winner's classes are halved along their principal axes, with slight shifts
// discounted (lookalikes.go). Halves that part cleanly, and not by place, are two
// colours if that evens the classes or they differ in the middle of the cell. With
// less evidence, the smaller half is doubtful.
//
// A cell is also doubtful if it is nearly as like another class, or far less like its
// own than the other cells are. A [Doubt] is about the whole board (extent.go, glyphs.go).
package cells
