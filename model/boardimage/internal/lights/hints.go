package lights

import (
	"image"
	"slices"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/geom"
)

// readThroughHints looks for a solution drawn on the board, by dots, rings or tints,
// which makes three or four classes of two colours. It is known by what it does:
// pressing the marked cells of a dark board lights just those that are lit.
func readThroughHints(c *cells.Candidate) bool {
	sites := c.Survey.SitesOf(c.Box)
	tried := []cells.Partition{slices.DeleteFunc(c.Members(), func(class []*cells.Site) bool { return len(class) == 0 })}
	for _, count := range []int{3, 4} {
		finer := cells.NewCandidate(c.Survey, traits, c.Box)
		finer.Palette = cells.PaletteOf(sites, cells.Sorting{Count: count, Smallest: 1})
		finer.Classify(sites)
		tried = append(tried, finer.Members())
	}
	for _, classes := range tried {
		for marked := 1; len(classes) >= 3 && len(classes) <= 4 && marked < 1<<len(classes); marked++ {
			if lit, plain := solvedBy(classes, marked); lit != nil {
				c.Palette, c.Confirmed = cells.Palette{cells.ClassOf(plain[0]), cells.ClassOf(plain[1])}, true
				for _, s := range sites {
					*c.At(s.Cell) = cells.Label{Class: lit[s.Cell], Second: 1 - lit[s.Cell], Certainty: 1}
				}
				return true
			}
		}
	}
	return false
}

// solvedBy presses the cells of the classes that have a bit in marked. If that explains
// the classes, it returns each cell's state, and the unmarked cells of each state.
func solvedBy(classes cells.Partition, marked int) (lit map[image.Point]int, plain [2][]*cells.Site) {
	const minChecks = 11 // Each halves the chance of a coincidence.
	lit = map[image.Point]int{}
	for class, members := range classes {
		for _, s := range members {
			lit[s.Cell] ^= marked >> class & 1
			for _, step := range geom.Beyond {
				lit[s.Cell.Add(step)] ^= marked >> class & 1
			}
		}
	}
	checks := 0
	for class, members := range classes {
		if len(members) == 0 {
			return nil, plain
		}
		state, isMarked := lit[members[0].Cell], marked>>class&1 == 1
		switch pure := !slices.ContainsFunc(members, func(s *cells.Site) bool { return lit[s.Cell] != state }); {
		case !pure && marked == 1<<class: // One mark may hide the colour under it.
		case !pure, !isMarked && plain[state] != nil:
			return nil, plain
		case !isMarked:
			plain[state] = members
			fallthrough
		default:
			checks += len(members) - 1
		}
	}
	if checks < minChecks || plain[0] == nil || plain[1] == nil {
		return nil, plain
	}
	return lit, plain
}
