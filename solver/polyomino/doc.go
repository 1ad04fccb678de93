// Package polyomino packs pieces into a shape of squares, cubes or balls: with
// copies of a piece, pieces that may not be flipped or turned, spare pieces,
// loose fits, and pieces that are already placed.
//
// [Solve] finds a tiling, and [Build] one that hands can put together. [Tilings]
// and [DistinctTilings] list them, [Count] counts them, and [Hint] gives one
// piece away. A [Trace] plays a plain backtracking search one piece at a time,
// for watching. [Sets] holds well-known sets of pieces.
//
// A shape lies within [MaxSide] cells each way, and a puzzle has at most
// [MaxPieces] pieces of [MaxPieceArea] cells; a solid, [MaxSolidCells] cells and
// [MaxSolidPieces] pieces. Packing is NP-complete, so give a search a context
// with a deadline. No answer is stored, and the same puzzle and options always
// give the same tilings in the same order: work is measured in steps, not time.
//
// # Grids
//
// A [Grid] is a row of a table: the steps to a cell's neighbours, matrices that
// generate its rotations and reflections, and the directions from which a piece
// can slide in. A solid is laid out in one bitmap, slice below slice, so every
// search sees only rows of bits.
//
// Alike pieces are one kind with a number of copies, each orientation of a kind
// is a form, and a form in a place is a move. In a loose fit, the empty cells are
// covered by copies of one more kind, a single cell.
//
// # Obstacles
//
// Before any search, subset sums test the area of the shape and of each region,
// and the dark cells of a checkerboard and of stripes. The list of moves shows a
// piece that fits nowhere, or a cell that nothing covers.
//
// # The sweep
//
// Flat puzzles, and solids that are mostly copies, are swept. The free cells are
// numbered region by region, each along the short side of its box, and the sweep
// always covers the lowest. A position is two words: the window, which says
// which of the next 64 cells are free, and the stock of pieces left. The moves
// that may fit are four table look-ups. Moves that leave an unfillable region
// are dropped beforehand, and positions with a lone free cell as they come.
// Three searches run on these tables:
//
//   - batch.go counts different pieces on up to 64 cells, without branches and on
//     every thread;
//   - layers.go counts the rest by dynamic programming, on one thread;
//   - sweep.go goes depth first with a memo. It lists, and counts where the layers
//     outgrow the memory.
//
// # The exact search
//
// Other solids are an exact cover, searched by Algorithm X on sets of bits
// (exact.go), on every thread. Once 512 moves and 64 columns are left, they are
// transposed into a matrix of fixed size (endgame.go), whose two inner loops
// use AVX2 where the processor has it.
//
// # The cover search
//
// An exhaustive search may wander: it meets a trap at the far end only after
// filling all the rest, and leaves the awkward pieces for last. So for a first
// tiling it takes turns, of doubling length, with the cover search. A turn of
// that is short runs with seeded noise, repairs around the cells that the best
// of them left uncovered, and one long run, which can prove that there is no
// tiling. Whichever search finds a tiling lists the rest. The cover search also
// takes the flat puzzles whose pieces reach past the sweep's window.
//
// # Symmetry
//
// A puzzle's symmetries keep the whole shape, the outlines of the placed pieces,
// and the set of pieces left; a reflection does so only if pieces may be flipped
// or each has its mirror image in the set. They are broken beforehand, by
// splitting the puzzle into openings in which a pivot piece takes one of each
// family of places (opening.go, pivot.go). An opening knows how many tilings each
// of its own stands for. For the symmetries that remain, the distinct count
// follows from Burnside's lemma (symmetric.go), and a listing keeps one tiling of
// each family.
//
// # The order of building
//
// A tiling of a solid is taken apart in thought, a piece at a time, each along
// one of the grid's directions and leaving the rest supported; the order is the
// reverse. Support is contact from below: balance, and the walls of a box, are
// not looked at.
package polyomino
