package migrate

import (
	"encoding/json"
	"errors"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
)

// stepsFromV2 lists what is done to each save, in order.
var stepsFromV2 = map[string][]func(save object) (object, error){
	"lights": {helpToGames},

	"solver": {},

	"pentomino": {helpToGames, splitPacking},

	"samegame": {helpToGames, splitSameGame},

	"picture": {answeredPictures},
}

// FromV2 returns the version 3 form of the version 2 save with a name.
func FromV2(name string, data []byte) ([]byte, error) {
	steps := stepsFromV2[name]
	if len(steps) == 0 {
		return data, nil
	}
	var save object
	err := json.Unmarshal(data, &save)
	if save == nil {
		return nil, errors.Join(errors.New("the save is no object"), err)
	}
	for _, step := range steps {
		if err == nil {
			save, err = step(save)
		}
	}
	return encode(save), err
}

// field decodes a field of an object, and leaves the value alone if there is none.
func field[T any](o object, name string, into *T) error {
	if o[name] == nil {
		return nil
	}
	return json.Unmarshal(o[name], into)
}

// gamesOf returns a save's history, which must hold its position, and its kept games.
func gamesOf(save object) (h historyV2, kept []gameV2, err error) {
	err = errors.Join(field(save, "history", &h), field(save, "kept", &kept))
	if h.Current < 0 || h.Current >= len(h.Games) || h.Played < 0 || h.Played > len(h.Games[h.Current].Moves) {
		err = errors.Join(err, errors.New("the history has no such position"))
	}
	return h, kept, err
}

// helpToGames moves the record of help, which version 2 keeps by puzzle, onto the games that are stored.
func helpToGames(save object) (object, error) {
	var history historyV2
	var kept []gameV2
	var help map[string]uint8
	if err := errors.Join(field(save, "history", &history), field(save, "kept", &kept), field(save, "help", &help)); err != nil {
		return nil, err
	}
	for _, games := range [][]gameV2{history.Games, kept} {
		for i, game := range games {
			var deal struct{ ID string }
			if err := json.Unmarshal(game.Deal, &deal); err != nil {
				return nil, err
			}
			games[i].Help = help[helpKey(deal.ID)]
		}
	}
	delete(save, "help")
	save["history"], save["kept"] = encode(history), encode(kept)
	return save, nil
}

// answeredPictures sets the picture screen's boards aside for the Solve screens, the one on show last.
func answeredPictures(save object) (object, error) {
	h, _, err := gamesOf(save)
	if err != nil {
		return nil, err
	}
	none := gameV2{Deal: encode(object{})}
	boards := slices.DeleteFunc(h.kept(), func(g gameV2) bool {
		var deal struct{ ID string }
		return json.Unmarshal(g.Deal, &deal) == nil && deal.ID == ""
	})
	return object{"history": encode(historyV2{Games: []gameV2{none}}), "answered": encode(boards)}, nil
}

// helpKey returns what version 2 records a puzzle's help under: a hash of its
// id, which for a packing is the id with no piece placed.
func helpKey(id string) string {
	if !strings.HasPrefix(id, "lights") && !strings.HasPrefix(id, "samegame") {
		parts := strings.Split(id, "-")
		cells := strings.Map(func(r rune) rune { return min(r, '1') }, parts[len(parts)-1])
		isPlacement := func(part string) bool { return len(part) > 1 && part[0] == 'a' && part[1] >= '0' && part[1] <= '9' }
		id = strings.Join(append(slices.DeleteFunc(parts[:len(parts)-1], isPlacement), cells), "-")
	}
	h := fnv.New64a()
	h.Write([]byte(id))
	return strconv.FormatUint(h.Sum64(), 36)
}
