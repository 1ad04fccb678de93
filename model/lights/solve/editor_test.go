package solve

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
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
	return must(e, e.Open(must(puzzleid.Parse(id, puzzle.AppLimits())).Lights))
}

func TestResizingKeepsWhatFits(t *testing.T) {
	b := lights.Board{
		Rules: lights.Rules{Width: 3, Height: 2, Colors: 3, Holes: []bool{3: true, 5: false}, Custom: map[int][]int{1: {2, 4}, 2: {0}}},
		Cells: []uint8{1, 2, 1, 0, 2, 1}, Target: []uint8{1, 1, 1, 0, 1, 1},
	}
	next := resized(b, 2, 3)
	got := fmt.Sprintf("%d %d %t %v", next.Cells, next.Target, next.IsHole(2), next.Custom)
	if want := "[1 2 0 2 0 0] [1 1 1 1 1 1] true map[1:[3]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	b.Custom, b.Buttons = nil, [][]int{{2, 4}, {5}}
	if got := fmt.Sprint(resized(b, 2, 3).Buttons); got != "[[3] []]" {
		t.Errorf("the switches step %s", got)
	}
}

func TestEditorRefusesAFalseAnswer(t *testing.T) {
	e := must(RestoreEditor(FirstEditor()))
	answer := must(solve(t.Context(), e.Board().Press(3), lights.Options{})).Answer
	if e.Check(answer) == nil || e.Stage() != Editing {
		t.Error("an answer to another board was taken")
	}
}

func TestAHoleComesBackAsItWas(t *testing.T) {
	e := editorOn("lights1-3x1-c3-t120-0c1")
	for _, err := range []error{e.ToggleHole(1), e.SetWrap(true), e.Resize(4, 1), e.ToggleHole(1)} {
		must(0, err)
	}
	if got, want := puzzleid.Lights(e.Board()), "lights1-4x1-c3-wrap-t1200-0c10"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}

	e = editorOn("lights1-3x1-c2-t101-0x0") // An id does not say what lies under its holes.
	must(0, e.ToggleHole(1))
	if goal := GoalOf(e.Board()); goal != 1 {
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

func TestAStartKeepsTheLightsThatSuitIt(t *testing.T) {
	for _, c := range []struct {
		before string
		start  Start
		want   string
	}{
		{"6x1-c3-012010", Ring, "6x1-c3-wrap-any-012010"},
		{"3x1-c3-t222-012", Ring, "3x1-c3-wrap-t222-012"},
		{"2x2-c2-1001", RowAndColumn, "2x2-c2-lines-1001"},
		{"3x3-c2-merlin-t111101111-100000000", Classic, "3x3-c2-100000000"},
		{"2x2-c4-1001", Ring, "5x1-c4-wrap-any-00000"},
	} {
		e := editorOn("lights1-" + c.before)
		must(e.Begin(c.start))
		if got := puzzleid.Lights(e.Board()); got != "lights1-"+c.want || StartOf(e.Board().Rules) != c.start {
			t.Errorf("start %d on %s gives %s, want %s", c.start, c.before, got, c.want)
		}
	}
}

func TestAnyEditsLeaveAValidBoardThatIsSavedWhole(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		e := must(RestoreEditor(FirstEditor()))
		cell := func(edit func(int) error) func(int) error {
			return func(n int) error { return edit(n % len(e.Board().Cells)) }
		}
		edits := []func(int) error{
			cell(e.StepLight), cell(e.StepTarget), cell(e.ToggleHole), cell(e.ToggleLock), cell(e.Press),
			cell(func(n int) error { return e.ToggleReach(n/2, n) }),
			func(n int) error { _, err := e.Begin(Start(n) % NoStart); return err },
			func(n int) error { return e.SetColors(2 + n%5) },
			func(n int) error { return e.SetGoal(Goal(n%3 - 1)) },
			func(n int) error { return e.Resize(1+n%5, 1+n/5) },
			func(n int) error { return e.SetSwitches(1 + n) },
			func(n int) error { return e.SetWrap(n%2 == 0) },
			func(n int) error { return e.SetPattern(lights.Patterns()[n%len(lights.Patterns())]) },
			func(n int) error { return e.ToggleStencil(0, n) },
			func(int) error { return e.Check(must(solve(t.Context(), e.Entered(), lights.Options{})).Answer) },
		}
		for range rapid.IntRange(1, 15).Draw(t, "edits") {
			_ = edits[rapid.IntRange(0, len(edits)-1).Draw(t, "edit")](rapid.IntRange(0, 24).Draw(t, "n")) // Some are refused.
			if err := e.Board().Validate(); err != nil {
				t.Fatal(err)
			}
		}
		shortcut, _ := e.State().Shortcut()
		if !reflect.DeepEqual(must(shortcut.Apply(Draft{})), e.State()) {
			t.Fatalf("%+v leads elsewhere", shortcut.Snapshot)
		}
		var saved SavedEditor
		must(0, json.Unmarshal(must(json.Marshal(e.Saved())), &saved))
		if got := must(RestoreEditor(saved)); puzzleid.Lights(got.Board()) != puzzleid.Lights(e.Board()) || got.Stage() != e.Stage() {
			t.Fatalf("%+v came back as %+v", e.Board(), got.Board())
		}
	})
}
