package drawing

import (
	"fmt"
	"image"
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
	f := Figure{
		Name: "lights", Rules: puzzle.LightsRules(puzzle.Puzzle{Lights: b}),
		title:  words.M("drawing.lights", words.Text("Size", sizeText(b.Width, b.Height)), words.Count(b.Colors)),
		puzzle: lampPanel(words.M("drawing.puzzle"), b, b.Cells),
	}
	if len(b.Target) > 0 {
		f.goal = []panel{lampPanel(words.M("drawing.goal"), b, b.Target)}
	}
	if presses == nil {
		return f
	}
	moves := 0
	for _, n := range presses {
		moves += int(n)
	}
	if f.summary = words.M("drawing.fewestFound", words.Count(moves)); proven {
		f.summary = words.M("drawing.shortest", words.Count(moves))
	}
	f.answer = []panel{pressPanel(b, presses)}
	f.text = func(lang words.Language) (lines []string) {
		if len(b.Buttons) > 0 {
			for button, n := range presses {
				if n > 0 {
					lines = append(lines, words.M("drawing.button", words.Text("Button", layout.SwitchName(button)), words.Count(int(n))).In(lang))
				}
			}
			return lines
		}
		marks := make([]string, len(presses))
		for cell, n := range presses {
			if marks[cell] = strconv.Itoa(int(n)); b.IsHole(cell) {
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
	return f
}

// boardPanel has draw draw each light and switch at its middle. A ring or a honeycomb has round ones.
func boardPanel(caption words.Message, b lights.Board, draw func(pen pen, spot layout.Spot, x, y, rounding float64)) panel {
	places := layout.Of(b.Rules)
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
			case spot.Cell != layout.None && !b.IsHole(spot.Cell):
				draw(pen, spot, x, y, rounding)
			case spot.Cell == layout.None && spot.Button != layout.None:
				pen.tile(x, y, 0.5, paper, ink)
				pen.text(x, y, 0.4, layout.SwitchName(spot.Button), ink)
			}
		}
	}}
}

func lampPanel(caption words.Message, b lights.Board, colors []uint8) panel {
	return boardPanel(caption, b, func(pen pen, spot layout.Spot, x, y, rounding float64) {
		fill, digit, color := paper, grey, colors[spot.Cell]
		if color > 0 {
			fill, digit = tint(int(color)-1), ink
		}
		pen.tile(x, y, rounding, fill, grey)
		pen.text(x, y, 0.45, strconv.Itoa(int(color+b.First)), digit)
	})
}

func pressPanel(b lights.Board, presses []uint8) panel {
	p := boardPanel(words.M("drawing.presses"), b, func(pen pen, _ layout.Spot, x, y, rounding float64) {
		pen.tile(x, y, rounding, paper, faint)
	})
	board, places := p.draw, layout.Of(b.Rules)
	p.draw = func(pen pen) {
		board(pen)
		plan := places.Plan(false)
		for button, n := range presses {
			if n == 0 {
				continue
			}
			x, y := plan.Middle(places.ButtonPoint(button))
			side := 0.7
			if len(b.Buttons) > 0 { // The switch's letter keeps the middle.
				x, y, side = x+0.32, y-0.32, 0.5
			}
			pen.square(x, y, side, 0.5, ink)
			pen.text(x, y, side*0.64, strconv.Itoa(int(n)), paper)
		}
	}
	return p
}

// LightsAnswer is a board and the solver's answer.
func LightsAnswer(b lights.Board, a lights.Answer) Figure { return Lights(b, a.Presses, a.Optimal) }
