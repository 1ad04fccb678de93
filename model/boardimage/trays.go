package boardimage

import (
	"cmp"
	"context"
	"image"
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
	var found *tray.Reading
	if known := (tray.Hints{Set: hints.Set, Size: hints.Size}); hints.Corners != nil {
		found = tray.Read(s, p.inWorking(*hints.Corners), known)
	} else {
		found = tray.Find(ctx, s, p.trayLattices(ctx, s, other), known)
	}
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

// trayLattices returns where to look for a tray. A clear board of another game spares the
// search, unless it could be a part of one: its empty cells, or a few of its pieces.
func (p *Picture) trayLattices(ctx context.Context, s grid.Scene, other Reading) (lattices []grid.Lattice) {
	const largestTray, fewColors = 80, 6 // cells, with some of the rim
	if other.Cells == nil {
		return tray.Lattices(ctx, s)
	}
	l := grid.Lattice{ToPicture: geom.OntoCorners(other.Size(), p.inWorking(other.Corners)), Box: image.Rectangle{Max: other.Size()}}
	if geom.Area(l.Box) <= largestTray {
		lattices = append(lattices, l)
	}
	if len(other.Doubtful()) > 0 || len(other.Colors) > fewColors || geom.Area(l.Box) <= largestTray && (len(other.Colors) == 1 || s.Grainy()) {
		lattices = append(lattices, tray.Lattices(ctx, s)...)
	}
	return lattices
}

// leavesOut reports whether another's board has tiles outside a reading's, but for those of
// its commonest colour, which may be the tray's rim.
func (r Reading) leavesOut(other Reading) bool {
	const stray = 2
	inAll, outside := make([]int, len(other.Colors)), make([]int, len(other.Colors))
	total := 0
	for cell := range geom.Cells(image.Rectangle{Max: other.Size()}) {
		if color := other.Cells[cell.Y][cell.X].Color; color != Empty {
			inAll[color]++
			if _, inside := r.CellAt(other.ToPicture(geom.CellCenter(cell))); !inside {
				outside[color], total = outside[color]+1, total+1
			}
		}
	}
	return total-outside[slices.Index(inAll, slices.Max(inAll))] > stray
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
		letter, area := words.Text("Piece", string(p.Letters()[piece])), p.Pieces[piece].Area()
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
