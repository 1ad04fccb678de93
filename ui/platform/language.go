// Package platform hides what differs between a desktop, a phone and a browser:
// files, the clipboard, links, the clock and the system's language. Call it on
// the UI goroutine, where its callbacks run too.
package platform

import (
	"encoding/json"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"hirameki/resources/words"
	_ "hirameki/ui/platform/clocale" // It must run before Fyne reads the locale.
)

// Now returns the time in the system's zone.
var Now = time.Now

// Language returns the system's language if the app speaks it, or else "en".
func Language() string {
	if base, _, _ := strings.Cut(lang.SystemLocale().String(), "-"); base == string(words.Japanese) {
		return base
	}
	return string(words.English)
}

// SetLanguage makes Fyne's own strings, as in the file dialog, follow the app.
func SetLanguage(language string) {
	texts := map[string]string{}
	for key, m := range toolkitStrings() {
		texts[key] = m.In(words.Language(language))
	}
	data, _ := json.Marshal(texts) // Strings always encode.
	// Fyne only ever speaks the system's language, so the texts are filed under
	// that. If it refuses a language that it has never heard of, it uses English.
	_ = lang.AddTranslationsForLocale(data, "en")
	_ = lang.AddTranslationsForLocale(data, fyne.Locale(lang.SystemLocale().LanguageString()))
}

// toolkitStrings returns our text for each of Fyne's keys.
func toolkitStrings() map[string]words.Message {
	return map[string]words.Message{
		"Cancel":            words.M("host.cancel"),
		"Confirm":           words.M("host.confirm"),
		"Copy":              words.M("host.copy"),
		"Create Folder":     words.M("host.create_folder"),
		"Cut":               words.M("host.cut"),
		"Enter filename":    words.M("host.enter_filename"),
		"Error":             words.M("host.error"),
		"File":              words.M("host.file"),
		"Folder":            words.M("host.folder"),
		"New Folder":        words.M("host.new_folder"),
		"No":                words.M("host.no"),
		"OK":                words.M("host.ok"),
		"Open":              words.M("host.open"),
		"Paste":             words.M("host.paste"),
		"Quit":              words.M("host.quit"),
		"Redo":              words.M("host.redo"),
		"Save":              words.M("host.save"),
		"Select all":        words.M("host.select_all"),
		"Show Hidden Files": words.M("host.show_hidden"),
		"Undo":              words.M("host.undo"),
		"Yes":               words.M("host.yes"),
		"file.name":         words.M("host.name"),
		"file.parent":       words.M("host.parent"),
		titleOpen:           words.M("host.open_title"),
		titleSave:           words.M("host.save_title"),
	}
}

// Keys of our own among Fyne's, as its titles join words in the English order.
const (
	titleOpen = "Open a file"
	titleSave = "Save as"
)
