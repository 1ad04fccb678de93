// Package migrate rewrites the saves of earlier format versions. It works on
// JSON alone, with shapes of its own that never change, so that no later change
// to a game's types can break it.
package migrate

import (
	"encoding/json"
	"errors"
	"slices"
)

// object is a JSON object whose fields pass through untouched unless they are named here.
type object = map[string]json.RawMessage

// historyV1 is one line of moves through many puzzles. A move with a "deal" begins one.
type historyV1 struct {
	Moves  []object         `json:"moves"`
	Played int              `json:"played"`
	Help   map[string]uint8 `json:"help"` // by the id of the deal
}

type gameV2 struct {
	Deal  json.RawMessage `json:"deal"`
	Moves []object        `json:"moves,omitempty"`
	// Help is only in version 3.
	Help uint8 `json:"help,omitempty"`
}

// dealV2 is as much of any game's deal as the steps look at.
type dealV2 struct {
	ID, Mode string
	Made     bool
}

func (g gameV2) deal() (d dealV2) {
	_ = json.Unmarshal(g.Deal, &d) // The game refuses a deal with no id.
	return d
}

func (g gameV2) isDraft() bool { return g.deal().Mode == "drawing" }

type historyV2 struct {
	Games   []gameV2 `json:"games"`
	Current int      `json:"current"`
	Played  int      `json:"played"`
}

// FromV1 returns the version 2 form of the version 1 save with a name. It checks
// only what it needs: the game replays the result.
func FromV1(name string, data []byte) ([]byte, error) {
	if !slices.Contains([]string{"lights", "solver", "pentomino", "samegame"}, name) {
		return data, nil
	}
	var save object
	var old historyV1
	if err := json.Unmarshal(data, &save); err != nil {
		return nil, err
	}
	if err := json.Unmarshal(save["history"], &old); err != nil {
		return nil, err
	}
	history, err := old.split(func(i int, move object) json.RawMessage {
		if name == "solver" && i == 0 {
			return encode(move) // The editor's later boards are moves.
		}
		return move["deal"]
	})
	if err != nil {
		return nil, err
	}
	save["history"] = encode(history)
	if name != "solver" {
		save["kept"], save["help"] = encode(history.kept()), encode(old.hashedHelp())
	}
	if name == "pentomino" {
		save["watch"], err = watchFromV1(save["watch"])
	}
	return encode(save), err
}

// split cuts the line into games, at each move for which dealOf returns a deal.
func (old historyV1) split(dealOf func(i int, move object) json.RawMessage) (h historyV2, err error) {
	if old.Played < 1 || old.Played > len(old.Moves) {
		return h, errors.New("the history has no such position")
	}
	for i, move := range old.Moves {
		last := len(h.Games) - 1
		switch deal := dealOf(i, move); {
		case deal != nil:
			h.Games = append(h.Games, gameV2{Deal: deal})
			last++
		case last < 0:
			return h, errors.New("the first move lays out no puzzle")
		default:
			h.Games[last].Moves = append(h.Games[last].Moves, move)
		}
		if i == old.Played-1 {
			h.Current, h.Played = last, len(h.Games[last].Moves)
		}
	}
	return h, nil
}

// kept lists every game, the one that version 1 would have resumed last. On
// loading, each goes to its place and pushes out the one before it, and those
// that are over drop out.
func (h historyV2) kept() []gameV2 {
	// A drawing that another game follows was finished, or given up.
	games := slices.DeleteFunc(slices.Concat(h.Games[h.Current+1:], h.Games[:h.Current]), gameV2.isDraft)
	current := h.Games[h.Current]
	return append(games, gameV2{Deal: current.Deal, Moves: current.Moves[:h.Played]})
}

// hashedHelp returns the help as version 2 keeps it.
func (old historyV1) hashedHelp() map[string]uint8 {
	help := map[string]uint8{}
	for id, degree := range old.Help {
		key := helpKey(id)
		help[key] = max(help[key], degree)
	}
	return help
}

// watchFromV1 makes a deal of each subject, and moves the frames into the current one.
func watchFromV1(data []byte) ([]byte, error) {
	var old struct {
		History historyV1 `json:"history"`
		Speed   int       `json:"speed"`
		Frames  int64     `json:"frames"`
	}
	if err := json.Unmarshal(data, &old); err != nil {
		return nil, err
	}
	history, err := old.History.split(func(i int, subject object) json.RawMessage {
		if i == old.History.Played-1 && subject != nil {
			subject["frames"] = encode(old.Frames)
		}
		return encode(subject)
	})
	return encode(object{"history": encode(history), "speed": encode(old.Speed)}), err
}

func encode[T any](value T) json.RawMessage {
	data, _ := json.Marshal(value) // All of it was decoded from JSON.
	return data
}
