package polyomino

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"hirameki/internal/shareddata"
)

func drawnShape(drawing string) Shape { return must(Squares.ParseShape(drawing)) }

func rectangle(width, height int) Shape {
	return drawnShape(strings.Repeat(strings.Repeat("#", width)+"/", height))
}

// pieces reads drawings split by spaces. "3*##" is three dominoes.
func pieces(text string) []Piece {
	var all []Piece
	for word := range strings.FieldsSeq(text) {
		copies := 1
		if n, drawing, ok := strings.Cut(word, "*"); ok {
			copies, _ = strconv.Atoi(n)
			word = drawing
		}
		for range copies {
			all = append(all, must(ParsePiece(word)))
		}
	}
	return all
}

func setPuzzle(name string, width, height int) Puzzle {
	return must(SetNamed(name)).Puzzle(rectangle(width, height))
}

func referencePuzzle(row map[string]string) Puzzle {
	return Puzzle{Shape: drawnShape(row["shape"]), Pieces: pieces(row["pieces"]), Flip: row["flip"] == "1", Loose: row["loose"] == "1"}
}

func TestReferenceCounts(t *testing.T) {
	for _, row := range shareddata.Table(t, "packing/counts.tsv") {
		p := referencePuzzle(row)
		got, err := Count(t.Context(), p, Options{})
		if fmt.Sprint(got.Total) != row["total"] || err != nil {
			t.Errorf("%s: counted %v, %v; want %s", row["name"], got, err, row["total"])
		}
		if _, ok, err := Solve(t.Context(), p, Options{}); ok != (got.Total > 0) || err != nil {
			t.Errorf("%s: Solve gives %v, %v", row["name"], ok, err)
		}
	}
}

func TestReferenceCalendar(t *testing.T) {
	for _, row := range shareddata.Table(t, "packing/calendar.tsv") {
		date, err := time.Parse("01-02", row["date"])
		if err != nil {
			t.Fatal(err)
		}
		p, err := Calendar(date.Month(), date.Day())
		if err != nil {
			t.Fatal(err)
		}
		if got, err := Count(t.Context(), p, Options{}); fmt.Sprint(got.Total) != row["total"] || err != nil {
			t.Errorf("%s: counted %v, %v; want %s", row["date"], got, err, row["total"])
		}
	}
}

// The counts are those of Polyform Puzzler, and OEIS A004003 for dominoes.
func TestPublishedCounts(t *testing.T) {
	for name, c := range map[string]struct {
		puzzle Puzzle
		want   Counts
	}{
		"pentominoes":     {setPuzzle("pentominoes", 15, 4), Counts{368, 1472}},
		"one-sided":       {setPuzzle("one-sided", 30, 3), Counts{46, 184}},
		"dominoes on 4×4": {Puzzle{Shape: rectangle(4, 4), Pieces: pieces("8*##")}, Counts{9, 36}},
	} {
		if got, err := Count(t.Context(), c.puzzle, Options{}); got != c.want || err != nil {
			t.Errorf("%s: counted %v, %v; want %v", name, got, err, c.want)
		}
	}
	got, err := Count(t.Context(), Puzzle{Shape: rectangle(12, 12), Pieces: pieces("72*##")}, Options{})
	if got.Total != 53060477521960000 || err != nil {
		t.Errorf("dominoes on 12×12: counted %v, %v", got, err)
	}
}

func BenchmarkReferenceCounts(b *testing.B) {
	for _, row := range shareddata.Table(b, "packing/counts.tsv") {
		b.Run(row["name"], func(b *testing.B) { benchmarkCount(b, referencePuzzle(row), 1) })
	}
}
