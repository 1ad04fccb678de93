//go:build e2e

package e2e

import (
	"bytes"
	"os"
	"testing"
)

func TestTheWorkerWritesAWorksheet(t *testing.T) {
	b := newBrowser(t)
	b.visit("#pentomino")
	b.activate(b.see("the title", func(t tree) bool { return len(t.all("button")) > 1 }).all("button")[1])
	b.use("Print a set")
	file, err := os.ReadFile(b.download("Save the PDF"))
	if pages := bytes.Count(file, []byte("/Type /Page\n")); err != nil || pages < 2 || !bytes.Contains(file, []byte("/FontFile2")) {
		t.Errorf("the download has %d pages, %v", pages, err)
	}
}
