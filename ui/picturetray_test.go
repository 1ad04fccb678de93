package ui

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hirameki/internal/fakegame"
	"hirameki/model/boardimage"
)

func pngFile(p *player, img image.Image) []byte {
	var file bytes.Buffer
	want(p, "the error", png.Encode(&file, img), nil)
	return file.Bytes()
}

// trayDiagram draws beads as a booklet might, a colour for each letter. Its cells are
// 40 pixels, and begin at (40, 40).
func trayDiagram(tiling string) image.Image {
	colors := map[byte]color.RGBA{'#': {70, 70, 70, 255}, 'L': {0, 240, 240, 255}, 'P': {120, 90, 0, 255}, 'U': {255, 0, 255, 255}, 'X': {0, 255, 0, 255}}
	rows := strings.Split(tiling, "/")
	img := image.NewRGBA(image.Rect(0, 0, 80+40*len(rows[0]), 80+40*len(rows)))
	for i := range len(img.Pix) / 4 {
		x, y := i%img.Rect.Dx()-40, i/img.Rect.Dx()-40
		img.SetRGBA(x+40, y+40, color.RGBA{15, 15, 15, 255})
		if dx, dy := x%40-20, y%40-20; x >= 0 && y >= 0 && x < 40*len(rows[0]) && y < 40*len(rows) && dx*dx+dy*dy < 18*18 {
			img.SetRGBA(x+40, y+40, colors[rows[y/40][x/40]])
		}
	}
	return img
}

const (
	trayOfEitherSet = "LLLLPP#####/LUUUPP#####/#U#UP######/###########/###########"
	trayWithTheX    = "LLLLPP#####/LUUUPP#####/#UXUP######/#XXX#######/##X########"
)

func TestAPhotoOfATrayGetsAHintInTwoTaps(t *testing.T) {
	p := play(t, "")
	p.window.Resize(phone)
	photo := fakegame.Draw(fakegame.BeadPhoto, 1)
	p.bring(pngFile(p, photo.Image))
	want(p, "the reading", fmt.Sprint(p.reading().Rows()), fmt.Sprint(photo.Rows))
	down := slices.Compact(slices.Sorted(slices.Values(slices.Concat(photo.Rows...))))[1:]
	seen, _ := p.reading().PieceColor(down[0])
	p.wantStatus(fmt.Sprint(len(down), " pieces down"))
	p.shot("tray-check")
	p.tap("Looks right", "One hint")
	p.shot("tray-hint")
	want(p, "the pieces down", len(p.packing().Puzzle.Placed), len(down)+1)
	want(p, "an answer is shown", p.packing().Answer != nil, false)
	p.reload()
	kept, _ := p.packingSolve().Color(p.packing().Puzzle, p.packing().Set, down[0])
	want(p, "a piece's colour", kept, seen)
}

func TestATrayThatIsNotWholePiecesIsRefusedUntilItIsMended(t *testing.T) {
	p := play(t, "")
	p.window.Resize(phone)
	p.bring(pngFile(p, trayDiagram(trayWithTheX)))
	p.wantStatus("11×5, 4 pieces down")
	p.tapCell(2, 4)
	p.shot("tray-mark")
	p.tap("Nothing")
	p.wantStatus("Cells marked X: 4. That piece has 5.")
	want(p, "it can be confirmed", p.need("Looks right").Disabled, true)
	p.tapCell(4, 3)
	p.tap("piece X")
	p.wantStatus("not in the shape")
	p.undo()
	p.tapCell(10, 4)
	p.tap("A peg")
	p.reload()
	p.shot("tray-reloaded")
	want(p, "the last row", fmt.Sprint(p.reading().Rows()[4][2], p.reading().Rows()[4][10]), fmt.Sprint(boardimage.Empty, boardimage.Peg))
	p.choose("Game", "SameGame")
	p.wantStatus("Bring it again")
	p.tapCell(2, 4)
	p.tap("piece X", "Looks right")
	want(p, "the pieces down", len(p.packing().Puzzle.Placed), 4)
	want(p, "the cells", p.packing().Puzzle.Shape.Area(), 54)
}

func TestTheSetIsAskedForWhereTheTrayDoesNotShowIt(t *testing.T) {
	p := play(t, "")
	p.window.Resize(fyne.NewSize(320, 640))
	p.bring(pngFile(p, trayDiagram(trayOfEitherSet)))
	p.wantStatus("Which pieces are yours?")
	p.shot("tray-set")
	want(p, "it can be confirmed", p.need("Looks right").Disabled, true)
	p.tap("Beads, with the F")
	p.wantStatus("3 pieces down")
	p.reload()
	want(p, "the set", p.reading().Set.Name, "beads2")
	p.tap("Pieces: Beads, with the F")
	p.shot("tray-sets")
	p.tap("Beads, with the X", "Looks right")
	want(p, "the set in Packing", strings.Contains(p.copy(), "beads-"), true)
}

func TestATrayCanBeFramedByHand(t *testing.T) {
	p := play(t, "")
	p.window.Resize(phone)
	p.bring(pngFile(p, image.NewGray(image.Rect(0, 0, 300, 200))))
	p.wantStatus("No board was found")
	p.tap("Game: Work it out")
	p.shot("tray-expect")
	p.tap("Beads, with the F")
	p.shot("tray-frame")
	p.tap("Read it")
	p.wantStatus("11×5, 0 pieces down")
	want(p, "the set", p.reading().Set.Name, "beads2")
}
