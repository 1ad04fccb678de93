package boardimage

import (
	"cmp"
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
	// Read returns the board that fills a box, and never nil.
	Read(v *cells.Survey, box image.Rectangle, colors int) *cells.Candidate
	// Prior says how usual such a board is in the game, from 0 to 1.
	Prior(c *cells.Candidate) float64
	// Review takes a closer look at the one board that was chosen.
	Review(c *cells.Candidate, colors int)
	// Number puts a board's colours in the game's order. ground is the shade around
	// the board, or nil if the picture shows none.
	Number(colors []cells.Look, ground *cells.Shade) cells.Numbering
}

// game is a kind of puzzle with its reader.
type game struct {
	kind puzzle.Kind
	reader
}

// games are all whose cells fall into classes. Nothing else in the search names one.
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

// surveyAround surveys a lattice's box and what lies near it.
func surveyAround(s grid.Scene, l grid.Lattice) *cells.Survey {
	const margin, headroom = 3, 4 // in cells; a thin column may stand high above the box
	area := l.Box.Inset(-margin)
	area.Min.Y -= headroom
	return cells.NewSurvey(s, l, area)
}

// finalists are one board as each game that reads the same cells, the best rated first.
type finalists []rated

func finalistsOf(best rated, seen []rated) finalists {
	all := finalists{best}
	for _, r := range seen {
		if r.Survey == best.Survey && r.Box == best.Box && r.game != best.game {
			r.Doubt = best.Doubt
			all = append(all, r)
		}
	}
	return all
}

// decide reviews the finalists, and reads the board as the likeliest game.
func (all finalists) decide(s grid.Scene, hints Hints) Reading {
	const (
		minQuality = .85 // of the best, for a reading that is as good
		minOdds    = .55 // against the likeliest game, for one that is worth asking about
	)
	best := 0.
	for _, r := range all {
		r.game.Review(r.Candidate, hints.Colors)
		best = max(best, r.Quality)
	}
	if i := slices.IndexFunc(all, func(r rated) bool { return r.Confirmed }); i >= 0 {
		all = all[i : i+1]
	}
	odds := func(r rated) float64 {
		if r.Candidate != all[0].Candidate && (r.Quality < minQuality*best || r.tiles() != all[0].tiles()) {
			// The games read other cells, so the search's choice stands.
			return all[0].game.Prior(all[0].Candidate) * min(r.Score/all[0].Score, 1)
		}
		return r.game.Prior(r.Candidate)
	}
	ranked := slices.SortedStableFunc(slices.Values(all), func(a, b rated) int { return cmp.Compare(odds(b), odds(a)) })
	reading := ranked[0].reading(s)
	for _, r := range ranked {
		if odds(r) >= minOdds*odds(ranked[0]) {
			reading.Games = append(reading.Games, r.game.kind)
		}
	}
	return reading
}

func (r rated) tiles() int {
	_, total := r.ClassSizes()
	return total
}
