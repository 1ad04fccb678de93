package solve

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/model/lights/play"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/model/skin"
	"hirameki/solver/lights"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func editorOn(id string) *Editor {
	e := must(RestoreEditor(FirstEditor()))
	must(e.Bring(must(puzzleid.Parse(id, puzzle.AppLimits()))))
	return e
}

func TestResizingKeepsWhatFits(t *testing.T) {
	b := lights.Board{
		Rules: lights.Rules{Width: 3, Height: 2, Colors: 3, Holes: []bool{3: true, 5: false}, Custom: map[int][]int{1: {2, 4}, 2: {0}}},
		Cells: []uint8{1, 2, 1, 0, 2, 1}, Target: []uint8{1, 1, 1, 0, 1, 1},
	}
	next := b
	Resize(&next, 2, 3)
	got := fmt.Sprintf("%d %d %t %v", next.Cells, next.Target, next.IsHole(2), next.Custom)
	if want := "[1 2 0 2 0 0] [1 1 1 1 1 1] true map[1:[3]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	b.Custom, b.Buttons = nil, [][]int{{2, 4}, {5}}
	Resize(&b, 2, 3)
	if got := fmt.Sprint(b.Buttons); got != "[[3] []]" {
		t.Errorf("the switches step %s", got)
	}
}

func TestEditorRefusesAFalseAnswer(t *testing.T) {
	e := must(RestoreEditor(FirstEditor()))
	answer := must(solve(t.Context(), e.Board().Press(3), lights.Options{})).Answer
	if e.take(Verdict{Answer: answer}, nil) == nil || e.State().Answer != nil {
		t.Error("an answer to another board was taken")
	}
}

func TestAHoleComesBackAsItWas(t *testing.T) {
	e := editorOn("lights1-3x1-c3-t120-0c1")
	for _, err := range []error{e.ToggleHole(1), e.Amend(func(b *lights.Board) { b.Wrap = true }), e.Amend(func(b *lights.Board) { Resize(b, 4, 1) }), e.ToggleHole(1)} {
		must(0, err)
	}
	if got, want := puzzleid.Lights(e.Board()), "lights1-4x1-c3-wrap-t1200-0c10"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}

	e = editorOn("lights1-3x1-c2-t101-0x0") // An id does not say what lies under its holes.
	must(0, e.ToggleHole(1))
	if goal := play.GoalOf(e.Board()); goal != 1 {
		t.Errorf("the goal is %d after filling the hole", goal)
	}
}

func TestAGridTakesEachRuleThatWasSetOrNamesItsLoss(t *testing.T) {
	const kept, unfit, left = "solver.rulesKept", "solver.rulesUnfit", "solver.rulesLeft"
	for _, c := range []struct{ set, text, want, note string }{
		{"2x2-c3-t2222-0000", "101", "3x1-c3-t222-101", kept},
		{"2x2-c2-any-0000", "101", "3x1-c2-any-101", kept},
		{"2x2-c2-t1001-0000", "11/00", "2x2-c2-t1001-1100", kept},
		{"2x2-c2-t1001-0000", "101", "3x1-c2-101", unfit},
		{"2x2-c2-wrap-d111.101.111-0000", "101", "3x1-c2-wrap-d111.101.111-101", kept},
		{"2x2-c2-from1-0000", "1 6 2", "3x1-c6-from1-051", "puzzle.noteColors"},
		{"2x2-c2-xa00", "01/10", "2x2-c2-xb10", kept},
		{"2x2-c2-x000", "11/10", "2x2-c2-1110", unfit},
		{"3x3-c2-merlin-000000000", "101", "3x1-c2-101", unfit},
		{"2x2-c4-cross-t3333-0000", `{"board":"10","colors":2,"pattern":"lines","target":1}`, "2x1-c2-lines-t11-10", ""},
		{"2x2-c4-t3333-0000", `{"board":"10","colors":2}`, "2x1-c2-10", unfit},
		{"2x2-c2-t1111-0000", `{"board":"10","level":7}`, "2x1-c2-t11-10", "level"},
		{"2x2-c2-t1111-1000", "101", "3x1-c2-101", left},
		{"2x2-c2-0000", "bbw\nbww", "3x2-c2-001011", `"W" was read as lit`},
	} {
		e := editorOn("lights1-" + c.set)
		notes := must(e.Bring(must(e.Read([]byte(c.text), puzzle.Options{Kind: puzzle.Lights, Limits: puzzle.AppLimits()}))))
		said := ""
		for _, note := range notes {
			said += note.Key() + " " + note.Error()
		}
		if got := puzzleid.Lights(e.Board()); got != "lights1-"+c.want || !strings.Contains(said, c.note) {
			t.Errorf("%s on %s is %s with %q, want %s with %q", c.text, c.set, got, said, c.want, c.note)
		}
	}
}

func TestAnyEditsLeaveAValidBoardThatIsSavedWhole(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		e := must(RestoreEditor(FirstEditor()))
		op := func(op Op) func(int) error {
			return func(n int) error {
				return e.Do(Edit{Op: op, Cell: n % len(e.Board().Cells), Button: n / 2, Value: uint8(n % 3)})
			}
		}
		amend := func(change func(*lights.Board, int)) func(int) error {
			return func(n int) error { return e.Amend(func(b *lights.Board) { change(b, n) }) }
		}
		edits := []func(int) error{
			op(SetLight), op(SetTarget), op(opHole), op(ToggleLock), op(Press), op(Press), op(ToggleWire), op(ShowAll),
			op(Shown), op(Shown), op(TryLater), op(TryOne), op(TryAll),
			func(int) error { return e.Begin(Statues) },
			amend(func(b *lights.Board, n int) { SetDials(b, 1+n%3, n%4) }),
			amend(func(b *lights.Board, n int) { b.Reversible, b.Stops = n%2 == 0, n%3 == 0 && len(b.Cells) < 7 }),
			func(n int) error { return e.Begin(slices.Sorted(maps.Keys(starts))[n%len(starts)]) },
			func(n int) error { _, err := e.SetColors(2 + n%5); return err },
			func(n int) error { return e.SwapColors(0, n%e.Board().Colors) },
			amend(func(b *lights.Board, n int) { SetGoal(b, play.Goal(n%3-1)) }),
			amend(func(b *lights.Board, n int) { Resize(b, 1+n%5, 1+n/5) }),
			amend(func(b *lights.Board, n int) { SetSwitches(b, 1+n) }),
			amend(func(b *lights.Board, n int) { b.Wrap = n%2 == 0 }),
			amend(func(b *lights.Board, n int) { SetPattern(b, lights.Patterns()[n%len(lights.Patterns())]) }),
			func(n int) error { return e.ToggleStencil(0, n) },
			func(int) error {
				brief, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
				defer cancel()
				return e.take(solve(brief, e.Board(), lights.Options{}))
			},
		}
		for range rapid.IntRange(1, 25).Draw(t, "edits") {
			_ = edits[rapid.IntRange(0, len(edits)-1).Draw(t, "edit")](rapid.IntRange(0, 24).Draw(t, "n")) // Some are refused.
			if err := e.Board().Validate(); err != nil {
				t.Fatal(err)
			}
		}
		shortcut, _ := e.State().Shortcut()
		if !reflect.DeepEqual(must(shortcut.Apply(Draft{})).Board(), e.Board()) {
			t.Fatalf("%+v leads elsewhere", shortcut.Snapshot)
		}
		var saved SavedEditor
		must(0, json.Unmarshal(must(json.Marshal(e.Saved())), &saved))
		if got := must(RestoreEditor(saved)); puzzleid.Lights(got.Board()) != puzzleid.Lights(e.Board()) || !slices.Equal(got.State().Counts, e.State().Counts) {
			t.Fatalf("%+v came back as %+v", e.Board(), got.Board())
		}
	})
}

func TestMoreColoursBringBackWhatFewerTookAway(t *testing.T) {
	e := editorOn("lights1-4x1-c4-t0123-3221")
	if cut := must(e.SetColors(2)); !cut || puzzleid.Lights(e.Board()) != "lights1-4x1-c2-t0101-1001" {
		t.Fatalf("two colours give %s, and say %t", puzzleid.Lights(e.Board()), cut)
	}
	must(0, e.Do(Edit{Op: SetLight, Cell: 1, Value: 1}))
	must(e.SetColors(3))
	if cut := must(e.SetColors(4)); cut || puzzleid.Lights(e.Board()) != "lights1-4x1-c4-t0123-3121" {
		t.Errorf("four colours give %s, and say %t", puzzleid.Lights(e.Board()), cut)
	}
}

func TestAStartNeverOverwritesAPuzzleAndOnlyWorkIsListed(t *testing.T) {
	e := editorOn("lights1-2x1-c2-10")
	for _, err := range []error{e.Begin(Ring), e.Begin(Ring), e.Do(Edit{Op: SetLight, Value: 1}), e.Begin(Ring), e.Do(Edit{Op: opHole}), e.Begin(Classic)} {
		must(0, err)
	}
	names := func() (all string) {
		for _, k := range e.Puzzles() {
			all += fmt.Sprint(k.Deal.Start, k.Deal.Number, " ")
		}
		return all
	}
	if got := names(); got != "ring2 ring1 text1 " {
		t.Fatalf("the puzzles are %q", got)
	}
	must(0, e.Forget(e.Puzzles()[1].Deal))
	if got := names(); got != "ring2 text1 " {
		t.Errorf("after a removal they are %q", got)
	}
}

func TestAnyMovesOnDialsAreFollowedAndSavedWhole(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		r := lights.Rules{
			Width: 3, Height: 1, Colors: rapid.IntRange(2, 10).Draw(t, "positions"), Attached: true,
			Steps:      rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(-2, 2), 3, 3), 3, 3).Draw(t, "steps"),
			Reversible: rapid.Bool().Draw(t, "reversible"), Stops: rapid.Bool().Draw(t, "stops"), LitOnly: rapid.Bool().Draw(t, "litOnly"),
		}
		moves := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) lights.Move {
			return lights.Move{Button: rapid.IntRange(0, 2).Draw(t, "button"), Backward: r.Reversible && rapid.Bool().Draw(t, "backward")}
		}), 6, 12)
		game := lights.Board{Rules: r, Cells: rapid.SliceOfN(rapid.Uint8Range(0, uint8(r.Colors-1)), 3, 3).Draw(t, "cells")}
		goal := game
		for _, m := range moves.Draw(t, "way") {
			goal, _ = goal.Play(m)
		}
		game.Target = goal.Cells
		e := editorOn(puzzleid.Lights(game))
		must(0, e.take(solve(t.Context(), game, lights.Options{})))
		for _, m := range moves.Draw(t, "made") {
			if game.Solved() {
				return
			}
			var allowed bool
			if game, allowed = game.Play(m); allowed != (e.Do(Edit{Op: Press, Cell: m.Button, Backward: m.Backward}) == nil) {
				t.Fatalf("the game allows %+v: %t", m, allowed)
			}
			best := must(solve(t.Context(), game, lights.Options{}))
			if e.State().Slipped {
				must(0, e.take(best, nil))
			}
			shortcut, _ := e.State().Shortcut()
			var saved Edit
			must(0, json.Unmarshal(must(json.Marshal(shortcut)), &saved))
			if d := must(saved.Apply(Draft{})); !slices.Equal(d.Board().Cells, game.Cells) || d.Left() != best.Moves || d.End().Solved() != best.Solvable {
				t.Fatalf("%+v stands for %v, which takes %d moves", d, game.Cells, best.Moves)
			}
		}
	})
}

func TestALightThatThePictureLeftInDoubtIsTheFirstFix(t *testing.T) {
	e := must(RestoreEditor(FirstEditor()))
	b := play.PlainBoard()
	b.Cells[0] = 1 // Any corner would mend it.
	must(0, e.BringPicture(skin.Board{Puzzle: puzzle.Puzzle{Lights: b}, Doubtful: []image.Point{{X: 2}, {Y: 4}}}))
	must(0, e.take(solve(t.Context(), b, lights.Options{})))
	if fixes := e.Impossible.Fixes; len(fixes) != 4 || fixes[0].Slip != (lights.Correction{Cell: 20, Value: 1}) {
		t.Errorf("the fixes are %+v", fixes)
	}
}
