package migrate

import (
	"encoding/json"
	"errors"
	"slices"
)

// splitSameGame leaves Play all its games. Solve gets the drafts, and a copy of
// each own board and of a game whose answer was asked for.
func splitSameGame(save object) (object, error) {
	var choices object
	var painted string
	var solver struct {
		Plan struct {
			From         dealV2
			Goal, Answer json.RawMessage
		}
		Searching, Answered bool
	}
	h, kept, err := gamesOf(save)
	if err = errors.Join(err, field(save, "choices", &choices), field(save, "painted", &painted), field(save, "solver", &solver)); err != nil {
		return nil, err
	}
	const hinting, following = 1, 2
	numbers, work := map[dealV2]int{}, map[int]object{}
	toSolve := func(g gameV2) gameV2 {
		deal := g.deal()
		if numbers[deal] == 0 {
			numbers[deal] = len(numbers) + 1
		}
		if !g.isDraft() && len(g.Moves) > 0 {
			work[numbers[deal]] = object{"mode": encode(hinting)}
		}
		return gameV2{Deal: encode(object{"id": encode(deal.ID), "number": encode(numbers[deal])}), Moves: g.Moves}
	}
	var own []gameV2
	for _, g := range slices.Concat([]gameV2{{Deal: encode(dealV2{ID: painted, Mode: "own"})}}, h.withoutSameGameDrafts().Games, kept) {
		if deal := g.deal(); deal.ID != "" && (deal.Mode == "own" || g.isDraft()) {
			own = append(own, toSolve(g))
		}
	}
	current := h.Games[h.Current]
	onSolve := current.isDraft() || solver.Answered || solver.Searching
	shown := historyV2{Games: []gameV2{{Deal: json.RawMessage(`{"id":"samegame1-5x5-xxxxxxxxxxxxxxxxxxxxxxxxx","number":1,"blank":true}`)}}}
	if onSolve {
		shown = historyV2{Games: []gameV2{toSolve(current)}, Played: h.Played}
		own = append(own, gameV2{Deal: shown.Games[0].Deal, Moves: current.Moves[:h.Played]})
	} else if len(own) > 0 {
		shown = historyV2{Games: own[len(own)-1:], Played: len(own[len(own)-1].Moves)}
	}
	if plan := solver.Plan; onSolve && !current.isDraft() {
		plans := []object{{"id": encode(plan.From.ID), "goal": plan.Goal, "answer": plan.Answer}}
		work[numbers[current.deal()]] = object{"mode": encode(following), "searching": encode(solver.Searching), "plans": encode(plans)}
	}
	solve := object{"history": encode(shown), "kept": encode(own), "choices": save["choices"], "work": encode(work)}
	save["history"], save["kept"], save["kind"] = encode(h.withoutSameGameDrafts()), encode(slices.DeleteFunc(kept, gameV2.isDraft)), choices["kind"]
	return object{"play": encode(save), "solve": encode(solve), "leftOnSolve": encode(onSolve)}, nil
}

// withoutSameGameDrafts goes back from a draft to the game before it, or else to the first warm-up.
func (h historyV2) withoutSameGameDrafts() historyV2 {
	games := slices.DeleteFunc(slices.Clone(h.Games[:h.Current+1]), gameV2.isDraft)
	if len(games) == 0 {
		games = []gameV2{{Deal: json.RawMessage(`{"id":"samegame1-5x4-02112021121100122111","mode":"warmUp"}`)}}
	}
	if h.Games[h.Current].isDraft() {
		h.Played = len(games[len(games)-1].Moves)
	}
	return historyV2{slices.Concat(games, slices.DeleteFunc(slices.Clone(h.Games[h.Current+1:]), gameV2.isDraft)), len(games) - 1, h.Played}
}
