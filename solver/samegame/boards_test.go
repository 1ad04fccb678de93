package samegame

import (
	"fmt"
	"strings"
	"testing"

	"hirameki/internal/shareddata"
)

// rowsOf reads rows of digits and dots, split by slashes or white space.
func rowsOf(text string) [][]int {
	var rows [][]int
	for line := range strings.FieldsSeq(strings.ReplaceAll(text, "/", " ")) {
		row := make([]int, len(line))
		for x, symbol := range line {
			if row[x] = int(symbol - '0'); symbol == '.' {
				row[x] = Empty
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func boardOf(tb testing.TB, text string) Board {
	tb.Helper()
	b, err := NewBoard(rowsOf(text))
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

func standardBoard(tb testing.TB, position int) Board {
	tb.Helper()
	return boardOf(tb, string(shareddata.Read(tb, fmt.Sprintf("samegame/standard/%02d.txt", position))))
}

func dealt(tb testing.TB, width, height, colors int, seed uint64) Board {
	tb.Helper()
	b, err := Deal(width, height, colors, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

// verify checks that an answer is a whole game, and is what it claims.
func verify(tb testing.TB, b Board, rules Variant, a Answer) {
	tb.Helper()
	out, err := rules.Replay(b, a.Moves)
	if err != nil || out.Score != a.Score || out.Cleared != a.Cleared || !rules.Over(out.Board) {
		tb.Fatalf("%+v replays to %d points with %d tiles left, error %v", a, out.Score, out.Board.Left(), err)
	}
}

// relaxed returns the standard rules, with single tiles removable.
func relaxed() Variant {
	v := Standard()
	v.Relaxed = true
	return v
}
