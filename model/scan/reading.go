package scan

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"hirameki/model"
	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
	"hirameki/model/skin"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

// Deal is a reading as it is saved. The zero Deal is no picture yet.
type Deal struct {
	Game  puzzle.Kind `json:"game,omitempty"`
	Width int         `json:"width,omitempty"`
	// Set names a tray's pieces.
	Set string `json:"set,omitempty"`
	// Cells has a letter for each cell's class, from 'a', '`' for an empty one, and '_' for a peg.
	// Seconds has the next best guess, and Doubts a '?' where that is nearly as good.
	Cells   string    `json:"cells,omitempty"`
	Seconds string    `json:"seconds,omitempty"`
	Doubts  string    `json:"doubts,omitempty"`
	Skin    skin.Skin `json:"skin,omitzero"`
	Unsettled
}

// Unsettled is what a picture leaves open.
type Unsettled struct {
	// The game and the goal must be asked for. The order of the colours is only assumed.
	AskGame    bool `json:"askGame,omitempty"`
	AskGoal    bool `json:"askGoal,omitempty"`
	GuessOrder bool `json:"guessOrder,omitempty"`
	// Doubt is why the whole board is in doubt, if it is.
	Doubt boardimage.Doubt `json:"doubt,omitempty"`
	// OtherSet is one that a tray's pieces could be of just as well. It must be asked about.
	OtherSet string `json:"otherSet,omitempty"`
}

func dealOf(r boardimage.Reading, from skin.Skin) Deal {
	var cells, seconds, doubts strings.Builder
	for _, cell := range slices.Concat(r.Cells...) {
		cells.WriteByte(byte('a' + cell.Color))
		seconds.WriteByte(byte('a' + cell.Second))
		doubts.WriteByte(map[bool]byte{false: '-', true: '?'}[cell.Doubtful && r.Doubt == ""])
	}
	sets := append(slices.Clone(r.Sets), "", "")
	return Deal{
		Set:  sets[0],
		Game: r.Game, Width: r.Size().X, Cells: cells.String(), Seconds: seconds.String(), Doubts: doubts.String(), Skin: from,
		Unsettled: Unsettled{len(r.Games) > 1, r.GoalUnsettled, r.OrderUnsettled, r.Doubt, sets[1]},
	}
}

// Place implements model.CoreDeal. There is one picture at a time, and Undo leads to the one before.
func (Deal) Place() model.Place { return model.Place{} }

// Lay implements model.Deal.
func (d Deal) Lay() (State, error) {
	if d == (Deal{}) {
		return State{}, nil
	}
	if !slices.Contains(Games, d.Game) || d.Width < 1 || d.Cells == "" || len(d.Cells)%d.Width != 0 || len(d.Seconds) != len(d.Cells) || len(d.Doubts) != len(d.Cells) {
		return State{}, fmt.Errorf("impossible reading of %q, %d wide", d.Game, d.Width)
	}
	s := State{Game: d.Game, Skin: d.Skin, Unsettled: d.Unsettled, width: d.Width}
	if s.IsTray() {
		var err error
		if s.Set, err = traySet(d.Set); err != nil {
			return s, err
		}
		s.Letters = s.Set.Puzzle(s.Set.Board).Letters()
	}
	for _, ok := d.Skin.Color(0); ok && !s.IsTray(); _, ok = d.Skin.Color(s.Seen) {
		s.Seen++
	}
	for i := range len(d.Cells) {
		s.cells = append(s.cells, boardimage.Cell{Color: int(d.Cells[i]) - 'a', Second: int(d.Seconds[i]) - 'a', Doubtful: d.Doubts[i] == '?'})
		if !s.has(s.cells[i].Color) || !s.has(s.cells[i].Second) {
			return s, errors.New("a cell has no colour")
		}
	}
	return s, nil
}

// State is a reading as the person has mended it.
type State struct {
	Game puzzle.Kind
	Skin skin.Skin
	// Seen is the number of classes in the picture.
	Seen int
	// Goal is the class that every light must end in.
	Goal int
	// Set is a tray's, and Letters name its pieces.
	Set     polyomino.Set
	Letters []rune
	Unsettled

	width int
	cells []boardimage.Cell
}

// AsksGoal reports whether the goal is the question that is open now.
func (s State) AsksGoal() bool { return s.AskGoal && !s.AskGame && s.Game == puzzle.Lights }

// Classes returns the number of classes that a cell can have. A board of one colour has another to come.
func (s State) Classes() int { return max(s.Seen, len(s.Set.Pieces), 2) }

func (s State) has(class int) bool {
	return class >= boardimage.Empty && class < s.Classes() || class == boardimage.Peg && s.IsTray()
}

// Size returns the numbers of columns and rows.
func (s State) Size() image.Point { return image.Pt(s.width, len(s.cells)/max(s.width, 1)) }

// At returns a cell, counted from the top left.
func (s State) At(at image.Point) boardimage.Cell { return s.cells[at.Y*s.width+at.X] }

// Rows returns each cell's class, or boardimage.Empty.
func (s State) Rows() (rows [][]int) {
	for cells := range slices.Chunk(s.cells, max(s.width, 1)) {
		row := make([]int, len(cells))
		for x, cell := range cells {
			row[x] = cell.Color
		}
		rows = append(rows, row)
	}
	return rows
}

// Doubtful lists the cells that may have been misread, and have not been mended.
func (s State) Doubtful() (cells []image.Point) {
	for i, cell := range s.cells {
		if cell.Doubtful {
			cells = append(cells, image.Pt(i%s.width, i/s.width))
		}
	}
	return cells
}

// Over implements model.CoreState.
func (State) Over() bool { return false }

// Shortcut implements model.State.
func (s State) Shortcut() (Move, bool) {
	m := Move{Classes: map[int]int{}}
	if !s.AskGame {
		m.Game = s.Game
	}
	if s.OtherSet == "" {
		m.Set = s.Set.Name
	}
	if !s.AskGoal {
		m.Goal = &s.Goal
	}
	for i, cell := range s.cells {
		if !cell.Doubtful {
			m.Classes[i] = cell.Color
		}
	}
	return m, true
}

// Move mends cells, or chooses the game, the goal or the set.
type Move struct {
	// Classes has the class of each mended cell, which is counted by rows.
	Classes map[int]int `json:"classes,omitempty"`
	Game    puzzle.Kind `json:"game,omitempty"`
	Goal    *int        `json:"goal,omitempty"`
	Set     string      `json:"set,omitempty"`
}

// Apply implements model.Move.
func (m Move) Apply(s State) (State, error) {
	if s.cells = slices.Clone(s.cells); m.Set != "" {
		var err error
		if s, _, err = s.inSet(m.Set); err != nil {
			return s, err
		}
	}
	for cell, class := range m.Classes {
		if cell < 0 || cell >= len(s.cells) || !s.has(class) {
			return s, fmt.Errorf("cell %d cannot be of class %d", cell, class)
		}
		s.cells[cell] = boardimage.Cell{Color: class, Second: class}
	}
	if m.Game != "" && s.IsTray() != (m.Game == puzzle.Packing) {
		return s, words.M("picture.needsPhoto")
	} else if m.Game != "" {
		// Lights that were read as tiles have no likely goal.
		s.AskGoal = s.AskGoal || m.Game != s.Game
		if s.Game, s.AskGame = m.Game, false; !slices.Contains(Games, s.Game) {
			return s, fmt.Errorf("no picture is of %q", s.Game)
		}
	}
	if m.Goal != nil {
		if s.Goal, s.AskGoal = *m.Goal, false; s.Goal == boardimage.Empty || !s.has(s.Goal) {
			return s, fmt.Errorf("there is no class %d", s.Goal)
		}
	}
	return s, nil
}
