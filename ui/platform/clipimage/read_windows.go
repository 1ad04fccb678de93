package clipimage

import (
	"context"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"hirameki/model/boardimage"
)

var (
	user32   = windows.NewLazySystemDLL("user32.dll")
	kernel32 = windows.NewLazySystemDLL("kernel32.dll")
)

// formatDIB is CF_DIB, to which Windows converts any other bitmap.
const formatDIB = 8

// largestDIB holds the most pixels that the app reads, and a header.
const largestDIB = 4*boardimage.MaxMegapixels<<20 + 256

func call(library *windows.LazyDLL, name string, args ...uintptr) uintptr {
	result, _, _ := library.NewProc(name).Call(args...) // Each of ours fails by returning 0.
	return result
}

func read(ctx context.Context, limit int) []byte {
	if call(user32, "IsClipboardFormatAvailable", formatDIB) == 0 {
		return nil
	}
	runtime.LockOSThread() // The thread that opens the clipboard must close it.
	defer runtime.UnlockOSThread()
	for call(user32, "OpenClipboard", 0) == 0 {
		if ctx.Err() != nil {
			return nil
		}
		time.Sleep(10 * time.Millisecond)
	}
	defer call(user32, "CloseClipboard")

	handle := call(user32, "GetClipboardData", formatDIB)
	address := call(kernel32, "GlobalLock", handle)
	if address == 0 {
		return nil
	}
	defer call(kernel32, "GlobalUnlock", handle)
	dib := make([]byte, min(call(kernel32, "GlobalSize", handle), largestDIB))
	_, _, _ = kernel32.NewProc("RtlMoveMemory").Call(uintptr(unsafe.Pointer(unsafe.SliceData(dib))), address, uintptr(len(dib))) // It cannot fail.
	return pictureFile(dib, limit)
}
