package ui

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"hirameki/model"
	lightsplay "hirameki/model/lights/play"
	lightssolve "hirameki/model/lights/solve"
	packingplay "hirameki/model/packing/play"
	packingsolve "hirameki/model/packing/solve"
	samegameplay "hirameki/model/samegame/play"
	samegamesolve "hirameki/model/samegame/solve"
	"hirameki/model/store"
)

// ledger follows one screen's Core from save to save, and reports any work of the player's that goes missing.
type ledger struct {
	screen, save string
	// field is where the Core lies in the save, or "" for all of it.
	field string
	// owed restores a Core, and returns the deals of its own puzzles and unfinished games, and whether its current game has ended.
	owed func(json.RawMessage) (deals []string, over bool, err error)
	last json.RawMessage
}

func ledgers() []*ledger {
	return []*ledger{
		{screen: "lights", save: "lights", owed: owedBy(lightsplay.RestoreGame)},
		{screen: "solver", save: "solver", owed: owedBy(lightssolve.RestoreEditor)},
		{screen: "pentomino", save: "pentomino", field: "play", owed: owedBy(packingplay.Restore)},
		{screen: "packing-solver", save: "pentomino", field: "solve", owed: owedBy(packingsolve.Restore)},
		{screen: "samegame", save: "samegame", field: "play", owed: owedBy(samegameplay.Restore)},
		{screen: "samegame-solver", save: "samegame", field: "solve", owed: owedBy(samegamesolve.Restore)},
	}
}

func owedBy[T any, G interface {
	KeptGames() []model.Kept[S, D, M]
	State() S
}, S model.CoreState[M], D, M any](restore func(T) (G, error),
) func(json.RawMessage) ([]string, bool, error) {
	return func(data json.RawMessage) (deals []string, over bool, err error) {
		var saved T
		if err := json.Unmarshal(data, &saved); err != nil {
			return nil, false, err
		}
		game, err := restore(saved)
		if err != nil {
			return nil, false, err
		}
		for _, kept := range game.KeptGames() {
			if deal, _ := json.Marshal(kept.Deal); kept.Unfinished() || kept.Place.Kind == model.OwnKind {
				deals = append(deals, string(deal))
			}
		}
		return deals, game.State().Over(), nil
	}
}

// rawCore is a saved Core whose deals and moves are left as JSON.
type rawCore struct {
	model.SavedCore[json.RawMessage, json.RawMessage]
}

func (c rawCore) current() string { return string(c.History.Games[c.History.Current].Deal) }

// moves returns how many the kept game of a deal has, or -1 if there is none.
func (c rawCore) moves(deal string) int {
	for _, game := range c.Kept {
		if string(game.Deal) == deal {
			return len(game.Moves)
		}
	}
	return -1
}

// lost returns a deal whose game has gone since the last call, or has lost moves behind the player's back.
func (l *ledger) lost(tb testing.TB, saves *store.Store) (deal string) {
	tb.Helper()
	must := func(err error) {
		if err != nil {
			tb.Fatalf("the save of %s: %v", l.screen, err)
		}
	}
	now, _ := store.Load(saves, l.save, func(data json.RawMessage) (json.RawMessage, error) { return data, nil })
	if l.field != "" && now != nil {
		var fields map[string]json.RawMessage
		must(json.Unmarshal(now, &fields))
		now = fields[l.field]
	}
	last := l.last
	if l.last = now; last == nil || bytes.Equal(last, now) {
		return ""
	}
	var before, after rawCore
	must(json.Unmarshal(last, &before))
	must(json.Unmarshal(now, &after))
	for _, game := range before.Kept {
		deal, left := string(game.Deal), after.moves(string(game.Deal))
		switch {
		case left >= len(game.Moves), left >= 0 && deal == after.current():
			continue
		case deal == before.current() && (left >= before.History.Played || before.History.Played == 0):
			continue // The player has undone the rest.
		}
		owed, wasOver, err := l.owed(last)
		must(err)
		_, over, err := l.owed(now)
		must(err)
		if ended := deal == after.current() && over || deal == before.current() && wasOver; slices.Contains(owed, deal) && !ended {
			return deal
		}
	}
	return ""
}

func TestTheLedgerSeesAGameGo(t *testing.T) {
	p, l := play(t, "lights"), ledgers()[0]
	p.tapCell(0, 0)
	name := p.view.Page().Name().Error()
	p.pick("Classic")
	want(p, "a loss", l.lost(t, p.env.Tasks.Store), "")
	p.pick("Remove…", name, "Remove 1 for good")
	want(p, "a loss", l.lost(t, p.env.Tasks.Store) != "", true)
}
