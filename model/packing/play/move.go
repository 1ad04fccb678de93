package play

import (
	"errors"
	"fmt"
	"slices"

	"hirameki/model/puzzleid"
	"hirameki/solver/polyomino"
)

// Move is something done with a piece or to the shape.
type Move struct {
	// Piece is a letter. It goes onto the Cells, or with none back to the tray.
	// With no Piece, the editor adds the Cells to the shape, or takes them out.
	Piece string   `json:"piece,omitempty"`
	Cells [][2]int `json:"cells,omitempty"`
	// Position is the id of the whole board, after Laid pieces were put down. It
	// stands for the first moves of a long game, or gives the editor another puzzle.
	Position string `json:"position,omitempty"`
	Laid     int    `json:"laid,omitempty"`
	// Answer says that the Position is the solver's way to finish the board.
	Answer bool `json:"answer,omitempty"`
}

// State is the game after a move. Only Game looks inside it.
type State struct {
	deal     Deal
	puzzle   polyomino.Puzzle
	set      *PieceSet
	obstacle func() (polyomino.Obstacle, bool) // of the bare board
	given    int                               // how many pieces the deal has laid
	laid     int                               // how often a piece has been put down
	// answered is set while the solver's answer is on the board. The player had laid the pieces in asked.
	answered bool
	asked    []polyomino.Placement
}

// Over implements model.CoreState. A board that the solver has finished still waits for the player.
func (s State) Over() bool { return s.deal.Mode != Drawing && !s.answered && s.puzzle.Solved() }

// Shortcut implements model.State.
func (s State) Shortcut() (Move, bool) {
	return Move{Position: puzzleid.Packing(s.puzzle), Laid: s.laid, Answer: s.answered}, true
}

// Apply implements model.Move.
func (m Move) Apply(s State) (State, error) {
	s.answered, s.asked = false, nil
	switch {
	case m.Position != "":
		return m.jump(s)
	case m.Piece == "" && s.deal.Mode == Drawing && len(m.Cells) > 0:
		return m.draw(s)
	}
	piece := slices.IndexFunc(s.set.Letters, func(letter rune) bool { return string(letter) == m.Piece })
	switch {
	case piece < 0:
		return s, fmt.Errorf("%.20q is no piece", m.Piece)
	case len(m.Cells) == 0 && !IsPlaced(s.puzzle.Placed, piece):
		return s, errors.New("the piece is in the tray already")
	}
	s.puzzle = without(s.puzzle, piece)
	if len(m.Cells) > 0 {
		put := polyomino.Placement{Piece: piece}
		for _, c := range m.Cells {
			put.Cells = append(put.Cells, polyomino.Cell{X: c[0], Y: c[1]})
		}
		s.puzzle.Placed = append(s.puzzle.Placed, put)
		s.laid++
	}
	return s, s.puzzle.Validate()
}

func (m Move) jump(s State) (State, error) {
	position, err := parse(m.Position)
	switch {
	case err != nil:
		return s, err
	case m.Laid < 0 || m.Answer && !position.Solved():
		return s, errors.New("the position is impossible")
	case s.deal.Mode == Drawing:
		s.set, s.obstacle = NewPieceSet(position), obstacleOf(Bare(position))
	case OwnDeal(Bare(position)) != OwnDeal(Bare(s.puzzle)):
		return s, errors.New("the position is of another puzzle")
	case m.Answer:
		s.answered, s.asked = true, s.puzzle.Placed
	}
	s.puzzle, s.laid = position, m.Laid
	return s, nil
}

func (m Move) draw(s State) (State, error) {
	shape := s.puzzle.Shape
	var err error
	s.puzzle, err = reshaped(s.puzzle, shape.Width(), shape.Height(), func(x, y int) bool {
		return shape.Has(x, y) != slices.Contains(m.Cells, [2]int{x, y})
	})
	s.obstacle = obstacleOf(Bare(s.puzzle))
	return s, err
}

// reshaped gives a puzzle another shape. Pieces that no longer lie on it go back to the tray.
func reshaped(p polyomino.Puzzle, width, height int, has func(x, y int) bool) (polyomino.Puzzle, error) {
	var err error
	p.Shape, err = shapeOf(width, height, has)
	p.Placed = slices.DeleteFunc(slices.Clone(p.Placed), func(placed polyomino.Placement) bool {
		return slices.ContainsFunc(placed.Cells, func(c polyomino.Cell) bool { return !p.Shape.Has(c.X, c.Y) })
	})
	return p, err
}

func shapeOf(width, height int, has func(x, y int) bool) (polyomino.Shape, error) {
	cells := make([]bool, width*height)
	for i := range cells {
		cells[i] = has(i%width, i/width)
	}
	return polyomino.NewShape(width, height, cells)
}

func pairs(cells []polyomino.Cell) [][2]int {
	list := make([][2]int, len(cells))
	for i, c := range cells {
		list[i] = [2]int{c.X, c.Y}
	}
	return list
}
