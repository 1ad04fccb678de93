package platform

import (
	"syscall/js"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/resources/words"
)

// Fyne's file dialogs do nothing in a browser, so these are the browser's own.

// OpenFile lets the player choose a file, and passes its first limit+1 bytes
// to done, which can thus tell one that is too large. A cancel calls nothing.
func OpenFile(_ fyne.Window, limit int, done func(data []byte, err error)) {
	chooseFile("", limit, done)
}

// OpenPicture is OpenFile for a picture. A phone offers its camera and gallery.
func OpenPicture(_ fyne.Window, limit int, done func(data []byte, err error)) {
	chooseFile("image/*", limit, done)
}

func chooseFile(accept string, limit int, done func(data []byte, err error)) {
	input := document().Call("createElement", "input")
	input.Set("type", "file")
	input.Set("accept", accept)
	input.Set("hidden", true)
	var closed js.Func
	closed = js.FuncOf(func(js.Value, []js.Value) any {
		readFirst(input.Get("files"), limit, done)
		input.Call("remove")
		closed.Release()
		return nil
	})
	input.Set("onchange", closed)
	input.Call("addEventListener", "cancel", closed)
	document().Get("body").Call("append", input) // Safari ignores an input outside the page.
	input.Call("click")
}

// SaveFile hands data to the browser as a download.
func SaveFile(_ fyne.Window, name string, data []byte, done func(error)) {
	blob := js.Global().Get("Blob").New([]any{uint8Array(data)}, map[string]any{"type": "application/octet-stream"})
	address := js.Global().Get("URL").Call("createObjectURL", blob)
	link := document().Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	// Nothing tells when the browser has finished with the address.
	time.AfterFunc(10*time.Minute, func() { js.Global().Get("URL").Call("revokeObjectURL", address) })
	done(nil)
}

// OnDrop is like OpenFile, for all that comes unasked: what is dropped on the
// page or pasted into it, and what was shared with the installed app. Of several
// files at once, it takes the first.
func OnDrop(_ fyne.Window, limit int, done func(data []byte, err error)) {
	for _, event := range []string{"dragover", "beforepaste"} { // Each asks whether the page will take it.
		listen(event, func(event js.Value) { event.Call("preventDefault") })
	}
	listen("drop", func(event js.Value) {
		event.Call("preventDefault") // The browser would leave the app to show the file.
		readTransfer(event.Get("dataTransfer"), limit, done)
	})
	listen("paste", func(event js.Value) {
		event.Call("preventDefault")
		readTransfer(event.Get("clipboardData"), limit, done)
	})
	await(host().Call("takeShared"), func(shared js.Value, err error) {
		if err == nil && shared.Truthy() {
			readBlob(shared, limit, done)
		}
	})
}

// readTransfer reads a browser's DataTransfer, which holds text, files or both.
func readTransfer(transfer js.Value, limit int, done func(data []byte, err error)) {
	text, files := transfer.Call("getData", "text/plain").String(), transfer.Get("files")
	if files.Length() > 0 && yieldsToPicture(text) {
		readFirst(files, limit, done)
	} else {
		fyne.Do(func() { done(pastedText(text)) })
	}
}

func readFirst(files js.Value, limit int, done func(data []byte, err error)) {
	if files.Length() > 0 {
		readBlob(files.Index(0), limit, done)
	}
}

func readBlob(blob js.Value, limit int, done func(data []byte, err error)) {
	await(blob.Call("slice", 0, limit+1).Call("arrayBuffer"), func(buffer js.Value, err error) {
		if err != nil {
			done(nil, words.M("host.cannot_read", words.Cause(err)))
		} else {
			done(bytesOf(js.Global().Get("Uint8Array").New(buffer)), nil)
		}
	})
}
