// Package clipimage reads a picture from a desktop's clipboard, of which Fyne
// knows only the text.
package clipimage

import (
	"context"
	"io"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// patience bounds the wait for the program that owns the clipboard.
const patience = 5 * time.Second

// Read returns the clipboard's picture as a file would hold it, or nil if there
// is none. It stops once it has more than limit bytes.
func Read(limit int) []byte {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return read(ctx, limit)
}

// FinderFile returns the path of a file that was copied in macOS's Finder, or "".
// The clipboard's text is then only its name, and the picture its icon.
func FinderFile() string {
	// Without the condition, AppleScript would take any text for a file's name.
	const script = "if (clipboard info for «class furl») is not {} then POSIX path of (the clipboard as «class furl»)"
	const longestPath = 4096
	if runtime.GOOS != "darwin" {
		return ""
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return strings.TrimSuffix(string(output(ctx, longestPath, "/usr/bin/osascript", "-e", script)), "\n")
}

// output returns the first limit+1 bytes that a command prints, or nil if it fails.
func output(ctx context.Context, limit int, command string, args ...string) []byte {
	c := exec.CommandContext(ctx, command, args...)
	out, err := c.StdoutPipe()
	if err != nil || c.Start() != nil {
		return nil
	}
	data, _ := io.ReadAll(io.LimitReader(out, int64(limit)+1)) // Wait reports the trouble.
	out.Close()
	if c.Wait() != nil && len(data) <= limit {
		return nil
	}
	return data
}
