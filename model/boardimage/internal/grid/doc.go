// Package grid finds lattices: grids of like cells, at any tilt and in perspective.
// It knows of no game, and nothing of what the cells hold.
//
//  1. Propose. Connected regions of like size vote for the steps between them,
//     which works with few cells (blobs.go). The autocorrelation of edges, in
//     windows of several sizes, finds cells that have no one outline, such as
//     drawings or text (periods.go).
//  2. Grow. A lattice slides to where neighbours differ most (phase.go), and then
//     spreads over the cells whose edges correlate with the mean cell's
//     (lattice.go, outline.go).
//  3. Fit. Each cell is aligned to that mean (align.go), and robust least squares
//     fits the simplest of four maps, from a square grid to a homography (fit.go).
//
// Where pieces cover several cells, no two cells need look alike. Lattices are then
// proposed from Fourier spectra (spectrum.go), and grown and fitted along the edges
// that lie on their lines (borders.go).
//
// Where a person gave the corners, snap.go takes the place of the first two steps.
package grid
