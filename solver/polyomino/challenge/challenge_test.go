package challenge

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/solver/polyomino"
)

func request(name string, seed uint64) Request {
	set, _ := polyomino.SetNamed(name)
	return OnToy(set, seed)
}

func drawn(width, height int, pieces ...string) polyomino.Puzzle {
	p := polyomino.Puzzle{Flip: true}
	p.Shape, _ = polyomino.Rectangle(width, height)
	for _, drawing := range pieces {
		piece, _ := polyomino.ParsePiece(drawing)
		p.Pieces = append(p.Pieces, piece)
	}
	return p
}

func eachLevel(f func(name string, level Level)) {
	for _, name := range Toys() {
		for level := OnlyFit; level <= TrialAndError; level++ {
			f(name, level)
		}
	}
}

func TestAChallengeHasOneSolutionWhichItsHintsReachAtItsLevel(t *testing.T) {
	eachLevel(func(name string, level Level) {
		for seed := range uint64(7 - level) {
			r := request(name, seed)
			c, err := Deal(t.Context(), r, level)
			if err != nil || len(c.Pegs) != r.Pegs || !c.Puzzle.Shape.Equal(r.Puzzle.Shape.Without(c.Pegs...)) || c.Puzzle.Validate() != nil {
				t.Fatalf("%s %d, seed %d: %+v, %v", name, level, seed, c, err)
			}
			if n := len(tilings(c.Puzzle)); n != 1 {
				t.Fatalf("%s %d, seed %d has %d solutions", name, level, seed, n)
			}
			hardest := Level(0)
			for p := c.Puzzle; !p.Solved(); {
				hint, err := Explain(t.Context(), p, len(c.Puzzle.Placed), polyomino.Options{})
				if err != nil || hint.Step == nil || !holds(c.Answer, hint.Placement) {
					t.Fatalf("%s %d, seed %d: %+v, %v", name, level, seed, hint, err)
				}
				checkStep(t, p, *hint.Step)
				p, hardest = with(p, hint.Placement), max(hardest, hint.Step.Level)
			}
			if hardest != level || Grade(c.Puzzle) != level {
				t.Errorf("%s %d, seed %d needs level %d, and is graded %d", name, level, seed, hardest, Grade(c.Puzzle))
			}
		}
	})
}

// A seed must give the same challenge in every release.
func TestSeedsKeepTheirChallenges(t *testing.T) {
	got := map[string]uint32{}
	eachLevel(func(name string, level Level) {
		for seed := range uint64(3) {
			c, _ := Deal(t.Context(), request(name, seed), level)
			got[name] = crc32.Update(got[name], crc32.IEEETable, fmt.Append(nil, c.Pegs, c.Puzzle.Placed))
		}
	})
	if want := "map[beads:492975549 beads2:1972073165 pegs:1826584751 pentominoes:665153264]"; fmt.Sprint(got) != want {
		t.Errorf("the checksums are %v, want %s", got, want)
	}
}

func anyPuzzle(t *rapid.T) polyomino.Puzzle {
	forms := []string{"#", "##", "###", "##/#.", "####", "##/##", "###/.#.", ".##/##.", "###/#..", "#.#/###", "##/##/#."}
	p := drawn(rapid.IntRange(2, 5).Draw(t, "width"), rapid.IntRange(2, 4).Draw(t, "height"))
	p.Shape = p.Shape.Without(rapid.SliceOfN(rapid.SampledFrom(p.Shape.Cells()), 0, 2).Draw(t, "holes")...)
	p.Flip, p.NoRotate = rapid.Bool().Draw(t, "flip"), rapid.IntRange(0, 7).Draw(t, "rotate") == 7
	slack := rapid.SampledFrom([]int{0, 0, 0, 3, -2}).Draw(t, "slack")
	p.Loose = slack < 0
	for room := p.Shape.Area() + slack; room > 0; {
		if piece, _ := polyomino.ParsePiece(rapid.SampledFrom(forms).Draw(t, "piece")); piece.Area() <= room {
			p.Pieces, room = append(p.Pieces, piece), room-piece.Area()
		}
	}
	return p
}

func TestEveryReasonIsTrue(t *testing.T) {
	seen := map[string]int{}
	property.Check(t, func(t *rapid.T) {
		var p polyomino.Puzzle
		if rapid.Bool().Draw(t, "toy") {
			c, _ := Deal(context.Background(), request(rapid.SampledFrom(Toys()).Draw(t, "set"), rapid.Uint64().Draw(t, "seed")), LookAhead)
			p = c.Puzzle
		} else {
			p = anyPuzzle(t)
		}
		for given := len(p.Placed); ; {
			hint, err := Explain(context.Background(), p, given, polyomino.Options{})
			switch {
			case err != nil:
				t.Fatal(err)
			case hint.Step != nil:
				checkStep(t, p, *hint.Step)
				if _, ok, _ := polyomino.Solve(context.Background(), with(p, hint.Placement), polyomino.Options{}); !ok {
					t.Fatalf("%+v leads nowhere", hint)
				}
				seen[fmt.Sprint("level ", hint.Step.Level)]++
				seen[fmt.Sprint("symmetry ", hint.Step.UpToSymmetry)]++
			case hint.DeadEnd != nil:
				checkDeadEnd(t, p, *hint.DeadEnd)
				seen[fmt.Sprint("dead end ", hint.DeadEnd.Kind)]++
			}
			var ways []polyomino.Placement
			for _, piece := range tray(p, true) {
				ways = append(ways, p.Placements(piece)...)
			}
			if ways == nil {
				return
			}
			p = with(p, rapid.SampledFrom(ways).Draw(t, "move"))
		}
	})
	for _, kind := range []string{"level 1", "level 2", "level 3", "level 5", "symmetry true", "dead end 1", "dead end 2", "dead end 3"} {
		if seen[kind] == 0 {
			t.Errorf("no reason was a %s: %v", kind, seen)
		}
	}
}

// fewestGivens tries every subset of every tiling.
func fewestGivens(all [][]polyomino.Placement) int {
	fewest := len(all[0])
	for _, tiling := range all {
		for subset := range 1 << len(tiling) {
			sharing, size := slices.Clone(all), 0
			for i, placed := range tiling {
				if subset>>i&1 == 1 {
					sharing, size = slices.DeleteFunc(sharing, func(other []polyomino.Placement) bool { return !holds(other, placed) }), size+1
				}
			}
			if len(sharing) == 1 {
				fewest = min(fewest, size)
			}
		}
	}
	return fewest
}

func TestFewestMatchesABruteForce(t *testing.T) {
	const mostTilings = 60
	property.Check(t, func(t *rapid.T) {
		p := anyPuzzle(t)
		if counts, _ := polyomino.Count(context.Background(), p, polyomino.Options{}); p.Loose || counts.Total > mostTilings || len(p.Pieces) > 7 {
			return
		}
		all := tilings(p)
		c, proven, err := Fewest(context.Background(), Request{Puzzle: p, Seed: rapid.Uint64().Draw(t, "seed")}, polyomino.Options{})
		switch {
		case all == nil && errors.Is(err, ErrNoTiling):
		case err != nil || !proven || c.Puzzle.Validate() != nil || len(tilings(c.Puzzle)) != 1 || len(c.Puzzle.Placed) != fewestGivens(all):
			t.Fatalf("%v, proven %v, %v; want %d pieces", c.Puzzle.Placed, proven, err, fewestGivens(all))
		}
	})
}

// countdown is a context that ends after it has been asked so many times.
type countdown struct {
	context.Context
	left *int
}

func (c countdown) Err() error {
	if *c.left--; *c.left < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestFewestCutShortIsUniqueButNotProven(t *testing.T) {
	answers := 0
	for _, polls := range []int{0, 3, 10, 30, 100} {
		c, proven, err := Fewest(countdown{t.Context(), &polls}, request("beads2", 1), polyomino.Options{})
		if errors.Is(err, context.DeadlineExceeded) {
			continue
		}
		answers++
		if counts, _ := polyomino.Count(t.Context(), c.Puzzle, polyomino.Options{}); err != nil || proven || counts.Total != 1 {
			t.Errorf("%d solutions, proven %v, %v", counts.Total, proven, err)
		}
	}
	if answers == 0 {
		t.Error("no search got as far as an answer")
	}
}

func TestPlacedPiecesStay(t *testing.T) {
	r := request("pentominoes", 1)
	tiling, _, _ := polyomino.Solve(t.Context(), r.Puzzle, polyomino.Options{})
	r.Puzzle.Placed = tiling[:1]
	dealt, dealErr := Deal(t.Context(), r, RuleOut)
	fewest, _, err := Fewest(t.Context(), r, polyomino.Options{})
	if err := errors.Join(dealErr, err); err != nil || !holds(dealt.Puzzle.Placed, tiling[0]) || !holds(fewest.Puzzle.Placed, tiling[0]) {
		t.Errorf("%v and %v lack %v: %v", dealt.Puzzle.Placed, fewest.Puzzle.Placed, tiling[0], err)
	}
}

func TestWhatCannotBeDealtSaysWhy(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Deal(stopped, request("pegs", 1), OnlyFit); !errors.Is(err, context.Canceled) {
		t.Errorf("stopped: %v", err)
	}
	for want, p := range map[error]polyomino.Puzzle{
		ErrNoTiling: drawn(2, 2, "###", "#"), ErrNoLevel: drawn(2, 2, "##", "##"), ErrNotFlat: request("soma", 0).Puzzle,
	} {
		if _, err := Deal(t.Context(), Request{Puzzle: p}, TrialAndError); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

// BenchmarkDeal takes another seed each time, and reports the slowest too.
func BenchmarkDeal(b *testing.B) {
	eachLevel(func(name string, level Level) {
		b.Run(fmt.Sprint(name, "/", level), func(b *testing.B) {
			var slowest time.Duration
			for seed := uint64(0); b.Loop(); seed++ {
				start := time.Now()
				if _, err := Deal(b.Context(), request(name, seed), level); err != nil {
					b.Fatal(err)
				}
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	})
}
