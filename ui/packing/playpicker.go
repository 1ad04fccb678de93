package packing

import (
	"hirameki/model"
	"hirameki/model/packing/board"
	"hirameki/model/packing/play"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/printset"
	"hirameki/ui/scaffold"
	"hirameki/ui/theme"
)

// groupNames go with play.LadderGroups.
var groupNames = [...]words.Message{words.M("pentomino.groupSmall"), words.M("pentomino.groupHigher"), words.M("pentomino.groupBox")}

func ladderName(ladder int) words.Message {
	return words.M("pentomino.ladder", words.Int("Ladder", ladder))
}

func dealName(d play.Deal) words.Message {
	switch figure, isFigure := d.Figure(); {
	case isFigure:
		return board.Figures[figure].Name
	case d.Mode == play.OnLadder:
		return words.M("pentomino.rungName", words.Int("Ladder", d.Ladder), words.Int("Rung", play.RungOf(d)), words.Int("Total", play.Rungs(d.Ladder)))
	case d.Mode == play.Challenge:
		return challengeName(d)
	case d.Mode == play.Daily:
		return words.M("daily.dated", words.Nested("Day", words.Day(d.Day.Time())))
	}
	return words.M("pentomino.mine")
}

func (s *playScreen) picker() *page.Page {
	g := s.game
	kept := func(title words.Message, own bool) scaffold.Group {
		return scaffold.Kept(title, g.KeptGames(), func(k model.Kept[board.State, play.Deal, board.Move]) (scaffold.Choice, bool) {
			ladder, _ := g.Next()
			return scaffold.Choice{
				Title: dealName(k.Deal), Caption: caption(k.State.Puzzle), Picture: s.thumbnail(k.State.Puzzle), Current: k.Deal == g.Deal(),
				Start: func() { s.reopen(k.Deal) },
				Remove: func() error {
					defer s.board.moved()
					return g.Remove(k.Deal, g.LadderDeal(ladder))
				},
			}, own == (k.Place.Kind == model.OwnKind) && (own || k.Unfinished())
		})
	}
	return scaffold.Picker(s.env, title, func() []scaffold.Group {
		return []scaffold.Group{{Choices: []scaffold.Choice{
			scaffold.Daily(s.env, s, paintHome),
			s.challengesChoice(),
			{Title: words.M("pentomino.ladders"), Caption: s.Progress(), Picture: s.thumbnail(begun(board.Box("FPU"), 2)), Open: s.ladders},
			{Title: words.M("pentomino.shapes"), Picture: silhouette(board.Heart, 0), Open: s.shapes(func(f board.Figure) { s.start(play.OwnDeal(f.Puzzle())) })},
			printset.Choice(s.env, puzzle.Packing),
		}}, s.rungs(), kept(words.M("picker.unfinished"), false), kept(words.M("picker.yours"), true)}
	})
}

func (s *playScreen) reopen(d play.Deal) {
	s.game.Reopen(d)
	s.board.moved()
}

// rungs lists the puzzles of the ladder on show, to play again for more stars.
func (s *playScreen) rungs() scaffold.Group {
	g, ladder := s.game, s.game.Deal().Ladder
	group := scaffold.Group{Title: ladderName(ladder), Small: true}
	for rung := 1; ladder > 0 && rung <= play.Rungs(ladder); rung++ {
		group.Choices = append(group.Choices, scaffold.Choice{
			Title: words.M("pentomino.rung", words.Int("Rung", rung)), Stars: g.RungStars(ladder, rung), Current: play.RungOf(g.Deal()) == rung,
			Start: page.If(rung <= g.Reached(ladder), func() { s.start(play.Rung(ladder, rung)) }, nil),
		})
	}
	return group
}

func (s *playScreen) ladders() *page.Page {
	g, groups := s.game, make([]scaffold.Group, len(groupNames))
	for i, last := range play.LadderGroups {
		groups[i].Title, groups[i].Small = groupNames[i], true
		for ladder := firstOfGroup(i); ladder <= last; ladder++ {
			groups[i].Choices = append(groups[i].Choices, scaffold.Choice{
				Title: ladderName(ladder), Caption: page.Fraction(g.Climbed(ladder), play.Rungs(ladder)), Current: g.Deal().Ladder == ladder,
				Start: func() { s.start(g.LadderDeal(ladder)) },
			})
		}
	}
	return scaffold.Picker(s.env, words.M("pentomino.ladders"), func() []scaffold.Group { return groups })
}

func firstOfGroup(i int) int { return append([]int{0}, play.LadderGroups[:]...)[i] + 1 }

// shapes returns the builder of the picker of our shapes.
func (s screen) shapes(choose func(board.Figure)) func() *page.Page {
	return func() *page.Page {
		var all scaffold.Group
		for i, f := range board.Figures {
			all.Choices = append(all.Choices, scaffold.Choice{Title: f.Name, Picture: silhouette(f, i), Start: func() { choose(f) }})
		}
		return scaffold.Picker(s.env, words.M("pentomino.shapes"), func() []scaffold.Group { return []scaffold.Group{all} })
	}
}

func silhouette(f board.Figure, color int) func(*paint.Canvas) {
	return func(c *paint.Canvas) {
		paintLoose(c, c.Image.Rect, c.Image.Rect.Dy(), f.Puzzle().Shape.Cells(), pieceTile(pieceColor(color%len(theme.Pieces)), ""))
	}
}

func (s *playScreen) Progress() words.Message {
	all := s.game.Progress(1, play.Ladders)
	return words.M("pentomino.progress", words.Count(all.Solved), words.Int("Total", all.Rungs))
}

func (*playScreen) Rate(r model.Result) (int, words.Message) {
	return play.Stars(r), words.M("pentomino.dailyResult", words.Count(r.Mine), words.Int("Best", r.Solver))
}

func (s *playScreen) Records() *page.Part {
	all := s.game.Progress(1, play.Ladders)
	lines := []*page.Part{page.RecordLine(page.Strong, words.M("pentomino.ladders"), page.StarsOf(all.Stars, page.MaxStars*all.Rungs))}
	for i, last := range play.LadderGroups {
		p := s.game.Progress(firstOfGroup(i), last)
		lines = append(lines, page.RecordLine(page.Caption, groupNames[i], words.M("pentomino.record", words.Int("Solved", p.Solved), words.Int("Total", p.Rungs), words.Count(p.Stars))))
	}
	return page.Lines(append(lines, s.challengeRecords()...)...)
}
