package main

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// isTerminal reports whether f is a console, and asks it to take colour codes.
func isTerminal(f *os.File) bool {
	var mode uint32
	console := windows.Handle(f.Fd())
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// outliveClosedPipe has nothing to do: Windows sends no signal for one.
func outliveClosedPipe() {}

func isClosedPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA)
}
