//go:build !js

package host

import (
	"context"

	"fyne.io/fyne/v2"
)

// Paste passes the clipboard's text to done.
func Paste(a fyne.App, done func(text string, err error)) { done(a.Clipboard().Content(), nil) }

// Copy puts text on the clipboard.
func Copy(a fyne.App, text string) { a.Clipboard().SetContent(text) }

// OnLink passes on the #ID of a browser's page. Here there is none.
func OnLink(func(id string)) {}

// Breathing returns the context to give a search. Here, where searches have
// threads of their own, that is ctx itself.
func Breathing(ctx context.Context) context.Context { return ctx }

// Ready tells a browser's page that the app is up. Here there is none.
func Ready() {}
