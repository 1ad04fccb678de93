package polyomino

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/fuse"
	"hirameki/internal/property"
	"hirameki/internal/shareddata"
)

const twelve = "FILNPTUVWXYZ"

// pentominoPuzzle has the pentominoes with those letters.
func pentominoPuzzle(shape Shape, letters string) Puzzle {
	p := Puzzle{Shape: shape, Flip: true}
	for _, letter := range letters {
		piece, _ := pentominoCalled(letter)
		p.Pieces = append(p.Pieces, piece)
	}
	return p
}

// fiveRows has the pentominoes whose bits are set, and a column for each.
func fiveRows(set int) (p Puzzle, letters string) {
	for i, letter := range twelve {
		if set>>i&1 != 0 {
			letters += string(letter)
		}
	}
	return pentominoPuzzle(rectangle(len(letters), 5), letters), letters
}

func referenceShape(tb testing.TB, name string) Puzzle {
	tb.Helper()
	rows := strings.Fields(string(shareddata.Read(tb, "pentomino/shapes/"+name+".txt")))
	return pentominoPuzzle(drawnShape(strings.Join(rows, "/")), twelve)
}

func referenceCounts(t *testing.T, row map[string]string) Counts {
	t.Helper()
	var counts Counts
	if _, err := fmt.Sscan(row["distinct"]+" "+row["raw"], &counts.Distinct, &counts.Total); err != nil {
		t.Fatal(err)
	}
	return counts
}

func TestReferenceShapes(t *testing.T) {
	for _, row := range shareddata.Table(t, "pentomino/counts.tsv") {
		t.Run(row["shape"], func(t *testing.T) {
			p, want := referenceShape(t, row["shape"]), referenceCounts(t, row)
			if got, err := Count(t.Context(), p, Options{}); got != want || err != nil {
				t.Errorf("counted %v, %v; want %v", got, err, want)
			}
			if want.Distinct > 1100 {
				return // listing the largest too would double the time under -race
			}
			var listed int64
			err := DistinctTilings(t.Context(), p, Options{}, func([]Placement) bool { listed++; return true })
			if listed != want.Distinct || err != nil {
				t.Errorf("listed %d tilings, %v; want %d", listed, err, want.Distinct)
			}
		})
	}
}

func TestReferenceSubsets(t *testing.T) {
	listed := map[string]Counts{}
	for _, row := range shareddata.Table(t, "pentomino/subsets_5xN.tsv") {
		listed[row["pieces"]] = referenceCounts(t, row)
	}
	for set := 1; set < 1<<len(twelve); set++ {
		p, letters := fiveRows(set)
		if len(letters) < 3 {
			continue
		}
		if got, err := Count(t.Context(), p, Options{Threads: 1}); got != listed[letters] || err != nil {
			t.Errorf("%s: counted %v, %v; want %v", letters, got, err, listed[letters])
		}
		delete(listed, letters)
	}
	if len(listed) != 0 {
		t.Errorf("rows never compared: %v", listed)
	}
}

// The distinct tilings are as David Goodger's Polyform Puzzler and Isomer Design publish them.
func TestPublishedPentominoCounts(t *testing.T) {
	rows := func(n int) string { return strings.Repeat("########/", n) }
	for distinct, shape := range map[int64]Shape{
		2: rectangle(20, 3), 1010: rectangle(12, 5), 2339: rectangle(10, 6),
		7: rectangle(5, 3), 107: rectangle(5, 5), 145: rectangle(10, 3),
		65:   drawnShape(rows(3) + "###..###/###..###/" + rows(3)),
		2170: drawnShape(".######./" + rows(6) + ".######."),
	} {
		if got, err := Count(t.Context(), pentominoPuzzle(shape, twelve), Options{}); got.Distinct != distinct || err != nil {
			t.Errorf("counted %v, %v; want %d distinct", got, err, distinct)
		}
	}
}

func TestSymmetricPentominoPuzzles(t *testing.T) {
	const square = "#####/#####/#####/#####/#####"
	cross := []Placement{{0, moved(pieces(".#./###/.#.")[0].Cells(), 1, 1)}}
	for name, c := range map[string]struct {
		shape, pieces string
		placed        []Placement
	}{
		"X alone":                  {".#./###/.#.", twelve, nil},
		"Z alone":                  {"##./.#./.##", twelve, nil},
		"a mirrored tiling":        {"###/###/###/.#./###/.#./.#.", twelve, nil},
		"a diagonal tiling":        {"###./###./####/..#.", twelve, nil},
		"two bars":                 {"#####/...../#####", twelve, nil},
		"two blocks":               {"#####.#####/#####.#####", twelve, nil},
		"a pinwheel":               {".#..../.#####/.#..#./.#..#./#####./....#.", twelve, nil},
		"no X and no spare":        {square, "ILPTV", nil},
		"no asymmetric piece":      {square, "ITUVWXZ", nil},
		"X fixed in the centre":    {square, "XFILNPTUVWYZ", cross},
		"X central with no spare":  {square, "XFLPU", cross},
		"I fixed along the mirror": {square, "IFLNPTUVWXYZ", []Placement{{0, pieces("#/#/#/#/#")[0].Cells()}}},
	} {
		t.Run(name, func(t *testing.T) {
			agreeWithBruteForce(t.Context(), t, pentominoPuzzle(drawnShape(c.shape), c.pieces).withPlaced(c.placed...))
		})
	}
}

func TestAStoppedCountIsALowerBound(t *testing.T) {
	for _, threads := range []int{1, 2} {
		got, err := Count(fuse.New(50), setPuzzle("pentominoes", 10, 6), Options{Threads: threads})
		if !errors.Is(err, context.Canceled) || got.Distinct == 0 || got.Distinct >= 2339 || got.Total != 4*got.Distinct {
			t.Errorf("%d threads: a stopped count gives %v, %v", threads, got, err)
		}
	}
}

// plainOptions lists the ways to cover the first empty cell by columns, or none
// if a region's size is no multiple of five.
func plainOptions(p Puzzle) (options []Placement) {
	columnOrder := func(a, b Cell) int { return cmp.Or(a.X-b.X, a.Y-b.Y) }
	free := map[Cell]bool{}
	for _, c := range shapeCells(p.Uncovered()) {
		free[c] = true
	}
	unseen := maps.Clone(free)
	var flood func(c Cell) int
	flood = func(c Cell) int {
		if !unseen[c] {
			return 0
		}
		delete(unseen, c)
		return 1 + flood(Cell{c.X + 1, c.Y, 0}) + flood(Cell{c.X - 1, c.Y, 0}) + flood(Cell{c.X, c.Y + 1, 0}) + flood(Cell{c.X, c.Y - 1, 0})
	}
	cells := slices.SortedFunc(maps.Keys(free), columnOrder)
	if slices.ContainsFunc(cells, func(c Cell) bool { return flood(c)%5 != 0 }) {
		return nil
	}
	for i, piece := range p.Pieces {
		if slices.ContainsFunc(p.Placed, func(placed Placement) bool { return placed.Piece == i }) {
			continue
		}
		for _, form := range bruteForms(piece.Cells(), true) {
			anchor := slices.MinFunc(form, columnOrder)
			if at := moved(form, cells[0].X-anchor.X, cells[0].Y-anchor.Y); !slices.ContainsFunc(at, func(c Cell) bool { return !free[c] }) {
				options = append(options, Placement{i, at})
			}
		}
	}
	return options
}

// follow checks that the trace tries exactly the plain options of a position,
// and all that follows from them. It returns the frame after those.
func follow(t *rapid.T, trace *Trace, p Puzzle) Frame {
	frame := trace.Next()
	if p.Solved() {
		if frame.Op != Solved {
			t.Fatalf("a full board gives %v", frame)
		}
		return trace.Next()
	}
	for options := plainOptions(p); len(options) > 0; frame = trace.Next() {
		i := slices.IndexFunc(options, func(o Placement) bool { return fmt.Sprint(o) == fmt.Sprint(frame.Placement) })
		if frame.Op != Place || i < 0 || frame.Placement.Piece != options[0].Piece {
			t.Fatalf("got %v, want to place one of %v", frame, options)
		}
		got := follow(t, trace, p.withPlaced(append(slices.Clip(p.Placed), options[i])...))
		if want := (Frame{Remove, options[i]}); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("got %v, want %v", got, want)
		}
		options = slices.Delete(options, i, i+1)
	}
	return frame
}

func TestTraceIsThePlainSearch(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		height := rapid.IntRange(2, 4).Draw(t, "height")
		p := pentominoPuzzle(rectangle(5, height), string(rapid.Permutation([]rune(twelve)).Draw(t, "pieces")[:height+1]))
		if last := follow(t, mustTrace(t, p, TraceOptions{}), p); last.Op != Exhausted {
			t.Fatalf("the search ends with %v", last)
		}
	})
}

func TestSkipIsStepping(t *testing.T) {
	stepped := mustTrace(t, setPuzzle("pentominoes", 20, 3), TraceOptions{})
	skipped, stops := stepped.Clone(), 0
	for op := Place; op != Exhausted; {
		if op = stepped.Next().Op; op == Place || op == Remove {
			continue
		}
		_, err := skipped.Skip(fuse.New(1))
		for ; errors.Is(err, context.Canceled); stops++ {
			_, err = skipped.Skip(fuse.New(1))
		}
		if snapshot(skipped) != snapshot(stepped) {
			t.Fatalf("skipped to %s, stepped to %s", snapshot(skipped), snapshot(stepped))
		}
	}
	if stepped.Found() != 8 || stops == 0 {
		t.Errorf("met %d tilings, want 8; was stopped %d times", stepped.Found(), stops)
	}
}

func TestTraceAllocatesNothing(t *testing.T) {
	trace := mustTrace(t, setPuzzle("pentominoes", 12, 5), TraceOptions{})
	allocations := testing.AllocsPerRun(10, func() {
		for range 1000 {
			trace.Next()
		}
	})
	if allocations != 0 {
		t.Errorf("1000 frames allocate %v times", allocations)
	}
}

// On a board this wide, a piece reaches past the cells that the sieve sees.
func TestTraceMeetsEveryTilingOfAWideBoard(t *testing.T) {
	p := pentominoPuzzle(drawnShape("########/########/########/###..###/###..###/########/########/########"), "XFILNPTUVWYZ")
	p.Placed = []Placement{{0, moved(p.Pieces[0].Cells(), 5, 1)}}
	trace := mustTrace(t, p, TraceOptions{})
	for trace.Next().Op != Exhausted {
		continue
	}
	if want, err := Count(t.Context(), p, Options{}); trace.Found() != want.Total || want.Total == 0 || err != nil {
		t.Errorf("met %d tilings, counted %v, %v", trace.Found(), want, err)
	}
}
