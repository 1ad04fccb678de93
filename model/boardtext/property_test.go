package boardtext

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/model/kinds"
	"hirameki/model/puzzle"
)

// anyRows draws the rows of a board in digits, with sides of at least least.
func anyRows(t *rapid.T, least int) []string {
	width := rapid.IntRange(least, 8).Draw(t, "width")
	digits := []rune("0123456789")[:rapid.IntRange(2, 9).Draw(t, "colors")]
	return rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom(digits), width, width, -1), least, 8).Draw(t, "rows")
}

func typeOut(t *rapid.T, rows []string) string {
	between := rapid.SampledFrom([]string{"", " ", "\t", ",", ", ", ";", "\u3000"}).Draw(t, "between")
	var lines []string
	for _, r := range rows {
		lines = append(lines, strings.Join(strings.Split(r, ""), between))
	}
	title := rapid.SampledFrom([]string{"", "\n", "Level 12\n", "My board, no. 7\n\n", "Sunday\n"}).Draw(t, "title")
	return title + strings.Join(lines, rapid.SampledFrom([]string{"\n", "\r\n", "/", between + "\n"}).Draw(t, "end"))
}

func TestAnyBoardIsReadAsTypedOrCalledAmbiguous(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		rows := anyRows(t, 1)
		text := typeOut(t, rows)
		p, err := read(rapid.SampledFrom([]puzzle.Kind{puzzle.Lights, puzzle.SameGame}).Draw(t, "kind"), text)
		if err != nil && strings.Contains(err.Error(), "is ambiguous") {
			return
		}
		if err != nil || drawn(p) != strings.Join(rows, "/") {
			t.Fatalf("%q: got %s, %v", text, drawn(p), err)
		}
	})
}

// A first or last row with a slip in it must not pass for a title.
func TestOneSlipIsNeverReadAsAnotherBoard(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		rows := anyRows(t, 3)
		y, x := rapid.IntRange(0, len(rows)-1).Draw(t, "y"), rapid.IntRange(0, len(rows[0])-1).Draw(t, "x")
		slip := rapid.SampledFrom([]string{"l", "O", "?", "+", "é", "!1", "111"}).Draw(t, "slip")
		rows[y] = rows[y][:x] + slip + rows[y][x+1:]
		text := typeOut(t, rows)
		if p, err := read(rapid.SampledFrom([]puzzle.Kind{puzzle.Lights, puzzle.SameGame}).Draw(t, "kind"), text); err == nil {
			t.Fatalf("%q was read as %s", text, drawn(p))
		}
	})
}

func FuzzRead(f *testing.F) {
	for kind, boards := range readings {
		for _, forms := range boards {
			for _, form := range forms {
				f.Add([]byte(form), string(kind))
			}
		}
	}
	for _, c := range refusals {
		f.Add([]byte(c.text), string(c.kind))
	}
	f.Add([]byte(`{"board":"120","colors":4,"steps":[[1,-1,0],[0,1,1],[0,0,1]],"stops":true,"lit_only":true,"face":"arrows"}`), string(puzzle.Lights))
	f.Add([]byte(",0,1,2\n0,1,0,1\n1,0,1,1\n2,1,1,0"), string(puzzle.Lights))
	f.Fuzz(func(t *testing.T, data []byte, kind string) {
		if _, err := kinds.Of(puzzle.Kind(kind)); err == nil {
			checkRead(t, data, puzzle.Kind(kind))
		}
	})
}

func FuzzID(f *testing.F) {
	for id := range damagedIDs {
		f.Add(id)
	}
	f.Add("lights1-3x2-c6-wrap-knight-p0.0.84-p4-t100005-0xf31a")
	f.Add("pentomino1-5x2-FI-IIIII10111")
	f.Add("samegame1-3x2-relaxed-8xx01x")
	f.Add("lights1-2x1-c6-s2.n1-s0.12-attached-reversible-stops-litonly-arrows-05")
	f.Add("2x2r:9db0,4")
	f.Fuzz(func(t *testing.T, id string) { checkRead(t, []byte(id), puzzle.Lights) })
}

// checkRead wants a proper message, or a valid puzzle whose id reads back.
func checkRead(t *testing.T, data []byte, kind puzzle.Kind) {
	o := puzzle.Options{Kind: kind, Limits: puzzle.AppLimits()}
	p, err := Read(data, o)
	if err != nil {
		checkMessage(t, err)
		return
	}
	if p.Kind == puzzle.Lights && p.Lights.Validate() != nil || p.Packing.Validate() != nil {
		t.Fatalf("invalid: %+v", p)
	}
	if again, err := Read([]byte(kinds.ID(p)), o); err != nil || kinds.ID(again) != kinds.ID(p) || drawn(again) != drawn(p) {
		t.Fatalf("%s came back as %s, %v", kinds.ID(p), kinds.ID(again), err)
	}
}
