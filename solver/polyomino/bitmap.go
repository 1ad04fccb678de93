package polyomino

import (
	"math/bits"
	"slices"
)

// point is a place in a bitmap. A [layout] takes cells to points and back.
type point struct{ X, Y int }

func (p point) plus(d point) point { return point{p.X + d.X, p.Y + d.Y} }

func byRows(a, b point) int    { return (a.Y-b.Y)*MaxSide + a.X - b.X }
func byColumns(a, b point) int { return (a.X-b.X)*MaxSide + a.Y - b.Y }

// bounds returns the smallest box around one or more points.
func bounds(points []point) (corner point, width, height int) {
	low, high := points[0], points[0]
	for _, p := range points[1:] {
		low = point{min(low.X, p.X), min(low.Y, p.Y)}
		high = point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high.X - low.X + 1, high.Y - low.Y + 1
}

// stamp is a piece's points, pushed into the top left corner.
type stamp struct {
	points []point // in reading order
	rows   bitmap
	width  int
}

// newStamp moves and sorts the points that it is given, and keeps them.
func newStamp(points []point) stamp {
	corner, width, height := bounds(points)
	rows := make(bitmap, height)
	for i, p := range points {
		points[i] = point{p.X - corner.X, p.Y - corner.Y}
		rows.add(points[i])
	}
	slices.SortFunc(points, byRows)
	return stamp{points, rows, width}
}

// bitmap is a set of points: bit x of word y.
type bitmap []uint64

func (b bitmap) has(p point) bool { return p.X >= 0 && p.Y >= 0 && p.Y < len(b) && b[p.Y]>>p.X&1 != 0 }

func (b bitmap) add(p point) { b[p.Y] |= 1 << p.X }

// toggle flips the points of a stamp whose top left corner is at x,y.
func (b bitmap) toggle(stamp bitmap, x, y uint16) {
	b = b[y:][:len(stamp)]
	for i, row := range stamp {
		b[i] ^= row << (x % MaxSide)
	}
}

// holds reports whether b has every point of a stamp that lies within its box.
func (b bitmap) holds(stamp bitmap, x, y uint16) bool {
	b = b[y:][:len(stamp)]
	var missing uint64
	for i, row := range stamp {
		missing |= row << (x % MaxSide) &^ b[i]
	}
	return missing == 0
}

func (b bitmap) area() int {
	area := 0
	for _, row := range b {
		area += bits.OnesCount64(row)
	}
	return area
}

// points lists the set in reading order.
func (b bitmap) points() []point {
	points := make([]point, 0, b.area())
	for y, row := range b {
		for ; row != 0; row &= row - 1 {
			points = append(points, point{bits.TrailingZeros64(row), y})
		}
	}
	return points
}

// takeRuns removes the runs of row y that hold the seeds, and returns them.
func (b bitmap) takeRuns(y int, seeds uint64) uint64 {
	row := b[y]
	seeds |= (row + seeds ^ row) & row // The carry runs to the right end of each run.
	for more := seeds >> 1 & row &^ seeds; more != 0; more = more >> 1 & row &^ seeds {
		seeds |= more
	}
	b[y] = row ^ seeds
	return seeds
}

// flood removes all that some steps connect to the seeds in row y, and returns its area.
func (b bitmap) flood(y int, seeds uint64, steps []point) (area int) {
	seeds = b.takeRuns(y, seeds)
	area = bits.OnesCount64(seeds)
	for _, step := range steps {
		if next := y + step.Y; uint(next) < uint(len(b)) {
			if reached := b[next] & (seeds << max(step.X, 0) >> max(-step.X, 0)); reached != 0 {
				area += b.flood(next, reached, steps)
			}
		}
	}
	return area
}

// floodSquares is flood for the steps of Squares, which need no table.
func (b bitmap) floodSquares(y int, seeds uint64) (area int) {
	for ; seeds != 0; y++ {
		seeds = b.takeRuns(y, seeds)
		area += bits.OnesCount64(seeds)
		if y > 0 && b[y-1]&seeds != 0 {
			area += b.floodSquares(y-1, b[y-1]&seeds)
		}
		if y+1 == len(b) {
			break
		}
		seeds &= b[y+1]
	}
	return area
}
