package solve

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hirameki/model/samegame/position"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
)

// State is a puzzle as it was entered, and then played.
type State struct {
	// Position has no board while there is a Fault.
	position.Position
	// Fault says why the draft cannot be played.
	Fault error
	// Assumed is set until the person has named the rules.
	Assumed bool
	draft   [][]int // nil after a tap
}

// Over implements model.CoreState. A person's puzzle is kept after its last move too.
func (State) Over() bool { return false }

// Draft returns what an edit would change, as rows from the top: the board as it
// stands, or at the end of a game the one that was entered. Its tiles may float.
func (s State) Draft() [][]int {
	switch {
	case s.draft != nil:
		return s.draft
	case s.Finished():
		return s.Dealt.Rows()
	}
	return s.Board.Rows()
}

// Shortcut implements model.State.
func (s State) Shortcut() (Move, bool) {
	e := Edit{Rows: s.draft}
	if !s.Assumed {
		e.Rules = s.Rules
	}
	return Move{Edit: &e}, s.draft != nil
}

// Move is a tap or an edit.
type Move struct {
	*position.Move
	Edit *Edit `json:"edit,omitempty"`
}

// Apply implements model.Move.
func (m Move) Apply(s State) (_ State, err error) {
	if m.Edit != nil {
		return m.Edit.apply(s)
	} else if m.Move == nil {
		return s, errors.New("the move is empty")
	}
	s.Position, err = m.Move.Apply(s.Position)
	s.draft = nil
	return s, err
}

// Edit replaces the draft's Rows, wipes it, gives it a Size or Rules, or paints Cells in a Color.
type Edit struct {
	Rows [][]int `json:"rows,omitempty"`
	Wipe bool    `json:"wipe,omitempty"`
	// Size is a width and height. Tiles keep their places from the bottom left.
	Size *[2]int `json:"size,omitempty"`
	// Cells are x and y from the bottom left.
	Cells [][2]int `json:"cells,omitempty"`
	// Color is samegame.Empty to rub out.
	Color int              `json:"colour"`
	Rules samegame.Variant `json:"rules,omitzero"`
}

func (e Edit) apply(s State) (State, error) {
	old := s.Draft()
	if len(e.Rows) > 0 {
		old = e.Rows
	}
	size, rules := cmp.Or(e.Size, &[2]int{len(old[0]), len(old)}), cmp.Or(e.Rules, s.Rules)
	width, height := size[0], size[1]
	badColor := func(color int) bool { return color < samegame.Empty || color >= position.MaxColors }
	badCell := func(c [2]int) bool { return min(c[0], c[1]) < 0 || c[0] >= width || c[1] >= height }
	if min(width, height) < 1 || max(width, height) > position.MaxSide || rules.Validate() != nil ||
		slices.ContainsFunc(append(slices.Concat(e.Rows...), e.Color), badColor) || slices.ContainsFunc(e.Cells, badCell) {
		return s, fmt.Errorf("impossible edit %+v", e)
	}
	rows := emptyRows(width, height)
	for y := 0; y < min(height, len(old)) && !e.Wipe; y++ {
		copy(rows[height-1-y], old[len(old)-1-y])
	}
	for _, c := range e.Cells {
		rows[height-1-c[1]][c[0]] = e.Color
	}
	return entered(rows, rules, s.Assumed && e.Rules == samegame.Variant{}), nil
}

func emptyRows(width, height int) [][]int {
	return slices.Collect(slices.Chunk(slices.Repeat([]int{samegame.Empty}, width*height), width))
}

// entered lays out rows. Columns that stand together at the wrong side slide to the one that the rules close to.
func entered(rows [][]int, rules samegame.Variant, assumed bool) State {
	b, err := rules.NewBoard(rows)
	floor := rows[len(rows)-1]
	first := slices.IndexFunc(floor, func(color int) bool { return color != samegame.Empty })
	if floating, ok := errors.AsType[*samegame.FloatError](err); ok && !floating.Column {
		err = words.M("samegame.floating", words.Int("Column", floating.X+1))
	} else if first < 0 {
		err = words.M("samegame.noTiles")
	} else if ok {
		end := first + slices.Index(slices.Concat(floor[first:], []int{samegame.Empty}), samegame.Empty)
		if slices.ContainsFunc(floor[end:], func(color int) bool { return color != samegame.Empty }) {
			err = words.M("samegame.emptyColumn", words.Int("Column", end+1)) // That is a slip, which sliding must not hide.
		} else {
			turn, slid := [...]int{samegame.Left: first, samegame.Right: end}[rules.Close], slices.Clone(rows)
			for y, row := range rows {
				slid[y] = slices.Concat(row[turn:], row[:turn])
			}
			b, err = rules.NewBoard(slid)
		}
	}
	return State{position.Position{Rules: rules, Board: b, Dealt: b}, err, assumed, rows}
}
