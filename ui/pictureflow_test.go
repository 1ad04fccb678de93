package ui

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"

	"hirameki/model/boardimage"
	"hirameki/model/scan"
)

// screenshot draws a board as another program might, from rows of digits. Its
// cells are 50 pixels, and begin at (100, 100).
func screenshot(tb testing.TB, board string) []byte {
	colors := map[rune]color.RGBA{'0': {30, 30, 50, 255}, '1': {250, 220, 60, 255}, '2': {220, 60, 60, 255}, '3': {60, 120, 230, 255}}
	rows := strings.Split(board, "/")
	img := image.NewRGBA(image.Rect(0, 0, 200+50*len(rows[0]), 200+50*len(rows)))
	draw.Draw(img, img.Rect, image.NewUniform(color.Gray{Y: 150}), image.Point{}, draw.Src)
	for y, row := range rows {
		for x, digit := range row {
			if c, ok := colors[digit]; ok {
				draw.Draw(img, image.Rect(0, 0, 50, 50).Add(image.Pt(100+50*x, 100+50*y)).Inset(3), image.NewUniform(c), image.Point{}, draw.Src)
			}
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func (p *player) bring(file []byte) {
	p.tb.Helper()
	want(p, "the error", p.app.Open(file, nil), nil)
	p.settle()
}

const twoPresses = "11000/10000/00010/00111/00010"

func (p *player) reading() scan.State { return stored(p, "picture", scan.Restore).State() }

func TestAPictureIsAnsweredInTwoTaps(t *testing.T) {
	p := play(t, "")
	p.window.Resize(phone)
	p.bring(screenshot(t, twoPresses))
	p.wantStatus("5×5, 2 colours")
	p.shot("picture-check")
	p.tap("Looks right")
	want(p, "the screen", p.env.Settings.Screen, "solver")
	want(p, "the board", p.copy(), "lights1-5x5-c2-"+strings.ReplaceAll(twoPresses, "/", ""))
	p.tap("Solve")
	p.wantStatus("Shortest: 2 moves")
	p.shot("picture-answer")
	p.goTo("picture")
	p.wantStatus("Bring a picture")
	p.undo()
	p.wantStatus("5×5, 2 colours")
}

func TestATapOnAReadingNeverMakesAHoleUnasked(t *testing.T) {
	p := play(t, "")
	p.bring(screenshot(t, twoPresses))
	for _, class := range []int{0, 1, 0} {
		p.tapCell(0, 0)
		want(p, "the mended cell", p.reading().Rows()[0][0], class)
	}
	p.tap("No cell")
	p.tapCell(0, 0)
	want(p, "the erased cell", p.reading().Rows()[0][0], boardimage.Empty)
}

func TestMendsOutlastUndoAnotherReadingAndAReload(t *testing.T) {
	p := play(t, "")
	p.bring(screenshot(t, twoPresses))
	p.tapCell(4, 0)
	p.tapCell(3, 0)
	p.undo()
	mended := fmt.Sprint(p.reading().Rows())
	want(p, "the first row", mended[:12], "[[1 1 0 0 1]")
	for _, steps := range [][]string{{"Corners", "Read it"}, {"Corners", "Corner left", "Read it"}, {"Corners", "Corner up", "Cancel"}} {
		p.tap(steps...)
		want(p, fmt.Sprint("after ", steps), fmt.Sprint(p.reading().Rows()), mended)
	}
	p.reload()
	p.tap("colour B", "Looks right")
	want(p, "the board, with the other goal", p.copy()[:20], "lights1-5x5-c2-00110")
}

func TestAPictureWithNoBoardIsNoDeadEnd(t *testing.T) {
	p := play(t, "solver")
	p.paste("110\n100\n000")
	p.tap("Solve")
	answer := p.status()
	var blank bytes.Buffer
	want(p, "the error", png.Encode(&blank, image.NewGray(image.Rect(0, 0, 300, 200))), nil)
	p.bring(blank.Bytes())
	p.wantStatus("No board was found")
	p.tap("Back")
	want(p, "the answer", p.status(), answer)
}

func TestAFileChosenAsAPictureIsRefusedAsOne(t *testing.T) {
	p := play(t, "picture")
	for file, cause := range map[string]string{"%PDF-1.7\n": "PDF", "II*\x00\x08\x00\x00\x00": "TIFF", "": "empty"} {
		_ = p.app.open([]byte(file), nil, true)
		p.settle()
		p.wantStatus("Bring a picture", cause)
	}
}

// The fixture's board had one of its two presses made.
func TestTheAnswerToAVersion2PictureGoesOnInTheSolver(t *testing.T) {
	p := openFixture(t, "saves-v2")
	for range 2 {
		want(p, "the screen", p.env.Settings.Screen, "solver")
		p.tap("Next move")
		p.need("New puzzle")
		p.undo()
		p.reload()
	}
}
