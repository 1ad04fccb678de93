package boardimage_test

import (
	"flag"
	"slices"
	"sync/atomic"
	"testing"

	"hirameki/internal/fakegame"
	"hirameki/internal/shareddata"
	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
)

var (
	seeds     = flag.Uint64("seeds", 3, "how many imaginary games TestImaginaryGames reads of each kind")
	firstSeed = flag.Uint64("first-seed", 0, "the first of their seeds")
)

// outcome is how a picture fared, with no hints.
type outcome int

const (
	exact   outcome = iota // every cell, the game or a question about it, and likewise the goal
	doubted                // wrong, but refused or marked doubtful
	wrong
)

func (o outcome) String() string { return [...]string{"exact", "doubted", "WRONG"}[o] }

// judge compares a reading with the truth, where colour 0 is the goal of a Lights Out.
func judge(r boardimage.Reading, truth fakegame.Picture) outcome {
	want := truth.Rows
	if truth.Other != nil && fakegame.Text(r.Rows()) == fakegame.Text(truth.Other) {
		want = truth.Other
	}
	right := fakegame.Text(r.Rows()) == fakegame.Text(want) && (want == nil || slices.Contains(r.Games, truth.Game))
	if truth.Game == puzzle.Packing || r.Game == puzzle.Packing {
		right = right && r.Game == truth.Game && slices.Contains(r.Sets, truth.Set)
	}
	if right && r.Game == puzzle.Lights && truth.Game == r.Game && !r.GoalUnsettled {
		right = slices.Index(slices.Concat(r.Rows()...), 0) == slices.Index(slices.Concat(want...), 0)
	}
	switch {
	case right:
		return exact
	case r.Cells == nil || len(r.Doubtful()) > 0:
		return doubted
	}
	return wrong
}

// floors are the least share of each kind, in percent, that must be read exactly.
var floors = map[fakegame.Trial]int{
	fakegame.Plain: 90, fakegame.Late: 80, fakegame.Seamless: 80, fakegame.Selected: 80,
	fakegame.OneColor: 75, fakegame.Symbols: 80, fakegame.Shrunk: 90, fakegame.JPEG: 90,
	fakegame.Tilted: 90, fakegame.Desktop: 80, fakegame.Photo: 85, fakegame.Boardless: 80,
	fakegame.Glow: 90, fakegame.Hinted: 80, fakegame.Hovered: 80, fakegame.PixelArt: 90,
	fakegame.TwoBoards: 75, fakegame.Ragged: 85, fakegame.Gaps: 80, fakegame.SmallPile: 90,
	fakegame.Scenery: 80, fakegame.Numbers: 80,
	fakegame.BeadPhoto: 75, fakegame.PegPhoto: 75, fakegame.BoxPhoto: 75, fakegame.TrayDiagram: 75,
}

func skipUnderRace(t *testing.T) {
	t.Helper()
	if raceDetector {
		t.Skip("reading starts no goroutine, and is many times slower under the race detector")
	}
}

// With more seeds and -v, this gives the figures in docs/performance.md.
func TestImaginaryGames(t *testing.T) {
	skipUnderRace(t)
	t.Parallel()
	var allWrong, all atomic.Int64
	t.Cleanup(func() {
		if 40*allWrong.Load() > all.Load()+39 {
			t.Errorf("%d of %d are wrong and not marked doubtful: more than 1 in 40", allWrong.Load(), all.Load())
		}
	})
	for _, trial := range fakegame.Trials {
		t.Run(string(trial), func(t *testing.T) {
			t.Parallel()
			var counts [3]int
			needless, asked := 0, 0
			for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
				p := fakegame.Draw(trial, seed)
				r, err := boardimage.NewPicture(p.Image).Read(t.Context(), boardimage.Hints{})
				got, o := text(t, r, err), judge(r, p)
				if counts[o]++; o != exact {
					t.Logf("%s %d is %v: read %v %s, want %v %s", trial, seed, o, r.Games, got, p.Game, fakegame.Text(p.Rows))
				} else if err == nil {
					needless, asked = needless+min(len(r.Doubtful()), 1), asked+len(r.Games)-1
				}
			}
			t.Logf("%s: %d exact (%d with doubts, %d asking the game), %d doubted, %d wrong", trial, counts[exact], needless, asked, counts[doubted], counts[wrong])
			allWrong.Add(int64(counts[wrong]))
			all.Add(int64(*seeds))
			if floor, ok := floors[trial]; !ok || counts[exact] < floor*int(*seeds)/100 {
				t.Errorf("that is below the floor of %d%%", floor)
			}
		})
	}
}

func TestOtherPrograms(t *testing.T) {
	for i, row := range shareddata.Table(t, "pictures/truth.tsv") {
		if raceDetector && i%10 > 0 {
			continue
		}
		t.Run(row["file"], func(t *testing.T) {
			t.Parallel()
			picture, err := boardimage.Decode(shareddata.Read(t, "pictures/"+row["file"]), boardimage.AppBytes)
			if err != nil {
				t.Fatal(err)
			}
			r, err := picture.Read(t.Context(), boardimage.Hints{})
			if got, want := text(t, r, err), fakegame.Text(parse(row["board"])); got != want || err == nil && r.Game.String() != row["game"] {
				t.Errorf("read %v %s, want %s %s", r.Game, got, row["game"], want)
			}
		})
	}
}
