package ui

import (
	"bytes"
	"testing"

	"hirameki/model/puzzle"
	"hirameki/ui/page"
	"hirameki/ui/printset"
)

// fileCatcher stands in for the dialog that saves a file.
type fileCatcher struct {
	page.Shell
	name string
	data []byte
}

func (c *fileCatcher) SaveFile(name string, data []byte) { c.name, c.data = name, data }

func catchFiles(p *player) *fileCatcher {
	c := &fileCatcher{Shell: p.env.Shell}
	p.env.Shell = c
	return c
}

func (c *fileCatcher) wantPDF(t *testing.T, name string, pages int) {
	t.Helper()
	if got := bytes.Count(c.data, []byte("/Type /Page\n")); c.name != name || got != pages {
		t.Errorf("saved %q with %d pages, want %q with %d", c.name, got, name, pages)
	}
}

func TestPrintASet(t *testing.T) {
	p := play(t, "lights")
	p.window.Resize(phone)
	saved := catchFiles(p)
	p.view.Act(func() { p.env.Nav.Push(printset.Choice(p.env, puzzle.Lights).Open()) })
	p.shot("print-set")
	p.tap("Save the PDF")
	saved.wantPDF(t, "hirameki-lights-set.pdf", 2)
	p.tap("Answers on a last page", "Save the PDF")
	saved.wantPDF(t, "hirameki-lights-set.pdf", 1)
}

func TestSaveOrPrintAsPDF(t *testing.T) {
	p := play(t, "lights")
	saved := catchFiles(p)
	p.paste("lights1-3x1-c2-110")
	p.tap("More", "Save or print")
	p.choose("File", "PDF")
	p.choose("Paper", "Letter")
	p.tap("Save the picture")
	saved.wantPDF(t, "hirameki-lights.pdf", 1)
	if !bytes.Contains(saved.data, []byte("612.00 792.00")) {
		t.Error("the paper is not Letter")
	}
}
