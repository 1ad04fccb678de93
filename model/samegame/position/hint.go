package position

import (
	"slices"

	"hirameki/solver/samegame"
)

// Reason is why a move is good.
type Reason uint8

// The reasons. All but the last two can be checked on the board.
const (
	Clears     Reason = iota // it takes every tile that is left
	OnlyMove                 // no other group can go
	Joins                    // afterwards the Tiles, which are several groups now, are one
	WholeColor               // it takes every tile of its colour, so that the group cannot grow
	SavesColor               // the search's game leaves the Color alone for now, and later takes the Tiles at once
	FromSearch               // nothing shorter is known than the search's game
)

// Hint is a move with its reason. The zero Hint has no Group.
type Hint struct {
	Group  []samegame.Move
	Reason Reason
	// Color and Tiles are what the reason is about, on the board as it stands.
	Color int
	Tiles []samegame.Move
}

// Explain returns the first move of a game from a position, with the first reason that holds.
func (p Position) Explain(game samegame.Answer) Hint {
	first := game.Moves[0]
	h := Hint{Group: p.Removable(first), Color: p.Board.At(first.X, first.Y)}
	others := slices.DeleteFunc(tilesOf(p.Board), func(m samegame.Move) bool { return slices.Contains(h.Group, m) })
	switch {
	case len(others) == 0:
		h.Reason = Clears
	case !slices.ContainsFunc(others, func(m samegame.Move) bool { return p.Removable(m) != nil }):
		h.Reason = OnlyMove
	default:
		h.Reason, h.Tiles = p.lookAhead(game.Moves)
		if h.Reason != Joins && Count(p.Board)[h.Color] == len(h.Group) {
			h.Reason, h.Tiles = WholeColor, nil
		} else if h.Tiles != nil {
			h.Color = p.Board.At(h.Tiles[0].X, h.Tiles[0].Y)
		}
	}
	return h
}

// lookAhead finds what a game's first move does for its later ones.
func (p Position) lookAhead(game []samegame.Move) (Reason, []samegame.Move) {
	afterFirst := track(p).play(game[0])
	var joined, largest []samegame.Move
	at := afterFirst
	for _, move := range game[1:] {
		taken := at.group(move)
		// A join counts only if the game goes on to take those tiles together.
		for _, group := range afterFirst.groupsWithin(taken) {
			if len(group) > len(joined) && p.isSeveralWholeGroups(group) {
				joined = group
			}
		}
		if len(taken) > len(largest) {
			largest = taken
		}
		at = at.play(move)
	}
	colorOf := func(m samegame.Move) int { return p.Board.At(m.X, m.Y) }
	switch {
	case joined != nil:
		return Joins, joined
	case !p.Rules.Relaxed && len(largest) > len(p.Removable(game[0])) && colorOf(largest[0]) != colorOf(game[0]) && p.isSeveralWholeGroups(largest):
		return SavesColor, largest
	}
	return FromSearch, nil
}

func (p Position) isSeveralWholeGroups(tiles []samegame.Move) bool {
	return len(p.Board.Group(tiles[0])) < len(tiles) && !slices.ContainsFunc(tiles, func(m samegame.Move) bool {
		return !within(p.Board.Group(m), tiles)
	})
}

func within(some, all []samegame.Move) bool {
	return !slices.ContainsFunc(some, func(m samegame.Move) bool { return !slices.Contains(all, m) })
}

// tilesOf lists a board's tiles column by column, from the bottom. Falling and closing up never change that order.
func tilesOf(b samegame.Board) (tiles []samegame.Move) {
	for x := range b.Width() {
		for y := 0; b.At(x, y) != samegame.Empty; y++ {
			tiles = append(tiles, samegame.Move{X: x, Y: y})
		}
	}
	return tiles
}

// tracked is a position whose tiles are known by where they stood at first.
type tracked struct {
	Position
	// now and origins list the same tiles.
	now, origins []samegame.Move
}

func track(p Position) tracked { return tracked{p, tilesOf(p.Board), tilesOf(p.Board)} }

func (t tracked) play(move samegame.Move) tracked {
	gone := t.group(move)
	next, _ := TapOn(move).Apply(t.Position) // The solver's games have been replayed.
	return tracked{next, tilesOf(next.Board), slices.DeleteFunc(slices.Clone(t.origins), func(m samegame.Move) bool { return slices.Contains(gone, m) })}
}

// group returns the origins of the group that is now at a place.
func (t tracked) group(at samegame.Move) []samegame.Move {
	group := t.Board.Group(at)
	for i, m := range group {
		group[i] = t.origins[slices.Index(t.now, m)]
	}
	return group
}

// groupsWithin returns the origins of each group that has no tiles but some of those given.
func (t tracked) groupsWithin(origins []samegame.Move) (groups [][]samegame.Move) {
	for left := slices.Clone(origins); len(left) > 0; {
		group := t.group(t.now[slices.Index(t.origins, left[0])])
		left = slices.DeleteFunc(left, func(m samegame.Move) bool { return slices.Contains(group, m) })
		if within(group, origins) {
			groups = append(groups, group)
		}
	}
	return groups
}

// Count returns how many tiles of each colour a board has.
func Count(b samegame.Board) (counts [MaxColors]int) {
	for _, m := range tilesOf(b) {
		counts[b.At(m.X, m.Y)]++
	}
	return counts
}

// CommonestColor returns the colour of which the most tiles were dealt, which is the one to save.
func (p Position) CommonestColor() int {
	counts := Count(p.Dealt)
	return slices.Index(counts[:], slices.Max(counts[:]))
}
