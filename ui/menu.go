package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hirameki/resources/words"
	"hirameki/ui/scan"
)

// command is a line of the menu, and perhaps a shortcut.
type command struct {
	label words.Message
	key   fyne.KeyName // with Ctrl, or Cmd on macOS
	// standard is what Fyne reports for the key, where it has a name for it.
	standard fyne.Shortcut
	do       func()
}

func (c command) shortcut() fyne.Shortcut {
	if c.standard != nil || c.key == "" {
		return c.standard
	}
	return &desktop.CustomShortcut{KeyName: c.key, Modifier: fyne.KeyModifierShortcutDefault}
}

func (a *App) fileCommands() []command {
	return []command{
		{label: words.M("menu.open"), key: fyne.KeyO, do: a.OpenFile},
		{label: words.M("menu.export"), do: a.export},
		{label: words.M("menu.import"), do: a.chooseImport},
		{label: words.M("settings.title"), key: fyne.KeyComma, do: a.ShowSettings},
	}
}

func (a *App) editCommands() []command {
	return []command{
		{label: words.M("app.undo"), standard: &fyne.ShortcutUndo{}, do: func() { a.view.Act(a.view.Page().Undo) }},
		{label: words.M("app.redo"), standard: &fyne.ShortcutRedo{}, do: a.redo},
		{label: words.M("menu.copy"), standard: &fyne.ShortcutCopy{}, do: a.Copy},
		{label: words.M("menu.paste"), standard: &fyne.ShortcutPaste{}, do: a.Paste},
	}
}

func (a *App) redo() { a.view.Act(a.view.Page().Redo) }

// screenKeys are the screens that have a shortcut. A browser keeps the higher digits for its tabs.
var screenKeys = map[string]fyne.KeyName{"lights": fyne.Key1, "solver": fyne.Key2, "pentomino": fyne.Key3, "samegame": fyne.Key4, scan.Name: fyne.Key5}

func (a *App) gameCommands() []command {
	commands := []command{{label: words.M("menu.home"), key: fyne.Key0, do: a.Home}}
	screen := func(label words.Message, name string) command {
		return command{label: label, key: screenKeys[name], do: func() { a.show(name) }}
	}
	for _, g := range games {
		name := words.Nested("Game", g.Title)
		commands = append(commands, screen(words.M("app.playGame", name), g.PlayName), screen(words.M("app.solveGame", name), g.SolveName))
	}
	return append(commands, screen(words.M("picture.title"), scan.Name), command{label: words.M("records.title"), do: a.showRecords})
}

// run does a command, unless a file dialog is waiting for an answer.
func (a *App) run(c command) {
	if a.window.Canvas().Overlays().Top() == nil {
		a.view.Input.Command(c.do)
	}
}

// bindShortcuts makes the shortcuts work where there is no menu too.
func (a *App) bindShortcuts() {
	for _, commands := range [][]command{a.fileCommands(), a.editCommands(), a.gameCommands()} {
		for _, c := range commands {
			if s := c.shortcut(); s != nil {
				a.window.Canvas().AddShortcut(s, func(fyne.Shortcut) { a.run(c) })
			}
		}
	}
	redo := &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	a.window.Canvas().AddShortcut(redo, func(fyne.Shortcut) { a.run(command{do: a.redo}) })
}

func (a *App) menu() *fyne.MainMenu {
	menu := func(title words.Message, commands ...command) *fyne.Menu {
		m := fyne.NewMenu(a.view.Say(title))
		for _, c := range commands {
			m.Items = append(m.Items, &fyne.MenuItem{Label: a.view.Say(c.label), Shortcut: c.shortcut(), Action: func() { a.run(c) }})
		}
		return m
	}
	file := menu(words.M("menu.file"), a.fileCommands()...)
	quit := command{key: fyne.KeyQ}
	file.Items = append(file.Items, fyne.NewMenuItemSeparator(),
		&fyne.MenuItem{Label: a.view.Say(words.M("menu.quit")), Shortcut: quit.shortcut(), IsQuit: true, Action: a.fyne.Quit})
	return fyne.NewMainMenu(
		file,
		menu(words.M("menu.edit"), a.editCommands()...),
		menu(words.M("menu.game"), a.gameCommands()...),
		menu(words.M("menu.help"), command{label: words.M("menu.rulesAndKeys"), do: a.view.Input.Help}),
	)
}
