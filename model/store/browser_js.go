package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"syscall/js"

	"hirameki/resources/words"
)

const (
	keyPrefix = "hirameki/"
	// writerFile holds a token that is new at each write. Where there are no Web Locks, as
	// over plain HTTP, it stops a tab from writing over saves that it has not seen.
	writerFile = "writer"
	// closedMark follows the token once the tab that wrote it has closed.
	closedMark = " closed"
)

// browser keeps the files in localStorage, where each write is atomic.
type browser struct {
	hasLocks, taken bool
	unlock          func()
	self, seen      string // the token that this tab last wrote, and the last that it knows of
}

func openMedium(string) medium {
	b := &browser{unlock: func() {}}
	b.takeLock()
	b.seen = b.writer()
	if !b.hasLocks {
		js.Global().Call("addEventListener", "pagehide", js.FuncOf(func(js.Value, []js.Value) any {
			b.signOff()
			return nil
		}))
	}
	return b
}

func (b *browser) signOff() {
	if b.self != "" && b.writer() == b.self {
		b.seen = b.self + closedMark
		_ = withStorage(func(storage js.Value) { storage.Call("setItem", keyPrefix+writerFile, b.seen) }) // At worst, no tab takes over.
	}
}

// reclaim leaves the saves alone while the tab is hidden: the other may only be reloading.
func (b *browser) reclaim() bool {
	if js.Global().Get("document").Get("hidden").Truthy() {
		return false
	}
	if b.taken {
		b.takeLock()
	}
	if b.taken || !b.hasLocks && !strings.HasSuffix(b.writer(), closedMark) {
		return false
	}
	b.seen = b.writer()
	return true
}

// takeLock holds a Web Lock until release or until the tab closes.
func (b *browser) takeLock() {
	locks := js.Global().Get("navigator")
	if locks.Truthy() {
		locks = locks.Get("locks")
	}
	if !locks.Truthy() {
		return
	}
	b.hasLocks = true
	hold := js.FuncOf(func(_ js.Value, args []js.Value) any {
		resolve := args[0]
		b.unlock = func() { resolve.Invoke() }
		return nil
	})
	defer hold.Release()
	held := js.Global().Get("Promise").New(hold)

	taken := make(chan bool, 2)
	answered := js.FuncOf(func(_ js.Value, args []js.Value) any {
		taken <- args[0].IsNull()
		return held
	})
	defer answered.Release()
	refused := js.FuncOf(func(js.Value, []js.Value) any {
		b.hasLocks = false // The browser allows none here.
		taken <- false
		return nil
	})
	defer refused.Release()
	locks.Call("request", keyPrefix+"saves", map[string]any{"ifAvailable": true}, answered).Call("catch", refused)
	b.taken = <-taken
}

func (b *browser) writer() string {
	name, _ := b.read(writerFile, 0)
	return string(name)
}

func (b *browser) claim() error {
	if writer := b.writer(); b.taken || (writer != b.seen && writer != b.seen+closedMark && writer != "") {
		return errTaken
	}
	return nil
}

func (b *browser) release() { b.unlock() }

// isFull reports whether a write failed for want of room.
func isFull(err error) bool { return errors.Is(err, errFull) }

var errFull = words.M("store.browser_full")

// withStorage turns what localStorage throws, when it is full or forbidden, into an error.
func withStorage(use func(storage js.Value)) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = words.M("store.browser_forbids")
			if thrown.Get("name").String() == "QuotaExceededError" {
				err = errFull
			}
		default:
			err = fmt.Errorf("localStorage: %v", thrown)
		}
	}()
	// Merely reading the property can throw, and Go catches that only in a call.
	use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

func (*browser) list() (files []string, err error) {
	err = withStorage(func(storage js.Value) {
		for i := range storage.Get("length").Int() {
			if file, ok := strings.CutPrefix(storage.Call("key", i).String(), keyPrefix); ok {
				files = append(files, file)
			}
		}
	})
	return files, err
}

func (*browser) read(file string, _ int) ([]byte, error) {
	item := js.Null()
	if withStorage(func(storage js.Value) { item = storage.Call("getItem", keyPrefix+file) }) != nil || item.IsNull() {
		return nil, errAbsent
	}
	return []byte(item.String()), nil
}

func (b *browser) write(file string, data []byte) error {
	return withStorage(func(storage js.Value) {
		token := rand.Text()
		storage.Call("setItem", keyPrefix+writerFile, token)
		b.self, b.seen = token, token
		storage.Call("setItem", keyPrefix+file, string(data))
	})
}

func (b *browser) rename(from, to string) error {
	data, err := b.read(from, 0)
	if err == nil {
		err = b.write(to, data)
	}
	if err == nil {
		err = b.remove(from)
	}
	return err
}

func (*browser) remove(file string) error {
	return withStorage(func(storage js.Value) { storage.Call("removeItem", keyPrefix+file) })
}
