package drawing

import (
	"bytes"
	"encoding/xml"
	"image/color"
	"image/png"
	"maps"
	"slices"
	"strings"
	"testing"

	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/solver/polyomino"
	"hirameki/solver/samegame"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func twoLights() Figure {
	b := lights.NewBoard(lights.Rules{Width: 3, Height: 1, Colors: 3})
	b.Cells = []uint8{1, 1, 0}
	return Lights(b, []uint8{2, 0, 0}, true)
}

// texts returns what an SVG file says, as an XML parser reads it.
func texts(t *testing.T, f Figure, content Content) []string {
	t.Helper()
	var file struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(must(f.Render(SVG, content, words.English)), &file); err != nil {
		t.Fatal(err)
	}
	return file.Texts
}

func TestContentChoosesThePanels(t *testing.T) {
	const title, summary = "Lights Out 3×1, 3 colours", "Shortest: 2 moves. Press each as often as shown, in any order."
	const rules = "A press adds 1 to its cell and the two beside it, round 3 colours • to all dark"
	const wiring = "What a press on the outlined cell does"
	howTo := said(stack(paragraph(words.M("drawing.howToLights").Error(), textSize, textWidthOnPaper, ink)))
	for content, want := range map[Content][]string{
		Both:       {title, rules, summary, "Puzzle", "1", "1", "0", "Presses", "2", wiring, "+1", "+1", "+1"},
		PuzzleOnly: {title, rules, howTo[0], howTo[1], "Puzzle", "1", "1", "0", wiring, "+1", "+1", "+1"},
		AnswerOnly: {title, rules, summary, "Presses", "2"},
	} {
		if got := texts(t, twoLights(), content); !slices.Equal(got, want) {
			t.Errorf("content %d says %q, want %q", content, got, want)
		}
	}
}

func TestTextStaysTextInSVG(t *testing.T) {
	f, title := twoLights(), `</text><script>"&`
	f.title = words.Plain(title)
	if got := texts(t, f, Both)[0]; got != title {
		t.Errorf("the title reads back as %q", got)
	}
}

func TestPNGHasEveryBoxOfTheScene(t *testing.T) {
	f := twoLights()
	img := must(png.Decode(bytes.NewReader(must(f.Render(PNG, Both, words.Japanese)))))
	lit := 0
	for _, b := range f.scene(Both, words.Japanese).Boxes {
		if b.Fill == tint(0) && b.Width > 2*legendCell {
			lit++
			if got := color.NRGBAModel.Convert(img.At(int(2*(b.X+b.Width/2)), int(2*(b.Y+3)))); got != b.Fill {
				t.Errorf("a lit cell is drawn as %v", got)
			}
		}
	}
	if lit != 2 {
		t.Errorf("%d cells are lit, want 2", lit)
	}
}

func TestTilesAreNumberedThroughFallsAndClosingColumns(t *testing.T) {
	// The 1s go first. Their column closes, and the 0s on either side meet.
	for _, name := range []string{"standard", "jawbreaker"} {
		v, _ := samegame.VariantNamed(name)
		b := must(v.NewBoard([][]int{{2, 1, 1}, {0, 1, 0}}))
		second, _, _ := v.Play(b, samegame.Move{X: 1})
		steps := []step{{board: b, group: b.Group(samegame.Move{X: 1})}, {board: second, group: second.Group(samegame.Move{X: 1})}}
		want := map[samegame.Move]int{{X: 1}: 1, {X: 1, Y: 1}: 1, {X: 2, Y: 1}: 1, {X: 0}: 2, {X: 2}: 2}
		if got := removalOrder(b, steps); !maps.Equal(got, want) {
			t.Errorf("%s: the order is %v, want %v", name, got, want)
		}
	}
}

func TestAnswersAsText(t *testing.T) {
	domino := must(polyomino.ParsePiece("##"))
	shape := polyomino.Puzzle{Shape: must(polyomino.NewShape(3, 1, []bool{false, true, true})), Pieces: []polyomino.Piece{domino}}
	tiles := must(samegame.NewBoard([][]int{{0, 0, 0}}))
	for want, f := range map[string]Figure{
		"\n2 . .\n": twoLights(),
		"\n." + strings.Repeat(string(shape.Letters()), 2) + "\n": Packing(shape, []polyomino.Placement{{Cells: []polyomino.Cell{{X: 1}, {X: 2}}}}),
		"\n1. Column 2, row 1 from the bottom: 3 tiles, +1001\n":  SameGame(tiles, samegame.Standard(), []samegame.Move{{X: 1}}, true),
	} {
		if got := f.Text(words.English); !strings.HasSuffix(got, want) {
			t.Errorf("the text is %q, want it to end in %q", got, want)
		}
	}
}

func TestLargeBoardIsRefusedByItsLimit(t *testing.T) {
	_, err := Lights(lights.NewBoard(lights.Rules{Width: MaxSide + 1, Height: 1, Colors: 2}), nil, false).Render(SVG, Both, words.English)
	if err == nil || !strings.Contains(err.Error(), "100 cells") {
		t.Errorf("the error is %v", err)
	}
}
