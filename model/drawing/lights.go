package drawing

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"hirameki/model/lights/layout"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/lights"
)

func sizeText(width, height int) string { return fmt.Sprintf("%d×%d", width, height) }

// Lights is a board, and how often to press each button unless presses is nil.
func Lights(b lights.Board, presses []uint8, proven bool) Figure {
	return LightsAnswer(b, lights.Answer{Solvable: presses != nil, Presses: presses, Optimal: proven})
}

// LightsAnswer is a board, and the answer's moves if it has a solution.
func LightsAnswer(b lights.Board, a lights.Answer) Figure {
	f := Figure{
		Name: "lights", Rules: puzzle.LightsRules(puzzle.Puzzle{Lights: b}), howTo: words.M("drawing.howToLights"),
		title:  words.M("drawing.lights", words.Text("Size", sizeText(b.Width, b.Height)), words.Count(b.Colors)),
		puzzle: lampPanel(words.M("drawing.puzzle"), b, b.Cells),
	}
	if len(b.Steps) > 0 || b.Face != lights.Lamp {
		f.title = words.M("drawing.dials")
	}
	if b.HasDials() || b.Switches() > 0 || b.First > 0 || b.Face != lights.Lamp {
		f.howTo = words.M("drawing.howToDials")
	}
	if f.Check() != nil {
		return f
	}
	if f.legendTitle, f.legend = wiringLegend(b); len(b.Target) > 0 {
		f.goal = []panel{lampPanel(words.M("drawing.goal"), b, b.Target)}
	}
	if !a.Solvable {
		return f
	}
	moves := a.List()
	length, order := words.M("drawing.fewestFound", words.Count(len(moves))), words.M("drawing.anyOrder")
	if a.Optimal {
		length, f.Level = words.M("drawing.shortest", words.Count(len(moves))), words.M("drawing.inMoves", words.Count(len(moves)))
	}
	turns := make([]int, b.ButtonCount())
	for _, m := range moves {
		turns[m.Button] += m.Sign()
	}
	f.answer = []panel{pressPanel(b, turns)}
	f.text = func(words.Language) []string { return pressRows(b, turns) }
	switch {
	case b.OrderMatters():
		order, f.answer = words.M("drawing.thisOrder"), []panel{namePanel(b)}
		f.sequence = func(lang words.Language) string { return strings.Join(runs(moves, layout.SwitchName, lang), ",  ") }
	case b.Reversible:
		order = words.M("drawing.anyOrderSigned")
	}
	if b.OrderMatters() || b.Switches() > 0 {
		f.text = func(lang words.Language) []string {
			return runs(moves, func(button int) string { return buttonName(b.Rules, button).In(lang) }, lang)
		}
	}
	f.summary = words.M("drawing.summary", words.Nested("Length", length), words.Nested("Order", order))
	return f
}

func buttonName(r lights.Rules, button int) words.Message {
	if r.Switches() > 0 {
		return words.M("drawing.switch", words.Text("Name", layout.SwitchName(button)))
	}
	return words.M("drawing.cell", words.Int("Row", button/r.Width+1), words.Int("Column", button%r.Width+1))
}

// runs words each run of like moves.
func runs(moves []lights.Move, name func(button int) string, lang words.Language) (texts []string) {
	for start, end := 0, 0; start < len(moves); start = end {
		m := moves[start]
		for end < len(moves) && moves[end] == m {
			end++
		}
		run := words.M("drawing.forwards")
		if m.Backward {
			run = words.M("drawing.backwards")
		}
		texts = append(texts, run.With(words.Text("Button", name(m.Button)), words.Int("Times", end-start)).In(lang))
	}
	return texts
}

func pressRows(b lights.Board, turns []int) (lines []string) {
	marks := make([]string, len(turns))
	for cell, n := range turns {
		if marks[cell] = strconv.Itoa(n); b.IsHole(cell) {
			marks[cell] = "_"
		} else if n == 0 {
			marks[cell] = "."
		}
	}
	for row := range slices.Chunk(marks, b.Width) {
		lines = append(lines, strings.Join(row, " "))
	}
	return lines
}

// boardPanel has draw draw each light at its middle, and draws the switches. A ring or a honeycomb has round lights.
func boardPanel(caption words.Message, r lights.Rules, draw func(pen pen, spot layout.Spot, x, y, rounding float64)) panel {
	places := layout.Of(r)
	plan, rounding := places.Plan(false), 0.2
	if places.Arrangement == layout.Ring || places.Arrangement == layout.Honeycomb {
		rounding = 0.5
	}
	return panel{caption, plan.Width, plan.Height, func(pen pen) {
		columns, rows := places.Size()
		for i := range columns * rows {
			at := image.Pt(i%columns, i/columns)
			x, y := plan.Middle(at)
			switch spot := places.Spot(at); {
			case places.Nearest(at) != at:
			case spot.Cell != layout.None && !r.IsHole(spot.Cell):
				draw(pen, spot, x, y, rounding)
			case spot.Cell == layout.None && spot.Button != layout.None:
				pen.tile(x, y, 0.5, paper, ink)
				pen.text(x, y, 0.4, layout.SwitchName(spot.Button), ink)
			}
		}
	}}
}

func lampPanel(caption words.Message, b lights.Board, colors []uint8) panel {
	return boardPanel(caption, b.Rules, func(pen pen, spot layout.Spot, x, y, rounding float64) {
		fill, digit, color := paper, grey, colors[spot.Cell]
		if color > 0 && b.Face == lights.Lamp {
			fill, digit = tint(int(color)-1), ink
		}
		pen.tile(x, y, rounding, fill, grey)
		if number := strconv.Itoa(int(color + b.First)); b.Face == lights.Arrow {
			pen.polygon(x, y, arrow(float64(color)/float64(b.Colors)), ink)
			pen.text(x+0.32, y+0.32, 0.2, number, grey)
		} else {
			pen.text(x, y, 0.45, number, digit)
		}
		if spot.Button == layout.None && b.Switches() == 0 {
			pen.text(x+0.28, y-0.28, 0.36, "×", ink)
		}
	})
}

// arrow returns the corners of one that is turned clockwise from up, by a share of a full turn.
func arrow(turn float64) [][2]float64 {
	corners := [][2]float64{{0, -0.32}, {0.2, -0.04}, {0.06, -0.04}, {0.06, 0.28}, {-0.06, 0.28}, {-0.06, -0.04}, {-0.2, -0.04}}
	sin, cos := math.Sincos(2 * math.Pi * turn)
	for i, c := range corners {
		corners[i] = [2]float64{c[0]*cos - c[1]*sin, c[0]*sin + c[1]*cos}
	}
	return corners
}

// namePanel gives each button the letters by which a sequence calls it.
func namePanel(b lights.Board) panel {
	return boardPanel(words.M("drawing.presses"), b.Rules, func(pen pen, spot layout.Spot, x, y, rounding float64) {
		if pen.tile(x, y, rounding, paper, faint); spot.Button != layout.None {
			pen.text(x, y, 0.4, layout.SwitchName(spot.Button), ink)
		}
	})
}

func pressPanel(b lights.Board, turns []int) panel {
	p := boardPanel(words.M("drawing.presses"), b.Rules, func(pen pen, _ layout.Spot, x, y, rounding float64) {
		pen.tile(x, y, rounding, paper, faint)
	})
	board, places := p.draw, layout.Of(b.Rules)
	p.draw = func(pen pen) {
		board(pen)
		plan := places.Plan(false)
		for button, n := range turns {
			if n == 0 {
				continue
			}
			x, y := plan.Middle(places.ButtonPoint(button))
			side := 0.7
			if b.Switches() > 0 { // The switch's letter keeps the middle.
				x, y, side = x+0.32, y-0.32, 0.5
			}
			pen.square(x, y, side, 0.5, ink)
			pen.text(x, y, side*0.64, strconv.Itoa(n), paper)
		}
	}
	return p
}
