package ui

import (
	"context"
	"encoding/json"
	"maps"

	"hirameki/model"
	"hirameki/model/store"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/platform"
	"hirameki/ui/scan"
	"hirameki/ui/theme"
)

// backupCard is the part of Settings that exports, imports and undoes an import.
func (a *App) backupCard() *page.Part {
	return page.Card(
		page.Text(page.Caption, words.M("settings.backup")),
		page.Row(
			page.Button(page.Action{Label: words.M("settings.export"), Icon: theme.Export, Do: a.export}),
			page.Button(page.Action{Label: words.M("settings.import"), Icon: theme.Import, Do: a.chooseImport}),
		),
		page.When(func() bool { return a.canUndoImport },
			page.Button(page.Action{Label: words.M("backup.undo"), Icon: theme.Undo, Do: a.undoImport})),
	)
}

func (a *App) export() {
	data, err := a.env.Tasks.Store.Export()
	if err != nil {
		a.env.Feedback.Fail(err)
		return
	}
	platform.SaveFile(a.window, "hirameki-"+string(a.env.Tasks.Today())+".json", data, func(err error) {
		a.view.Act(func() { a.report(err, words.M("settings.exported")) })
	})
}

func (a *App) chooseImport() { platform.OpenFile(a.window, store.MaxImport, a.Import) }

// Import shows what an exported file would replace, if all of it is good, and asks whether to go on.
func (a *App) Import(data []byte, err error) {
	a.view.Act(func() {
		a.offerImport(data, err, words.M("settings.import"), words.M("backup.replaces"), words.M("backup.imported"))
	})
}

// undoImport imports the backup that the last import made. That makes one too, so no step loses anything.
func (a *App) undoImport() {
	data, err := a.env.Tasks.Store.BeforeImport()
	a.offerImport(data, err, words.M("backup.undo"), words.M("backup.restores"), words.M("backup.undone"))
}

func saveChecks() map[string]store.Check {
	checks := map[string]store.Check{settingsSaves.Name: settingsSaves.Check(), scan.Name: scan.Saves.Check()}
	for _, g := range games {
		maps.Copy(checks, g.Checks)
	}
	return checks
}

func (a *App) offerImport(data []byte, err error, title, explanation, done words.Message) {
	var incoming *store.Store
	if err == nil {
		incoming, err = store.Preview(data, saveChecks())
	}
	if err != nil {
		a.env.Feedback.Fail(err)
		return
	}
	changes := a.changesBy(incoming)
	a.ShowSettings()
	a.env.Nav.Push(&page.Page{Title: title, BodyWidth: narrowPage, Body: page.Column(
		page.Text(page.Body, explanation),
		page.Card(changes...),
		page.Row(
			page.Button(page.Action{Label: words.M("host.cancel"), Do: a.ShowSettings}),
			page.Button(page.Action{Label: words.M("backup.replace"), Style: page.Primary, Do: func() { a.report(a.replaceSaves(data), done) }}),
		),
	)})
}

// changesBy lists the saves that a file holds, each with the progress here and there.
func (a *App) changesBy(incoming *store.Store) (changes []*page.Part) {
	// The file's games are loaded where they can neither save nor search.
	env, tasks := *a.env, *a.env.Tasks
	env.Tasks, tasks.Store, tasks.Executor = &tasks, incoming, &model.Executor{
		Post:  func(func()) {},
		Serve: func(context.Context, model.Request, func(json.RawMessage)) model.Reply { return model.Reply{} },
	}
	for _, g := range a.games {
		if incoming.Has(g.PlayName) {
			change := page.Column()
			if here, there := g.Play.Progress(), g.Load(&env).Play.Progress(); here.Error() != there.Error() {
				change = page.Text(page.Small, words.M("backup.change", words.Nested("Here", here), words.Nested("There", there)))
			}
			changes = append(changes, page.Lines(page.Text(page.Strong, g.Title), change))
		}
	}
	if incoming.Has(settingsSaves.Name) {
		changes = append(changes, page.Text(page.Strong, words.M("settings.title")))
	}
	return changes
}

func (a *App) replaceSaves(data []byte) error {
	// Even an untouched game is saved first, so that undoing makes it untouched again.
	settingsSaves.Save(a.env, a.stored)
	for _, screen := range a.screens {
		screen.Save()
	}
	if err := a.env.Tasks.Store.Import(data, saveChecks()); err != nil {
		return err
	}
	a.options.Language = ""
	a.load()
	a.ShowSettings()
	return nil
}

// takeOver goes on from the saves of the window that has closed.
func (a *App) takeOver() {
	screen := a.env.Settings.Screen
	if a.Save(); a.env.Tasks.Store.TakeOver() {
		a.view.Warnings.Remove(words.M("store.second_window"))
		a.load()
		a.view.Act(func() {
			a.show(screen)
			a.env.Feedback.Notify(page.Good, words.M("backup.tookOver"))
		})
	}
}

// keepSaves asks a browser not to clear the saves, and passes on its advice.
func (a *App) keepSaves() {
	platform.KeepSaves(func() { a.view.Warnings.Add(words.M("backup.safari"), page.Action{}) })
}
