package exact

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
)

// The brute force keeps a position as its columns of letters, bottom first, joined by spaces.

func erase(columns []string, x, y int, color byte) {
	if x >= 0 && x < len(columns) && y >= 0 && y < len(columns[x]) && columns[x][y] == color {
		columns[x] = columns[x][:y] + "." + columns[x][y+1:]
		for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			erase(columns, x+step[0], y+step[1], color)
		}
	}
}

func tap(position string, m Move) string {
	columns := strings.Split(position, " ")
	erase(columns, m.X, m.Y, columns[m.X][m.Y])
	return strings.ReplaceAll(strings.Join(columns, " "), ".", "")
}

func fewest(position string, known map[string]int) int {
	best, ok := known[position]
	if ok || strings.TrimSpace(position) == "" {
		return best
	}
	best = len(position)
	for x, column := range strings.Split(position, " ") {
		for y := range column {
			best = min(best, 1+fewest(tap(position, Move{x, y}), known))
		}
	}
	known[position] = best
	return best
}

func columnsOf(position string) (columns [][]int) {
	for letters := range strings.SplitSeq(position, " ") {
		var column []int
		for _, letter := range letters {
			column = append(column, int(letter-'a'))
		}
		columns = append(columns, column)
	}
	return columns
}

// anyPosition draws up to 16 tiles, in columns of which some may be short or empty.
func anyPosition(t *rapid.T) string {
	width := rapid.IntRange(2, 8).Draw(t, "width")
	letters := []rune("abcd")[:rapid.IntRange(2, 4).Draw(t, "colors")]
	columns := make([]string, width)
	for x := range columns {
		height := 16/width - rapid.SampledFrom([]int{0, 0, 0, 0, 1, 2}).Draw(t, "missing")
		if x == 0 {
			height = max(height, 1)
		}
		columns[x] = rapid.StringOfN(rapid.RuneFrom(letters), height, height, -1).Draw(t, "column")
	}
	return strings.Join(columns, " ")
}

func never() bool { return false }

// A bound that is too high anywhere on the way refutes a game that exists. Less
// memory narrows the windows, and leaves more columns between them.
func TestTheFewestTapsAgreeWithBruteForce(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		position := anyPosition(t)
		want := fewest(position, map[string]int{})
		for _, memory := range []int{1, 100, 1 << 20} {
			p, effort := New(columnsOf(position), memory), Effort{Nodes: 1 << 30, Threads: 2, Stop: never}
			if game, decided := p.Within(want-1, effort); game != nil || !decided {
				t.Fatalf("%q takes %d taps, but got %v, decided %v", position, want, game, decided)
			}
			game, _ := p.Within(want, effort)
			rest := position
			for _, m := range game {
				rest = tap(rest, m)
			}
			if len(game) != want || strings.TrimSpace(rest) != "" {
				t.Fatalf("%q takes %d taps, but %v leaves %q", position, want, game, rest)
			}
		}
	})
}

func TestTheBoundsAllowEveryShortestGameFromEveryPosition(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		start, known := anyPosition(t), map[string]int{}
		fewest(start, known)
		p := New(columnsOf(start), rapid.SampledFrom([]int{1, 100, 1 << 20}).Draw(t, "memory"))
		p.Within(0, Effort{Nodes: 1 << 30, Threads: 1, Stop: never})
		seen := map[string]bool{}
		var visit func(text string, at position)
		visit = func(text string, at position) {
			seen[text] = true
			allowed := p.successors(nil, &at, known[text])
			for _, s := range p.successors(nil, &at, maxCells) {
				next := tap(text, p.move(s.group))
				if known[next] < known[text] && !slices.Contains(allowed, s) {
					t.Fatalf("from %q, %q takes %d taps but is ruled out", start, next, known[next])
				}
				if !seen[next] {
					visit(next, s.position)
				}
			}
		}
		visit(start, p.start)
	})
}

func TestAStoppedSearchDecidesNothingAndCanGoOn(t *testing.T) {
	const position = "abcab caabc bbacb acbca cbcab"
	want, _ := New(columnsOf(position), 1<<20).shortest(1 << 30)
	got, stops := New(columnsOf(position), 1<<20).shortest(1)
	if got != want || stops == 0 {
		t.Errorf("%d taps after %d stops, want %d", got, stops, want)
	}
}

// shortest tries one number of taps after another, each with more and more nodes until it is decided.
func (p *Prover) shortest(nodes int) (taps, stops int) {
	for {
		switch game, decided := p.Within(taps, Effort{Nodes: nodes, Threads: 2, Stop: never}); {
		case game != nil:
			return taps, stops
		case decided:
			taps++
		default:
			stops, nodes = stops+1, nodes+1+nodes/4
		}
	}
}
