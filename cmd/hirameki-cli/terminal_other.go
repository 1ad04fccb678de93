//go:build !windows

package main

import (
	"errors"
	"os"
	"os/signal"
	"syscall"
)

// isTerminal also says yes to /dev/null, where colour does no harm.
func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// outliveClosedPipe turns SIGPIPE into a write error, so that the exit status
// is always one of ours.
func outliveClosedPipe() {
	const sigpipe = syscall.Signal(13) // WebAssembly has no name for it
	signal.Ignore(sigpipe)
}

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
