package ui

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hirameki/model/puzzleid"
	pictureplay "hirameki/model/scan"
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

func (p *player) followed() *pictureplay.Game { return stored(p, "picture", pictureplay.Restore) }

const twoPresses = "11000/10000/00010/00111/00010"

func TestPictureIsAnsweredInTwoTapsAndOnlyItsBoardIsKept(t *testing.T) {
	p := play(t, "")
	p.window.Resize(phone)
	p.bring(screenshot(t, twoPresses))
	p.wantTidy("the reading")
	p.tap("Looks right")
	p.wantTidy("the rules")
	p.tap("Solve")
	p.wantTidy("the answer")
	p.wantStatus("Shortest: 2 moves")
	want(p, "the board", p.copy(), "lights1-5x5-c2-"+strings.ReplaceAll(twoPresses, "/", ""))
	p.tapCell(0, 0)
	p.tapCell(4, 0)
	p.wantStatus("2 moves to go")
	p.undo()
	p.reopen()
	p.wantStatus("1 move to go")
	p.tapCell(3, 3)
	p.wantStatus("Solved!")
	save, err := os.ReadFile(filepath.Join(p.options.DataDir, "picture.json"))
	want(p, "the save is too small to hold a picture", err == nil && len(save) < 500, true)
}

func TestPictureIsMendedAndGivenAnotherGoal(t *testing.T) {
	p := play(t, "")
	p.bring(screenshot(t, "11000/10000/00010/00111/00011"))
	p.tap("Looks right", "Solve")
	p.wantStatus("No solution as read")
	p.tap("Check the board")
	p.tapCell(4, 4) // lit, then no light at all
	p.tapCell(4, 4)
	p.tap("Looks right", "Solve")
	p.wantStatus("Shortest: 2 moves")
	p.tap("Change the rules", "colour 2", "Solve")
	want(p, "the board, with the lit colour for its goal", puzzleid.Lights(p.followed().State().Lights), "lights1-5x5-c2-0011101111111011100011101")
}

func TestSameGameFromAPictureEarnsWhatItPromises(t *testing.T) {
	p := play(t, "")
	p.bring(screenshot(t, "1123312/1223312/2213311/2111233"))
	p.choose("Game", "SameGame")
	p.settle()
	p.tap("Looks right")
	p.choose("Whose scoring?", "Jawbreaker")
	p.tap("Solve")
	p.wantStatus("Best possible")
	first := p.followed().State()
	for !p.followed().State().Over() {
		p.tap("Next move")
	}
	want(p, "the score", p.followed().State().Score, first.Promised)
	want(p, "the rules", first.Rules.Name(), "jawbreaker")
	id := p.copy()
	p.tap("Play it freely")
	want(p, "the screen and its board", p.env.Settings.Screen+p.copy(), "samegame"+id)
}

func TestPictureWithNoBoardIsNoDeadEnd(t *testing.T) {
	p := play(t, "")
	p.window.Resize(phone)
	p.bring(screenshot(t, "...../...../...../...../....."))
	p.wantStatus("No board was found")
	p.wantTidy("the corners")
	board := p.view.Page().Board
	to := board.Middle(image.Pt(2, 0)).AddXY(20, 15)
	p.pause()
	tapAt(board, to)
	if d := board.Middle(image.Pt(2, 0)).Subtract(to); d.X*d.X+d.Y*d.Y > 4 {
		t.Errorf("the nearest corner stopped %v from the tap", d)
	}
	p.keys(fyne.KeyReturn)
	p.wantStatus("5×5")
}

func TestDamagedPictureLeavesTheAnswerAlone(t *testing.T) {
	p := play(t, "")
	file := screenshot(t, twoPresses)
	p.bring(file)
	p.tap("Looks right", "Solve")
	p.bring(file[:len(file)/2])
	p.wantStatus("Shortest: 2 moves", "damaged")
}

func TestPictureWithNoSolutionIsOfferedAnotherOrderOfColours(t *testing.T) {
	p := play(t, "")
	p.bring(screenshot(t, "00003/00331/12131/23211/22222"))
	p.tap("Looks right", "Solve")
	for range 6 { // Of the six orders, some have no solution under any goal.
		if strings.Contains(p.status(), "if the colours go") {
			break
		} else if p.find("Change the rules") != nil {
			p.tap("Change the rules")
		}
		p.tap("Change the order of the colours", "Solve")
	}
	p.wantStatus("No solution as read", "if the colours go")
	p.tap("Change and solve")
	p.wantStatus("Shortest")
}

func TestPlacingCornersCanBeLeft(t *testing.T) {
	p := play(t, "")
	p.window.Resize(phone)
	p.bring(screenshot(t, "...../...../...../...../....."))
	p.need("New picture")
	p.bring(screenshot(t, "11000/10000/00010/00111/00011"))
	p.tapCell(4, 4)
	p.tapCell(4, 4)
	p.tap("Corners and size", "Corner left")
	p.wantTidy("the corners")
	p.tap("Cancel", "Looks right", "Solve")
	p.wantStatus("Shortest: 2 moves") // The mended light was kept.
}
