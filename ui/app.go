// Package ui is the window: the home screen, settings, menu and the way
// between screens. Each game's screen is a package below this one.
package ui

import (
	"cmp"
	"sync"

	"fyne.io/fyne/v2"

	"hirameki/model"
	"hirameki/model/puzzle"
	"hirameki/model/skin"
	"hirameki/model/store"
	"hirameki/resources/words"
	"hirameki/ui/access"
	"hirameki/ui/page"
	"hirameki/ui/platform"
	"hirameki/ui/scan"
	"hirameki/ui/sound"
	"hirameki/ui/window"
)

var settingsSaves = page.Saves[model.Settings, model.Settings]{Name: "settings", First: model.DefaultSettings, Restore: model.RestoreSettings}

// Options are what the command line chose.
type Options struct {
	DataDir string
	// Screen is one of ScreenNames, or "" for the screen that was open last.
	Screen string
	// Language holds for this run only, until Settings changes it.
	Language string
	Version  string
}

// App is the app in one window.
type App struct {
	view    *window.Window
	env     *page.Env
	sound   sound.Player
	fyne    fyne.App
	window  fyne.Window
	options Options
	games   []game
	scan    *scan.Screen
	screens map[string]page.Screen // by name
	// stored is the settings as they were last saved. They differ from the
	// ones in use by Options.Language.
	stored model.Settings
	// beforeSettings and beforePicture are the screens that those were opened from.
	beforeSettings, beforePicture string
	// played is called whenever a game is shown.
	played   func()
	calendar *model.Ticker
}

// New loads the saves, and fills a window with the first screen.
func New(a fyne.App, w fyne.Window, world window.World, o Options) *App {
	app := &App{fyne: a, window: w, options: o, sound: world.Sound}
	app.view = window.New(w, world, app)
	app.env = app.view.Env
	app.env.Tasks.Store = store.Open(o.DataDir, func(m words.Message) {
		world.Executor.Post(func() { app.storeNotice(m) })
	})
	app.env.Tasks.Store.OnVacancy(func() { world.Executor.Post(app.takeOver) })
	app.played = sync.OnceFunc(app.keepSaves)
	app.load()
	app.bindShortcuts()
	app.watchCalendar()
	platform.OnDrop(w, InputLimit, app.receive)
	platform.OnSecondFinger(app.secondFinger)
	app.show(cmp.Or(o.Screen, app.env.Settings.Screen))
	access.Attach(app.view, w)
	return app
}

func (a *App) load() {
	a.env.Tasks.Executor.CancelAll() // An answer would save the game that is being replaced.
	a.stored = settingsSaves.Load(a.env)
	*a.env.Settings = a.stored
	a.view.Nav.Forget()
	if a.options.Language != "" {
		a.env.Settings.Language = a.options.Language
	}
	a.scan = scan.Load(a.env, func(k puzzle.Kind) words.Message { return a.gameOf(k).Title }, func() { a.show(a.beforePicture) })
	a.games, a.screens = nil, map[string]page.Screen{scan.Name: a.scan}
	for _, g := range games {
		loaded := game{g, g.Load(a.env)}
		a.games, a.screens[g.PlayName], a.screens[g.SolveName] = append(a.games, loaded), loaded.Play, loaded.Solve
	}
	a.followMovedGames()
	a.applyLanguage()
}

// followMovedGames opens what was on show in a save of an earlier format on the screen that holds it now.
func (a *App) followMovedGames() {
	screen := &a.env.Settings.Screen
	if g, ok := a.gameOnShow(); ok && g.LeftOnSolve {
		*screen = g.SolveName
	}
	onPicture := *screen == scan.Name
	a.scan.HandOver(func(b skin.Board) error {
		g := a.gameOf(b.Puzzle.Kind)
		err := g.Solve.Bring(b)
		if err == nil {
			g.Solve.Save()
			*screen = page.If(onPicture, g.SolveName, *screen)
		}
		return err
	})
	if a.env.Tasks.Store.Has(scan.Name) {
		a.scan.Save()
	}
}

func (a *App) applyLanguage() {
	platform.SetLanguage(string(a.view.Language()))
	if device := fyne.CurrentDevice(); !device.IsMobile() && !device.IsBrowser() {
		a.window.SetMainMenu(a.menu())
	}
}

func (a *App) secondFinger() {
	if board := a.view.Page().Board; board != nil {
		board.SecondaryTap()
	}
}

// show goes to a game's screen, or home if there is none of that name.
func (a *App) show(name string) {
	if from := a.env.Settings.Screen; name == scan.Name && from != name {
		a.beforePicture = from
	}
	if screen, ok := a.screens[name]; ok {
		a.turnTo(name, name, screen.Page)
		a.played()
	} else {
		a.Home()
	}
}

// turnTo shows the page of a place. screen is the game that it belongs to, if any.
func (a *App) turnTo(place, screen string, build func() *page.Page) {
	if a.view.Page() != nil {
		a.Save() // A search that is being watched moves on between actions.
	}
	a.env.Settings.Screen = screen
	a.view.Nav.Show(place, build)
}

// Home implements page.Shell.
func (a *App) Home() { a.turnTo("home", "", a.homePage) }

// ShowKeys implements page.Shell.
func (a *App) ShowKeys() {
	a.turnTo("keys", "", func() *page.Page {
		return &page.Page{Title: words.M("keys.title"), Body: page.Card(window.KeyList(nil)), BodyWidth: narrowPage}
	})
}

// Save implements page.Shell.
func (a *App) Save() {
	settings := *a.env.Settings
	if a.options.Language != "" {
		settings.Language = a.stored.Language
	}
	if settings != a.stored {
		a.stored = settings
		settingsSaves.Save(a.env, settings)
	}
	if screen, ok := a.screens[settings.Screen]; ok {
		screen.Save()
	}
}

// Background writes all that is unsaved: a phone may end the app at any time after it.
func (a *App) Background() {
	a.Save()
	a.env.Tasks.Store.Flush()
}

// Close stops all searches and sound, and writes all that is unsaved.
func (a *App) Close() {
	a.calendar.Stop()
	a.env.Tasks.StopTickers()
	a.env.Tasks.Executor.CancelAll()
	a.Save()
	a.env.Tasks.Store.Close()
	a.sound.Close()
}
