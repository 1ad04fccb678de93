package fakegame

import (
	"context"
	"image"
	"image/color"
	"math"
	"slices"

	"hirameki/model/puzzle"
	"hirameki/solver/polyomino"
)

// dealTray returns the rows of a packing with some of its pieces taken out.
func dealTray(r random, set polyomino.Set) [][]int {
	size := image.Pt(set.Board.Width(), set.Board.Height())
	if size.X == 0 {
		size = pick(r, image.Pt(10, 6), image.Pt(12, 5), image.Pt(r.between(5, 10), 5))
	}
	if r.chance(.2) {
		size.X, size.Y = size.Y, size.X
	}
	for {
		inside, rows := slices.Repeat([]bool{true}, size.X*size.Y), make([][]int, size.Y)
		for y := range rows {
			rows[y] = slices.Repeat([]int{Empty}, size.X)
		}
		for _, i := range r.Perm(len(inside))[:set.Pegs] {
			inside[i], rows[i/size.X][i%size.X] = false, Peg
		}
		shape, _ := polyomino.NewShape(size.X, size.Y, inside) // Every size above is valid.
		p := set.Puzzle(shape)
		p.Placed = []polyomino.Placement{pick(r, p.Placements(r.IntN(len(p.Pieces)))...)}
		tiling, ok, _ := polyomino.Solve(context.Background(), p, polyomino.Options{})
		if !ok {
			continue
		}
		// People fill a tray from one end, but a booklet's pieces may lie anywhere.
		if r.Shuffle(len(tiling), func(i, j int) { tiling[i], tiling[j] = tiling[j], tiling[i] }); r.chance(.7) {
			slices.SortStableFunc(tiling, func(a, b polyomino.Placement) int { return a.Cells[0].X - b.Cells[0].X })
		}
		for _, placed := range tiling[:min(r.between(3, len(tiling)+2), len(tiling))] {
			for _, c := range placed.Cells {
				rows[c.Y][c.X] = placed.Piece
			}
		}
		return rows
	}
}

// trayStyle is how a toy is made, or drawn.
type trayStyle struct {
	rows              [][]int
	colors            []color.RGBA
	body, floor, wood color.RGBA
	beads, solid      bool
	lines, grooves    float64 // how plain they are between empty cells, and within a piece
	gap               float64 // around a piece, in cells
	// lean is how far the pieces' tops are seen from their cells, and light where they gleam.
	leanX, leanY, lightX, lightY float64
}

func newTrayStyle(r random, set polyomino.Set, solid bool) trayStyle {
	s := trayStyle{
		rows: dealTray(r, set), solid: solid, beads: set.Beads && (solid || r.chance(.7)),
		body: hsv(r.Float64(), r.within(0, .3), r.within(.05, .2)), wood: hsv(r.within(.06, .11), r.within(.25, .45), r.within(.8, .95)),
		lines: r.within(.1, .3), gap: r.within(.01, .05), lightX: r.within(-.2, .2), lightY: r.within(-.25, .1),
	}
	// A dozen colours cannot all be far apart: neighbours in hue differ in depth.
	first := r.Float64()
	for _, i := range r.Perm(len(set.Pieces)) {
		depth := [...][2]float64{{.9, .9}, {.45, .95}, {.85, .6}}[i%3]
		s.colors = append(s.colors, hsv(first+(float64(i)+r.within(-.3, .3))/float64(len(set.Pieces)), depth[0], depth[1]))
	}
	switch {
	case solid && set.Board.Area() == 0:
		s.body = s.wood
	case r.chance(.15), !solid && r.chance(.5):
		s.body = hsv(r.Float64(), r.within(0, .06), r.within(.85, 1))
	}
	if s.floor = s.body; !solid {
		s.floor, s.lines = against(s.body, r.within(0, .3)), r.within(.2, .6)
	} else {
		s.leanX, s.leanY = r.within(-.1, .1), r.within(-.16, .04)
	}
	if set.Pegs > 0 || !solid && r.chance(.5) {
		s.grooves = r.within(.1, .4)
	}
	if s.beads && !solid {
		s.floor = against(s.body, r.within(.2, .35))
	}
	return s
}

// label returns what is in the cell at a place, and the place from that cell's middle.
func (s *trayStyle) label(x, y float64) (label int, dx, dy float64, inside bool) {
	column, row := int(math.Floor(x)), int(math.Floor(y))
	if row < 0 || column < 0 || row >= len(s.rows) || column >= len(s.rows[0]) {
		return Empty, 0, 0, false
	}
	return s.rows[row][column], x - float64(column) - .5, y - float64(row) - .5, true
}

// top returns the colour of the piece or peg at a place, if one is there.
func (s *trayStyle) top(x, y float64) (color.RGBA, bool) {
	label, dx, dy, _ := s.label(x, y)
	radius := math.Sqrt(dx*dx + dy*dy)
	if label < 0 {
		return s.wood, label == Peg && radius < .42
	}
	across, _, _, _ := s.label(x+math.Copysign(1, dx), y)
	down, _, _, _ := s.label(x, y+math.Copysign(1, dy))
	c, offX, offY := s.colors[label], math.Abs(dx), math.Abs(dy)
	if !s.beads {
		if max(offX, offY) > .46 {
			c = shaded(c, -s.grooves)
		}
		return c, (across == label || offX < .5-s.gap) && (down == label || offY < .5-s.gap)
	}
	if s.solid {
		lit := (dx-s.lightX)*(dx-s.lightX) + (dy-s.lightY)*(dy-s.lightY)
		c = shaded(shaded(c, -min(1.3*lit, .6)), 1/(1+40000*lit*lit))
	}
	return c, radius < .5-s.gap/2 || across == label && offY < .17 || down == label && offX < .17
}

// at returns the colour of the toy at a place, in cells.
func (s *trayStyle) at(x, y float64) color.RGBA {
	if c, ok := s.top(x-s.leanX, y-s.leanY); ok {
		return c
	}
	if c, ok := s.top(x-s.leanX/3, y-s.leanY/3); ok && !s.beads {
		return shaded(c, -.35) // its side
	}
	label, dx, dy, inside := s.label(x, y)
	c, radius := s.floor, math.Sqrt(dx*dx+dy*dy)
	switch {
	case !inside, s.beads && radius > .46:
		c = s.body
	case s.beads && s.solid: // A hollow gleams on the side away from the light.
		lit := (dx+s.lightX)*(dx+s.lightX) + (dy+s.lightY)*(dy+s.lightY)
		c = shaded(shaded(c, -.1-.5*radius), .35/(1+4000*lit*lit))
	case !s.beads && max(math.Abs(dx), math.Abs(dy)) > .46:
		c = against(c, s.lines)
	}
	if s.solid && label != Empty {
		return shaded(c, -.4)
	}
	return c
}

func drawTray(r random, trial Trial) Picture {
	name := map[Trial]string{BeadPhoto: pick(r, "beads", "beads2"), PegPhoto: "pegs", BoxPhoto: "pentominoes"}[trial]
	if trial == TrayDiagram {
		name = pick(r, "beads", "beads2", "pegs", "pentominoes")
	}
	set, _ := polyomino.SetNamed(name) // It is in the table.
	s := newTrayStyle(r, set, trial != TrayDiagram)
	pitch, rim := r.within(24, 44), r.within(.2, 1.3)
	w, h, marginX, marginY := float64(len(s.rows[0])), float64(len(s.rows)), rim+r.within(0, 2), rim+r.within(0, 2)
	img := image.NewRGBA(image.Rect(0, 0, int(pitch*(w+2*marginX)), int(pitch*(h+2*marginY))))
	table, grain := hsv(r.Float64(), r.within(0, .35), r.within(.4, 1)), r.within(0, .12)
	for py := range img.Rect.Dy() {
		for px := range img.Rect.Dx() {
			var pair [2]color.RGBA // Two samples smooth the outlines.
			for i := range pair {
				x, y := (float64(px)+.25+.5*float64(i))/pitch-marginX, (float64(py)+.25+.5*float64(i))/pitch-marginY
				if pair[i] = table; math.Abs(x-w/2) < w/2+rim && math.Abs(y-h/2) < h/2+rim {
					pair[i] = s.at(x, y)
				} else if s.solid {
					pair[i] = shaded(table, grain*math.Sin(9*y+x*x/7))
				}
			}
			img.SetRGBA(px, py, mix(pair[0], pair[1], .5))
		}
	}
	p := Picture{Image: img, Game: puzzle.Packing, Rows: s.rows, Set: name, Corners: [4][2]float64{{0, 0}, {w, 0}, {w, h}, {0, h}}}
	p.moveCorners(func(x, y float64) (float64, float64) { return pitch * (x + marginX), pitch * (y + marginY) })
	if s.solid {
		p.warp(r, r.within(-20, 20), .35)
		p.expose(r)
	}
	p.recompress(85)
	return p
}
