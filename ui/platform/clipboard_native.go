//go:build !js

package platform

import (
	"net/url"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hirameki/ui/platform/clipimage"
)

// Paste passes the clipboard's text or picture to done. Like OpenFile, it stops
// reading a picture once that is past the limit.
func Paste(a fyne.App, limit int, done func(data []byte, err error)) {
	text := a.Clipboard().Content()
	if _, isDesktop := a.Driver().(desktop.Driver); isDesktop {
		done(pastedOnDesktop(text, clipimage.FinderFile(), clipimage.Read, limit))
	} else {
		done(pastedText(text))
	}
}

// pastedOnDesktop chooses among the forms in which a clipboard offers one thing.
func pastedOnDesktop(text, file string, readPicture func(limit int) []byte, limit int) ([]byte, error) {
	if file != "" {
		return readPath(file, limit)
	}
	if yieldsToPicture(text) {
		if picture := readPicture(limit); len(picture) > 0 {
			return picture, nil
		}
		if path, ok := copiedFile(text); ok {
			return readPath(path, limit)
		}
	}
	return pastedText(text)
}

// copiedFile returns the file that a file manager's Copy names.
func copiedFile(text string) (path string, ok bool) {
	path = strings.TrimSpace(text)
	if address, err := url.Parse(path); err == nil && address.Scheme == "file" {
		path = address.Path
	}
	return path, filepath.IsAbs(path)
}

// Copy puts text on the clipboard, and then calls done. Only a browser refuses.
func Copy(a fyne.App, text string, done func(error)) {
	a.Clipboard().SetContent(text)
	done(nil)
}
