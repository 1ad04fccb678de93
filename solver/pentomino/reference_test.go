package pentomino

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"hirameki/internal/shareddata"
)

// drawn makes a shape from rows of '#' and '.', split by white space.
func drawn(tb testing.TB, text string) Shape {
	tb.Helper()
	rows := strings.Fields(text)
	var cells []bool
	for _, r := range strings.Join(rows, "") {
		cells = append(cells, r == '#')
	}
	shape, err := NewShape(len(rows[0]), len(rows), cells)
	if err != nil {
		tb.Fatal(err)
	}
	return shape
}

func rectangle(tb testing.TB, width, height int) Shape {
	tb.Helper()
	return drawn(tb, strings.Repeat(strings.Repeat("#", width)+" ", height))
}

func referencePuzzle(tb testing.TB, name string) Puzzle {
	tb.Helper()
	return Puzzle{Shape: drawn(tb, string(shareddata.Read(tb, "pentomino/shapes/"+name+".txt"))), Pieces: All}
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
			p, want := referencePuzzle(t, row["shape"]), referenceCounts(t, row)
			if got, err := Count(t.Context(), p, Options{}); got != want || err != nil {
				t.Errorf("counted %v, %v; want %v", got, err, want)
			}
			if want.Distinct > 1100 {
				return // listing the largest too would double the time under -race
			}
			var listed int64
			err := Tilings(t.Context(), p, func([]Placement) bool { listed++; return true })
			if listed != want.Distinct || err != nil {
				t.Errorf("listed %d tilings, %v; want %d", listed, err, want.Distinct)
			}
		})
	}
}

func TestReferenceSubsets(t *testing.T) {
	listed := map[string]Counts{}
	for _, row := range shareddata.Table(t, "pentomino/subsets_5xN.tsv") {
		listed[row["n"]+row["pieces"]] = referenceCounts(t, row)
	}
	for set := Set(1); set <= All; set++ {
		if set.Len() < 3 {
			continue
		}
		key := strconv.Itoa(set.Len()) + set.String()
		got, err := Count(t.Context(), Puzzle{Shape: rectangle(t, set.Len(), 5), Pieces: set}, Options{Threads: 1})
		if got != listed[key] || err != nil {
			t.Errorf("%v: counted %v, %v; want %v", set, got, err, listed[key])
		}
		delete(listed, key)
	}
	if len(listed) != 0 {
		t.Errorf("rows never compared: %v", listed)
	}
}

func BenchmarkReferenceShapes(b *testing.B) {
	for _, row := range shareddata.Table(b, "pentomino/counts.tsv") {
		b.Run(row["shape"], func(b *testing.B) { benchmarkCount(b, referencePuzzle(b, row["shape"]), 1) })
	}
}

func benchmarkCount(b *testing.B, p Puzzle, threads int) {
	b.Helper()
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Count(b.Context(), p, Options{Threads: threads}); err != nil {
			b.Fatal(err)
		}
	}
}
