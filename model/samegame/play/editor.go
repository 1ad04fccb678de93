package play

import (
	"errors"
	"fmt"
	"slices"

	"hirameki/model"
	"hirameki/model/puzzleid"
	"hirameki/solver/samegame"
)

// Draft is a board being painted, as rows from the top. Its tiles may float.
type Draft [][]int

// Edit replaces the draft's Rows, wipes it, gives it a Size or Rules, or paints Cells in a Color.
type Edit struct {
	Rows Draft `json:"rows,omitempty"`
	Wipe bool  `json:"wipe,omitempty"`
	// Size is a width and height. Tiles keep their places from the bottom left.
	Size *[2]int `json:"size,omitempty"`
	// Cells are x and y from the bottom left.
	Cells [][2]int `json:"cells,omitempty"`
	// Color is samegame.Empty to rub out.
	Color int              `json:"colour"`
	Rules samegame.Variant `json:"rules,omitzero"`
}

func (e Edit) apply(d Draft) (Draft, error) {
	if len(e.Rows) > 0 {
		d = e.Rows
	}
	width, height := len(d[0]), len(d)
	if e.Size != nil {
		width, height = e.Size[0], e.Size[1]
	}
	if min(width, height) < 1 || max(width, height) > MaxSide || badColor(e.Color) || slices.ContainsFunc(slices.Concat(e.Rows...), badColor) {
		return d, fmt.Errorf("impossible edit: %d×%d, colour %d", width, height, e.Color)
	}
	next := make(Draft, height)
	for y := range height {
		row := slices.Repeat([]int{samegame.Empty}, width)
		if y < len(d) && !e.Wipe {
			copy(row, d[len(d)-1-y])
		}
		next[height-1-y] = row
	}
	for _, c := range e.Cells {
		if c[0] < 0 || c[0] >= width || c[1] < 0 || c[1] >= height {
			return d, fmt.Errorf("there is no cell %v", c)
		}
		next[height-1-c[1]][c[0]] = e.Color
	}
	return next, nil
}

func badColor(color int) bool { return color < samegame.Empty || color >= MaxColors }

// ErrNoTiles is the error for a draft with nothing to play.
var ErrNoTiles = errors.New("the board has no tiles")

// Rows returns what is on show, from the top: the draft in the editor, or else the board.
func (g *Game) Rows() [][]int {
	if g.Deal().Mode == Drawing {
		return g.State().draft
	}
	return g.Board().Rows()
}

// Size returns the columns and rows of what is on show.
func (g *Game) Size() (width, height int) {
	if d := g.State().draft; d != nil {
		return len(d[0]), len(d)
	}
	return g.Board().Width(), g.Board().Height()
}

// Draw opens the editor on the first that there is of: a draft that was left
// there, the player's own board in play, the board that was painted last, and an
// empty board of the chosen kind. A size that has just been set is applied to it.
func (g *Game) Draw() error {
	k := g.Choices.Kind
	var err error
	switch draft, ok := g.Kept(model.DraftPlace); {
	case ok && len(draft.Moves) > 0 && g.Resume(draft.Place):
	case g.Deal().Mode == Own:
		err = g.Start(Deal{ID: g.Deal().ID, Mode: Drawing})
	case g.painted != "":
		err = g.Start(Deal{ID: g.painted, Mode: Drawing})
	default:
		empty, _ := samegame.NewBoard(slices.Repeat([][]int{slices.Repeat([]int{samegame.Empty}, k.Width)}, k.Height)) // Every kind's size is valid.
		err = g.Start(Deal{ID: puzzleid.SameGame(empty, k.Rules()), Mode: Drawing})
	}
	if width, height := g.Size(); err == nil && g.sizeSet && (width != k.Width || height != k.Height) {
		err = g.Resize(k.Width, k.Height)
	}
	g.sizeSet = false
	return err
}

// Paint colours cells of the draft.
func (g *Game) Paint(color int, cells ...samegame.Move) error {
	e := Edit{Color: color}
	for _, c := range cells {
		e.Cells = append(e.Cells, [2]int{c.X, c.Y})
	}
	return g.Do(Move{Edit: &e})
}

// Resize changes the size of the draft.
func (g *Game) Resize(width, height int) error {
	return g.Do(Move{Edit: &Edit{Size: &[2]int{width, height}}})
}

// Wipe rubs out the whole draft.
func (g *Game) Wipe() error { return g.Do(Move{Edit: &Edit{Wipe: true}}) }

// DrawnBoard returns the draft as a board. The error is ErrNoTiles or a *samegame.FloatError.
func (g *Game) DrawnBoard() (samegame.Board, error) {
	b, err := boardFor(g.Rules(), g.Rows())
	if err == nil && b.Left() == 0 {
		err = ErrNoTiles
	}
	return b, err
}

// Drawn returns the draft as a deal. Its errors are those of DrawnBoard.
func (g *Game) Drawn() (Deal, error) {
	b, err := g.DrawnBoard()
	if err != nil {
		return Deal{}, err
	}
	return OwnDeal(b, g.Rules()), nil
}

// FinishDrawing lays out the draft. Its errors are those of Drawn.
func (g *Game) FinishDrawing() error {
	deal, err := g.Drawn()
	if err != nil {
		return err
	}
	g.painted = deal.ID
	return g.Remove(g.Deal(), deal)
}
