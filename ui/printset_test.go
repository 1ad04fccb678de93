package ui

import (
	"bytes"
	"testing"

	"hirameki/ui/page"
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

func TestPrintASetInFourTaps(t *testing.T) {
	for _, c := range []struct {
		game, file string
		pages      int
	}{{"Lights Out", "hirameki-lights-set.pdf", 2}, {"Packing", "hirameki-pack-set.pdf", 4}} {
		p := play(t, "")
		p.window.Resize(phone)
		saved := catchFiles(p)
		p.tap("Play " + c.game)
		p.pick("Print a set")
		p.shot("print-set-" + c.game)
		p.tap("Save the PDF")
		saved.wantPDF(t, c.file, c.pages)
		p.tap("Answers on a last page", "Save the PDF")
		saved.wantPDF(t, c.file, c.pages-1)
	}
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
