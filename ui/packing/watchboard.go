package packing

import (
	"fmt"
	"image"
	"slices"

	"hirameki/model/packing/board"
	"hirameki/model/packing/solve"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

const (
	chartHeight = 56
	// chartFrames is how many of the latest frames the picture of the depth shows.
	chartFrames = 60
)

// paint draws the search with its reasons: the cell being filled, the cells that
// doom the position, and a piece that has just gone back.
func (p *watchPage) paint(f *grid.Frame) {
	w := p.game.Watch
	l := p.look()
	why := w.Explain()
	frame, _ := w.Frame()
	l.paintBoard(f)
	for _, c := range why.Gaps {
		f.Tile(l.rect(f, c), paint.Tile{Fill: f.Palette.Faint, Finish: paint.Disc, Inset: 0.3})
	}
	l.paintStill(f, w.Placed(), 1)
	if o, ok := w.Obstacle(); ok {
		l.paintTrouble(f, o.Cells)
		return
	}
	if stage := w.Stage(); stage != solve.Searching && stage != solve.Ready {
		return
	}
	if gone := frame.Placement; frame.Op == polyomino.Remove && gone.Piece != polyomino.Gap {
		t := l.tiles[gone.Piece]
		l.paintShape(f, gone.Cells, paint.Tile{Form: l.form(), Fill: t.Fill, Finish: paint.Ring, Ink: f.Palette.Text, Text: t.Text, Inset: 0.04})
	}
	l.paintTrouble(f, why.Cells)
	f.Tile(l.rect(f, why.Filling), paint.Tile{Fill: theme.White, Finish: paint.Cursor, Inset: 0.1})
}

// depthChart shows how many pieces the search has had down, as a bar for each of the latest frames.
func (p *watchPage) depthChart(height float32) *page.Part {
	w := p.game.Watch
	key := func() string { return fmt.Sprintf("%p %d %d", w.Set, w.Tried(), w.TakenBack()) }
	chart := page.LivePicture(height, key, func(c *paint.Canvas) {
		r, depths := c.Image.Rect, w.Depths(chartFrames)
		c.Box(r, int(6*c.Scale), c.Palette.Card)
		r = r.Inset(int(3 * c.Scale))
		if height >= chartHeight {
			size := int(10 * c.Scale)
			c.Text(p.env.Nav.Say(words.M("pentomino.depthCaption")), image.Pt(r.Dx()/2, r.Min.Y+size*6/10), size, c.Palette.Muted)
			r.Min.Y += size * 13 / 10
		}
		full, _ := board.PiecesNeeded(w.Puzzle)
		full = max(full-len(w.Puzzle.Placed), slices.Max(depths), 1)
		for i, depth := range depths {
			bar := image.Rect(r.Dx()*i/chartFrames, r.Dy()-max(r.Dy()*depth/full, 1), r.Dx()*(i+1)/chartFrames, r.Dy())
			c.Box(bar.Add(r.Min), 0, page.If(i == len(depths)-1, theme.Accent, pentominoColor('T')))
		}
	})
	return page.Described(func() words.Message {
		return words.M("pentomino.depth", words.Count(len(w.Placed())-len(w.Puzzle.Placed)))
	}, chart)
}

func (p *watchPage) status() page.Status {
	w := p.game.Watch
	chosen := words.M("pentomino.chosen", words.Count(len(w.Puzzle.Pieces)))
	counters := words.M("pentomino.counters", words.Int("Tried", w.Tried()), words.Int("Back", w.TakenBack()))
	switch o, blocked := w.Obstacle(); {
	case w.Stage() == solve.TooFew:
		return page.Status{Headline: chosen, Detail: words.M("pentomino.chooseHelp")}
	case blocked || w.Stage() == solve.Exhausted && w.Found() == 0:
		why := counters
		if blocked {
			why = p.look().explain(o)
		}
		return noSolution(page.Join(page.If(len(w.Puzzle.Placed) > 0, words.M("pentomino.blockedByYours"), words.Message{}), why))
	case w.Stage() == solve.Ready:
		return page.Status{Headline: chosen, Detail: page.Join(page.If(puzzle.IsClassic(w.Puzzle), words.M("pentomino.chooseHelp"), words.Message{}), words.M("pentomino.startHelp"))}
	case w.Stage() == solve.Found:
		return page.Status{Tone: page.Good, Headline: words.M("pentomino.solved"), Detail: page.Join(words.M("pentomino.found", words.Count(w.Found())), counters)}
	case w.Stage() == solve.Exhausted:
		return page.Status{Headline: words.M("pentomino.noMore"), Detail: page.Join(words.M("pentomino.foundAll", words.Count(w.Found())), counters)}
	}
	// At speed the reasons would only flicker.
	const readable = 200
	if p.running() && (p.skipping || w.Speed < readable) {
		return page.Status{Headline: words.M("pentomino.searching"), Detail: counters}
	}
	return page.Status{Headline: page.If(p.running(), words.M("pentomino.searching"), words.M("pentomino.paused")), Detail: page.Join(counters, p.narration())}
}

// narration says what the latest frame did, and why.
func (p *watchPage) narration() words.Message {
	why := p.game.Watch.Explain()
	frame, _ := p.game.Watch.Frame()
	did := page.If(frame.Op == polyomino.Place, words.M("pentomino.gapLeft"), words.M("pentomino.gapBack"))
	if frame.Placement.Piece != polyomino.Gap {
		piece := p.look().piece(frame.Placement.Piece)
		did = page.If(frame.Op == polyomino.Place, words.M("pentomino.tries", piece), words.M("pentomino.goesBack", piece))
	}
	return page.Join(did, map[polyomino.Reason]words.Message{
		polyomino.LeavesPocket: words.M("pentomino.whyPocket", words.Count(len(why.Cells))),
		polyomino.NothingFits:  words.M("pentomino.whyNothing"),
		polyomino.AllTried:     words.M("pentomino.whyAllTried"),
		polyomino.SeekingMore:  words.M("pentomino.whyMore"),
	}[why.Reason])
}
