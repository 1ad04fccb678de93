package ui

import (
	"fyne.io/fyne/v2"

	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/scan"
	"hirameki/ui/theme"
)

// wideHome is the width from which the games stand side by side.
const wideHome = 600

func (a *App) homePage() *page.Page {
	var rows, cards []*page.Part
	for _, g := range a.games {
		rows, cards = append(rows, a.gameRow(g)), append(cards, a.gameCard(g))
	}
	wide := func() bool { return a.env.Nav.Size().Width >= wideHome }
	return &page.Page{
		Title:  words.M("app.name"),
		IsHome: true,
		Header: []page.Action{
			{Label: words.M("records.title"), Icon: theme.Trophy, Do: a.showRecords},
			{Label: words.M("settings.title"), Icon: theme.Gear, Do: a.ShowSettings},
		},
		BodyWidth: 960,
		Body: page.Column(
			a.todaySection(),
			page.Space(2),
			page.When(wide, page.Row(cards...)),
			page.Unless(wide, page.Column(rows...)),
			page.Button(page.Action{Label: words.M("picture.title"), Icon: theme.Camera, Do: a.startPicture}),
		),
	}
}

// gameRow is a game on a phone. Its picture grows with the height that there is to spare.
func (a *App) gameRow(g game) *page.Part {
	const smallest, largest, othersHeight = 84, 124, 300
	side := func() float32 {
		size := a.env.Nav.Size()
		return min(max((size.Height-othersHeight)/float32(len(a.games))-32, smallest), largest, size.Width*0.3)
	}
	return page.Dynamic(side, func() *page.Part {
		return page.Inset(8, page.Row(
			page.Fixed(side(), page.Picture(side(), g.Picture)),
			page.Lines(page.Title(g.Title), page.High(18, page.LiveText(page.Caption, g.Play.Progress)), page.Space(4), a.playAndSolve(g)),
		))
	})
}

func (a *App) gameCard(g game) *page.Part {
	const shortWindow = 440 // a phone on its side
	return page.Card(
		page.When(func() bool { return a.env.Nav.Size().Height > shortWindow }, page.ScaledPicture(0.72, g.Picture)),
		page.Lines(
			page.WithRole(page.HeadingRole, page.Text(page.Heading.Centered(), g.Title)),
			page.High(18, page.LiveText(page.Caption.Centered(), g.Play.Progress)),
		),
		a.playAndSolve(g),
	)
}

func (a *App) playAndSolve(g game) *page.Part {
	name := words.Nested("Game", g.Title)
	return page.Row(
		page.Button(page.Action{Label: words.M("app.play"), Spoken: words.M("app.playGame", name), Icon: theme.Play, Do: func() { a.show(g.PlayName) }}),
		page.Button(page.Action{Label: words.M("app.solve"), Spoken: words.M("app.solveGame", name), Icon: theme.Spark, Do: func() {
			a.show(g.SolveName)
			picker := g.Solve.Picker()
			picker.Back = a.Home
			a.env.Nav.Push(picker)
		}}),
	)
}

// startPicture goes straight on to the camera or the gallery on a phone, which has no paste or drop to offer.
func (a *App) startPicture() {
	if a.show(scan.Name); fyne.CurrentDevice().IsMobile() && a.scan.Waiting() {
		a.OpenPicture()
	}
}
