package solve

import (
	"cmp"
	"image/color"
	"maps"

	"hirameki/model/packing/board"
	"hirameki/model/puzzle"
	"hirameki/model/skin"
	"hirameki/solver/polyomino"
)

// Colors holds the red, green and blue of the person's own pieces, by their set
// and then by their drawing. It is a value: a change makes a new one.
type Colors map[string]map[string][3]uint8

// colorSet names the pieces that share their colours. Any choice of the pentominoes is from one box.
func colorSet(p polyomino.Puzzle, set *board.PieceSet) string {
	if puzzle.IsClassic(p) {
		return puzzle.Pentominoes().Name
	}
	return cmp.Or(set.Toy.Name, "own")
}

// Color returns the colour that the person gave a piece of a puzzle, if any.
func (g *Game) Color(p polyomino.Puzzle, set *board.PieceSet, piece int) (color.NRGBA, bool) {
	rgb, ok := g.colors[colorSet(p, set)][p.Pieces[set.Kinds[set.KindOf[piece]][0]].String()]
	return color.NRGBA{rgb[0], rgb[1], rgb[2], 0xFF}, ok
}

// SetColors gives some pieces of the position a colour, which they and their copies keep in every puzzle of the set.
func (g *Game) SetColors(byPiece map[int]color.NRGBA) {
	s, own := g.State(), map[string][3]uint8{}
	maps.Copy(own, g.colors[colorSet(s.Puzzle, s.Set)])
	for piece, c := range byPiece {
		own[s.Puzzle.Pieces[s.Set.Kinds[s.Set.KindOf[piece]][0]].String()] = [3]uint8{c.R, c.G, c.B}
	}
	g.replaceColors(own)
}

// ResetColors gives the position's set its usual colours again.
func (g *Game) ResetColors() { g.replaceColors(nil) }

func (g *Game) replaceColors(own map[string][3]uint8) {
	all := Colors{}
	maps.Copy(all, g.colors)
	all[colorSet(g.Position(), g.State().Set)] = own
	g.colors = all
}

// Bring adds a puzzle that was read from a picture. The pieces that were seen there keep their colours.
func (g *Game) Bring(b skin.Board) error {
	if err := g.Add(b.Puzzle.Packing, Brought, b.Skin); err != nil {
		return err
	}
	seen := map[int]color.NRGBA{}
	for _, placed := range b.Puzzle.Packing.Placed {
		if c, ok := b.Skin.Color(placed.Piece); ok {
			seen[placed.Piece] = c
		}
	}
	g.SetColors(seen)
	g.Watching = false
	return nil
}
