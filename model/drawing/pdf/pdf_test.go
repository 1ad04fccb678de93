package pdf

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"hirameki/model/drawing"
	"hirameki/resources"
)

// Poppler is a reader that owes nothing to the writer.
func TestTextStaysText(t *testing.T) {
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("skipped: pdftotext, of Poppler, is not installed")
	}
	const text = `答え (a) \ ) Tj × é`
	page := drawing.Scene{Width: 600, Height: 800, Labels: []drawing.Label{{Text: text, X: 50, Y: 50, Size: 12}}}
	file, err := Write(drawing.Document{Title: text, Paper: drawing.Letter, Pages: []drawing.Scene{page, page}}, resources.BoldFont)
	if err != nil {
		t.Fatal(err)
	}
	reader := exec.Command("pdftotext", "-", "-")
	reader.Stdin = bytes.NewReader(file)
	if got, err := reader.CombinedOutput(); err != nil || strings.Count(string(got), text) != 2 {
		t.Errorf("it reads %q, %v", got, err)
	}
}
