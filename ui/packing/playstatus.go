package packing

import (
	"slices"

	"hirameki/model"
	"hirameki/model/packing/play"
	"hirameki/resources/words"
	"hirameki/ui/page"
)

func (p *playPage) status() page.Status {
	g := p.game
	switch o, blocked := g.Obstacle(); {
	case g.Phase() == play.Editing:
		return p.editorStatus()
	case blocked:
		return page.Status{Tone: page.Bad, Headline: words.M("pentomino.noSolution"), Detail: explain(o, g.Set())}
	case p.choosingDate:
		return page.Status{Headline: p.name(), Detail: words.M("pentomino.dateHelp")}
	case g.Phase() == play.Solved:
		return p.solvedStatus()
	case g.Phase() == play.Answered:
		return page.Status{Headline: words.M("pentomino.answer"), Detail: page.Join(
			page.Named(p.name(), model.Unhelped), page.If(len(g.Asked()) > 0, words.M("pentomino.answerAround"), words.Message{}))}
	case p.advice != nil && p.advice.Advice != play.PutDown:
		return p.deadEndStatus(*p.advice)
	}
	position := g.Position()
	needed, known := play.PiecesNeeded(position)
	status := page.Status{Headline: words.M("pentomino.toPlace", words.Count(needed-len(position.Placed))), Detail: page.Named(p.name(), g.Help())}
	if spare := len(position.Pieces) - needed; !known {
		status.Headline = words.M("pentomino.toFill", words.Count(position.Uncovered().Area()))
	} else if spare > 0 {
		status.Detail = page.Join(status.Detail, words.M("pentomino.spare", words.Count(spare)))
	}
	status.Detail = page.Join(status.Detail, p.nextStep())
	return status
}

// nextStep says what is known of the position, or else what to do.
func (p *playPage) nextStep() words.Message {
	switch g := p.game; {
	case g.Solving.Busy():
		return words.M("app.thinking")
	case p.advice != nil:
		return words.M("pentomino.hintPut", words.Text("Piece", g.Set().Letter(p.advice.Placement.Piece)))
	case g.Remaining() != nil:
		return remaining(*g.Remaining())
	case p.holding():
		unturned := slices.Equal(p.hand.Cells, g.Pick(p.hand.Piece).Cells)
		return page.If(unturned && g.NeedsNoTurning(), words.M("pentomino.putFirstHelp"), words.M("pentomino.putHelp"))
	case p.showsDates():
		return words.M("pentomino.calendarHelp")
	case p.arriving:
		return words.M("pentomino.arrived", words.Text("Piece", string(play.Newcomer(g.Deal().Ladder, g.RungNumber()))))
	case len(g.Position().Placed) > 0:
		return words.M("pentomino.moveHelp")
	}
	return words.M("pentomino.pickHelp")
}

// remaining gives both counts where they differ, as the list of solutions shows the smaller.
func remaining(c play.Count) words.Message {
	switch total := words.Count(c.Total); {
	case !c.Complete:
		return words.M("pentomino.remainingAtLeast", total)
	case c.Distinct != c.Total:
		return words.M("pentomino.remainingAlike", total, words.Int("Distinct", c.Distinct))
	default:
		return words.M("pentomino.remaining", total)
	}
}

func (p *playPage) deadEndStatus(h play.Hint) page.Status {
	if h.Advice == play.Impossible {
		return page.Status{Tone: page.Bad, Headline: words.M("pentomino.noSolution"), Detail: words.M("pentomino.impossible")}
	}
	piece := words.Text("Piece", p.game.Set().Letter(h.Placement.Piece))
	return page.Status{
		Tone: page.Bad, Headline: words.M("pentomino.deadEnd"),
		Detail: page.If(h.Advice == play.TakeBack, words.M("pentomino.hintTake", piece), words.M("pentomino.hintTakeMore", piece)),
	}
}

func (p *playPage) solvedStatus() page.Status {
	r := p.game.Result()
	status := page.Status{Tone: page.Good, Headline: words.M("pentomino.solved")}
	figures := words.M("pentomino.laid", words.Count(r.Mine), words.Int("Best", r.Solver))
	switch {
	case r.Solver == 0: // It came already filled, so there is nothing to rate.
		figures = words.Message{}
	case r.Helped:
		figures = page.Join(figures, words.M("pentomino.helpedStars"))
	case r.Mine == r.Solver:
		status.Headline = words.M("pentomino.perfect")
	case play.Stars(r) < page.MaxStars:
		figures = page.Join(figures, words.M("pentomino.threeStars", words.Count(play.TriesForThreeStars*r.Solver)))
	}
	name := page.Named(p.name(), p.game.Help())
	if p.game.Deal().Mode == play.Daily {
		name = page.Named(words.Message{}, model.Unhelped)
	}
	status.Detail = page.Join(figures, name)
	return status
}

func describeResult(r model.Result) words.Message {
	return words.M("pentomino.dailyResult", words.Count(r.Mine), words.Int("Best", r.Solver))
}

func (p *playPage) name() words.Message {
	g := p.game
	switch d := g.Deal(); d.Mode {
	case play.OnLadder:
		return words.M("pentomino.rungName", words.Int("Ladder", d.Ladder), words.Int("Rung", g.RungNumber()), words.Int("Total", play.Rungs(d.Ladder)))
	case play.Daily:
		return words.M("daily.dated", words.Nested("Day", words.Day(d.Day.Time())))
	case play.Calendar:
		return words.Day(d.Day.Time())
	default:
		if figure, ok := play.FigureOf(d); ok {
			return figureNames[figure]
		}
		return words.M("pentomino.mine")
	}
}
