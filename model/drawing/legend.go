package drawing

import (
	"fmt"
	"maps"
	"slices"

	"hirameki/model/lights/layout"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/solver/polyomino"
)

// mostWiringCells bounds the cells in all the pictures of what single buttons do.
const mostWiringCells = 60_000

// wiringLegend shows what each press does: once for a pattern that is the same
// everywhere, and for each button that has its own.
func wiringLegend(b lights.Board) (title words.Message, legend []panel) {
	r, own := b.Rules, slices.Sorted(maps.Keys(b.Custom))
	if len(r.Buttons)+len(r.Steps) > 0 || r.Pattern == lights.Merlin {
		own = make([]int, r.ButtonCount())
		for button := range own {
			own[button] = button
		}
	}
	if len(own)*len(b.Cells) > mostWiringCells {
		return words.M("drawing.wiringTooLarge"), nil
	}
	if len(own) < r.ButtonCount() {
		sample, middle := patternSample(r)
		legend = append(legend, reachPanel(words.Message{}, sample, middle))
		if len(own) > 0 {
			legend[0].caption = words.M("drawing.otherCells")
		}
	}
	for _, button := range own {
		if r.CanPress(button) {
			legend = append(legend, reachPanel(buttonName(r, button), r, button))
		}
	}
	switch {
	case r.Switches() > 0:
		return words.M("drawing.eachSwitch"), legend
	case slices.Contains(r.Locked, true):
		return words.M("drawing.eachPressLocked"), legend
	}
	return words.M("drawing.eachPress"), legend
}

// patternSample returns a board that just holds the rules' pattern around its middle cell.
func patternSample(r lights.Rules) (sample lights.Rules, middle int) {
	const roomForAny = 31
	sample = lights.Rules{Width: roomForAny, Height: roomForAny, Colors: r.Colors, Pattern: r.Pattern, Drawing: r.Drawing}
	across, down := 0, 0
	for _, light := range sample.Reach(roomForAny * roomForAny / 2) {
		dx, dy := light%roomForAny-roomForAny/2, light/roomForAny-roomForAny/2
		across, down = max(across, dx, -dx), max(down, dy, -dy)
	}
	if r.Pattern == lights.Lines {
		across, down = 2, 2
	}
	if !r.Wrap || r.Pattern == lights.Plus && r.Drawing == "" { // Nothing reaches past a board of one line.
		across, down = min(across, r.Width-1), min(down, r.Height-1)
	}
	sample.Width, sample.Height = 2*across+1, 2*down+1
	return sample, sample.Width * sample.Height / 2
}

// reachPanel marks how far one button moves each light, and outlines the button if it is a cell.
func reachPanel(caption words.Message, r lights.Rules, button int) panel {
	lamps := r
	lamps.Buttons, lamps.Steps = nil, nil
	reach := r.Reach(button)
	return boardPanel(caption, lamps, func(pen pen, spot layout.Spot, x, y, rounding float64) {
		fill, edge := paper, faint
		if _, moved := slices.BinarySearch(reach, spot.Cell); moved {
			fill, edge = tint(0), grey
			pen.text(x, y, 0.5, fmt.Sprintf("%+d", r.Step(button, spot.Cell)), ink)
		}
		if r.Switches() == 0 && spot.Cell == button {
			edge = ink
			pen.square(x, y, 1.06, rounding, ink)
		}
		pen.tile(x, y, rounding, fill, edge)
	})
}

// pieceLegend shows each piece that is still to be placed.
func pieceLegend(p polyomino.Puzzle) (legend []panel) {
	letters := p.Letters()
	for i, letter := range letters {
		if slices.ContainsFunc(p.Placed, func(placed polyomino.Placement) bool { return placed.Piece == i }) {
			continue
		}
		var caption words.Message // A flat piece has its letter on its cells.
		if p.Shape.Grid().Solid() {
			caption = words.Plain(string(letter))
		}
		cells, width, height := p.Pieces[i].Cells(), 0, 0
		if !p.Pieces[i].Flat() {
			legend = append(legend, piecePanel(caption, p.Shape.Grid(), cells, tint(i)))
			continue
		}
		for _, c := range cells {
			width, height = max(width, c.X+1), max(height, c.Y+1)
		}
		box, _ := p.Shape.Grid().NewShape(width, height, 1, nil) // Any piece fits a shape.
		paints := paintPieces(letters, []polyomino.Placement{{Piece: i, Cells: cells}})
		legend = append(legend, panel{caption, float64(width), float64(height), func(pen pen) { drawLayer(pen, box, 0, paints) }})
	}
	return legend
}
