package boardimage

import (
	"image"
	"slices"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/grid"
	"hirameki/model/boardimage/internal/lights"
	"hirameki/model/boardimage/internal/samegame"
	"hirameki/model/puzzle"
)

// reader reads one game's boards from the cells of a lattice. Wherever it is given
// colors, that is their number, or 0 to find it.
type reader interface {
	// Find returns the board in and around a survey's box, of the given size
	// unless that is zero. It returns nil if there is none.
	Find(v *cells.Survey, size image.Point, colors int) *cells.Candidate
	// Read returns the board that fills a survey's box, and never nil.
	Read(v *cells.Survey, colors int) *cells.Candidate
	// Prior says how usual such a board is in the game, from 0 to 1.
	Prior(c *cells.Candidate) float64
	// Review takes a closer look at the one board that was chosen.
	Review(c *cells.Candidate, colors int)
}

// game is a kind of puzzle with its reader.
type game struct {
	kind puzzle.Kind
	reader
}

// games are all that can be read. Nothing else in the search names one.
var games = []*game{
	{puzzle.Lights, lights.Reader{}},
	{puzzle.SameGame, samegame.Reader{}},
}

// allowed returns the games that the hints leave open.
func (h Hints) allowed() []*game {
	return slices.DeleteFunc(slices.Clone(games), func(g *game) bool { return h.Game != nil && *h.Game != g.kind })
}

// rateAs rates a candidate. Its score also says how usual such a board is.
func (g *game) rateAs(c *cells.Candidate) rated {
	r := rated{g, c, c.Rate()}
	r.Score *= g.Prior(c)
	return r
}

// readAround reads the board at a lattice as each game that the hints allow.
func readAround(s grid.Scene, l grid.Lattice, hints Hints) []rated {
	const margin, headroom = 3, 4 // in cells; a thin column may stand high above the box
	area := l.Box.Inset(-margin)
	area.Min.Y -= headroom
	v := cells.NewSurvey(s, l, area)
	if v.Palette == nil {
		return nil
	}
	var all []rated
	for _, g := range hints.allowed() {
		if c := g.Find(v, hints.Size, hints.Colors); c != nil {
			all = append(all, g.rateAs(c))
		}
	}
	return all
}
