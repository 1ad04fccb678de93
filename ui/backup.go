package ui

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"hirameki/model"
	"hirameki/model/store"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/platform"
	"hirameki/ui/scan"
	"hirameki/ui/theme"
)

// backupCard is the part of Settings that exports, imports and restores a backup.
func (a *App) backupCard() *page.Part {
	parts := []*page.Part{
		page.Text(page.Caption, words.M("settings.backup")),
		page.Row(
			page.Button(page.Action{Label: words.M("settings.export"), Icon: theme.Export, Do: a.export}),
			page.Button(page.Action{Label: words.M("settings.import"), Icon: theme.Import, Do: a.chooseImport}),
		),
	}
	offer := func(b store.Backups, label words.Message) {
		if data := a.env.Tasks.Store.Latest(b); data != nil {
			parts = append(parts, page.Button(page.Action{Label: label, Do: func() { a.offerBackup(b, label, data) }}))
		}
	}
	offer(store.BeforeImport, words.M("backup.undo"))
	offer(store.BeforeUndo, words.M("backup.redo"))
	offer(store.OtherWindow, words.M("backup.otherWindow"))
	return page.Card(parts...)
}

func (a *App) export() {
	if data, err := a.env.Tasks.Store.Export(); err != nil {
		a.env.Feedback.Fail(err)
	} else {
		a.saveExport(data)
	}
}

func (a *App) saveExport(data []byte) {
	platform.SaveFile(a.window, "hirameki-"+string(a.env.Tasks.Today())+".json", data, func(err error) {
		a.view.Act(func() { a.report(err, words.M("settings.exported")) })
	})
}

func (a *App) chooseImport() { platform.OpenFile(a.window, store.MaxImport, a.Import) }

// Import shows what an exported file would replace, if all of it is good, and asks whether to go on.
func (a *App) Import(data []byte, err error) {
	a.view.Act(func() {
		changes, invalid := a.changesBy(data)
		if err = cmp.Or(err, invalid); err != nil {
			a.env.Feedback.Fail(err)
			return
		}
		replace := func() error { return a.env.Tasks.Store.Import(data, saveChecks()) }
		a.showOffer(words.M("settings.import"), page.Text(page.Body, words.M("backup.replaces")), changes, a.confirmRow(replace, words.M("backup.imported")))
	})
}

// offerBackup is Import for the latest of some backups, which can also be exported or removed.
func (a *App) offerBackup(b store.Backups, title words.Message, data []byte) {
	saves := a.env.Tasks.Store
	manage := page.Row(
		page.Button(page.Action{Label: words.M("backup.exportBackup"), Do: func() { a.saveExport(data) }}),
		page.Button(page.Action{Label: words.M("backup.remove"), Do: func() {
			err := saves.RemoveLatest(b)
			a.env.Nav.ReplacePage(a.settingsPage)
			a.report(err, words.M("backup.removed"))
		}}),
	)
	if changes, err := a.changesBy(data); err != nil {
		a.showOffer(title, page.Text(page.Body, words.Of(err)), manage)
	} else {
		restore := func() error { return saves.Restore(b, saveChecks()) }
		a.showOffer(title, page.Text(page.Body, words.M("backup.restores")), changes, a.confirmRow(restore, words.M("backup.restored")), page.Space(44), manage)
	}
}

func (a *App) showOffer(title words.Message, parts ...*page.Part) {
	a.ShowSettings()
	a.env.Nav.Push(&page.Page{Title: title, BodyWidth: narrowPage, Body: page.Column(parts...)})
}

// confirmRow is Cancel, and the button that has replace change the saves.
func (a *App) confirmRow(replace func() error, done words.Message) *page.Part {
	return page.Row(
		page.Button(page.Action{Label: words.M("host.cancel"), Do: a.ShowSettings}),
		page.Button(page.Action{Label: words.M("backup.replace"), Style: page.Primary, Do: func() {
			// Even an untouched game is saved first, so that undoing makes it untouched again.
			settingsSaves.Save(a.env, a.stored)
			for _, screen := range a.screens {
				screen.Save()
			}
			if err := replace(); err != nil {
				a.env.Feedback.Fail(err)
				return
			}
			a.options.Language = ""
			a.load()
			a.ShowSettings()
			a.report(nil, done)
		}}),
	)
}

func saveChecks() map[string]store.Check {
	checks := map[string]store.Check{settingsSaves.Name: settingsSaves.Check(), scan.Name: scan.Saves.Check()}
	for _, g := range games {
		maps.Copy(checks, g.Checks)
	}
	return checks
}

// changesBy lists what an export would replace, with the progress before and after.
func (a *App) changesBy(data []byte) (*page.Part, error) {
	saves, names, err := a.env.Tasks.Store.Preview(data, saveChecks())
	if err != nil {
		return nil, err
	}
	// The file's games are loaded where they can neither save nor search.
	env, tasks := *a.env, *a.env.Tasks
	env.Tasks, tasks.Store, tasks.Executor = &tasks, saves, &model.Executor{
		Post:  func(func()) {},
		Serve: func(context.Context, model.Request, func(json.RawMessage)) model.Reply { return model.Reply{} },
	}
	after := &App{env: &env}
	change := func(here, there words.Message) *page.Part {
		if here.Equal(there) {
			return page.Column()
		}
		return page.Text(page.Small, words.M("backup.change", words.Nested("Here", here), words.Nested("There", there)))
	}
	var changes []*page.Part
	for _, here := range a.games {
		there := game{here.Game, here.Load(&env)}
		after.games = append(after.games, there)
		if slices.ContainsFunc(names, func(name string) bool { return here.Checks[name] != nil }) {
			changes = append(changes, page.Lines(page.Text(page.Strong, here.Title),
				change(here.Play.Progress(), there.Play.Progress()), change(here.Solve.Progress(), there.Solve.Progress())))
		}
	}
	streak := func(a *App) words.Message {
		return page.If(a.streak().Key() == "", words.M("backup.noStreak"), a.streak())
	}
	if !streak(a).Equal(streak(after)) {
		changes = append(changes, page.Lines(page.Text(page.Strong, words.M("backup.streak")), change(streak(a), streak(after))))
	}
	if slices.Contains(names, settingsSaves.Name) {
		changes = append(changes, page.Text(page.Strong, words.M("settings.title")))
	}
	return page.Card(changes...), nil
}

// storeNotice shows what the store has to say, with the remedy if there is one.
func (a *App) storeNotice(m words.Message) {
	switch warnings := a.view.Warnings; {
	case errors.Is(m, store.SavingAgain):
		warnings.Remove(store.CannotSave)
		a.env.Feedback.Notify(page.Good, m)
		a.view.Refresh()
	case errors.Is(m, store.CannotSave), errors.Is(m, store.ShortOfRoom):
		warnings.Remove(store.ShortOfRoom) // It would hide the graver one.
		warnings.Add(m, page.Action{Label: words.M("settings.export"), Do: a.export})
	default:
		warnings.Add(m, page.Action{})
	}
}

// takeOver goes on from the saves of the window that has closed.
func (a *App) takeOver() {
	screen := a.env.Settings.Screen
	if a.Save(); a.env.Tasks.Store.TakeOver() {
		a.view.Warnings.Remove(store.SecondWindow)
		a.load()
		a.view.Act(func() {
			a.show(screen)
			a.env.Feedback.Notify(page.Good, words.M("backup.tookOver"))
		})
	}
}

// keepSaves asks a browser not to clear the saves. Safari keeps only those of an
// installed app, which starts with none, so they must be carried over.
func (a *App) keepSaves() {
	platform.KeepSaves(func(installed bool) {
		if installed {
			a.view.Warnings.Add(words.M("backup.installed"), page.Action{Label: words.M("settings.import"), Do: a.chooseImport})
		} else {
			a.view.Warnings.Add(words.M("backup.safari"), page.Action{Label: words.M("settings.export"), Do: a.export})
		}
	})
}
