//go:build !js

package platform

import (
	"cmp"
	"io"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/lang"
	"fyne.io/fyne/v2/storage"

	"hirameki/resources/words"
)

// OpenFile lets the player choose a file, and passes its first limit+1 bytes
// to done, which can thus tell one that is too large. A cancel calls nothing.
func OpenFile(w fyne.Window, limit int, done func(data []byte, err error)) {
	show(w, titleOpen, dialog.NewFileOpen(opened(limit, done), w))
}

// OpenPicture is OpenFile for a picture. A phone offers its gallery, and a
// phone's browser the camera too.
func OpenPicture(w fyne.Window, limit int, done func(data []byte, err error)) {
	d := dialog.NewFileOpen(opened(limit, done), w)
	if fyne.CurrentDevice().IsMobile() {
		// On iOS, image/* matches no file.
		d.SetFilter(storage.NewMimeTypeFileFilter([]string{"image/png", "image/jpeg", "image/webp", "image/gif", "image/bmp"}))
	} else {
		d.SetFilter(storage.NewExtensionFileFilter(pictureExtensions))
	}
	show(w, titleOpen, d)
}

// opened returns a dialog's callback. A phone runs that on a thread of its own.
func opened(limit int, done func(data []byte, err error)) func(fyne.URIReadCloser, error) {
	return func(r fyne.URIReadCloser, err error) {
		var data []byte
		switch {
		case err != nil:
			err = cannotRead(err)
		case r == nil:
			return
		default:
			data, err = read(r, limit)
		}
		fyne.Do(func() { done(data, err) })
	}
}

// SaveFile lets the player choose where data goes. A cancel calls nothing.
func SaveFile(w fyne.Window, name string, data []byte, done func(error)) {
	d := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if err == nil {
			if file == nil {
				return
			}
			_, err = file.Write(data)
			err = cmp.Or(err, file.Close())
		}
		if err != nil {
			err = words.M("host.cannot_write", words.Cause(err))
		}
		fyne.Do(func() { done(err) }) // A phone calls back on a thread of its own.
	}, w)
	d.SetFileName(name)
	show(w, titleSave, d)
}

// OnDrop is like OpenFile, for each file that is dropped on the window. Of
// several at once, it takes the first.
func OnDrop(w fyne.Window, limit int, done func(data []byte, err error)) {
	w.SetOnDropped(func(_ fyne.Position, items []fyne.URI) {
		if len(items) > 0 {
			done(readPath(items[0].Path(), limit))
		}
	})
}

func show(w fyne.Window, title string, d *dialog.FileDialog) {
	d.SetTitleText(lang.L(title))
	d.SetView(dialog.ListView)
	under := w.Canvas().Overlays().Top()
	d.Show()
	// Resize panics unless Fyne's own dialog is on show, and a phone shows the system's.
	if top := w.Canvas().Overlays().Top(); top != under {
		room := w.Canvas().Size()
		d.Resize(fyne.NewSize(min(room.Width, 760), min(room.Height, 640)))
		top.Refresh() // This centres it again.
	}
}

func readPath(path string, limit int) ([]byte, error) {
	// Opening a pipe would hang the window.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, cannotRead(words.M("host.not_a_file"))
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, cannotRead(err)
	}
	return read(file, limit)
}

func read(r io.ReadCloser, limit int) ([]byte, error) {
	defer r.Close()
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	return data, cannotRead(err)
}

// cannotRead explains a failure to read a file. It passes nil on.
func cannotRead(err error) error {
	if err == nil {
		return nil
	}
	return words.M("host.cannot_read", words.Cause(err))
}
