package polyomino

import (
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"hirameki/internal/property"
)

func TestOrientations(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		p := puzzles(16).Draw(t, "puzzle")
		piece := p.Pieces[0]
		got := piece.Orientations(p.Flip)
		if !slices.Equal(got[0], piece.Cells()) || !slices.Equal(must(ParsePiece(piece.String())).Cells(), piece.Cells()) {
			t.Fatalf("%v first lies as %v", piece, got[0])
		}
		slices.SortFunc(got, func(a, b []Cell) int { return slices.CompareFunc(a, b, readingOrder) })
		if want := bruteForms(piece.Cells(), p.Flip); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%v lies as %v, want %v", piece, got, want)
		}
	})
}

func TestBadPieces(t *testing.T) {
	for drawing, want := range map[string]string{
		"": "at least one", "#./.#": "join", "#" + strings.Repeat(".", 100) + "#": "join", "#o": "no place", strings.Repeat("#", 33): "limit of 32",
	} {
		if _, err := ParsePiece(drawing); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", drawing, err)
		}
	}
	if _, err := NewPiece([]Cell{{0, 0, 0}, {1, 0, 0}, {0, 0, 0}}); err == nil {
		t.Error("a cell may be given twice")
	}
}

func TestInvalidPuzzles(t *testing.T) {
	p := Puzzle{Shape: rectangle(3, 3), Pieces: pieces("#./#./## ##")}
	domino := Placement{1, []Cell{{0, 0, 0}, {1, 0, 0}}}
	for want, bad := range map[string]Puzzle{
		"limit of 256": {Pieces: pieces("257*#")},
		"no cells":     {Pieces: []Piece{{}}},
		"puzzle has 2": p.withPlaced(Placement{Piece: 2}),
		"twice":        p.withPlaced(domino, domino),
		"outside":      p.withPlaced(Placement{1, []Cell{{2, 0, 0}, {3, 0, 0}}}),
		"its form":     p.withPlaced(Placement{1, []Cell{{0, 0, 0}, {0, 0, 0}}}),
		"flipped":      p.withPlaced(Placement{0, []Cell{{1, 0, 0}, {1, 1, 0}, {1, 2, 0}, {0, 2, 0}}}),
		"overlaps":     p.withPlaced(domino, Placement{0, []Cell{{0, 0, 0}, {0, 1, 0}, {0, 2, 0}, {1, 2, 0}}}),
	} {
		if _, _, err := Solve(t.Context(), bad, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestObstacles(t *testing.T) {
	for _, c := range []struct {
		puzzle Puzzle
		kind   ObstacleKind
		cells  int
	}{
		{Puzzle{Pieces: pieces("#")}, NoCells, 0},
		{Puzzle{Shape: rectangle(3, 1), Pieces: pieces("##")}, TooFewPieces, 0},
		{Puzzle{Shape: rectangle(3, 1), Pieces: pieces("2*##"), Loose: true}, TooManyPieces, 0},
		{Puzzle{Shape: rectangle(3, 2), Pieces: pieces("#### #####")}, AreaMismatch, 0},
		{Puzzle{Shape: drawnShape("####.#"), Pieces: pieces("## ###")}, RegionMismatch, 1},
		{Puzzle{Shape: drawnShape("###.###.#"), Pieces: pieces("3*##"), Loose: true}, RegionMismatch, 4},
		{Puzzle{Shape: rectangle(3, 2), Pieces: pieces("## ####")}, PieceTooBig, 0},
		{Puzzle{Shape: drawnShape("######/##"), Pieces: pieces("2*##/##")}, CellUnreachable, 1},
		{Puzzle{Shape: rectangle(8, 8).Without(Cell{0, 0, 0}, Cell{7, 7, 0}), Pieces: pieces("32*##")}, Checkerboard, 30},
		{Puzzle{Shape: rectangle(10, 10), Pieces: pieces("25*###/.#.")}, Checkerboard, 50},
		{Puzzle{Shape: rectangle(10, 10), Pieces: pieces("25*###/#"), Flip: true}, Stripes, 50},
	} {
		if o, found := c.puzzle.Obstacle(); !found || o.Kind != c.kind || len(o.Cells) != c.cells {
			t.Errorf("%v: got %+v, %v; want kind %d", c.puzzle.Pieces, o, found, c.kind)
		}
	}
}

func TestLetters(t *testing.T) {
	for name, want := range map[string]string{
		"pentominoes": "FILNPTUVWXYZ", "one-sided": "FILNPTUVWXYZflnpyz", "tetrominoes": "IOTLJSZ",
		"calendar": "LNPUVYZA", "beads": "LNPUVWXYIOlA", "box": "FILNPTUVWXYZABCDEGHJ",
		"beads2": "FLNPUVWYlTSA", "weekday": "LNPTUVZIlS", "pegs": "ABCDIOTSL", "soma": "ALTSBCD",
	} {
		if got := string(must(SetNamed(name)).Puzzle(Shape{}).Letters()); got != want {
			t.Errorf("%s has the letters %s, want %s", name, got, want)
		}
	}
	most := Puzzle{Pieces: pieces("256*#")}.Letters()
	if slices.Sort(most); most[0] == 0 || len(slices.Compact(most)) != MaxPieces || !norm.NFKC.IsNormalString(alphabet) {
		t.Errorf("the letters are %q", string(most))
	}
}

func TestCalendar(t *testing.T) {
	p, err := Calendar(time.December, 31)
	if err != nil || p.Shape.Area() != 41 || p.Shape.Has(5, 1) || p.Shape.Has(2, 6) {
		t.Errorf("31 December is %v, %v", p.Shape, err)
	}
	for _, date := range [][2]int{{2, 30}, {0, 1}, {13, 1}, {1, 0}, {4, 31}} {
		if _, err := Calendar(time.Month(date[0]), date[1]); err == nil {
			t.Errorf("%v is a date", date)
		}
	}
}

func TestWeekdayCalendar(t *testing.T) {
	set := must(SetNamed("weekday"))
	p := set.OnDate(time.Date(2027, time.April, 8, 0, 0, 0, 0, time.UTC))
	if p.Shape.Area() != 47 || p.Shape.Has(3, 0) || p.Shape.Has(0, 3) || p.Shape.Has(4, 7) || set.Labels[Cell{4, 7, 0}] != (Label{Weekday: time.Thursday}) {
		t.Errorf("Thursday 8 April is %v", p.Shape)
	}
	if got, err := Count(t.Context(), p, Options{}); got.Total != 1228 || err != nil {
		t.Errorf("counted %v, %v", got, err)
	}
}

func TestShapeLimits(t *testing.T) {
	largest := must(Rectangle(MaxSide, MaxSide))
	if largest.Area() != 4096 || !largest.Has(63, 63) || largest.Has(64, 0) || largest.Has(0, -1) || largest.Contains(Cell{Z: 1}) {
		t.Errorf("the largest rectangle has area %d", largest.Area())
	}
	errorOf := func(_ Shape, err error) error { return err }
	for want, err := range map[string]error{
		"limit of 64x64": errorOf(Rectangle(65, 1)),
		"negative":       errorOf(NewShape(-1, -1, []bool{true})),
		"needs 4 cells":  errorOf(NewShape(2, 2, []bool{true})),
		"limit of 512":   errorOf(Box(9, 8, 8)),
		"650 cells":      errorOf(SquarePyramid(12)),
		"2 layers":       errorOf(Squares.ParseShape("#|#")),
		"0,0,1 is out":   errorOf(Cubes.NewShape(1, 1, 1, []Cell{{Z: 1}})),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
