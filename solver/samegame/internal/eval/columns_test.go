package eval

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/solver/samegame/internal/packed"
)

// bitsOf returns the places of a letter in a column written from the bottom up.
func bitsOf(column string, letter rune) (set uint64) {
	for y, r := range column {
		if r == letter {
			set |= 1 << y
		}
	}
	return set
}

// In these columns, a is the tile's colour and H is reserved.
func TestTheReserveBarsTilesFromMeeting(t *testing.T) {
	for _, c := range []struct {
		y, floor int
		next     string
		way, gap int
	}{
		{1, 0, "xax", 0, 0},
		{1, 0, "xxa", 1, 1},
		{1, 0, "Hxxa", 2, 2},
		{0, 0, "xxxxxxa", far, far},
		{1, 0, "HHa", barred, never},
		{2, 0, "axx", falls + 2, 2},
		{2, 1, "axx", barred, never},
		{2, 0, "axxa", 1, 1},
		{2, 0, "aHHHa", falls + 2, 2},
		{1, 0, "xxH", unmatched, never},
	} {
		if way, gap := across(c.y, c.floor, bitsOf(c.next, 'a'), bitsOf(c.next, 'H')); way != c.way || gap != c.gap {
			t.Errorf("%+v: got way %d and gap %d", c, way, gap)
		}
	}
	for _, c := range []struct {
		column string
		y, gap int
	}{
		{"aa", 0, 0},
		{"aa", 1, 0},
		{"axxaxa", 3, 1},
		{"axxaHa", 3, 2},
		{"axxxxxa", 0, far},
		{"axxxxxa", 6, far},
		{"aHa", 0, never},
		{"aHa", 2, never},
		{"xaH", 1, absent},
	} {
		if gap := along(c.y, bitsOf(c.column, 'a'), bitsOf(c.column, 'H')); gap != c.gap {
			t.Errorf("%+v: got gap %d", c, gap)
		}
	}
}

// pooledAfresh sums the columns of the position that e evaluated last, with no memo.
func pooledAfresh(e *Evaluator, p packed.Position) (pooled Row) {
	rows, picks := make([]Row, len(e.Columns)), make([]Pick, len(e.Columns))
	for x := range rows {
		sumPortable(&rows[x], e.ColumnPatterns(p, x), e.network.Rows[PatternRows:]) // and panics on a pattern out of range
		picks[x] = Pick{uint32(x), e.Columns[x].Scale}
	}
	mixPortable(&pooled, picks, rows, Linear)
	return pooled
}

func TestTheSmallestMemoChangesNoInput(t *testing.T) {
	network, err := Score.Network(true)
	if err != nil {
		t.Fatal(err)
	}
	var e Evaluator
	property.Check(t, func(t *rapid.T) {
		width, colors := rapid.IntRange(1, packed.MaxWidth).Draw(t, "width"), rapid.IntRange(1, packed.MaxColors).Draw(t, "colors")
		height := rapid.IntRange(1, min(packed.MaxHeight, 200/width)).Draw(t, "height")
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		layout := packed.NewLayout(width, height, colors)
		p := make(packed.Position, layout.Len())
		for i := range width * height {
			layout.Put(p, i/height, i%height, random.IntN(colors))
		}
		e.Walker = packed.NewWalker(layout, 1)
		e.Reserving = true
		e.Prepare(network, Objective{MinGroup: 2, Scoring: StandardScoring}, 0)
		for tallies := e.Walker.Load(p); e.Walker.Next(); tallies = e.Walker.Load(p) {
			e.Preferred = 1 << random.IntN(colors)
			e.Evaluate(p, tallies)
			for u, want := range pooledAfresh(&e, p) {
				if got := e.Input[Pooled+u]; !near(got, want) {
					t.Fatalf("pooled input %d of %x is %v, want %v", u, p, got, want)
				}
			}
			for x := range e.Columns {
				rows := slices.Clone(e.ColumnPatterns(p, x))
				want := plainPatterns(&e, p, x)
				slices.Sort(rows)
				if slices.Sort(want); !slices.Equal(rows, want) {
					t.Fatalf("column %d of %x has %v, want %v", x, p, rows, want)
				}
			}
			cell, _, _ := e.Walker.Group()
			e.Walker.Remove(p, cell)
		}
	})
}
