package packing

import (
	"image"
	"strconv"
	"strings"

	"hirameki/model/packing/play"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
)

func (s *screen) todaysCalendar() play.Deal {
	today := s.env.Tasks.Now()
	return play.CalendarDeal(today.Month(), today.Day())
}

// solveToday shows an answer to today's calendar, unless one is on show already.
func (p *playPage) solveToday() {
	p.play(p.todaysCalendar())
	p.solve()
}

// showsDates reports whether a tap on the calendar chooses a date: when asked to, and while it is bare.
func (p *playPage) showsDates() bool {
	return p.dealtAs(play.Calendar)() && (p.choosingDate || !p.holding() && len(p.game.Position().Placed) == 0)
}

// chooseDate leaves another month or day uncovered. After a month, the day is still to be chosen.
func (p *playPage) chooseDate(at image.Point) {
	label, ok := play.CalendarLabel(cellOf(at))
	if !ok {
		return
	}
	deal, ok := p.game.Deal().WithLabel(label)
	if !ok {
		p.env.Feedback.Refuse(words.M("pentomino.noSuchDay", words.Nested("Month", words.Month(deal.Day.Time().Month())), words.Int("Day", label.Day)))
		return
	}
	p.play(deal)
	p.choosingDate = label.Month != 0 && len(p.game.Position().Placed) > 0
	p.env.Feedback.Play(sound.Click)
}

func (p *playPage) dateButtons() *page.Part {
	return page.Row(
		page.Button(page.Action{
			Label: words.M("pentomino.date"), Icon: theme.Calendar,
			Do: func() { p.choosingDate = !p.choosingDate }, Selected: func() bool { return p.choosingDate },
		}),
		page.Button(page.Action{
			Label: words.M("date.today"),
			Do:    func() { p.play(p.todaysCalendar()) }, Enabled: func() bool { return p.game.Deal() != p.todaysCalendar() },
		}),
	)
}

func labelName(l play.Label) words.Message {
	if l.Month != 0 {
		return words.Month(l.Month)
	}
	return page.Number(l.Day)
}

// paintCalendar draws the empty calendar. The two cells that a shape leaves out stand out.
func (s *screen) paintCalendar(f *grid.Frame, shape polyomino.Shape) {
	f.Outline(f.Palette.Plate, func(at image.Point) bool {
		_, ok := play.CalendarLabel(cellOf(at))
		return ok
	})
	months := strings.Fields(s.env.Nav.Say(words.M("pentomino.months")))
	for at := range f.Cells() {
		label, ok := play.CalendarLabel(cellOf(at))
		if !ok {
			continue
		}
		tile, ink := paint.Tile{Fill: f.Palette.Socket}, f.Palette.Text
		if !shape.Has(at.X, at.Y) {
			tile, ink = paint.Tile{Fill: f.Palette.Text, Finish: paint.Disc}, f.Palette.Background
		}
		text, size := strconv.Itoa(label.Day), f.Cell*38/100
		if label.Month != 0 {
			text, size = months[label.Month-1], f.Cell*31/100
		}
		r := f.Rect(at)
		f.Tile(r, tile)
		f.Text(text, r.Min.Add(r.Max).Div(2), size, ink)
	}
}
