package board

import (
	"image"
	"image/color"
	"strconv"

	"hirameki/model/lights/layout"
	"hirameki/model/lights/play"
	"hirameki/solver/lights"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// Picture is a board and all that is written on it.
type Picture struct {
	Board lights.Board
	Look
	// Values writes each light's colour as a digit, counted from Board.First.
	Values bool
	// StepsToGo writes on each lit light how many steps it is from black.
	StepsToGo bool
	// Counts says how often to press each button.
	Counts []uint8
	// Turns takes the place of Counts for a board with dials. It is negative for backwards.
	Turns []int
	// Moved says how far each thing has moved in a trial.
	Moved []int
	// Witness outlines the cells that have a weight, and dims the others.
	Witness []uint8
	// Marked buttons and MarkedCells get a ring in the accent colour.
	Marked, MarkedCells []int
	// Outlined cells get a thin white ring, and Dotted ones a dot in a corner.
	Outlined, Dotted []int
	// Reach asks a View to outline what the button under the pointer, or else the
	// one just pressed, changes. It does so only for rules that are not the familiar ones.
	Reach bool
	// Crosshair draws lines to the Marked buttons of a large board, from its edges.
	Crosshair bool
	// PendingGoals shows a picture's colours only on the lights that lack them.
	PendingGoals bool
	// Holes keeps every hole of a honeycomb in view, so that it can be put back.
	Holes bool

	change change
}

// change is the last move, for the animation to show.
type change struct {
	before, after []uint8
	pressed       *Spot
}

// Draw fills a canvas with the picture.
func (p Picture) Draw(c *paint.Canvas) { p.Paint(c, c.Image.Rect) }

// Paint draws the picture as large as fits in a part of a canvas, which needs no View.
func (p Picture) Paint(c *paint.Canvas, r image.Rectangle) {
	l := layout.Of(p.Board.Rules)
	columns, rows := l.Size()
	p.paint(geometry(l, p.Holes).FitIn(c, r, columns, rows))
}

// painter draws one picture into one frame.
type painter struct {
	Picture
	*grid.Frame
	layout.Layout
	// pictureGoal is set when the lights have different colours to reach.
	pictureGoal bool
	// tiled is set when the lights are drawn with a picture's own tiles.
	tiled bool
}

func (p Picture) paint(f *grid.Frame) {
	d := painter{p, f, layout.Of(p.Board.Rules), play.GoalOf(p.Board) == play.Picture, false}
	d.tiled = p.fromPicture() && p.Board.Face == lights.Lamp && d.Arrangement == layout.Rows && p.Witness == nil
	d.plate()
	for at := range f.Cells() {
		switch spot, r := d.Spot(at), f.Rect(at); {
		case d.Nearest(at) != at:
		case spot.Cell == None:
			d.paintSwitch(spot.Button, r)
		case !p.Board.IsHole(spot.Cell):
			d.paintLight(spot, r)
		case d.Arrangement != layout.Honeycomb || p.Holes:
			f.Tile(r, paint.Tile{Fill: theme.Fade(theme.LampInk, 0.35), Finish: paint.Disc, Inset: 0.4})
		}
	}
	d.marks()
	d.labelDials()
}

func (d painter) plate() {
	switch {
	case d.tiled:
		value := func(at image.Point) int {
			return page.If(d.Board.IsHole(d.Spot(at).Cell), -1, int(d.Board.Cells[d.Spot(at).Cell]))
		}
		d.Skins.Paint(d.Frame, d.Skin, value, func(at image.Point) { d.Tile(d.Rect(at), d.Lamp(d.Canvas, uint8(value(at)))) })
	case d.Arrangement == layout.Ring:
		d.RoundPlate(theme.LampCase)
		if hub := d.Bounds().Inset(d.Cell * 112 / 100); hub.Dx() > d.Cell/4 {
			d.Box(hub, hub.Dx(), theme.Mix(theme.LampCase, theme.Ink, 0.45))
		}
	case d.Arrangement == layout.Honeycomb:
		d.TiledPlate(theme.LampCase, func(at image.Point) bool { return d.Holes || !d.Board.IsHole(d.Spot(at).Cell) })
	default:
		d.Plate(theme.LampCase)
	}
}

// ring draws an edge in the form of the board's cells.
func (d painter) ring(r image.Rectangle, t paint.Tile) {
	t.Finish, t.Form = paint.Ring, d.Form()
	d.Tile(r, t)
}

func (d painter) marks() {
	for _, cell := range d.Outlined {
		d.ring(d.Rect(d.CellPoint(cell)), paint.Tile{Fill: theme.White})
	}
	for _, cell := range d.Dotted {
		r := d.corner(d.Rect(d.CellPoint(cell)), 1, 0)
		d.Tile(r, paint.Tile{Fill: theme.Ink, Finish: paint.Disc, Inset: 0.08})
		d.Tile(r, paint.Tile{Fill: theme.Accent, Finish: paint.Disc, Inset: 0.16})
	}
	for _, button := range d.Marked {
		if d.Crosshair && max(d.Board.Width, d.Board.Height) > mapSide && d.Arrangement != layout.Ring {
			d.crosshair(d.Rect(d.ButtonPoint(button)))
		}
		d.mark(d.Rect(d.ButtonPoint(button)))
	}
	for _, cell := range d.MarkedCells {
		d.mark(d.Rect(d.CellPoint(cell)))
	}
}

func (d painter) crosshair(r image.Rectangle) {
	board, halo := d.Bounds(), r.Inset(-d.Cell*3/5)
	middle := r.Min.Add(r.Max).Div(2)
	for _, pen := range []struct {
		half float32
		ink  color.NRGBA
	}{{3, theme.Ink}, {1.5, theme.Accent}} {
		half := int(pen.half*d.Scale + 0.5)
		across, down := image.Rect(board.Min.X, middle.Y-half, board.Max.X, middle.Y+half), image.Rect(middle.X-half, board.Min.Y, middle.X+half, board.Max.Y)
		left, right, above, below := across, across, down, down
		left.Max.X, right.Min.X, above.Max.Y, below.Min.Y = halo.Min.X, halo.Max.X, halo.Min.Y, halo.Max.Y
		for _, line := range []image.Rectangle{left, right, above, below} {
			d.Box(line, 0, pen.ink)
		}
	}
	d.Tile(halo, paint.Tile{Fill: theme.Accent, Finish: paint.Cursor, Form: paint.Round, Inset: -paint.Gap})
}

func (d painter) mark(r image.Rectangle) {
	if d.Witness != nil {
		r = r.Inset(-d.Cell / 18) // Around the witness's own ring.
	} else {
		d.ring(r, paint.Tile{Fill: theme.Ink, Inset: 0.02})
	}
	d.ring(r, paint.Tile{Fill: theme.Accent})
}

func (d painter) paintLight(spot Spot, r image.Rectangle) {
	b, cell := d.Board, spot.Cell
	switch {
	case b.Face != lights.Lamp && d.Witness == nil:
		d.paintDial(r, b.Cells[cell], d.dip(spot))
	case !d.tiled:
		d.Tile(r, d.lamp(spot))
	case d.Values:
		d.Tile(d.corner(r, 0, 0).Inset(-d.Cell/18), paint.Tile{Fill: theme.Ink, Text: d.sign(b.Cells[cell], 0)})
	}
	if d.Witness != nil && d.Witness[cell] > 0 {
		d.ring(r, paint.Tile{Fill: theme.Witness})
		if d.Witness[cell] > 1 {
			d.Tile(d.corner(r, 1, 1).Inset(-d.Cell/18), paint.Tile{Fill: theme.Witness, Text: times(int(d.Witness[cell]))})
		}
	}
	switch fill := d.fill(b.Cells[cell]); {
	case d.Arrangement == layout.Switchboard:
	case spot.Button == None:
		d.Tile(d.corner(r, 0, 1), paint.Tile{Symbol: paint.Padlock, Ink: theme.InkOn(fill), Inset: -0.35})
	case len(b.Custom) > 0 || b.Pattern == lights.Merlin:
		d.reachMap(spot.Button, d.corner(r, 1, 0), fill)
	}
	if d.pictureGoal && d.Witness == nil && (!d.PendingGoals || b.Target[cell] != b.Cells[cell]) {
		goal, badge := b.Target[cell], d.corner(r, 1, 1)
		d.Tile(badge, paint.Tile{Fill: theme.White, Finish: paint.Disc})
		if b.Face == lights.Lamp {
			d.Tile(badge, paint.Tile{Fill: d.fill(goal), Finish: paint.Disc, Inset: 0.06, Symbol: d.Lamp(d.Canvas, goal).Symbol})
		} else {
			d.Tile(badge, d.reading(goal))
		}
	}
	if b.Face != lights.Lamp {
		r = d.corner(r, 1, 0).Inset(-d.Cell / 5) // The dial must stay in view.
	}
	d.paintCount(spot.Button, r)
}

func (d painter) lamp(spot Spot) paint.Tile {
	value := d.Board.Cells[spot.Cell]
	t, digit := d.Lamp(d.Canvas, value), strconv.Itoa(int(value+d.Board.First))
	t.Form, t.Inset = d.Form(), d.dip(spot)
	if d.Time < 1 && len(d.change.before) == len(d.Board.Cells) {
		t.Fill = theme.Mix(d.fill(d.change.before[spot.Cell]), t.Fill, d.Moment())
	}
	switch {
	case d.Witness != nil && d.Witness[spot.Cell] == 0:
		t.Fill, t.Finish, t.Text, t.Small = theme.Mix(t.Fill, theme.Lamps[0], 0.62), paint.Flat, digit, true
	case d.count(spot.Button) != 0:
		t.Text = " " // The symbol makes way, as it does for any text.
	case d.StepsToGo && value > 0:
		t.Text = strconv.Itoa(d.Board.Colors - int(value))
	case d.Witness != nil:
		t.Text = digit
	case d.Values || d.Board.Colors > len(theme.Lamps):
		t.Text = d.sign(value, d.Board.First)
	}
	return t
}

// dip is how far a tile has sunk under a press.
func (d painter) dip(spot Spot) float32 {
	if d.change.pressed == nil || *d.change.pressed != spot {
		return 0
	}
	return 0.24 * d.Moment() * (1 - d.Moment())
}

func (p Picture) count(button int) int {
	if button == None {
		return 0
	}
	return int(play.At(p.Counts, button)) + play.At(p.Turns, button)
}

func times(n int) string { return "×" + strconv.Itoa(n) }

func signed(n int) string { return page.If(n < 0, "−", "+") + strconv.Itoa(max(n, -n)) }

// paintCount writes "×2" on a white disc, which no colour's digit has, or "+2" or "−2"
// where a button works both ways. A tiny cell has room for the digit alone.
func (d painter) paintCount(button int, r image.Rectangle) {
	const roomForSign = 30
	switch n := d.count(button); {
	case n == 0:
	case float32(d.Cell) < roomForSign*d.Scale:
		d.Tile(r, paint.Tile{Fill: theme.White, Finish: paint.Disc, Inset: 0.12, Text: strconv.Itoa(n)})
	default:
		d.Tile(r, paint.Tile{Fill: page.If(d.Board.Face == lights.Lamp, theme.White, theme.Accent), Finish: paint.Disc, Inset: 0.18})
		d.Tile(r, paint.Tile{Text: page.If(d.Board.Reversible, signed(n), times(n)), Ink: theme.Ink, Small: true, Inset: -0.02})
	}
}

// corner returns a small square in a cell's corner; 0 is the left or top and 1 the other side.
func (d painter) corner(r image.Rectangle, x, y int) image.Rectangle {
	size, margin := r.Dx()*26/100, r.Dx()*11/100
	if d.Form() != paint.RoundedSquare {
		size, margin = r.Dx()*20/100, r.Dx()*21/100
	}
	way := r.Dx() - size - 2*margin
	return square(r.Min.Add(image.Pt(margin+x*way, margin+y*way)), size)
}

func square(at image.Point, size int) image.Rectangle {
	return image.Rectangle{Min: at, Max: at.Add(image.Pt(size, size))}
}
