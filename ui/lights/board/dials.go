package board

import (
	"image"
	"math"
	"strconv"

	"hirameki/model/lights/layout"
	"hirameki/model/lights/play"
	"hirameki/solver/lights"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// paintDial draws a thing that shows an arrow or a number. An arrow has a tick for each position.
func (d painter) paintDial(r image.Rectangle, value uint8, dip float32) {
	const tickRadius = 0.36
	d.Tile(r, paint.Tile{Fill: theme.Lamps[0], Form: d.Form()})
	d.Tile(r, paint.Tile{Fill: theme.Dial, Finish: paint.Disc, Inset: 0.04 + dip})
	d.Tile(r, d.reading(value))
	middle, side := r.Min.Add(r.Max).Div(2), max(d.Cell/16, 2)
	for position := 0; d.Board.Face == lights.Arrow && position < d.Board.Colors; position++ {
		sin, cos := math.Sincos(2 * math.Pi * float64(position) / float64(d.Board.Colors))
		at := middle.Add(image.Pt(int(sin*tickRadius*float64(d.Cell))-side/2, -int(cos*tickRadius*float64(d.Cell))-side/2))
		d.Box(square(at, side), side, theme.LampInk)
	}
}

// reading is the arrow or the number of a position, with no ground.
func (d painter) reading(value uint8) paint.Tile {
	if d.Board.Face == lights.Arrow {
		return paint.Tile{Symbol: paint.Arrow, Turn: float32(value) / float32(d.Board.Colors), Ink: theme.Ink, Inset: -0.14}
	}
	return paint.Tile{Text: strconv.Itoa(int(value + d.Board.First)), Ink: theme.Ink}
}

// labelDials names the things that are their own controls, and says how far each has moved in a trial.
func (d painter) labelDials() {
	for cell := 0; len(d.Board.Steps) > 0 && cell < len(d.Board.Cells); cell++ {
		r := d.Rect(d.CellPoint(cell)).Inset(-d.Cell / 20)
		if d.Board.Attached && !d.Board.IsHole(cell) {
			d.Tile(d.corner(r, 0, 0).Inset(-d.Cell/24), paint.Tile{Fill: theme.Switch, Text: layout.SwitchName(cell)})
		}
		if step := play.At(d.Moved, cell); step != 0 {
			d.Tile(d.corner(r, 1, 0).Inset(-d.Cell/16), paint.Tile{Fill: theme.Witness, Text: signed(step)})
		}
	}
}

// DialSample is three statues, of which the first has been hit.
func DialSample() Picture {
	b := lights.Board{Rules: lights.Rules{Width: 3, Height: 1, Colors: 4}, Cells: []uint8{1, 3, 0}, Face: lights.Arrow}
	return Picture{Board: b, Marked: []int{0}}
}
