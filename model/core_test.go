package model

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
)

// A game of sums: it is dealt a number, adds to it, and is over at goal.
type (
	sum   int
	start struct {
		From sum
		At   Place
	}
	add struct{ Plus, To sum }

	sums = Core[sum, start, add]
)

const goal = 1_000_000

func (s sum) Over() bool            { return s == goal }
func (s sum) Shortcut() (add, bool) { return add{To: s}, true }

func (s start) Lay() (sum, error) { return s.From, nil }
func (s start) Place() Place      { return s.At }

func (a add) Apply(s sum) (sum, error) {
	switch {
	case a.To != 0:
		return a.To, nil
	case a.Plus == 0:
		return s, errors.New("refused")
	}
	return s + a.Plus, nil
}

func level(n int) start { return start{sum(100 * n), Place{"level", strconv.Itoa(n)}} }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newSums() *sums { return must(RestoreCore[sum](FirstCore[start, add](level(1)))) }

func reloaded(c *sums) *sums {
	var saved SavedCore[start, add]
	return must(RestoreCore[sum](*must(&saved, json.Unmarshal(must(json.Marshal(c.SavedCore())), &saved))))
}

func allowed(t rapid.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestUndoAndRedoMatchTwoStacks(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		c, past, future := newSums(), []sum{100}, []sum(nil)
		shift := func(from, to *[]sum, least int, moved bool) {
			if moved != (len(*from) > least) {
				t.Fatalf("moved = %v with %v and %v", moved, past, future)
			}
			if moved {
				*to, *from = append(*to, (*from)[len(*from)-1]), (*from)[:len(*from)-1]
			}
		}
		for i, step := range rapid.SliceOfN(rapid.IntRange(0, 7), 0, 60).Draw(t, "steps") {
			switch step {
			case 3:
				allowed(t, c.Start(level(i+2)))
				past, future = append(past, level(i+2).From), nil
			case 4:
				shift(&past, &future, 1, c.Undo())
			case 5:
				shift(&future, &past, 0, c.Redo())
			case 6:
				c = reloaded(c)
			case 7:
				if c.Restart() {
					past, future = append(past, c.Deal().From), nil
				}
			default:
				if c.Do(add{Plus: sum(step)}) == nil {
					past, future = append(past, past[len(past)-1]+sum(step)), nil
				}
			}
			if c.State() != past[len(past)-1] {
				t.Fatalf("state %d, want the last of %v", c.State(), past)
			}
		}
	})
}

func TestAGameComesBackWhateverHappenedInBetween(t *testing.T) {
	for _, undo := range []bool{true, false} {
		c := newSums()
		allowed(t, c.Start(level(2)), c.Do(add{Plus: 3}), c.Do(add{Plus: 4}))
		c.MarkHelped(Hinted)
		allowed(t, c.Start(level(3)))
		for undo {
			undo = c.Undo()
		}
		for i := range 200 {
			allowed(t, c.Start(start{sum(-i), Place{Kind: "free"}}), c.Do(add{Plus: 1}))
		}
		c = reloaded(c)
		if !c.Resume(level(2).At) || c.State() != 207 || c.Help() != Hinted || !c.Undo() || c.State() != 203 {
			t.Fatalf("came back at %d, with help %d", c.State(), c.Help())
		}
	}
}

func TestAnUncoveredDealKeepsOutOfItsPlace(t *testing.T) {
	c, free := newSums(), Place{Kind: "free"}
	allowed(t, c.Start(start{1, free}), c.Start(start{2, free}), c.Do(add{Plus: 5}))
	c.Undo()
	c.Undo()
	allowed(t, c.Start(level(2)))
	if back, _ := c.Previous(); back.Place != free || !c.Resume(free) || c.State() != 7 {
		t.Errorf("the previous game is %+v, and free play is at %d", back, c.State())
	}
}

func TestOnlyDailyAndOwnGamesOutlastTheirEnd(t *testing.T) {
	for place, want := range map[Place]bool{DayPlace("2026-01-01"): true, OwnPlace("x"): true, {Kind: "free"}: false} {
		c := newSums()
		allowed(t, c.Start(start{1, place}), c.Do(add{To: goal}), c.Start(level(1)))
		if _, kept := reloaded(c).Kept(place); kept != want {
			t.Errorf("%v kept: %v", place, kept)
		}
	}
}

func TestHelpBelongsToTheAttempt(t *testing.T) {
	for place, afterTryAgain := range map[Place]Help{{Kind: "free"}: Unhelped, DayPlace("2026-01-01"): Hinted} {
		c := newSums()
		want := func(when string, help Help) {
			t.Helper()
			if c = reloaded(c); c.Help() != help {
				t.Errorf("%v, %s: help %d, want %d", place, when, c.Help(), help)
			}
		}
		allowed(t, c.Start(start{1, place}), c.Do(add{Plus: 1}))
		c.Restart()
		c.MarkHelped(Hinted)
		c.Undo()
		want("after undoing a restart", Hinted)
		c.Restart()
		want("after a restart", Hinted)
		allowed(t, c.Start(level(2)))
		want("on another deal", Unhelped)
		allowed(t, c.Start(start{1, place}))
		want("on coming back", Hinted)
		allowed(t, c.Do(add{To: goal}))
		c.TryAgain()
		want("after Try again", afterTryAgain)
		if c.Retries() != 2 {
			t.Errorf("%v: %d retries", place, c.Retries())
		}
		c.Undo()
		want("after undoing Try again", Hinted)
	}
}

func TestOwnAndUnfinishedGamesGoOnlyWhenRemoved(t *testing.T) {
	places := []Place{{Kind: "free"}, OwnPlace("x"), DraftPlace}
	for day := range 6 {
		places = append(places, DayPlace(Date("2026-01-0"+strconv.Itoa(day+1))))
	}
	property.Check(t, func(t *rapid.T) {
		c, owed := newSums(), map[start]sum{}
		for range rapid.IntRange(0, 60).Draw(t, "steps") {
			switch rapid.IntRange(0, 6).Draw(t, "step") {
			case 0, 1:
				allowed(t, c.Start(start{sum(rapid.IntRange(1, 4).Draw(t, "from")), rapid.SampledFrom(places).Draw(t, "place")}))
			case 2, 3:
				allowed(t, c.Do(add{Plus: 10}))
			case 4:
				allowed(t, c.Do(add{To: goal}))
			case 5:
				c = reloaded(c)
			case 6:
				delete(owed, c.Deal())
				allowed(t, c.Remove(c.Deal(), level(1)))
			}
			if delete(owed, c.Deal()); c.Deal().At.Kind == OwnKind || c.CanRestart() && !c.State().Over() {
				owed[c.Deal()] = c.State()
			}
			for deal, want := range owed {
				if kept, _ := c.shelf.of(deal); kept.State != want {
					t.Fatalf("%v is kept at %d, want %d", deal, kept.State, want)
				}
			}
		}
	})
}

func TestARemovedGameIsGone(t *testing.T) {
	c, own := newSums(), start{1, OwnPlace("x")}
	allowed(t, c.Start(own), c.Do(add{Plus: 1}), c.Remove(own, level(2)))
	for c.Undo() {
		if c.Deal() == own {
			t.Error("Undo leads to it")
		}
	}
	if reloaded(c).Resume(own.At) {
		t.Error("it is still kept")
	}
}

func TestRemovingADailyGameLeavesItsHelp(t *testing.T) {
	c, daily := newSums(), start{1, DayPlace("2026-01-01")}
	allowed(t, c.Start(daily), c.Do(add{Plus: 1}))
	c.MarkHelped(Hinted)
	allowed(t, c.Remove(daily, level(1)))
	if kept, _ := c.Kept(daily.At); kept.Unfinished() {
		t.Error("it is still listed")
	}
	if c = reloaded(c); !c.Resume(daily.At) || c.CanRestart() || c.Help() != Hinted {
		t.Errorf("it comes back with the moves %v, and help %d", c.Moves(), c.Help())
	}
}

func TestADealThatCannotBeSavedIsRefused(t *testing.T) {
	c := newSums()
	large := func(n, bytes int) start { return start{sum(n), OwnPlace(strings.Repeat("x", bytes))} }
	if err := c.Start(large(0, maxStepBytes)); err == nil || c.Deal() != level(1) {
		t.Fatalf("too large a deal gave %v", err)
	}
	taken := 0
	for c.Start(large(taken, maxStepBytes-100)) == nil {
		taken++
	}
	const mostInASave = 4 << 20
	if size := jsonSize(c.SavedCore()); len(c.KeptGames()) != taken+1 || size > mostInASave/2 || !c.Reopen(large(0, maxStepBytes-100)) {
		t.Errorf("%d of %d games are kept, in %d bytes", len(c.KeptGames()), taken+1, size)
	}
}

func TestALongGameCostsLittleAndStaysRight(t *testing.T) {
	const moves = 1000
	c := newSums()
	for range moves {
		allowed(t, c.Do(add{Plus: 1}))
	}
	if size := jsonSize(c.SavedCore()); size > 2*gameBytes+200 {
		t.Errorf("the save takes %d bytes", size)
	}
	c = reloaded(c)
	want := sum(100 + moves)
	for ; len(c.Moves()) > 1; want-- {
		if c.State() != want || !c.Undo() {
			t.Fatalf("state %d, want %d", c.State(), want)
		}
	}
	if c.Undo(); c.State() != 100 || want > moves {
		t.Errorf("single steps went back to %d, and the last to %d", want, c.State())
	}
}

func TestDailyStates(t *testing.T) {
	const day = Date("2026-03-14")
	c := newSums()
	for i, step := range []struct {
		do   func()
		want DailyState
	}{
		{func() { allowed(t, c.Start(start{1, DayPlace(day)})) }, NotPlayed},
		{func() { allowed(t, c.Do(add{Plus: 1}), c.Start(level(2))) }, InProgress},
		{func() { c.RecordDaily(day, Result{}, Fewer) }, Done},
	} {
		if step.do(); c.DailyState(day) != step.want || c.DailyState("2026-03-15") != NotPlayed {
			t.Errorf("step %d: state %d", i, c.DailyState(day))
		}
	}
}

func TestImpossibleSavesAreRefused(t *testing.T) {
	for _, text := range []string{
		`{}`,
		`{"history":{"games":[{}],"current":1}}`,
		`{"history":{"games":[{}],"played":1}}`,
		`{"history":{"games":[{},{"moves":[{}]}]}}`,
		`{"history":{"games":[{}]},"kept":[{"moves":[{}]}]}`,
		`{"history":{"games":[{"help":9}]}}`,
		`{"history":{"games":[{}]},"dailies":{"soon":{}}}`,
	} {
		var saved SavedCore[start, add]
		allowed(t, json.Unmarshal([]byte(text), &saved))
		if _, err := RestoreCore[sum](saved); err == nil {
			t.Errorf("%s was taken", text)
		}
	}
}
