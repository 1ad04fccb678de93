package model

import "slices"

// Place is where games wait while others are played: a level, a rung, free play.
// It is worked out from the deal and never saved, so a game may rearrange its
// places freely. The zero Place keeps nothing.
type Place struct{ Kind, Name string }

const (
	dayKind = "day"
	// OwnKind is the kind of every OwnPlace.
	OwnKind = "own"
)

// DraftPlace is the place of a board that is still in its editor.
var DraftPlace = Place{Kind: "draft"}

// DayPlace returns the place of a day's puzzle. It holds the game after its end too.
func DayPlace(day Date) Place { return Place{dayKind, string(day)} }

// OwnPlace returns the place of a puzzle that the person made or brought. It
// holds the game, begun or not and after its end too, until that is removed.
func OwnPlace(name string) Place { return Place{OwnKind, name} }

// keptDays is how many daily puzzles keep a position that is not Unfinished. Results are kept for ever.
const keptDays = 3

// Kept is a game in its place.
type Kept[S, D, M any] struct {
	Game[D, M]
	// State follows the last move.
	State S
	Place Place
	Over  bool
	size  int // in a save
}

// Unfinished reports whether the game has been begun, and neither ended nor given up.
func (k Kept[S, D, M]) Unfinished() bool {
	return !k.Over && k.Help != Revealed && (len(k.Moves) > 0 || k.Help != Unhelped && k.Place.Kind != dayKind)
}

// shelf holds the kept games, the one played last at the end. No own puzzle or
// unfinished game ever leaves it, but by remove.
type shelf[S any, D comparable, M any] []Kept[S, D, M]

// at returns the game that was played last in a place.
func (s shelf[S, D, M]) at(place Place) (Kept[S, D, M], bool) {
	return s.last(func(k Kept[S, D, M]) bool { return k.Place == place })
}

func (s shelf[S, D, M]) of(deal D) (Kept[S, D, M], bool) {
	return s.last(func(k Kept[S, D, M]) bool { return k.Deal == deal })
}

func (s shelf[S, D, M]) last(wanted func(Kept[S, D, M]) bool) (Kept[S, D, M], bool) {
	for _, k := range slices.Backward(s) {
		if wanted(k) {
			return k, true
		}
	}
	return Kept[S, D, M]{}, false
}

func (s *shelf[S, D, M]) remove(deal D) {
	*s = slices.DeleteFunc(*s, func(k Kept[S, D, M]) bool { return k.Deal == deal })
}

// put replaces the game of the same deal, and those in the same place that hold nobody's work.
func (s *shelf[S, D, M]) put(game Kept[S, D, M]) {
	place := game.Place
	*s = slices.DeleteFunc(*s, func(k Kept[S, D, M]) bool {
		return k.Deal == game.Deal || k.Place == place && place.Kind != OwnKind && !k.Unfinished()
	})
	if place == (Place{}) || game.Over && place.Kind != dayKind && place.Kind != OwnKind {
		return
	}
	game.size = jsonSize(game.Game)
	*s = append(*s, game)
	days := 0
	for i, k := range slices.Backward(*s) {
		if k.Place.Kind == dayKind && !k.Unfinished() {
			if days++; days > keptDays {
				*s = slices.Delete(*s, i, i+1)
			}
		}
	}
}

// size returns what the games take in a save.
func (s shelf[S, D, M]) size() (bytes int) {
	for _, k := range s {
		bytes += k.size
	}
	return bytes
}
