package boardimage_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"math"
	"reflect"
	"sync"
	"testing"

	"github.com/disintegration/imaging"

	"hirameki/internal/fakegame"
	"hirameki/internal/shareddata"
	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
)

var (
	seeds     = flag.Uint64("seeds", 1, "how many imaginary games TestImaginaryGames reads in each trial")
	firstSeed = flag.Uint64("first-seed", 0, "the first of their seeds")
)

// text returns a board as fakegame.Text does, or "" for none.
func text(t testing.TB, r boardimage.Reading, err error) string {
	t.Helper()
	if err != nil && words.Of(err).Key() != boardimage.NoBoard {
		t.Fatal(err)
	}
	return fakegame.Text(r.Rows())
}

func parse(board string) [][]int {
	rows := [][]int{nil}
	for _, symbol := range board {
		switch last := &rows[len(rows)-1]; symbol {
		case '/':
			rows = append(rows, nil)
		case '.':
			*last = append(*last, boardimage.Empty)
		default:
			*last = append(*last, int(symbol-'0'))
		}
	}
	return rows
}

func cornersOf(p fakegame.Picture) (corners [4]boardimage.Point) {
	for i, c := range p.Corners {
		corners[i] = boardimage.Point{X: c[0], Y: c[1]}
	}
	return corners
}

func apart(a, b boardimage.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func TestOtherPrograms(t *testing.T) {
	for i, row := range shareddata.Table(t, "pictures/truth.tsv") {
		if raceDetector && i%10 > 0 {
			continue
		}
		t.Run(row["file"], func(t *testing.T) {
			t.Parallel()
			picture, err := boardimage.Decode(shareddata.Read(t, "pictures/"+row["file"]), boardimage.AppBytes)
			if err != nil {
				t.Fatal(err)
			}
			r, err := picture.Read(t.Context(), boardimage.Hints{})
			if got, want := text(t, r, err), fakegame.Text(parse(row["board"])); got != want || err == nil && string(r.Game) != row["game"] {
				t.Errorf("read %v %s, want %s %s", r.Game, got, row["game"], want)
			}
		})
	}
}

func TestPartOfAPileIsNotTakenForLights(t *testing.T) {
	img, err := imaging.Decode(bytes.NewReader(shareddata.Read(t, "pictures/tatham-samegame-4.png")))
	if err != nil {
		t.Fatal(err)
	}
	want := fakegame.Text(read(t, img, boardimage.Hints{}).Rows())
	for _, quality := range []int{30, 40} {
		var file bytes.Buffer
		if err := imaging.Encode(&file, img, imaging.JPEG, imaging.JPEGQuality(quality)); err != nil {
			t.Fatal(err)
		}
		worn, err := imaging.Decode(&file)
		if err != nil {
			t.Fatal(err)
		}
		if got := fakegame.Text(read(t, worn, boardimage.Hints{}).Rows()); got != want {
			t.Errorf("at quality %d: read %s, want %s", quality, got, want)
		}
	}
}

// tally counts the readings of imaginary games.
type tally struct {
	sync.Mutex
	exact, all            int
	wrongCells, doubted   int // on misread boards of the right size
	rightCells, needless  int // on exact boards
	boards, boardsInDoubt int // that are exact
}

// add reports whether a reading is exact.
func (y *tally) add(r boardimage.Reading, want [][]int) bool {
	y.Lock()
	defer y.Unlock()
	if y.all++; fakegame.Text(r.Rows()) != fakegame.Text(want) {
		for _, cell := range misread(r, want) {
			if y.wrongCells++; cell.Doubtful {
				y.doubted++
			}
		}
		return false
	}
	if y.exact++; want != nil {
		doubts := len(r.Doubtful())
		y.rightCells, y.needless = y.rightCells+len(want)*len(want[0]), y.needless+doubts
		y.boards, y.boardsInDoubt = y.boards+1, y.boardsInDoubt+min(doubts, 1)
	}
	return true
}

func readImaginary(t *testing.T, trial fakegame.Trial, seed uint64) (got boardimage.Reading, want [][]int) {
	t.Helper()
	p := fakegame.Draw(trial, seed)
	hints := boardimage.Hints{Game: &p.Game}
	if p.Rows == nil {
		hints.Game = nil
	}
	r, err := boardimage.NewPicture(p.Image).Read(t.Context(), hints)
	text(t, r, err)
	return r, p.Rows
}

// With more seeds and -v, this gives the figures in docs/performance.md.
func TestImaginaryGames(t *testing.T) {
	t.Parallel()
	var y tally
	t.Cleanup(func() {
		t.Logf("on boards of the right size, %d of %d wrong cells are doubtful", y.doubted, y.wrongCells)
		t.Logf("on exact boards, %d of %d cells are doubtful, on %d of %d boards", y.needless, y.rightCells, y.boardsInDoubt, y.boards)
		if 100*y.exact < 80*y.all {
			t.Errorf("only %d of %d are exact", y.exact, y.all)
		}
	})
	trials := fakegame.Trials
	if raceDetector {
		trials = trials[:3]
	}
	for _, trial := range trials {
		t.Run(string(trial), func(t *testing.T) {
			t.Parallel()
			exact := 0
			for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
				if y.add(readImaginary(t, trial, seed)) {
					exact++
				} else {
					t.Logf("%s %d is misread", trial, seed)
				}
			}
			t.Logf("%s: %d of %d exact", trial, exact, *seeds)
		})
	}
}

func TestHardGames(t *testing.T) {
	for name, game := range map[string]struct {
		trial fakegame.Trial
		seed  uint64
	}{
		"discs and squares of one colour":     {fakegame.Symbols, 39},
		"a last tile of its shape":            {fakegame.Late, 55},
		"a few tiles among many sockets":      {fakegame.Late, 56},
		"few tiles that differ very little":   {fakegame.Late, 85},
		"the edges of a ragged pile":          {fakegame.OneColor, 4080},
		"tiles that pass for blocks of two":   {fakegame.OneColor, 4083},
		"background between two columns":      {fakegame.OneColor, 4012},
		"letters on tiles that are all alike": {fakegame.Symbols, 4058},
		"a selection of half its colour":      {fakegame.Selected, 4023},
		"lights with a gleam to one side":     {fakegame.Tilted, 4016},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if r, want := readImaginary(t, game.trial, game.seed); fakegame.Text(r.Rows()) != fakegame.Text(want) {
				t.Errorf("read %s, want %s", fakegame.Text(r.Rows()), fakegame.Text(want))
			}
		})
	}
}

func TestASelectionOnTopOfThePileIsReadOrDoubted(t *testing.T) {
	for _, seed := range []uint64{4005, 4014, 4018} {
		r, want := readImaginary(t, fakegame.Selected, seed)
		if r.Size() != image.Pt(len(want[0]), len(want)) {
			t.Errorf("seed %d: the size is %v", seed, r.Size())
		}
		for _, cell := range misread(r, want) {
			if !cell.Doubtful {
				t.Errorf("seed %d: a wrong cell is not doubtful: %+v", seed, cell)
			}
		}
	}
}

// misread returns the wrong cells of a reading that has the right size, once its
// colours are paired with the true ones, commonest first.
func misread(r boardimage.Reading, want [][]int) (wrong []boardimage.Cell) {
	if len(want) == 0 || len(r.Cells) != len(want) || len(r.Cells[0]) != len(want[0]) {
		return nil
	}
	var together [11][11]int // Empty comes first.
	for y, row := range r.Cells {
		for x, cell := range row {
			together[cell.Color+1][want[y][x]+1]++
		}
	}
	paired, taken := map[int]int{0: 0}, map[int]bool{0: true}
	for count := len(want) * len(want[0]); count > 0; count-- {
		for got, row := range together {
			for truth, n := range row {
				if _, done := paired[got]; n == count && !done && !taken[truth] {
					paired[got], taken[truth] = truth, true
				}
			}
		}
	}
	for y, row := range r.Cells {
		for x, cell := range row {
			if truth, ok := paired[cell.Color+1]; !ok || truth != want[y][x]+1 {
				wrong = append(wrong, cell)
			}
		}
	}
	return wrong
}

func TestCornersPlacedByHand(t *testing.T) {
	for seed := range uint64(4) {
		if raceDetector && seed > 0 {
			break
		}
		p := fakegame.Draw([]fakegame.Trial{fakegame.Plain, fakegame.Photo}[seed%2], seed)
		picture, corners, size := boardimage.NewPicture(p.Image), cornersOf(p), image.Pt(len(p.Rows[0]), len(p.Rows))
		slip := apart(corners[0], corners[1]) / float64(size.X) / 6
		corners[0].X, corners[2].Y, corners[3].X = corners[0].X+slip, corners[2].Y-slip, corners[3].X-slip
		for _, given := range []image.Point{size, {}} {
			r, err := picture.Read(t.Context(), boardimage.Hints{Game: &p.Game, Corners: &corners, Size: given})
			if got, want := text(t, r, err), fakegame.Text(p.Rows); got != want || r.Corners != corners {
				t.Errorf("seed %d, size %v: read %s, want %s", seed, given, got, want)
			}
		}
	}
}

func TestCornersAlwaysGiveABoard(t *testing.T) {
	picture := boardimage.NewPicture(imaging.New(40, 30, color.White))
	corners := [4]boardimage.Point{{X: -5, Y: -5}, {X: 40, Y: 2}, {X: 30, Y: 35}, {X: 0, Y: 20}}
	for _, game := range []puzzle.Kind{puzzle.Lights, puzzle.SameGame} {
		for _, size := range []image.Point{{1, 1}, {50, 2}, {}} {
			r, err := picture.Read(t.Context(), boardimage.Hints{Game: &game, Corners: &corners, Size: size})
			if err != nil || r.Game != game || size != (image.Point{}) && r.Size() != size {
				t.Errorf("%v of %v: %+v, %v", game, size, r, err)
			}
		}
	}
}

const side = 40

var (
	off, red, green, blue = color.RGBA{40, 40, 48, 255}, color.RGBA{230, 60, 60, 255}, color.RGBA{60, 200, 90, 255}, color.RGBA{70, 120, 240, 255}
	palette               = []color.RGBA{off, red, green, blue}
)

// plain draws a board in the palette, with a margin of one cell.
func plain(board string) *image.NRGBA {
	rows := parse(board)
	img := imaging.New((len(rows[0])+2)*side, (len(rows)+2)*side, color.White)
	for y, row := range rows {
		for x, c := range row {
			if c != boardimage.Empty {
				draw.Draw(img, image.Rect(0, 0, side, side).Inset(3).Add(image.Pt(x+1, y+1).Mul(side)), image.NewUniform(palette[c]), image.Point{}, draw.Src)
			}
		}
	}
	return img
}

func read(t *testing.T, img image.Image, hints boardimage.Hints) boardimage.Reading {
	t.Helper()
	r, err := boardimage.NewPicture(img).Read(t.Context(), hints)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestLightsAreNumberedFromOffRoundTheRainbow(t *testing.T) {
	const board = "31020/12301/03213/21030/30122"
	picture := boardimage.NewPicture(plain(board))
	r, err := picture.Read(t.Context(), boardimage.Hints{})
	if err != nil || r.Game != puzzle.Lights || !reflect.DeepEqual(r.Rows(), parse(board)) || len(r.Doubtful()) > 0 {
		t.Fatalf("read %+v, %v", r, err)
	}
	for i, c := range r.Colors {
		if sample := r.Rows()[c.Sample.Y][c.Sample.X]; c.RGBA != palette[i] || sample != i {
			t.Errorf("colour %d is %v and its sample has colour %d, want %v", i, c.RGBA, sample, palette[i])
		}
	}
}

func TestAHalfHiddenCellIsDoubtful(t *testing.T) {
	img := plain("10110/01001/11010/00101/10011")
	draw.Draw(img, image.Rect(3*side+3, 2*side+3, 3*side+side/2, 3*side-3), image.NewUniform(red), image.Point{}, draw.Src)
	r := read(t, img, boardimage.Hints{})
	if cell := r.Cells[1][2]; !reflect.DeepEqual(r.Doubtful(), []image.Point{{2, 1}}) || cell.Color+cell.Second != 1 {
		t.Errorf("doubtful: %v; the cell is %+v", r.Doubtful(), cell)
	}
}

func TestHintsOfSizeAndColors(t *testing.T) {
	const pile = "1..../23.2./13213/21321"
	game := puzzle.SameGame
	if r := read(t, plain(pile), boardimage.Hints{Game: &game, Size: image.Pt(6, 5)}); fakegame.Text(r.Rows()) != "....../0...../12.1../02102./10210." || r.Grid().Width() != 5 {
		t.Errorf("at 6x5: %v, whose grid is %q", r.Rows(), r.Grid().Rows)
	}
	const lone = "10110/01001/11210/00101/10011"
	for colors, want := range map[int]int{2: 2, 3: 3, 5: 3} {
		if r := read(t, plain(lone), boardimage.Hints{Colors: colors}); len(r.Colors) != want {
			t.Errorf("told of %d colours, it sees %d, want %d", colors, len(r.Colors), want)
		}
	}
}

func TestCellsAndPointsMapBothWays(t *testing.T) {
	p := fakegame.Draw(fakegame.Photo, 1)
	large := imaging.Resize(p.Image, 3*p.Image.Bounds().Dx(), 0, imaging.Linear) // past what is kept whole
	r := read(t, large, boardimage.Hints{})
	cell := apart(r.Corners[0], r.Corners[1]) / float64(r.Size().X)
	for i, want := range cornersOf(p) {
		if want.X, want.Y = 3*want.X, 3*want.Y; apart(r.Corners[i], want) > cell/6 {
			t.Errorf("corner %d is at %v, want %v", i, r.Corners[i], want)
		}
	}
	last := r.Size().Sub(image.Pt(1, 1))
	if got := r.CellCorners(last)[2]; apart(got, r.Corners[2]) > 1e-6 {
		t.Errorf("the last cell ends at %v, the board at %v", got, r.Corners[2])
	}
	onBoard := boardimage.Point{X: 2.25, Y: 1.75}
	if got, ok := r.CellAt(r.ToPicture(onBoard)); !ok || got != image.Pt(2, 1) || apart(r.ToBoard(r.ToPicture(onBoard)), onBoard) > 1e-9 {
		t.Errorf("%v is in cell %v", onBoard, got)
	}
	if _, ok := r.CellAt(r.ToPicture(boardimage.Point{X: -.1, Y: 1})); ok {
		t.Error("a point left of the board is in a cell")
	}
	var again boardimage.Reading
	if data, err := json.Marshal(r); err != nil || json.Unmarshal(data, &again) != nil || !reflect.DeepEqual(again, r) {
		t.Errorf("the reading does not survive JSON: %v", err)
	}
}

func TestReadingCanBeCancelled(t *testing.T) {
	p := fakegame.Draw(fakegame.Plain, 0)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, hints := range []boardimage.Hints{{}, {Corners: new(cornersOf(p))}} {
		if _, err := boardimage.NewPicture(p.Image).Read(ctx, hints); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}

func TestOddShapesHoldNoBoard(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {3, 2000}, {30_000, 2}, {9, 9}, {300, 200}} {
		_, err := boardimage.NewPicture(imaging.New(size.X, size.Y, red)).Read(t.Context(), boardimage.Hints{})
		if err == nil || words.Of(err).Key() != boardimage.NoBoard {
			t.Errorf("%v: %v", size, err)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	for _, trial := range []fakegame.Trial{fakegame.Plain, fakegame.Desktop, fakegame.Photo, fakegame.Boardless} {
		img := fakegame.Draw(trial, 1).Image
		b.Run(string(trial), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				r, err := boardimage.NewPicture(img).Read(b.Context(), boardimage.Hints{})
				text(b, r, err)
			}
		})
	}
}
