package migrate

import (
	"encoding/json"
	"errors"
	"slices"
)

type sameGameDealV2 struct{ ID, Mode string }

func sameGameDeal(g gameV2) (deal sameGameDealV2) {
	_ = json.Unmarshal(g.Deal, &deal) // The game refuses a deal with no id.
	return deal
}

func isSameGameDraft(g gameV2) bool { return sameGameDeal(g).Mode == "drawing" }

// splitSameGame leaves Play all its games. Solve gets the drafts, and a copy of
// each own board and of a game whose answer was asked for.
func splitSameGame(save object) (object, error) {
	var h historyV2
	var kept []gameV2
	var choices object
	var painted string
	var solver struct {
		Plan struct {
			From         sameGameDealV2
			Goal, Answer json.RawMessage
		}
		Searching, Answered bool
	}
	err := errors.Join(field(save, "history", &h), field(save, "kept", &kept), field(save, "choices", &choices), field(save, "painted", &painted), field(save, "solver", &solver))
	if err != nil || h.Current < 0 || h.Current >= len(h.Games) || h.Played < 0 || h.Played > len(h.Games[h.Current].Moves) {
		return nil, errors.Join(err, errors.New("the history has no such position"))
	}
	const hinting, following = 1, 2
	numbers, work := map[sameGameDealV2]int{}, map[int]object{}
	toSolve := func(g gameV2) gameV2 {
		deal := sameGameDeal(g)
		if numbers[deal] == 0 {
			numbers[deal] = len(numbers) + 1
		}
		if !isSameGameDraft(g) && len(g.Moves) > 0 {
			work[numbers[deal]] = object{"mode": encode(hinting)}
		}
		return gameV2{Deal: encode(object{"id": encode(deal.ID), "number": encode(numbers[deal])}), Moves: g.Moves}
	}
	var own []gameV2
	for _, g := range slices.Concat([]gameV2{{Deal: encode(sameGameDealV2{painted, "own"})}}, h.withoutSameGameDrafts().Games, kept) {
		if deal := sameGameDeal(g); deal.ID != "" && (deal.Mode == "own" || isSameGameDraft(g)) {
			own = append(own, toSolve(g))
		}
	}
	current := h.Games[h.Current]
	onSolve := isSameGameDraft(current) || solver.Answered || solver.Searching
	shown := historyV2{Games: []gameV2{{Deal: json.RawMessage(`{"id":"samegame1-5x5-xxxxxxxxxxxxxxxxxxxxxxxxx","number":1,"blank":true}`)}}}
	if onSolve {
		shown = historyV2{Games: []gameV2{toSolve(current)}, Played: h.Played}
		own = append(own, gameV2{Deal: shown.Games[0].Deal, Moves: current.Moves[:h.Played]})
	} else if len(own) > 0 {
		shown = historyV2{Games: own[len(own)-1:], Played: len(own[len(own)-1].Moves)}
	}
	if plan := solver.Plan; onSolve && !isSameGameDraft(current) {
		plans := []object{{"id": encode(plan.From.ID), "goal": plan.Goal, "answer": plan.Answer}}
		work[numbers[sameGameDeal(current)]] = object{"mode": encode(following), "searching": encode(solver.Searching), "plans": encode(plans)}
	}
	solve := object{"history": encode(shown), "kept": encode(own), "choices": save["choices"], "work": encode(work)}
	save["history"], save["kept"], save["kind"] = encode(h.withoutSameGameDrafts()), encode(slices.DeleteFunc(kept, isSameGameDraft)), choices["kind"]
	return object{"play": encode(save), "solve": encode(solve), "leftOnSolve": encode(onSolve)}, nil
}

// withoutSameGameDrafts goes back from a draft to the game before it, or else to the first warm-up.
func (h historyV2) withoutSameGameDrafts() historyV2 {
	games := slices.DeleteFunc(slices.Clone(h.Games[:h.Current+1]), isSameGameDraft)
	if len(games) == 0 {
		games = []gameV2{{Deal: json.RawMessage(`{"id":"samegame1-5x4-02112021121100122111","mode":"warmUp"}`)}}
	}
	if isSameGameDraft(h.Games[h.Current]) {
		h.Played = len(games[len(games)-1].Moves)
	}
	return historyV2{slices.Concat(games, slices.DeleteFunc(slices.Clone(h.Games[h.Current+1:]), isSameGameDraft)), len(games) - 1, h.Played}
}
