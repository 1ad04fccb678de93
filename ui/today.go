package ui

import (
	"maps"
	"strings"
	"time"

	"hirameki/model"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/theme"
)

// finishedDays returns the days on which any daily puzzle was finished.
func (a *App) finishedDays() model.Dailies {
	days := model.Dailies{}
	for _, g := range a.games {
		maps.Copy(days, g.Play.Dailies())
	}
	return days
}

func (a *App) streak() words.Message {
	if days := a.finishedDays().Streak(a.env.Tasks.Today()); days > 0 {
		return words.M("daily.streak", words.Count(days))
	}
	return words.Message{}
}

// outcome returns the stars of a game's daily puzzle, and how it went.
func outcome(g game, day model.Date) (stars int, how words.Message) {
	result, done := g.Play.Dailies()[day]
	if !done {
		return 0, page.If(g.Play.DailyState(day) == model.InProgress, words.M("daily.inProgress"), words.M("daily.play"))
	}
	stars, how = g.Play.Rate(result)
	if result.Helped {
		how = words.M("app.helped", words.Nested("Name", how))
	}
	if result.Retries > 0 {
		how = words.M("daily.tries", words.Nested("Result", how), words.Count(result.Retries+1))
	}
	return stars, how
}

func (a *App) todaySection() *page.Part {
	today := a.env.Tasks.Today
	var dailies []*page.Part
	for _, g := range a.games {
		done := func() bool { return g.Play.DailyState(today()) == model.Done }
		content := page.Lines(page.High(20, page.Text(page.Strong.Centered(), g.Title)), page.Swap(done,
			page.Stars(22, func() int { stars, _ := outcome(g, today()); return stars }),
			page.High(22, page.LiveText(page.Caption.Centered(), func() words.Message { _, how := outcome(g, today()); return how })),
		))
		dailies = append(dailies, page.ContentButton(8, content, func() page.Action {
			return page.Action{Label: words.M("daily.of", words.Nested("Game", g.Title)), Style: page.Panel, Do: func() { a.playDaily(g) }}
		}))
	}
	date := page.LiveText(page.Heading, func() words.Message { return words.M("daily.home", words.Nested("Day", words.Day(today().Time()))) })
	anyDone := func() bool { _, ok := a.finishedDays()[today()]; return ok }
	return page.Lines(
		page.High(44, page.Row(
			page.Wide(2, page.High(24, page.WithRole(page.HeadingRole, date))),
			page.High(18, page.LiveText(page.Caption.Right(), a.streak)),
			page.When(anyDone, page.IconButton(page.Action{Label: words.M("daily.card"), Icon: theme.Export, Do: a.showDayCard})),
		)),
		page.Row(dailies...),
	)
}

func (a *App) playDaily(g game) {
	a.show(g.PlayName)
	g.Play.PlayDaily()
	a.env.Nav.Rearrange()
}

// AfterDaily implements page.Shell.
func (a *App) AfterDaily() page.Action {
	next, open := a.gameWhere(func(g game) bool {
		return g.PlayName != a.env.Settings.Screen && g.Play.DailyState(a.env.Tasks.Today()) != model.Done
	})
	if !open {
		return page.Action{Label: words.M("daily.card"), Icon: theme.Trophy, Do: a.showDayCard}
	}
	return page.Action{Label: words.M("daily.of", words.Nested("Game", next.Title)), Icon: theme.Play, Do: func() { a.playDaily(next) }}
}

// showDayCard shows today's results, above the home screen.
func (a *App) showDayCard() {
	day := a.env.Tasks.Today()
	date := words.InYear(words.Day(day.Time()), day.Time().Year())
	parts := []*page.Part{page.Text(page.Banner.Centered(), date), page.LiveText(page.Body.Centered(), a.streak)}
	for _, g := range a.games {
		parts = append(parts, page.Row(
			page.Fixed(56, page.Picture(56, g.Picture)),
			page.Lines(page.Text(page.Strong, g.Title), page.LiveText(page.Caption, func() words.Message { _, how := outcome(g, day); return how })),
			page.Fixed(96, page.Stars(32, func() int { stars, _ := outcome(g, day); return stars })),
		))
	}
	share := func() { a.CopyText(words.Plain(a.dayText(day, date)), words.M("daily.shared")) }
	a.Home()
	a.env.Nav.Push(&page.Page{
		Title: words.M("daily.card"), BodyWidth: narrowPage, Body: page.Card(parts...), Enter: share,
		Controls: []*page.Part{page.Button(page.Action{Label: words.M("daily.share"), Icon: theme.Copy, Style: page.Primary, Do: share})},
	})
}

// dayText is the card as a few lines, which give nothing of an answer away.
func (a *App) dayText(day model.Date, date words.Message) string {
	lines := []string{a.view.Say(words.M("daily.shareTitle", words.Nested("Day", date)))}
	for _, g := range a.games {
		stars, how := outcome(g, day)
		symbols := strings.Repeat("★", stars) + strings.Repeat("☆", page.MaxStars-stars)
		lines = append(lines, a.view.Say(words.M("daily.shareLine", words.Text("Stars", symbols), words.Nested("Game", g.Title), words.Nested("Result", how))))
	}
	return strings.Join(append(lines, a.view.Say(a.streak())), "\n")
}

// watchCalendar redraws when the date changes. It looks often, as a timer set
// for midnight would be late after a sleep or a change of time zone.
func (a *App) watchCalendar() {
	tasks := a.env.Tasks
	drawn := tasks.Today()
	a.calendar = tasks.Executor.NewTicker(func() {})
	a.calendar.Start(time.Second, func() {
		if today := tasks.Today(); today != drawn {
			drawn = today
			a.view.Refresh()
		}
	})
}
