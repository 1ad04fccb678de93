package boardtext

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"hirameki/internal/shareddata"
	"hirameki/model/puzzle"
)

func TestReferenceBoards(t *testing.T) {
	check := func(kind puzzle.Kind, text, want string) puzzle.Puzzle {
		t.Helper()
		p, err := read(kind, text)
		if want = strings.Join(strings.Fields(want), "/"); err != nil || drawn(p) != want {
			t.Errorf("%.60q: got %s, %v; want %s", text, drawn(p), err, want)
		}
		return p
	}
	file := func(name string) string { return string(shareddata.Read(t, name)) }
	for _, row := range shareddata.Table(t, "lights/typed/expected.tsv") {
		check(puzzle.Lights, file("lights/typed/"+row["file"]), row["board"])
	}
	for _, row := range shareddata.Table(t, "lights/cases.tsv") {
		check(puzzle.Lights, row["board"], row["board"])
		check(puzzle.Lights, strings.ReplaceAll(row["board"], "/", "\n"), row["board"])
	}
	for i, row := range shareddata.Table(t, "lights/flip_ids.tsv") {
		const crosses = 6
		if p := check(puzzle.SameGame, row["id"], row["board"]); (p.Lights.Custom == nil) != (i < crosses) {
			t.Errorf("Flip id %d has %d own patterns", i, len(p.Lights.Custom))
		}
	}
	for _, row := range shareddata.Table(t, "pentomino/counts.tsv") {
		shape := file("pentomino/shapes/" + row["shape"] + ".txt")
		if p := check(puzzle.Packing, shape, shape); strconv.Itoa(p.Packing.Shape.Area()) != row["cells"] {
			t.Errorf("%s has %d cells", row["shape"], p.Packing.Shape.Area())
		}
	}
	for _, row := range shareddata.Table(t, "samegame/tatham_ids.tsv") {
		check(puzzle.Lights, row["id"], row["board"])
	}
	for _, row := range shareddata.Table(t, "samegame/exact.tsv") {
		check(puzzle.SameGame, row["board"], row["board"])
	}
	for n := 1; n <= 20; n++ {
		board := file(fmt.Sprintf("samegame/standard/%02d.txt", n))
		check(puzzle.SameGame, board, board)
	}
}
