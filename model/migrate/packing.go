package migrate

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// splitPacking gives Solve the calendars, drafts, made puzzles and Watch, and
// Play the rest. A made puzzle that was being played stays in Play as well.
func splitPacking(save object) (object, error) {
	var watching bool
	history, kept, err := gamesOf(save)
	if err = errors.Join(err, field(save, "watching", &watching)); err != nil {
		return nil, err
	}
	forPlay := func(g gameV2) (gameV2, bool) {
		d := g.deal()
		return withAnswerApart(g), d.Mode != "calendar" && d.Mode != "drawing" && (!d.Made || len(g.Moves) > 0)
	}
	numbers := map[dealV2]int{}
	forSolve := func(g gameV2) (gameV2, bool) {
		d := g.deal()
		origin := map[string]string{"calendar": "date", "drawing": "blank"}[d.Mode]
		if d.Made || d.Mode == "drawing" && len(g.Moves) == 0 {
			origin = "brought"
		}
		if origin != "" && origin != "date" && numbers[d] == 0 {
			numbers[d] = len(numbers) + 1
		}
		g.Deal, g.Help = encode(object{"id": encode(d.ID), "origin": encode(origin), "number": encode(numbers[d])}), 0
		return withAnswerApart(g), origin != ""
	}
	play := packingCore(history, kept, forPlay, `{"id":"pentomino1-3x5-LPV-111111111111111","mode":"ladder","ladder":1}`)
	solve := packingCore(history, kept, forSolve, `{"id":"pentomino1-12x5-FILNPTUVWXYZ-`+strings.Repeat("1", 60)+`","origin":"blank","number":1}`)
	play["dailies"], play["ladders"] = save["dailies"], save["ladders"]
	solve["watch"], solve["watching"], solve["readout"] = save["watch"], save["watching"], save["readout"]
	_, onPlay := forPlay(history.Games[history.Current])
	return object{"play": encode(play), "solve": encode(solve), "leftOnSolve": encode(watching || !onPlay)}, nil
}

// packingCore returns the history and the kept games of one screen. If that has none on show, it opens on a first deal.
func packingCore(old historyV2, kept []gameV2, take func(gameV2) (gameV2, bool), first string) object {
	h, games := historyV2{Current: -1}, []gameV2(nil)
	for _, game := range kept {
		if game, ok := take(game); ok {
			games = append(games, game)
		}
	}
	for i, game := range old.Games {
		if game, ok := take(game); ok {
			if h.Games = append(h.Games, game); i < old.Current {
				h.Current, h.Played = len(h.Games)-1, len(game.Moves)
			} else if i == old.Current {
				h.Current, h.Played = len(h.Games)-1, old.Played
			}
		}
	}
	if h.Current < 0 {
		opening := gameV2{Deal: json.RawMessage(first)}
		if len(games) > 0 {
			opening = games[len(games)-1]
		}
		h = historyV2{Games: slices.Insert(h.Games, 0, opening), Played: len(opening.Moves)}
	}
	return object{"history": encode(h), "kept": encode(games)}
}

// withAnswerApart makes an answer that ends a game one that is only shown. Version 2
// laid its pieces, so one that further moves build on stays a position.
func withAnswerApart(g gameV2) gameV2 {
	if last := len(g.Moves) - 1; last >= 0 && string(g.Moves[last]["answer"]) == "true" {
		g.Moves = append(slices.Clone(g.Moves[:last]), object{"tiling": g.Moves[last]["position"], "laid": g.Moves[last]["laid"]})
	}
	return g
}
