package boardimage_test

import (
	"errors"
	"image"
	"image/draw"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hirameki/internal/fakegame"
	"hirameki/internal/shareddata"
	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
)

var trayTrials = []fakegame.Trial{fakegame.BeadPhoto, fakegame.PegPhoto, fakegame.BoxPhoto, fakegame.TrayDiagram}

func TestTraysWithTheirCornersAndSet(t *testing.T) {
	skipUnderRace(t)
	t.Parallel()
	const floor, slip = 90, .2 // percent; cells by which a hand may miss a corner
	var counts [3]int
	for _, trial := range trayTrials {
		for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
			p, hand := fakegame.Draw(trial, seed), rand.New(rand.NewPCG(seed, 0))
			pitch := math.Hypot(p.Corners[1][0]-p.Corners[0][0], p.Corners[1][1]-p.Corners[0][1]) / float64(len(p.Rows[0]))
			var corners [4]boardimage.Point
			for i, c := range p.Corners {
				corners[i] = boardimage.Point{X: c[0] + slip*pitch*(2*hand.Float64()-1), Y: c[1] + slip*pitch*(2*hand.Float64()-1)}
			}
			r, err := boardimage.NewPicture(p.Image).Read(t.Context(), boardimage.Hints{Corners: &corners, Set: p.Set})
			if err != nil {
				t.Fatal(err)
			}
			o := judge(r, p)
			if counts[o]++; o != exact {
				t.Logf("%s %d is %v: read %s, want %s", trial, seed, o, fakegame.Text(r.Rows()), fakegame.Text(p.Rows))
			}
		}
	}
	all := len(trayTrials) * int(*seeds)
	t.Logf("%d exact, %d doubted, %d wrong", counts[exact], counts[doubted], counts[wrong])
	if 100*counts[exact] < floor*all || 40*counts[wrong] > all {
		t.Error("that is below the floor")
	}
}

func TestATrayOfFewPiecesIsNoSameGame(t *testing.T) {
	picture, err := boardimage.Decode(shareddata.Read(t, "faults/tray.png"), boardimage.AppBytes)
	if err != nil {
		t.Fatal(err)
	}
	r, err := picture.Read(t.Context(), boardimage.Hints{})
	if got := text(t, r, err); r.Game != puzzle.Packing || got != "00011../0021.../.222..." || r.Sets[0] != "beads2" {
		t.Errorf("read %v %v %s", r.Games, r.Sets, got)
	}
}

func TestATrayIsDoubtedIfItIsPartlyHiddenOrOneOfTwo(t *testing.T) {
	skipUnderRace(t)
	t.Parallel()
	p := fakegame.Draw(fakegame.BeadPhoto, 2)
	r, err := boardimage.NewPicture(p.Image).Read(t.Context(), boardimage.Hints{})
	if err != nil || len(r.Doubtful()) > 0 {
		t.Fatalf("as it is: %v, %v", r.Doubtful(), err)
	}
	bounds := p.Image.Bounds()
	hidden, two := image.NewRGBA(bounds), image.NewRGBA(image.Rect(0, 0, 2*bounds.Dx(), bounds.Dy()))
	for _, into := range []*image.RGBA{hidden, two} {
		draw.Draw(into, bounds, p.Image, image.Point{}, draw.Src)
		draw.Draw(into, bounds.Add(image.Pt(bounds.Dx(), 0)), p.Image, image.Point{}, draw.Src)
	}
	from, to := r.ToPicture(boardimage.Point{X: 2, Y: 2}), r.ToPicture(boardimage.Point{X: 3, Y: 3})
	draw.Draw(hidden, image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y)), image.White, image.Point{}, draw.Src)
	for name, img := range map[string]image.Image{"hidden": hidden, "two": two} {
		got, err := boardimage.NewPicture(img).Read(t.Context(), boardimage.Hints{})
		isRight := name == "hidden" && slices.EqualFunc(got.Rows(), p.Rows, slices.Equal)
		if err != nil || got.Game != puzzle.Packing || len(got.Doubtful()) == 0 && !isRight {
			t.Errorf("%s: read %v %s with no doubt, %v", name, got.Games, fakegame.Text(got.Rows()), err)
		}
	}
}

func TestPackingTakesOnlyWholePieces(t *testing.T) {
	const e, peg, domino, straight = boardimage.Empty, boardimage.Peg, 1, 2
	p, err := boardimage.Packing("pegs", [][]int{{domino, domino, peg}, {straight, straight, straight}, {e, e, e}})
	if err != nil || len(p.Placed) != 2 || p.Shape.Area() != 8 || p.Validate() != nil {
		t.Errorf("got %+v, %v", p, err)
	}
	for key, rows := range map[string][][]int{
		"boardimage.pieceArea":  {{domino, e, e}, {e, e, e}},
		"boardimage.pieceShape": {{straight, straight, e}, {straight, e, e}},
	} {
		if _, err := boardimage.Packing("pegs", rows); !errors.Is(err, words.M(key)) {
			t.Errorf("%v: %v, want %s", rows, err, key)
		}
	}
}
