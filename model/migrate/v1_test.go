package migrate_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"hirameki/model"
	lightsplay "hirameki/model/lights/play"
	lightsedit "hirameki/model/lights/solve"
	"hirameki/model/migrate"
	samegameplay "hirameki/model/samegame/play"
	samegamesolve "hirameki/model/samegame/solve"
	"hirameki/model/store"
	"hirameki/resources/words"
)

const day = model.Date("2026-03-14")

// imported returns a game of the export that release 1.0.0 made after a tour of
// every mode, with most games left half played.
func imported[T, G any](t *testing.T, name string, restore func(T) (G, error)) G {
	t.Helper()
	s := store.Open(t.TempDir(), func(m words.Message) { t.Error(m) })
	defer s.Close()
	data, err := os.ReadFile("testdata/export-v1.json")
	if err == nil {
		err = s.Import(data, map[string]store.Check{
			"settings": store.CheckWith(model.RestoreSettings), "lights": store.CheckWith(lightsplay.RestoreGame),
			"solver": store.CheckWith(lightsedit.RestoreEditor), "pentomino": store.CheckWith(restorePacking),
			"samegame": store.CheckWith(restoreSameGame),
		})
	}
	game, found := store.Load(s, name, restore)
	if err != nil || !found {
		t.Fatalf("importing %s: %v", name, err)
	}
	return game
}

func want(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %s, want %s", what, got, want)
	}
}

func TestLightsGamesFindTheirPlaces(t *testing.T) {
	g := imported(t, "lights", lightsplay.RestoreGame)
	want(t, "the position", fmt.Sprint(g.MovesUsed(), g.CanRedo(), g.DailyState(day) == model.InProgress), "699 true true")
	var got []string
	for _, kept := range g.KeptGames() {
		g.Resume(kept.Place)
		got = append(got, fmt.Sprintf("%s:%d:%d", g.Deal().Mode, g.MovesUsed(), g.Help()))
	}
	want(t, "modes, moves and help", fmt.Sprint(got), "[free:699:0 own:1:0 daily:1:2 level:2:0]")
}

func TestTheSolverKeepsItsAnswerAndItsUndo(t *testing.T) {
	e := imported(t, "solver", lightsedit.RestoreEditor)
	want(t, "the counts", fmt.Sprintf("%d %t", e.State().Counts, e.CanRedo()), "[1 2 1 2 1 0 1 0 0] true")
	steps := 0
	for e.Undo() {
		steps++
	}
	want(t, "undoing all", fmt.Sprint(steps, e.Board().Width, e.Board().Solved()), "5 5 true")
}

type sameGames[P, S any] struct {
	Play  P
	Solve S
}

func restoreSameGame(s sameGames[samegameplay.Saved, samegamesolve.Saved]) (g sameGames[*samegameplay.Game, *samegamesolve.Game], err error) {
	if g.Play, err = samegameplay.Restore(s.Play); err == nil {
		g.Solve, err = samegamesolve.Restore(s.Solve)
	}
	return g, err
}

func TestSameGamesFindTheirPlaces(t *testing.T) {
	both := imported(t, "samegame", restoreSameGame)
	want(t, "the draft", fmt.Sprint(both.Solve.State().Draft(), both.Play.CanRedo(), len(both.Solve.Puzzles())), "[[1 1 0 -1] [2 1 0 -1]] true 2")
	g := both.Play
	var got []string
	for _, kept := range g.KeptGames() {
		g.Resume(kept.Place)
		got = append(got, fmt.Sprintf("%s:%d:%d", g.Deal().Mode, len(g.Moves()), g.Help()))
	}
	want(t, "modes, taps and help", fmt.Sprint(got), "[own:1:0 daily:1:1 random:3:0]")
}

// FuzzFromV1 wants an error or a save, and never a panic, whatever the file holds.
func FuzzFromV1(f *testing.F) {
	for _, seed := range []string{
		`null`, `{}`, `{"history":{"moves":[{"press":1}],"played":1}}`, `{"history":{"moves":[null],"played":2}}`,
		`{"history":{"moves":[{"deal":{}}],"played":1,"help":{"pentomino1-":1}},"watch":{"history":{"moves":[null],"played":1}}}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, name := range []string{"lights", "solver", "pentomino"} {
			if save, err := migrate.FromV1(name, data); err == nil && !json.Valid(save) {
				t.Errorf("%s became %q", name, save)
			}
		}
	})
}
