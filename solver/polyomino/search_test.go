package polyomino

import (
	"context"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/fuse"
	"hirameki/internal/property"
)

func checkTiling(t rapid.TB, p Puzzle, tiling []Placement) {
	t.Helper()
	if outlines(tiling[:len(p.Placed)], nil) != outlines(p.Placed, nil) {
		t.Fatalf("%v does not start with the placed pieces", tiling)
	}
	p.Placed = tiling
	if err := p.Validate(); err != nil || !p.Solved() {
		t.Fatalf("%v is no tiling: %v", tiling, err)
	}
}

func checkSame(t rapid.TB, what string, got []string, err error, want []string) {
	t.Helper()
	if slices.Sort(got); err != nil || !slices.Equal(got, want) {
		t.Fatalf("%s: got %d, %v; want %d", what, len(got), err, len(want))
	}
}

func agreeWithBruteForce(ctx context.Context, t rapid.TB, p Puzzle) {
	t.Helper()
	familyOf := bruteTilings(p)
	all, families := slices.Sorted(maps.Keys(familyOf)), slices.Compact(slices.Sorted(maps.Values(familyOf)))
	want := Counts{int64(len(families)), int64(len(all))}
	for _, o := range []Options{{}, {Memory: 1}} {
		if got, err := Count(ctx, p, o); got != want || err != nil {
			t.Fatalf("%+v: counted %v, %v; want %v", o, got, err, want)
		}
	}

	var listed []string
	err := Tilings(ctx, p, Options{}, func(tiling []Placement) bool {
		checkTiling(t, p, tiling)
		listed = append(listed, outlines(tiling, nil))
		return true
	})
	if got, ok, err := Solve(ctx, p, Options{}); err != nil || ok != (len(listed) > 0) || ok && outlines(got, nil) != listed[0] {
		t.Fatalf("Solve gives %v, %v, %v", got, ok, err)
	}
	checkSame(t, "tilings", listed, err, all)

	listed = nil
	err = DistinctTilings(ctx, p, Options{}, func(tiling []Placement) bool {
		listed = append(listed, familyOf[outlines(tiling, nil)])
		return true
	})
	checkSame(t, "distinct tilings", listed, err, families)

	// The sweep answers small puzzles before the cover search has its turn.
	if s, _ := newSearch(ctx, p, Options{}); s != nil {
		listed = nil
		picker := representatives{problem: s.problem, group: s.group}
		err = newCoverSearch(ctx, s.problem).run(noLimit, picker.filter(func(moves []move) error {
			listed = append(listed, familyOf[outlines(s.placements(moves), nil)])
			return nil
		}))
		checkSame(t, "the cover search's tilings", listed, err, families)
	}
}

func TestRandomPuzzles(t *testing.T) {
	for _, area := range []int{6, 9, 12, 16} {
		property.Check(t, func(t *rapid.T) { agreeWithBruteForce(t.Context(), t, puzzles(area).Draw(t, "puzzle")) })
	}
}

func TestUnusualPuzzles(t *testing.T) {
	bar := strings.Repeat("#", 17)
	pentominoes := must(SetNamed("pentominoes")).Pieces
	for name, p := range map[string]Puzzle{
		"too wide for the sweep": {Shape: rectangle(17, 17), Pieces: pieces("15*" + bar + " " + bar[1:] + "/" + bar[1:] + " ##")},
		"wide and loose":         {Shape: rectangle(9, 9), Pieces: pieces("7*#########"), Loose: true, Placed: []Placement{{0, moved(pieces("#########")[0].Cells(), 0, 4)}}},
		"longer than the window": {Shape: rectangle(2, 40), Pieces: pieces("9*####/#### 2*####"), Flip: true},
		"a pivot past the window": {
			Shape:  rectangle(3, 24),
			Pieces: pieces(".#./###/.#. #.#/### ##/#./##/##/##/##/## ######/######/###### ########/########/######## ###/###/#.# ####"), Flip: true,
		},
		"two words of forms":  {Shape: rectangle(4, 4), Pieces: append(pieces("###/.#. ####/##.. #./## ##"), pentominoes...), Flip: true},
		"mirror twins":        must(SetNamed("one-sided")).Puzzle(rectangle(5, 4)),
		"pinwheels":           {Shape: rectangle(5, 5), Pieces: pieces("4*###/### #")},
		"regions that swap":   {Shape: drawnShape("###.###/###.###"), Pieces: pieces("2*#./## 3*##")},
		"placed pieces swap":  {Shape: rectangle(4, 4), Pieces: pieces("8*##"), Placed: []Placement{{0, []Cell{{0, 0, 0}, {1, 0, 0}}}, {5, []Cell{{2, 3, 0}, {3, 3, 0}}}}},
		"nothing left to lay": {Shape: rectangle(3, 1), Pieces: pieces("#"), Loose: true, Placed: []Placement{{0, []Cell{{1, 0, 0}}}}},
	} {
		t.Run(name, func(t *testing.T) { agreeWithBruteForce(t.Context(), t, p) })
	}
}

func TestThreadsAndMemoryChangeNoCount(t *testing.T) {
	for _, p := range []Puzzle{
		{Shape: rectangle(8, 5), Pieces: pieces("2*#### 2*##/## 2*###/.#. #./#./## .#/.#/## .##/##. ##./.##")},
		setPuzzle("pentominoes", 15, 3),
		setPuzzle("one-sided", 10, 3),
		// The X lies past the window, at one of several places.
		{Shape: rectangle(3, 23), Pieces: pieces(".#./###/.#. #.#/### ##/##/#. ####/# ####/.# ###/#/# ###/###/### ######/###### ####/#### ##### ### ##"), Flip: true},
		setPuzzle("beads", 10, 4).withPlaced(Placement{7, []Cell{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {1, 1, 0}}}),
	} {
		var want Counts
		err := errors.Join(
			Tilings(t.Context(), p, Options{}, func([]Placement) bool { want.Total++; return true }),
			DistinctTilings(t.Context(), p, Options{}, func([]Placement) bool { want.Distinct++; return true }))
		if err != nil || want.Total == 0 {
			t.Fatalf("%v: listed %v, %v", p.Pieces, want, err)
		}
		for _, o := range []Options{{Threads: -1, Memory: -1}, {Threads: 1, Memory: 1}, {Threads: 2, Memory: 1 << 16}, {Threads: 1 << 30}} {
			if got, err := Count(t.Context(), p, o); got != want || err != nil {
				t.Errorf("%+v: counted %v, %v; listed %v", o, got, err, want)
			}
		}
	}
}

func (p Puzzle) withPlaced(placed ...Placement) Puzzle {
	p.Placed = placed
	return p
}

// mixedTetrominoes returns n pieces of all seven kinds in turn, with an even number of Ts.
func mixedTetrominoes(n int) []Piece {
	set := must(SetNamed("tetrominoes")).Pieces
	var all []Piece
	for i := range n {
		all = append(all, set[i%len(set)])
	}
	if (n+4)/len(set)%2 == 1 {
		all[0] = set[2]
	}
	return all
}

// jigsaw cuts a square into pieces at random.
func jigsaw(side, area int, seed uint64) Puzzle {
	p := Puzzle{Shape: rectangle(side, side), Flip: true}
	for _, part := range cut(p.Shape, area, rand.New(rand.NewPCG(seed, 0)).IntN) {
		p.Pieces = append(p.Pieces, must(NewPiece(part)))
	}
	return p
}

func largePuzzles() map[string]Puzzle {
	pentominoes := must(SetNamed("pentominoes")).Pieces
	loose := setPuzzle("pentominoes", MaxSide, MaxSide)
	loose.Loose = true
	return map[string]Puzzle{
		"36 tetrominoes":    {Shape: rectangle(12, 12), Pieces: mixedTetrominoes(36)},
		"100 tetrominoes":   {Shape: rectangle(20, 20), Pieces: mixedTetrominoes(100)},
		"60 pentominoes":    {Shape: rectangle(20, 15), Pieces: slices.Repeat(pentominoes, 5), Flip: true},
		"one-sided":         setPuzzle("one-sided", 10, 9),
		"a jigsaw":          jigsaw(12, 7, 1),
		"a loose fit":       loose,
		"a tight loose fit": {Shape: rectangle(11, 11), Pieces: slices.Repeat(pentominoes, 2), Flip: true, Loose: true},
	}
}

func TestLargePuzzlesGiveTilingsSoon(t *testing.T) {
	for name, p := range largePuzzles() {
		listed := 0
		err := DistinctTilings(fuse.New(5000), p, Options{}, func(tiling []Placement) bool {
			checkTiling(t, p, tiling)
			listed++
			return listed < 2
		})
		if listed != 2 || err != nil {
			t.Errorf("%s: listed %d, %v", name, listed, err)
		}
	}
}

// Each cell of the far corner's tail can be covered, but not all of them at once.
func TestATrapAtTheFarEndIsSeenSoon(t *testing.T) {
	shape := drawnShape(strings.Repeat("############/", 11) + "..........#./.........###/.........#.#/.........#.#")
	p := Puzzle{Shape: shape, Pieces: pieces("20*###/.#. 20*#./#./## 20*##/## 20*.##/##."), Flip: true}
	if o, found := p.Obstacle(); found {
		t.Fatalf("the trap is too plain: %v", o)
	}
	if _, ok, err := Solve(fuse.New(200), p, Options{}); ok || err != nil {
		t.Errorf("Solve gives %v, %v", ok, err)
	}
	if got, err := Count(fuse.New(200), p, Options{}); got != (Counts{}) || err != nil {
		t.Errorf("Count gives %v, %v", got, err)
	}
}

func TestACountPastInt64IsALowerBound(t *testing.T) {
	got, err := Count(t.Context(), Puzzle{Shape: rectangle(4, 64), Pieces: pieces("128*##")}, Options{})
	if !errors.Is(err, ErrTooMany) || got.Total != math.MaxInt64 || got.Distinct < math.MaxInt64/4 {
		t.Errorf("counted %v, %v", got, err)
	}
}

// None of these counts could ever finish, so each must end at the first poll that tells it to.
func TestCancellingEndsEverySearch(t *testing.T) {
	for name, p := range largePuzzles() {
		ctx := fuse.New(20)
		if _, err := Count(ctx, p, Options{Threads: 1}); !errors.Is(err, context.Canceled) || ctx.Refusals() != 1 {
			t.Errorf("%s: Count gives %v after %d refusals", name, err, ctx.Refusals())
		}
		ctx = fuse.New(20)
		if err := Tilings(ctx, p, Options{}, func([]Placement) bool { return true }); !errors.Is(err, context.Canceled) || ctx.Refusals() != 1 {
			t.Errorf("%s: Tilings gives %v after %d refusals", name, err, ctx.Refusals())
		}
	}
}

func BenchmarkFirstTiling(b *testing.B) {
	for name, p := range largePuzzles() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, ok, err := Solve(b.Context(), p, Options{}); !ok {
					b.Fatal(err)
				}
			}
		})
	}
}

// A repair finds its tiling with most pieces held still, so the listing starts again, guided to it.
func TestListingFromAKnownTilingGivesEachOnce(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		s, _ := newSearch(t.Context(), puzzles(12).Draw(t, "puzzle"), Options{})
		if s == nil {
			return
		}
		c := newCoverSearch(t.Context(), s.problem)
		list := func(search func(found func([]move) error) error) (tilings [][]move) {
			if err := search(func(tiling []move) error {
				tilings = append(tilings, slices.SortedFunc(slices.Values(tiling), compareMoves))
				return nil
			}); err != nil {
				t.Fatal(err)
			}
			return tilings
		}
		all := list(func(found func([]move) error) error { return c.run(noLimit, found) })
		if len(all) == 0 {
			return
		}
		guide := rapid.SampledFrom(all).Draw(t, "guide")
		guided := list(func(found func([]move) error) error { return c.listFrom(guide, found) })
		for _, tilings := range [][][]move{all, guided} {
			slices.SortFunc(tilings, func(a, b []move) int { return slices.CompareFunc(a, b, compareMoves) })
		}
		if !slices.EqualFunc(guided, all, slices.Equal) {
			t.Fatalf("from %v, listed %v; want %v", guide, guided, all)
		}
	})
}
