package boardimage_test

import (
	"image"
	"image/color"
	"image/draw"
	"reflect"
	"testing"

	"github.com/disintegration/imaging"

	"hirameki/internal/fakegame"
	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
)

func TestGamesThatMisleadAreReadExactly(t *testing.T) {
	for name, game := range map[string]struct {
		trial fakegame.Trial
		seed  uint64
	}{
		"a glow that looks like a third colour": {fakegame.Glow, 12},
		"a solution in dots":                    {fakegame.Hinted, 7},
		"a solution in a tint":                  {fakegame.Hinted, 4},
		"a last tile beyond empty columns":      {fakegame.Gaps, 4},
		"sockets that pass for unlit lights":    {fakegame.Gaps, 107},
		"shapes that pass for marks on lights":  {fakegame.Symbols, 107},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := fakegame.Draw(game.trial, game.seed)
			if r := read(t, p.Image, boardimage.Hints{}); judge(r, p) != exact || r.Game != p.Game {
				t.Errorf("read %v %s, want %v %s", r.Game, fakegame.Text(r.Rows()), p.Game, fakegame.Text(p.Rows))
			}
		})
	}
}

func TestThePixelsOfCoarseArtAreNoCells(t *testing.T) {
	const board, pitch = "011/101/010", 9
	art := imaging.New(40, 32, color.Black)
	for y, row := range parse(board) {
		for x, lit := range row {
			frame := image.Rect(0, 0, pitch-1, pitch-1).Add(image.Pt(3+x*pitch, 3+y*pitch))
			for inset, c := range []color.Color{color.White, color.Black, color.Gray{Y: uint8(255 * lit)}} {
				draw.Draw(art, frame.Inset(inset), image.NewUniform(c), image.Point{}, draw.Src)
			}
		}
	}
	if r := read(t, imaging.Resize(art, 360, 0, imaging.NearestNeighbor), boardimage.Hints{}); !reflect.DeepEqual(r.Rows(), parse(board)) {
		t.Errorf("read %s", fakegame.Text(r.Rows()))
	}
}

func TestAWholeBoardIsDoubtedWithItsReason(t *testing.T) {
	for _, c := range []struct{ board, want, reason string }{
		{"0110..2002/1001..0220/0100..2202/1101..0022", "0110/1001/0100/1101", "boardimage.doubtOtherBoard"},
		{"0110/1001/0100/..../1101/0010/1011", "0110/1001/0100", "boardimage.doubtOtherBoard"},
		{"01101/1.010/01.01/10.10/01101", "01101/12010/01201/10210/01101", "boardimage.doubtHoles"},
		{"111111/111111/111111", "000000/000000/000000", "boardimage.doubtOtherGame"},
	} {
		r := read(t, plain(c.board), boardimage.Hints{})
		if got := fakegame.Text(r.Rows()); got != c.want || r.Doubt.Message().Key() != c.reason || len(r.Doubtful()) != r.Size().X*r.Size().Y {
			t.Errorf("%s: read %s with the doubt %q, want %s with %s", c.board, got, r.Doubt, c.want, c.reason)
		}
	}
}

func TestANumberPuzzleIsDoubtfulIfItsGameIsGiven(t *testing.T) {
	if r := read(t, fakegame.Draw(fakegame.Numbers, 0).Image, boardimage.Hints{Game: new(puzzle.SameGame)}); r.Doubt == "" {
		t.Errorf("read %s with no doubt", fakegame.Text(r.Rows()))
	}
}

func TestWhichColorIsLit(t *testing.T) {
	white, yellow, navy := color.RGBA{255, 255, 255, 255}, color.RGBA{250, 220, 40, 255}, color.RGBA{10, 20, 130, 255}
	const board = "10110/01001/11010/00101/10011"
	for name, c := range map[string]struct {
		ground, unlit, lit color.RGBA
		unsettled          bool
	}{
		"dark and yellow":          {color.RGBA{A: 255}, off, yellow, false},
		"pale grey and yellow":     {white, color.RGBA{215, 215, 215, 255}, yellow, false},
		"blue and white, on blue":  {color.RGBA{50, 95, 205, 255}, blue, white, true},
		"navy and white, on black": {color.RGBA{A: 255}, navy, white, true},
		"dark and white, on grey":  {color.RGBA{225, 225, 225, 255}, off, white, true},
	} {
		img := imaging.AdjustFunc(plain(board), func(p color.NRGBA) color.NRGBA {
			return color.NRGBA(map[color.RGBA]color.RGBA{white: c.ground, off: c.unlit, red: c.lit}[color.RGBA(p)])
		})
		if r := read(t, img, boardimage.Hints{}); !reflect.DeepEqual(r.Rows(), parse(board)) || r.GoalUnsettled != c.unsettled {
			t.Errorf("%s: read %v, and GoalUnsettled is %v", name, r.Rows(), r.GoalUnsettled)
		}
	}
}
