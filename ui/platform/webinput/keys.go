// Package webinput gives a canvas in a browser the keys and touches that Fyne's
// browser driver loses: it names no letter or punctuation key, knows no PgUp,
// PgDn, Home or End, and hears only a mouse.
package webinput

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// keystroke is a browser's KeyboardEvent.
type keystroke struct {
	key  string // what the key means in the player's layout: "a", "?", "PageUp"
	code string // where it is, by its name on a US keyboard: "KeyQ", "Slash"
	// command is Ctrl, or on a Mac either Cmd or Ctrl.
	shift, command, alt bool
}

var keysByMeaning = map[string]fyne.KeyName{
	"Escape": fyne.KeyEscape, "Enter": fyne.KeyReturn, "Tab": fyne.KeyTab, " ": fyne.KeySpace,
	"Backspace": fyne.KeyBackspace, "Insert": fyne.KeyInsert, "Delete": fyne.KeyDelete,
	"ArrowLeft": fyne.KeyLeft, "ArrowRight": fyne.KeyRight, "ArrowUp": fyne.KeyUp, "ArrowDown": fyne.KeyDown,
	"PageUp": fyne.KeyPageUp, "PageDown": fyne.KeyPageDown, "Home": fyne.KeyHome, "End": fyne.KeyEnd,
	"F1": fyne.KeyF1, "F2": fyne.KeyF2, "CapsLock": desktop.KeyCapsLock, "ContextMenu": desktop.KeyMenu,
}

var modifierKeys = map[string]fyne.KeyName{
	"ShiftLeft": desktop.KeyShiftLeft, "ShiftRight": desktop.KeyShiftRight,
	"ControlLeft": desktop.KeyControlLeft, "ControlRight": desktop.KeyControlRight,
	"AltLeft": desktop.KeyAltLeft, "AltRight": desktop.KeyAltRight,
	"MetaLeft": desktop.KeySuperLeft, "MetaRight": desktop.KeySuperRight,
}

var punctuationByPlace = map[string]fyne.KeyName{
	"BracketLeft": fyne.KeyLeftBracket, "BracketRight": fyne.KeyRightBracket, "Backslash": fyne.KeyBackslash,
	"Quote": fyne.KeyApostrophe, "Comma": fyne.KeyComma, "Period": fyne.KeyPeriod, "Slash": fyne.KeySlash,
	"Minus": fyne.KeyMinus, "Equal": fyne.KeyEqual, "Semicolon": fyne.KeySemicolon, "Backquote": fyne.KeyBackTick,
}

// selfNamed are the characters that are their key's name in Fyne.
const selfNamed = `ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789[\]',-./*;+=` + "`"

// name follows the desktop driver: digits go by their place, for AZERTY, and
// other keys by the layout. A layout without Latin letters goes by place too.
func (k keystroke) name() fyne.KeyName {
	upper := strings.ToUpper(k.key)
	switch {
	case strings.HasPrefix(k.code, "Digit"):
		return fyne.KeyName(strings.TrimPrefix(k.code, "Digit"))
	case k.code == "NumpadEnter":
		return fyne.KeyEnter
	case keysByMeaning[k.key] != "":
		return keysByMeaning[k.key]
	case modifierKeys[k.code] != "":
		return modifierKeys[k.code]
	case len(upper) == 1 && strings.Contains(selfNamed, upper):
		return fyne.KeyName(upper)
	case strings.HasPrefix(k.code, "Key") && len(k.key) > 1:
		return fyne.KeyName(strings.TrimPrefix(k.code, "Key"))
	}
	return punctuationByPlace[k.code]
}

// browserShortcuts are the keys that, with Ctrl, reload, zoom, find, handle
// tabs and so on. V is among them as only the browser's own paste event may
// read the clipboard without asking.
var browserShortcuts = []fyne.KeyName{
	fyne.KeyD, fyne.KeyF, fyne.KeyH, fyne.KeyL, fyne.KeyN, fyne.KeyP, fyne.KeyQ, fyne.KeyR, fyne.KeyT, fyne.KeyV, fyne.KeyW,
	fyne.KeyPlus, fyne.KeyEqual, fyne.KeyMinus, fyne.KeyTab, fyne.KeyPageUp, fyne.KeyPageDown,
	fyne.KeyLeftBracket, fyne.KeyRightBracket, fyne.Key0, fyne.Key6, fyne.Key7, fyne.Key8, fyne.Key9,
}

// isHome reports whether the key is Alt+0, which the app takes for Ctrl+0: that one resets a browser's zoom.
func (k keystroke) isHome() bool { return k.alt && !k.command && !k.shift && k.code == "Digit0" }

// forBrowser reports whether the browser should act on the key, and not the app.
func (k keystroke) forBrowser() bool {
	name := k.name()
	_, types := k.character()
	switch {
	case k.isHome():
		return false
	case k.command && k.shift:
		return name != fyne.KeyZ
	case k.command:
		return slices.Contains(browserShortcuts, name)
	}
	return k.alt || (k.shift && name == fyne.KeyInsert) || (name == fyne.KeyUnknown && !types)
}

func (k keystroke) character() (rune, bool) {
	r, size := utf8.DecodeRuneInString(k.key)
	return r, size > 0 && size == len(k.key) && !k.command
}

// shortcut returns what Fyne calls the key with Ctrl.
func (k keystroke) shortcut() fyne.Shortcut {
	if k.shift {
		return &desktop.CustomShortcut{KeyName: k.name(), Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	}
	switch k.name() {
	case fyne.KeyZ:
		return &fyne.ShortcutUndo{}
	case fyne.KeyY:
		return &fyne.ShortcutRedo{}
	case fyne.KeyC, fyne.KeyInsert:
		return &fyne.ShortcutCopy{}
	}
	return &desktop.CustomShortcut{KeyName: k.name(), Modifier: fyne.KeyModifierShortcutDefault}
}

// press delivers a key as the desktop driver does: a shortcut to the canvas, and
// any other key, and then its character, to whatever has the focus.
func (k keystroke) press(c fyne.Canvas) {
	k.command = k.command || k.isHome()
	switch shortcuts, ok := c.(fyne.Shortcutable); {
	case ok && k.command && modifierKeys[k.code] == "":
		shortcuts.TypedShortcut(k.shortcut())
	case k.name() != fyne.KeyTab:
		typedKey, _ := handlers(c)
		typedKey(&fyne.KeyEvent{Name: k.name()})
	case k.shift:
		c.FocusPrevious()
	default:
		c.FocusNext()
	}
	if r, ok := k.character(); ok {
		_, typedRune := handlers(c) // The key may have moved the focus.
		typedRune(r)
	}
}

// handlers returns those of the focused widget, or else the canvas's.
func handlers(c fyne.Canvas) (func(*fyne.KeyEvent), func(rune)) {
	if focused := c.Focused(); focused != nil {
		return focused.TypedKey, focused.TypedRune
	}
	return c.OnTypedKey(), c.OnTypedRune()
}
