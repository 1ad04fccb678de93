package scan

import (
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"hirameki/model"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/solver/samegame"
)

// Deal is a board that was read from a picture, with its answer. The zero Deal is no board yet.
type Deal struct {
	ID string `json:"id,omitempty"`
	// Colors has six hex digits for each colour: how it looked in the picture.
	Colors string `json:"colors,omitempty"`
	// Answer lists the cells to tap, counted by rows from the top left, with spaces between.
	Answer string `json:"answer,omitempty"`
	Proven bool   `json:"proven,omitempty"`
}

func hexOf(c color.RGBA) string { return hex.EncodeToString([]byte{c.R, c.G, c.B}) }

// State is a board on the way through its answer.
type State struct {
	puzzle.Puzzle
	// Colors are those of the picture.
	Colors []color.RGBA
	// Counts says how often each light is still to be pressed, and Taps which groups are still to go.
	Counts []uint8
	Taps   []samegame.Move
	// Score is the points so far, and Promised what the whole answer earns.
	Score, Promised int

	pressed []uint8 // since the deal
}

// Place implements model.CoreDeal. There is one picture at a time, so none waits anywhere.
func (Deal) Place() model.Place { return model.Place{} }

// Lay implements model.Deal. It fails unless the answer is one.
func (d Deal) Lay() (s State, err error) {
	if d == (Deal{}) {
		return s, nil
	}
	if s.Puzzle, err = puzzleid.Parse(d.ID, puzzle.AppLimits()); err != nil {
		return s, err
	}
	rgb, err := hex.DecodeString(d.Colors)
	if err != nil || len(rgb)%3 != 0 || s.Kind == puzzle.Packing || len(s.Lights.Buttons) > 0 {
		return s, fmt.Errorf("impossible deal %+v", d)
	}
	for c := range slices.Chunk(rgb, 3) {
		s.Colors = append(s.Colors, color.RGBA{c[0], c[1], c[2], 0xFF})
	}
	if len(s.Colors) < max(s.Lights.Colors, 1+slices.Max(slices.Concat(s.Rows()...))) {
		return s, errors.New("a colour has no picture")
	}
	s.Counts, s.pressed = make([]uint8, len(s.Lights.Cells)), make([]uint8, len(s.Lights.Cells))
	end := s.Lights
	for field := range strings.FieldsSeq(d.Answer) {
		cell, err := strconv.Atoi(field)
		switch {
		case err != nil, s.Kind == puzzle.Lights && !s.Lights.CanPress(cell):
			return s, fmt.Errorf("the answer has no cell %q", field)
		case s.Kind == puzzle.Lights:
			s.Counts[cell], end = (s.Counts[cell]+1)%uint8(end.Colors), end.Press(cell)
		default:
			s.Taps = append(s.Taps, s.TileAt(image.Pt(cell%s.Size().X, cell/s.Size().X)))
		}
	}
	if s.Kind == puzzle.SameGame {
		outcome, err := s.Rules.Replay(s.SameGame, s.Taps)
		s.Promised = outcome.Score
		return s, err
	} else if !end.Solved() {
		err = errors.New("the answer does not solve the board")
	}
	return s, err
}

// Size returns the numbers of columns and rows.
func (s State) Size() image.Point {
	if s.Kind == puzzle.SameGame {
		return image.Pt(s.SameGame.Width(), s.SameGame.Height())
	}
	return image.Pt(s.Lights.Width, s.Lights.Height)
}

// Rows returns each cell's colour, or boardimage.Empty.
func (s State) Rows() [][]int {
	if s.Kind == puzzle.SameGame {
		return s.SameGame.Rows()
	}
	rows := make([][]int, s.Lights.Height)
	for cell, value := range s.Lights.Cells {
		row := &rows[cell/s.Lights.Width]
		if *row = append(*row, int(value)); s.Lights.IsHole(cell) {
			(*row)[len(*row)-1] = samegame.Empty
		}
	}
	return rows
}

// TileAt converts a cell, counted from the top left, to SameGame's own terms.
func (s State) TileAt(cell image.Point) samegame.Move {
	return samegame.Move{X: cell.X, Y: s.Size().Y - 1 - cell.Y}
}

// Next returns the cells of the group to tap now, or the first light that is still to be pressed.
func (s State) Next() (cells []image.Point) {
	if i := slices.IndexFunc(s.Counts, func(n uint8) bool { return n > 0 }); i >= 0 {
		return []image.Point{{i % s.Lights.Width, i / s.Lights.Width}}
	}
	if len(s.Taps) > 0 {
		for _, m := range s.SameGame.Group(s.Taps[0]) {
			cells = append(cells, image.Pt(m.X, s.Size().Y-1-m.Y))
		}
	}
	return cells
}

// Left returns the number of moves to go.
func (s State) Left() int {
	left := len(s.Taps)
	for _, n := range s.Counts {
		left += int(n)
	}
	return left
}

// Over implements model.CoreState.
func (s State) Over() bool { return s.Left() == 0 || s.Kind == puzzle.Lights && s.Lights.Solved() }

// Shortcut implements model.State. Only lights can be pressed for ever.
func (s State) Shortcut() (Move, bool) { return Move{Presses: s.pressed}, s.Kind == puzzle.Lights }

// Move is a tap on a cell, or else any number of presses on each.
type Move struct {
	Cell    image.Point `json:"cell"`
	Presses []uint8     `json:"presses,omitempty"`
}

// errNotNext refuses a tap that the answer cannot follow.
var errNotNext = errors.New("that is not the answer's next move")

// Apply implements model.Move. Any light may be pressed, as the counts can make
// up for it. In SameGame only the answer's group may go.
func (m Move) Apply(s State) (State, error) {
	if s.Kind == puzzle.SameGame {
		if !slices.Contains(s.Next(), m.Cell) {
			return s, errNotNext
		}
		next, points, err := s.Rules.Play(s.SameGame, s.Taps[0])
		s.SameGame, s.Score, s.Taps = next, s.Score+points, s.Taps[1:]
		return s, err
	}
	presses := m.Presses
	if cell := m.Cell.Y*s.Lights.Width + m.Cell.X; presses == nil && m.Cell.In(image.Rectangle{Max: s.Size()}) {
		presses = make([]uint8, len(s.Counts))
		presses[cell] = 1
	}
	if len(presses) != len(s.Counts) || len(presses) == 0 {
		return s, errNotNext
	}
	colors := uint8(s.Lights.Colors)
	s.Counts, s.pressed = slices.Clone(s.Counts), slices.Clone(s.pressed)
	for cell, times := range presses {
		for range times {
			if !s.Lights.CanPress(cell) {
				return s, errNotNext
			}
			s.Lights = s.Lights.Press(cell)
			s.Counts[cell], s.pressed[cell] = (s.Counts[cell]+colors-1)%colors, (s.pressed[cell]+1)%colors
		}
	}
	return s, nil
}
