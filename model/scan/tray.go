package scan

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"

	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/model/skin"
	"hirameki/solver/polyomino"
)

// IsTray reports whether the reading is of a packing toy. Its classes are then the pieces
// of its Set, and its Skin has a colour for each cell, as any may be mended into any piece.
func (s State) IsTray() bool { return s.Game == puzzle.Packing }

// AsksSet reports whether the set is the question that is open now.
func (s State) AsksSet() bool { return s.OtherSet != "" && !s.AskGame }

func traySet(name string) (polyomino.Set, error) {
	if !slices.Contains(boardimage.TraySets(), name) {
		return polyomino.Set{}, fmt.Errorf("no picture is of the set %q", name)
	}
	return polyomino.SetNamed(name)
}

// inSet returns a tray whose pieces are those of the same shape in another set. Any that
// the set lacks are taken out, and then it is not whole.
func (s State) inSet(name string) (_ State, whole bool, err error) {
	set, err := traySet(name)
	if err != nil || !s.IsTray() {
		return s, false, cmp.Or(err, fmt.Errorf("%q has no set", s.Game))
	}
	unused, becomes := slices.Clone(set.Pieces), make([]int, len(s.Set.Pieces))
	for i, piece := range s.Set.Pieces {
		if becomes[i] = slices.IndexFunc(unused, func(p polyomino.Piece) bool { return p.Area() > 0 && p.Alike(piece, set.Flip) }); becomes[i] >= 0 {
			unused[becomes[i]] = polyomino.Piece{}
		}
	}
	s.Letters = set.Puzzle(set.Board).Letters()
	s.Set, s.OtherSet, s.cells, whole = set, "", slices.Clone(s.cells), true
	for i, cell := range s.cells {
		if cell.Color >= 0 {
			piece := becomes[cell.Color]
			s.cells[i], whole = boardimage.Cell{Color: piece, Second: piece, Doubtful: cell.Doubtful && piece >= 0}, whole && piece >= 0
		}
	}
	return s, whole, nil
}

// PieceColor returns the colour of a piece's cells, if it has any: that of the middle one by brightness.
func (s State) PieceColor(piece int) (color.NRGBA, bool) {
	var colors []color.NRGBA
	for i, cell := range s.cells {
		if c, ok := s.Skin.Color(i); ok && cell.Color == piece {
			colors = append(colors, c)
		}
	}
	if colors == nil {
		return color.NRGBA{}, false
	}
	brightness := func(c color.NRGBA) int { return int(c.R) + int(c.G) + int(c.B) }
	slices.SortFunc(colors, func(a, b color.NRGBA) int { return brightness(a) - brightness(b) })
	return colors[len(colors)/2], true
}

func (s State) packing() (string, skin.Skin, error) {
	p, err := boardimage.Packing(s.Set.Name, s.Rows())
	if err != nil {
		return "", skin.Skin{}, err
	}
	colors := make([]color.RGBA, len(p.Pieces))
	for piece := range colors {
		c, _ := s.PieceColor(piece)
		colors[piece] = color.RGBA(c)
	}
	return puzzleid.Packing(p), skin.New(colors, nil), nil
}

// Mark says what is in a cell of a tray: boardimage.Empty, boardimage.Peg or a piece.
func (g *Game) Mark(at image.Point, class int) error {
	return g.Do(Move{Classes: map[int]int{at.Y*g.State().width + at.X: class}})
}

// ChooseSet says which set a tray's pieces are of. If it lacks some that were read, the picture is read again.
func (g *Game) ChooseSet(name string, done func(error)) {
	if _, whole, _ := g.State().inSet(name); whole || !g.OnPhoto() {
		done(g.Do(Move{Set: name}))
		return
	}
	g.Frame.Game, g.Frame.Set = puzzle.Packing, name
	g.ReadFrame(done)
}

// Expect says what the Frame holds: a game or "", and for Packing a set. That gives the size, if the set has a board.
func (f *Frame) Expect(game puzzle.Kind, setName string) {
	f.Game, f.Set, f.Colors = game, setName, 0
	if set, err := traySet(setName); err == nil && set.Board.Area() > 0 {
		f.Size = image.Pt(set.Board.Width(), set.Board.Height())
		const clearlyTaller = 1.2
		if c := f.Corners; c[3].Sub(c[0]).Length() > clearlyTaller*c[1].Sub(c[0]).Length() {
			f.Size.X, f.Size.Y = f.Size.Y, f.Size.X
		}
	}
}
