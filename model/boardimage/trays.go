package boardimage

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"
	"strings"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/grid"
	"hirameki/model/boardimage/internal/tray"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

// Peg is the colour of a tray's cell that holds a peg.
const Peg = tray.Peg

// TraySets names the sets of pieces that can be read.
func TraySets() []string { return tray.SetNames() }

// TrayFits reports whether a tray may have so many columns and rows.
func TrayFits(size image.Point) bool { return tray.Fits(size) }

// wantsTray reports whether the hints say that the picture is of a tray.
func (h Hints) wantsTray() bool { return h.Set != "" || h.Game != nil && *h.Game == puzzle.Packing }

func (h Hints) allowsTray() bool {
	return h.wantsTray() || h.Game == nil && h.Colors == 0 && (h.Size == image.Point{} || tray.Fits(h.Size))
}

func (h Hints) checkTray() error {
	switch {
	case h.Game != nil && *h.Game != puzzle.Packing:
		return words.M("boardimage.setOfOtherGame")
	case h.Set != "" && !slices.Contains(TraySets(), h.Set):
		return words.M("boardimage.set", words.Text("Sets", strings.Join(TraySets(), ", ")))
	case h.Size != image.Point{} && !tray.Fits(h.Size):
		return words.M("boardimage.traySize", words.Size("Size", h.Size.X, h.Size.Y))
	}
	return nil
}

// withTray returns the tray in a picture, or the other game's board that was found, or
// either with a question. If there is neither, the result has no cells.
func (p *Picture) withTray(ctx context.Context, s grid.Scene, hints Hints, other Reading) Reading {
	found := p.findTray(ctx, s, hints, other)
	if found == nil {
		return other
	}
	r, belief := trayReading(found), found.Belief()
	for i := range r.Corners {
		r.Corners[i] = r.Corners[i].Mul(float64(p.shrink))
	}
	rivaled := other.Cells != nil && other.Doubt == ""
	if rivaled && belief < tray.Certain && r.leavesOut(other) {
		belief--
	}
	switch {
	case belief == tray.Certain, belief == tray.Likely && !rivaled:
	case belief == tray.Likely:
		r.Games = append(r.Games, other.Games...)
	case belief == tray.Possible && other.Cells != nil:
		other.Games = append(other.Games, puzzle.Packing)
		return other
	case belief == tray.Possible && hints.Corners != nil:
	case belief == tray.Possible, hints.wantsTray():
		r.doubtAll(cmp.Or(r.Doubt, Doubt(cells.Unclear)))
	default:
		return other
	}
	return r
}

// findTray returns the best reading of a tray, or nil. other is a board of another game, if it has cells.
func (p *Picture) findTray(ctx context.Context, s grid.Scene, hints Hints, other Reading) *tray.Reading {
	known := tray.Hints{Set: hints.Set, Size: hints.Size, Sure: hints.wantsTray()}
	if hints.Corners != nil {
		return tray.Read(s, p.inWorking(*hints.Corners), known)
	}
	var lattices []grid.Lattice
	if other.Cells == nil || other.mayBeOnTray(s) {
		lattices = tray.Lattices(ctx, s)
	}
	found := tray.Find(ctx, s, append(p.latticeOf(other), lattices...), known)
	if hints.wantsTray() && (found == nil || found.Belief() < tray.Likely) {
		// The other games' search is the better at a faint grid with little on it.
		other, _ = p.readTiles(ctx, s, Hints{}) // Only the context fails, which Read checks.
		if second := tray.Find(ctx, s, p.latticeOf(other), known); second != nil && (found == nil || second.Belief() > found.Belief()) {
			return second
		}
	}
	return found
}

// latticeOf returns that of another game's board, if there is one and it could be a tray's.
func (p *Picture) latticeOf(other Reading) []grid.Lattice {
	if other.Cells == nil || !other.looksPacked() {
		return nil
	}
	return []grid.Lattice{{ToPicture: geom.OntoCorners(other.Size(), p.inWorking(other.Corners)), Box: image.Rectangle{Max: other.Size()}}}
}

// looksPacked reports whether another game's board has colours that could be pieces and pegs.
// It spares most screenshots a second reading.
func (r Reading) looksPacked() bool {
	const (
		largest, manyColors = 120, 7 // cells, with some of the rim
		pegSide, lonePieces = 6, 8   // the pegs, and a piece of one cell
		twoColorPegs        = 7
		strayShare          = .1
	)
	size, counts := r.Size(), r.colorCounts()
	floor, others, lone := slices.Index(counts, slices.Max(counts)), 0, 0
	for cell := range geom.Cells(image.Rectangle{Max: size}) {
		color := r.Cells[cell.Y][cell.X].Color
		if color == Empty || color == floor {
			continue
		}
		if others++; !slices.ContainsFunc(geom.Beyond[:], func(step image.Point) bool {
			next := cell.Add(step)
			return next.In(image.Rectangle{Max: size}) && r.Cells[next.Y][next.X].Color == color
		}) {
			lone++
		}
	}
	pegSquare := max(size.X, size.Y) >= pegSide && max(size.X, size.Y) <= pegSide+2 && lone <= lonePieces
	switch {
	case size.X*size.Y > largest:
		return false
	case len(counts) == 2:
		return others <= twoColorPegs && (pegSquare || lone == 0)
	}
	return len(counts) >= manyColors || pegSquare || float64(lone) <= strayShare*float64(others)
}

// mayBeOnTray reports whether another game's board leaves a search for trays worth its time: it
// may be a tray misread, or in a photo, a part of one.
func (r Reading) mayBeOnTray(s grid.Scene) bool {
	const fewDoubts, smallBoard, level = 2, 100, .01 // the last is a slope
	c := r.Corners
	top, left := c[1].Sub(c[0]), c[3].Sub(c[0])
	square := math.Abs(top.Y) < level*top.X && math.Abs(left.X) < level*left.Y
	return r.Doubt != "" || r.Size().X*r.Size().Y <= smallBoard && (len(r.Doubtful()) > fewDoubts || !square || s.Grainy())
}

func (r Reading) colorCounts() []int {
	counts := make([]int, len(r.Colors))
	for _, cell := range slices.Concat(r.Cells...) {
		if cell.Color != Empty {
			counts[cell.Color]++
		}
	}
	return counts
}

// leavesOut reports whether another's board has tiles outside a reading's, but for those of
// its commonest colour, which may be the tray's rim.
func (r Reading) leavesOut(other Reading) bool {
	const stray = 2
	counts, outside := other.colorCounts(), 0
	for cell := range geom.Cells(image.Rectangle{Max: other.Size()}) {
		color := other.Cells[cell.Y][cell.X].Color
		if _, inside := r.CellAt(other.ToPicture(geom.CellCenter(cell))); !inside && color != Empty && color != slices.Index(counts, slices.Max(counts)) {
			outside++
		}
	}
	return outside > stray
}

func (r *Reading) doubtAll(why Doubt) {
	r.Doubt = why
	for cell := range geom.Cells(image.Rectangle{Max: r.Size()}) {
		r.Cells[cell.Y][cell.X].Doubtful = true
	}
}

// trayReading returns what a tray's reader found, with its corners in the scene's pixels.
func trayReading(found *tray.Reading) Reading {
	r := Reading{
		Game: puzzle.Packing, Games: []puzzle.Kind{puzzle.Packing}, Sets: found.Sets,
		Corners: found.ToPicture.Corners(found.Box), Cells: make([][]Cell, found.Box.Dy()),
	}
	for cell := range geom.Cells(found.Box) {
		label, doubtful := found.At(cell)
		y := cell.Y - found.Box.Min.Y
		r.Cells[y] = append(r.Cells[y], Cell{label, label, doubtful})
		r.CellColors = append(r.CellColors, found.ColorAt(cell))
	}
	switch {
	case !found.Whole():
		r.doubtAll(Doubt(cells.BrokenPieces))
	case found.OtherTray:
		r.doubtAll(Doubt(cells.OtherBoard))
	case found.OtherBox:
		r.doubtAll(Doubt(cells.OtherExtent))
	}
	return r
}

// Packing returns the puzzle of a tray of the named set, whose rows hold Empty, Peg or a
// piece's index. The cells of each piece must make that piece.
func Packing(setName string, rows [][]int) (polyomino.Puzzle, error) {
	set, err := polyomino.SetNamed(setName)
	if err != nil {
		return polyomino.Puzzle{}, puzzle.Invalid(err)
	}
	var inside []bool
	covered := make([][]polyomino.Cell, len(set.Pieces))
	for y, row := range rows {
		for x, label := range row {
			if inside = append(inside, label != Peg); label >= 0 {
				covered[label] = append(covered[label], polyomino.Cell{X: x, Y: y})
			}
		}
	}
	shape, err := polyomino.NewShape(len(rows[0]), len(rows), inside)
	if err != nil {
		return polyomino.Puzzle{}, puzzle.Invalid(err)
	}
	p := set.Puzzle(shape)
	for piece, cells := range covered {
		letter, area := words.Text("Piece", puzzle.PieceName(p.Letters()[piece])), p.Pieces[piece].Area()
		switch {
		case cells == nil:
		case len(cells) != area:
			return p, words.M("boardimage.pieceArea", letter, words.Int("Marked", len(cells)), words.Int("Area", area))
		case !p.LiesAs(p.Pieces[piece], cells):
			return p, words.M("boardimage.pieceShape", letter)
		default:
			p.Placed = append(p.Placed, polyomino.Placement{Piece: piece, Cells: cells})
		}
	}
	return p, nil
}
