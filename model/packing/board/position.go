// Package board is what packing's Play and Solve share: a position and its
// moves, the piece in hand, the known shapes, and the searches of a position.
package board

import (
	"errors"
	"fmt"
	"slices"

	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

// Purpose is what a board is laid out for.
type Purpose uint8

// The purposes.
const (
	ToPlay   Purpose = iota // it cannot be edited, and is over once the player has filled it
	ToKeep                  // it can be edited, and is never over
	ToLookUp                // it is over once it is filled or its answer is shown
)

// State is a position. It is a value, and what it refers to must not be changed.
type State struct {
	Puzzle polyomino.Puzzle
	Set    *PieceSet
	// Answer, if set, is a tiling that is shown over the position. It lays no piece.
	Answer []polyomino.Placement
	// Assembly is the Answer with the way that each piece goes in, and Steps counts its pieces that have just been laid in a row.
	Assembly polyomino.Assembly
	Steps    int
	// Given counts the pieces that the deal laid, and Laid how often one was put down since.
	Given, Laid int
	// Fixed are the pieces of a challenge, which no move can lift.
	Fixed []polyomino.Placement

	purpose Purpose
}

// Parse returns the puzzle of an id in a save.
func Parse(id string) (polyomino.Puzzle, error) {
	p, err := puzzleid.ParseSaved(id, puzzle.Packing)
	return p.Packing, err
}

// Lay returns the first position of a puzzle.
func Lay(id string, purpose Purpose) (State, error) {
	p, err := Parse(id)
	return State{Puzzle: p, Set: NewPieceSet(p), Given: len(p.Placed), purpose: purpose}, err
}

// Over implements model.CoreState.
func (s State) Over() bool {
	return s.purpose != ToKeep && s.Puzzle.Solved() || s.purpose == ToLookUp && s.Answer != nil
}

// Frozen reports whether no piece can be moved, as a game's answer is on show.
func (s State) Frozen() bool { return s.purpose == ToPlay && s.Answer != nil }

// IsFixed reports whether a piece is one of Fixed.
func (s State) IsFixed(piece int) bool { return IsPlaced(s.Fixed, piece) }

// Missing returns the answer's pieces that are not down yet, in its order.
func (s State) Missing() []polyomino.Placement { return NotAmong(s.Answer, s.Puzzle.Placed) }

// Misplaced returns the pieces that are down where the answer has none like them.
func (s State) Misplaced() []polyomino.Placement {
	if s.Answer == nil {
		return nil
	}
	return NotAmong(s.Puzzle.Placed, s.Answer)
}

// NotAmong returns those of some placements that others lack. It compares cells alone, as one copy of a piece stands for any other.
func NotAmong(these, those []polyomino.Placement) []polyomino.Placement {
	sorted := func(p polyomino.Placement) []polyomino.Cell {
		return slices.SortedFunc(slices.Values(p.Cells), polyomino.Cell.Compare)
	}
	return slices.DeleteFunc(slices.Clone(these), func(p polyomino.Placement) bool {
		other, ok := PieceAt(those, p.Cells[0])
		return ok && slices.Equal(sorted(p), sorted(other))
	})
}

// Move is something done with a piece, to the puzzle or with its answer.
type Move struct {
	// Piece is a letter. It goes onto the Cells, or with none back to the tray.
	// In a draft of save format 2, Cells with no Piece are added to the shape, or taken out.
	Piece string   `json:"piece,omitempty"`
	Cells [][3]int `json:"cells,omitempty"`
	// Position is the id of the whole board, after Laid pieces were put down. It
	// stands for the first moves of a long game, or is an edit.
	Position string `json:"position,omitempty"`
	Laid     int    `json:"laid,omitempty"`
	// Tiling is the id of an answer to show.
	Tiling string `json:"tiling,omitempty"`
}

// Put returns the move that lays a piece down, or with no cells takes it back.
func (s State) Put(p polyomino.Placement) Move {
	m := Move{Piece: s.Set.Letter(p.Piece)}
	for _, c := range p.Cells {
		m.Cells = append(m.Cells, [3]int{c.X, c.Y, c.Z})
	}
	return m
}

// Show returns the move that shows a tiling, or with none hides the answer.
func (s State) Show(tiling []polyomino.Placement) Move {
	m := Move{Position: puzzleid.Packing(s.Puzzle), Laid: s.Laid}
	if tiling != nil {
		m.Tiling = puzzleid.Packing(With(s.Puzzle, tiling))
	}
	return m
}

// Shortcut implements model.State.
func (s State) Shortcut() (Move, bool) { return s.Show(s.Answer), true }

// Apply implements model.Move.
func (m Move) Apply(s State) (State, error) {
	var cells []polyomino.Cell
	for _, c := range m.Cells {
		cells = append(cells, polyomino.Cell{X: c[0], Y: c[1], Z: c[2]})
	}
	piece := slices.IndexFunc(s.Set.Letters, func(letter rune) bool { return string(letter) == m.Piece })
	switch {
	case m.Position != "" || m.Tiling != "":
		return m.jump(s)
	case s.Frozen():
		return s, words.M("pentomino.answerOnShow")
	case s.IsFixed(piece):
		return s, words.M("challenge.fixed")
	case m.Piece == "" && s.purpose == ToKeep && cells != nil:
		p, err := Reshaped(s.Puzzle, SizeOf(s.Puzzle.Shape), func(c polyomino.Cell) bool { return s.Puzzle.Shape.Contains(c) != slices.Contains(cells, c) })
		s.Puzzle, s.Set, s.Answer = p, NewPieceSet(p), nil
		return s, err
	case piece < 0 || cells == nil && !IsPlaced(s.Puzzle.Placed, piece):
		return s, fmt.Errorf("there is no piece %.20q to move", m.Piece)
	}
	if s.Puzzle = Without(s.Puzzle, piece); cells != nil {
		put := []polyomino.Placement{{Piece: piece, Cells: cells}}
		if s.Puzzle.Placed, s.Laid = append(s.Puzzle.Placed, put...), s.Laid+1; len(NotAmong(put, s.Answer)) > 0 {
			s.Answer = nil
		}
	}
	if s.Steps++; s.Answer == nil || cells == nil {
		s.Steps = 0
	}
	return s, s.Puzzle.Validate()
}

func (m Move) jump(s State) (State, error) {
	same := func(p polyomino.Puzzle) bool {
		return puzzleid.Packing(With(p, nil)) == puzzleid.Packing(With(s.Puzzle, nil))
	}
	if s.Answer, s.Steps, s.Laid = nil, 0, m.Laid; m.Position != "" {
		p, err := Parse(m.Position)
		if err != nil || m.Laid < 0 || s.purpose != ToKeep && !same(p) || len(NotAmong(s.Fixed, p.Placed)) > 0 {
			return s, errors.Join(errors.New("the position is impossible"), err)
		}
		if !same(p) {
			s.Set = NewPieceSet(p)
		}
		if len(NotAmong(p.Placed, s.Puzzle.Placed)) == 0 && len(p.Placed) == len(s.Puzzle.Placed) && same(p) {
			p = s.Puzzle // An id forgets the order in which the pieces were laid.
		}
		s.Puzzle = p
	}
	if m.Tiling != "" {
		answer, err := Parse(m.Tiling)
		if err != nil || !answer.Solved() || !same(answer) {
			return s, errors.Join(errors.New("the answer is no tiling of this puzzle"), err)
		}
		s.Answer = answer.Placed
		staying := NotAmong(s.Puzzle.Placed, s.Misplaced())
		s.Assembly = With(s.Puzzle, staying).Assemble(slices.Concat(staying, s.Missing()))
		s.Answer = s.Assembly.Tiling
	}
	return s, nil
}

// Reshaped gives a puzzle the cells that has holds for, in a box of a size. Pieces that no longer lie
// on them go back to the tray. Squares and cubes turn into each other with the number of layers.
func Reshaped(p polyomino.Puzzle, size polyomino.Cell, has func(polyomino.Cell) bool) (polyomino.Puzzle, error) {
	grid := p.Shape.Grid()
	if grid == polyomino.Squares && size.Z > 1 {
		grid = polyomino.Cubes
	} else if grid == polyomino.Cubes && size.Z == 1 && !slices.ContainsFunc(p.Pieces, func(q polyomino.Piece) bool { return !q.Flat() }) {
		grid = polyomino.Squares
	}
	var cells []polyomino.Cell
	for i := range size.X * size.Y * size.Z {
		if c := (polyomino.Cell{X: i % size.X, Y: i / size.X % size.Y, Z: i / size.X / size.Y}); has(c) {
			cells = append(cells, c)
		}
	}
	if err := puzzle.AppLimits().CheckSolid(grid, len(cells), len(p.Pieces)); err != nil {
		return p, err
	}
	var err error
	p.Shape, err = grid.NewShape(size.X, size.Y, size.Z, cells)
	return Legal(p), err
}

// SizeOf returns the size of a shape's box.
func SizeOf(s polyomino.Shape) polyomino.Cell {
	return polyomino.Cell{X: s.Width(), Y: s.Height(), Z: s.Depth()}
}

// Legal returns the puzzle less the placed pieces that its shape or its rules do not allow.
func Legal(p polyomino.Puzzle) polyomino.Puzzle {
	return With(p, slices.DeleteFunc(slices.Clone(p.Placed), func(placed polyomino.Placement) bool {
		return With(p, []polyomino.Placement{placed}).Validate() != nil
	}))
}

// With returns the puzzle with just some pieces placed.
func With(p polyomino.Puzzle, placed []polyomino.Placement) polyomino.Puzzle {
	p.Placed = placed
	return p
}

// Without returns the puzzle with a piece back in the tray.
func Without(p polyomino.Puzzle, piece int) polyomino.Puzzle {
	return With(p, slices.DeleteFunc(slices.Clone(p.Placed), func(q polyomino.Placement) bool { return q.Piece == piece }))
}

// IsPlaced reports whether a piece is among the placed ones.
func IsPlaced(placed []polyomino.Placement, piece int) bool {
	return slices.ContainsFunc(placed, func(p polyomino.Placement) bool { return p.Piece == piece })
}

// PieceAt returns the piece that covers a cell, if any.
func PieceAt(placed []polyomino.Placement, c polyomino.Cell) (polyomino.Placement, bool) {
	if i := slices.IndexFunc(placed, func(p polyomino.Placement) bool { return slices.Contains(p.Cells, c) }); i >= 0 {
		return placed[i], true
	}
	return polyomino.Placement{}, false
}
