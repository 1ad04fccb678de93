package packing

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hirameki/model/packing/board"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
)

// In a solid no piece is held. One that is down is entered by marking its cells, layer by layer.

func (v *boardView) solid() bool { return v.puzzle().Shape.Grid().Solid() }

func (v *boardView) tapSolid(at image.Point) {
	c := v.look().cell(at)
	under, covered := board.PieceAt(v.puzzle().Placed, c)
	switch {
	case v.tapBare(at):
	case covered:
		v.changed(v.game.Do(v.game.State().Put(polyomino.Placement{Piece: under.Piece})))
	case slices.Contains(v.marked, c):
		v.marked = slices.DeleteFunc(v.marked, func(m polyomino.Cell) bool { return m == c })
	case v.puzzle().Shape.Contains(c):
		v.mark(c)
	}
}

// mark adds cells to the piece that is being entered. It is laid at once unless it may be a part of a larger one.
func (v *boardView) mark(cells ...polyomino.Cell) {
	v.advice, v.marked = nil, append(v.marked, slices.DeleteFunc(cells, func(c polyomino.Cell) bool { return slices.Contains(v.marked, c) })...)
	piece, whole := board.Traced(v.puzzle(), v.marked)
	for i, other := range v.puzzle().Pieces {
		whole = whole && (other.Area() <= len(v.marked) || board.IsPlaced(v.puzzle().Placed, i))
	}
	if whole {
		v.put(piece)
	} else {
		v.env.Feedback.Play(sound.Click)
	}
}

// solidButtons turn the picture. Between them stands what can be done with the marked cells, or else idle.
func (v *boardView) solidButtons(idle *page.Part) *page.Part {
	lay := func() page.Action {
		piece, ok := board.Traced(v.puzzle(), v.marked)
		if !ok {
			return page.Action{Label: words.M("pentomino.layIt"), Icon: theme.Check}
		}
		return page.Action{Label: words.M("pentomino.layPiece", v.look().piece(piece.Piece)), Icon: theme.Check, Do: func() { v.put(piece) }}
	}
	marking := page.Row(page.Button(page.Action{Label: words.M("app.clear"), Do: v.letGo}), page.LiveButton(lay))
	return v.withTurnButtons(page.Swap(func() bool { return len(v.marked) > 0 }, marking, idle), v.solid)
}

// withTurnButtons sets a part between the two buttons that turn a solid.
func (s screen) withTurnButtons(middle *page.Part, solid func() bool) *page.Part {
	turn := func(label words.Message, icon theme.Icon, yaw float64) *page.Part {
		return page.When(solid, page.IconButton(page.Action{Label: label, Icon: icon, Do: func() { s.view.turn(yaw, 0) }}))
	}
	return page.Tight(turn(words.M("pentomino.turnLeft"), turnLeftIcon, turnStep), middle, turn(words.M("pentomino.turnRight"), turnRightIcon, -turnStep))
}

const (
	turnLeftIcon  theme.Icon = "M9 7C1 8 1 14 8 15.5M15 7C23 8 23 15 13 16H11M14 12.5L10.5 16L14 19.5M12 3V10"
	turnRightIcon theme.Icon = "M15 7C23 8 23 14 16 15.5M9 7C1 8 1 15 11 16H13M10 12.5L13.5 16L10 19.5M12 3V10"
)

// turnKeys are for a page whose R and M have no other use.
func (s screen) turnKeys() []page.Key {
	return []page.Key{
		{Name: fyne.KeyR, Label: words.M("pentomino.turnRight"), Do: func() { s.view.turn(-turnStep, 0) }},
		{Name: fyne.KeyM, Label: words.M("pentomino.tiltKey"), Do: s.view.tilt},
	}
}

// latest returns the piece that a hint or the answer has just laid, and the assembly that it is a part of.
func (v *boardView) latest() (polyomino.Placement, polyomino.Assembly, bool) {
	s := v.game.State()
	if v.advice != nil && v.advice.Action == polyomino.PutDown {
		return v.advice.Placement, v.advice.Answer, true
	}
	if s.Steps == 0 || len(s.Misplaced()) > 0 || len(s.Puzzle.Placed) == 0 {
		return polyomino.Placement{}, s.Assembly, false
	}
	return s.Puzzle.Placed[len(s.Puzzle.Placed)-1], s.Assembly, true
}

// approach returns the direction that a piece of an assembly goes in from, or the zero vector if that is not known.
func approach(a polyomino.Assembly, piece polyomino.Placement, lattice polyomino.Grid) (from vector) {
	i := slices.IndexFunc(a.Tiling, func(p polyomino.Placement) bool { return slices.Contains(p.Cells, piece.Cells[0]) })
	if i < 0 || i >= len(a.From) || a.From[i] == (polyomino.Cell{}) {
		return from
	}
	way := lattice.Center(a.From[i])
	return from.plus(way, 1/math.Hypot(math.Hypot(way[0], way[1]), way[2]))
}

// paintSolid shows a new answer whole. From its first step on it shows what is down, and the latest piece going in.
func (v *boardView) paintSolid(f *grid.Frame) {
	const slide = 2.5 // cells
	s, l := v.game.State(), v.look()
	down, fresh := s.Puzzle.Placed, []polyomino.Placement(nil)
	latest, assembly, building := v.latest()
	if building {
		down, fresh = board.Without(s.Puzzle, latest.Piece).Placed, []polyomino.Placement{latest}
	} else if len(s.Misplaced()) == 0 && s.Steps == 0 {
		fresh = s.Missing()
	}
	l.paintBoard(f)
	if o, ok := s.Set.Obstacle(); ok {
		l.paintTrouble(f, o.Cells)
	}
	earlier := page.If(len(fresh) > 0, l.faded(f.Palette.Plate, 0.65), l)
	earlier.paintPieces(f, down, 0)
	l.paintPieces(f, fresh, v.settling)
	if building {
		l.paintRing(f, latest.Cells, f.Palette.Text) // Its colour alone is little to go by among pale beads.
	} else {
		v.paintRings(f)
	}
	marked := slices.Concat(v.marked, l.stroked(v.stroke))
	l.paintShape(f, marked, paint.Tile{Fill: theme.Fade(theme.Accent, 0.8)})

	bodies := slices.Concat(earlier.bodies(down), l.bodies(fresh))
	if building {
		last := &bodies[len(bodies)-1]
		last.from, last.away = approach(assembly, latest, l.shape.Grid()), slide*float64((1-f.Time)*(1-f.Time))
	}
	if len(marked) > 0 {
		bodies = append(bodies, body{cells: marked, tile: paint.Tile{Fill: theme.Accent}})
	}
	l.paintPicture(f, l.scene(f.Palette, bodies))
}

// solidStatus tells how to put in the piece that a hint or the answer has just laid.
func (v *boardView) solidStatus() (page.Status, bool) {
	s, l := v.game.State(), v.look()
	latest, assembly, building := v.latest()
	switch _, whole := board.Traced(s.Puzzle, v.marked); {
	case len(v.marked) > 0:
		return page.Status{Headline: words.M("pentomino.cells", words.Count(len(v.marked))), Detail: page.If(whole, words.M("pentomino.markedWhole"), words.M("pentomino.markMore"))}, true
	case building:
		status := page.Status{
			Headline: words.M("pentomino.stepOf", l.piece(latest.Piece), words.Int("Step", len(s.Puzzle.Placed)), words.Int("Total", len(assembly.Tiling))),
			Detail:   page.If(assembly.Ordered, howToInsert(approach(assembly, latest, l.shape.Grid())), words.M("pentomino.noOrder")),
		}
		if s.Puzzle.Solved() {
			status.Tone, status.Detail = page.Good, page.Join(status.Detail, words.M("pentomino.lastPiece"))
		}
		return status, true
	case len(s.Missing()) > 0 && len(s.Misplaced()) == 0:
		return page.Status{Headline: words.M("solve.answer"), Detail: page.Join(words.M("pentomino.buildHelp"), page.If(assembly.Ordered, words.Message{}, words.M("pentomino.noOrder")))}, true
	}
	return page.Status{}, false
}

func howToInsert(from vector) words.Message {
	const least = 0.01
	var sides []words.Message
	if math.Abs(from[1]) > least {
		sides = append(sides, page.If(from[1] > 0, words.M("pentomino.front"), words.M("pentomino.rear")))
	}
	if math.Abs(from[0]) > least {
		sides = append(sides, page.If(from[0] > 0, words.M("pentomino.right"), words.M("pentomino.left")))
	}
	switch len(sides) {
	case 0:
		return page.If(from[2] > least, words.M("pentomino.lower"), words.Message{})
	case 2:
		sides[0] = words.M("pentomino.corner", words.Nested("Depth", sides[0]), words.Nested("Side", sides[1]))
	}
	return page.If(from[2] > least, words.M("pentomino.lowerFrom"), words.M("pentomino.slideFrom")).With(words.Nested("Side", sides[0]))
}

// describeLatest tells someone who cannot see the layers where the latest piece lies.
func (v *boardView) describeLatest() (all words.Message) {
	latest, _, _ := v.latest()
	cells := slices.SortedFunc(slices.Values(latest.Cells), polyomino.Cell.Compare)
	for len(cells) > 0 {
		first, columns := cells[0], []string(nil)
		for ; len(cells) > 0 && cells[0].Z == first.Z && cells[0].Y == first.Y; cells = cells[1:] {
			columns = append(columns, strconv.Itoa(cells[0].X+1))
		}
		all = page.Join(all, words.M("pentomino.formLayer", words.Int("Layer", first.Z+1), words.Int("Row", first.Y+1), words.Text("Columns", strings.Join(columns, ", "))))
	}
	return all
}

func (l look) bodies(placed []polyomino.Placement) (bodies []body) {
	for _, p := range placed {
		bodies = append(bodies, body{cells: p.Cells, tile: l.tiles[p.Piece]})
	}
	return bodies
}

// scene returns a solid with some bodies in it, or where there are none, its plain shape.
func (l layout) scene(palette *theme.Palette, bodies []body) scene {
	if len(bodies) == 0 {
		bodies = []body{plain(palette, l.shape)}
	}
	return scene{shape: l.shape, bodies: bodies, onTable: true}
}

func plain(palette *theme.Palette, shape polyomino.Shape) body {
	return body{cells: shape.Cells(), tile: paint.Tile{Fill: theme.Mix(palette.Faint, theme.White, 0.25)}}
}

// paintLooseSolid draws a piece of cubes that does not lie flat.
func paintLooseSolid(c *paint.Canvas, r image.Rectangle, cells []polyomino.Cell, t paint.Tile) {
	_, size := polyomino.Bounds(cells)
	shape, _ := polyomino.Cubes.NewShape(size.X, size.Y, size.Z, cells) // A piece touches every axis.
	t.Text = ""
	scene{shape: shape, bodies: []body{{cells: cells, tile: t}}}.paint(c, r, usualView)
}
