package samegame

import "slices"

// withoutStranding returns a step for columns that never close. There an empty
// column can cut off tiles that no group will ever take, so a step that fails or
// cuts off too few is taken back, and after repeated failures so are more and
// more of the steps before it.
func (r *playout) withoutStranding(step func() bool, minGroup int) func() bool {
	const failuresPerStepBack, failuresPerTile = 4, 4
	var history []playout
	failures, total, deepest := 0, 0, 0
	return func() bool {
		history = append(history, r.clone())
		if step() && !r.hasSmallPart(minGroup) {
			if len(history) > deepest {
				failures, deepest = 0, len(history)
			}
			return true
		}
		failures, total = failures+1, total+1
		back := max(len(history)-1-failures/failuresPerStepBack, 0)
		*r, history = history[back], history[:back]
		return total < failuresPerTile*len(r.cells)
	}
}

// clone shares only the random numbers, so that a step made again goes another way.
func (r *playout) clone() playout {
	c := *r
	c.cells, c.barred, c.columns = slices.Clone(r.cells), slices.Clone(r.barred), slices.Clone(r.columns)
	for x := range c.columns {
		c.columns[x] = slices.Clone(c.columns[x])
	}
	return c
}

// hasSmallPart reports whether some run of columns between empty ones is too small for a group.
func (r *playout) hasSmallPart(minGroup int) bool {
	tiles := 0
	for x, column := range r.columns {
		if tiles += len(column); len(column) == 0 || x == len(r.columns)-1 {
			if tiles > 0 && tiles < minGroup {
				return true
			}
			tiles = 0
		}
	}
	return false
}
