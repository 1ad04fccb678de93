package ui

import (
	"hirameki/model"
	"hirameki/resources/words"
	"hirameki/ui/page"
)

// narrowPage is the width of a page of text and controls.
const narrowPage = 480

// ShowSettings implements page.Shell. Back leads to the screen that it was opened from.
func (a *App) ShowSettings() {
	if a.view.Nav.Place() != "settings" {
		a.beforeSettings = a.env.Settings.Screen
	}
	a.turnTo("settings", "", a.settingsPage)
}

func (a *App) settingsPage() *page.Page {
	s := a.env.Settings
	system := words.M("settings.system")
	themes := page.Radio[model.Theme]{
		Label: words.M("settings.theme"),
		Options: []page.Option[model.Theme]{
			{Value: model.SystemTheme, Label: system},
			{Value: model.LightTheme, Label: words.M("settings.light")},
			{Value: model.DarkTheme, Label: words.M("settings.dark")},
		},
		Value: page.Field(&s.Theme),
	}
	language := page.Radio[string]{
		Label: words.M("settings.language"),
		Options: []page.Option[string]{
			{Value: "", Label: system},
			{Value: string(words.English), Label: words.Plain("English")},
			{Value: string(words.Japanese), Label: words.Plain("日本語")},
		},
		Value: page.Value[string]{Get: func() string { return s.Language }, Set: func(l string) {
			s.Language, a.options.Language = l, ""
			a.applyLanguage()
		}},
	}
	return &page.Page{
		Title:     words.M("settings.title"),
		BodyWidth: narrowPage,
		Back:      func() { a.show(a.beforeSettings) },
		Body: page.Column(
			page.Card(themes.Stacked(), language.Stacked(), page.Volume(a.env.Settings, a.env.Feedback)),
			page.Card(page.Lines(
				page.Check(words.M("settings.symbols"), page.Field(&s.Symbols)),
				page.Check(words.M("settings.motion"), page.Value[bool]{Get: a.env.Boards.Motion, Set: func(on bool) { s.MotionOff = !on }}),
				page.PreviewCheck(a.env.Settings),
			)),
			a.backupCard(),
			page.Text(page.Caption.Centered(), words.M("settings.about", words.Text("Version", a.options.Version))),
		),
	}
}
