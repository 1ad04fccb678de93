package ui

import (
	"image"
	"strconv"
	"time"

	"hirameki/model"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// showRecords shows each game's records, and the calendar of daily puzzles.
func (a *App) showRecords() {
	a.turnTo("records", "", func() *page.Page {
		days := &calendar{app: a, games: a.games, month: firstOfMonth(a.env.Tasks.Today())}
		// A record can change while the page is open, when a search ends.
		cards := page.Dynamic(a.env.Tasks.Changes, func() *page.Part {
			var cards []*page.Part
			for _, g := range a.games {
				cards = append(cards, page.Card(page.Title(g.Title), g.Play.Records()))
			}
			return page.Column(cards...)
		})
		return &page.Page{Title: words.M("records.title"), BodyWidth: 900, Body: page.Beside(340, cards, days.card()), Shown: a.env.Tasks.Changed}
	})
}

// calendar shows a month, with a mark on each day for each daily puzzle finished.
type calendar struct {
	app   *App
	games []game
	month time.Time // its first day
}

func firstOfMonth(day model.Date) time.Time { return day.Time().AddDate(0, 0, 1-day.Time().Day()) }

func (c *calendar) today() model.Date { return c.app.env.Tasks.Today() }

// calendarLook is all that the picture of a month depends on.
type calendarLook struct {
	month   time.Time
	today   model.Date
	changes int
}

func (c *calendar) look() calendarLook {
	return calendarLook{c.month, c.today(), c.app.env.Tasks.Changes()}
}

func (c *calendar) card() *page.Part {
	turn := func(label words.Message, icon theme.Icon, months int, enabled func() bool) *page.Part {
		return page.IconButton(page.Action{Label: label, Icon: icon, Enabled: enabled, Do: func() { c.month = c.month.AddDate(0, months, 0) }})
	}
	parts := []*page.Part{
		page.Title(words.M("records.days")),
		page.Row(
			turn(words.M("records.earlier"), theme.Back, -1, c.hasEarlier),
			page.LiveText(page.Strong.Centered(), func() words.Message { return words.InYear(words.Month(c.month.Month()), c.month.Year()) }),
			turn(words.M("records.later"), theme.Forward, 1, func() bool { return c.month.Before(firstOfMonth(c.today())) }),
		),
		page.Described(c.describe, page.LivePicture(264, c.look, c.paint)),
	}
	var legend []*page.Part
	for i, g := range c.games {
		legend = append(legend, page.Fixed(16, page.Picture(16, func(canvas *paint.Canvas) { canvas.Tile(canvas.Image.Rect, gameMark(i)) })), page.Text(page.Small, g.Title))
	}
	streak := page.LiveText(page.Caption, func() words.Message {
		days := c.app.finishedDays()
		return words.M("records.streak", words.Int("Streak", days.Streak(c.today())), words.Int("Longest", days.LongestStreak()))
	})
	return page.Card(append(parts, page.Tight(legend...), streak)...)
}

func (c *calendar) hasEarlier() bool {
	for _, g := range c.games {
		for day := range g.Play.Dailies() {
			if day < model.DateOf(c.month) {
				return true
			}
		}
	}
	return false
}

func (c *calendar) describe() words.Message {
	var lines []words.Message
	for _, g := range c.games {
		days := 0
		for day := range g.Play.Dailies() {
			if firstOfMonth(day).Equal(c.month) {
				days++
			}
		}
		lines = append(lines, page.Named(words.M("records.month", words.Nested("Game", g.Title), words.Count(days)), model.Unhelped))
	}
	return page.Join(lines...)
}

// gameMark is the mark of the nth game with a daily puzzle. Each has its own shape and colour.
func gameMark(n int) paint.Tile {
	return paint.Tile{Symbol: paint.Circle + paint.Symbol(n), Ink: theme.Tiles[n], Inset: -0.5}
}

func (c *calendar) paint(canvas *paint.Canvas) {
	const weeks = 6
	heading := int(18 * canvas.Scale)
	cell := image.Pt(canvas.Image.Rect.Dx()/7, (canvas.Image.Rect.Dy()-heading)/weeks)
	for column := range 7 {
		name := c.app.view.Say(words.Weekday(time.Weekday((column + 1) % 7)))
		canvas.Text(name, image.Pt(column*cell.X+cell.X/2, heading/2), int(11*canvas.Scale), canvas.Palette.Muted)
	}
	slot := (int(c.month.Weekday()) + 6) % 7 // Weeks begin on Monday.
	for t := c.month; t.Month() == c.month.Month(); t, slot = t.AddDate(0, 0, 1), slot+1 {
		corner := image.Pt(slot%7*cell.X, heading+slot/7*cell.Y)
		c.paintDay(canvas, image.Rectangle{Min: corner, Max: corner.Add(cell)}.Inset(int(2*canvas.Scale)), model.DateOf(t))
	}
}

func (c *calendar) paintDay(canvas *paint.Canvas, r image.Rectangle, day model.Date) {
	p, radius := canvas.Palette, int(8*canvas.Scale)
	if day == c.today() {
		canvas.Box(r.Inset(-int(2*canvas.Scale)), radius*5/4, theme.Accent)
	}
	canvas.Box(r, radius, page.If(day > c.today(), p.Card, p.Background))
	canvas.Text(strconv.Itoa(day.Time().Day()), r.Min.Add(image.Pt(r.Dx()/2, r.Dy()/3)), int(12*canvas.Scale), page.If(day > c.today(), p.Muted, p.Text))
	side := min(r.Dx()/(len(c.games)+1), r.Dy()/3)
	for i, g := range c.games {
		if _, done := g.Play.Dailies()[day]; done {
			at := image.Pt(r.Min.X+(r.Dx()-side*len(c.games))/2+i*side, r.Max.Y-side-r.Dy()/10)
			canvas.Tile(image.Rectangle{Min: at, Max: at.Add(image.Pt(side, side))}, gameMark(i))
		}
	}
}
