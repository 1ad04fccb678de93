package lights

import "slices"

// links lists for each button its lights, or for each light its buttons, as
// differences of index.
// All cells far from an edge share one list, so that a large board costs four
// bytes a cell.
type links struct {
	list  []int32
	lists [][]int32
}

// The two lists that cells share.
const (
	noLinks = iota
	interiorLinks
)

func (l *links) of(cell int32) []int32 { return l.lists[l.list[cell]] }

func (l *links) set(cell int, deltas []int32) {
	switch {
	case len(deltas) == 0:
		l.list[cell] = noLinks
	case slices.Equal(deltas, l.lists[interiorLinks]):
		l.list[cell] = interiorLinks
	default:
		l.list[cell] = int32(len(l.lists))
		l.lists = append(l.lists, slices.Clone(deltas))
	}
}

// wiring is the press matrix, by columns and by rows.
type wiring struct {
	// reach leads from a button to its lights, and pressers back.
	reach, pressers links
	// widest is the most lights that one press steps.
	widest int
	// buttons counts those that step some light, and idle those that step none.
	buttons, idle int
}

// newWiring returns nil if the budget runs out.
func newWiring(r *Rules, budget *workBudget) *wiring {
	var interior []int32
	for o := range drawingOffsets(r.drawing()) {
		interior = append(interior, int32(o.y*r.Width+o.x))
	}
	w := &wiring{reach: links{list: make([]int32, r.ButtonCount()), lists: [][]int32{nil, interior}}}
	// On a regular board a button steps a light exactly when that light's button
	// steps it back, and all cells far from an edge have the whole pattern.
	regular := r.Pattern.rule().drawing != "" && r.Drawing == "" && len(r.Buttons)+len(r.Steps) == 0 && len(r.Custom) == 0 &&
		!slices.Contains(r.Holes, true) && !slices.Contains(r.Locked, true)
	const margin = 2 // no regular pattern reaches further
	var deltas []int32
	for cell, x, y := 0, 0, 0; cell < len(w.reach.list); cell++ {
		work := 4
		if regular && x >= margin && x < r.Width-margin && y >= margin && y < r.Height-margin {
			w.reach.list[cell] = interiorLinks
		} else {
			deltas = deltas[:0]
			for _, light := range r.Reach(cell) {
				deltas = append(deltas, int32(light-cell))
			}
			w.reach.set(cell, deltas)
			work = 40 * (1 + len(deltas))
		}
		if lights := len(w.reach.of(int32(cell))); lights > 0 {
			w.buttons++
			w.widest = max(w.widest, lights)
		} else if r.CanPress(cell) {
			w.idle++
		}
		if x++; x == r.Width {
			x, y = 0, y+1
		}
		if !budget.spend(work) {
			return nil
		}
	}
	if regular {
		w.pressers = w.reach
	} else if !w.transpose(int32(r.cells()), budget) {
		return nil
	}
	return w
}

// transpose derives pressers from reach.
func (w *wiring) transpose(cells int32, budget *workBudget) bool {
	buttons := int32(len(w.reach.list))
	// next[light+1] counts first, and then is where the light's next button goes.
	next := make([]int, cells+2)
	for button := range buttons {
		for _, d := range w.reach.of(button) {
			next[button+d+2]++
		}
		if !budget.spend(1 + len(w.reach.of(button))) {
			return false
		}
	}
	for i := range cells + 1 {
		next[i+1] += next[i]
	}
	all := make([]int32, next[cells+1])
	for button := range buttons {
		for _, d := range w.reach.of(button) {
			all[next[button+d+1]] = -d
			next[button+d+1]++
		}
		if !budget.spend(1 + 4*len(w.reach.of(button))) {
			return false
		}
	}
	w.pressers = links{list: make([]int32, cells), lists: [][]int32{nil, w.reach.lists[interiorLinks]}}
	for light := range int(cells) {
		w.pressers.set(light, all[next[light]:next[light+1]])
		if !budget.spend(20 + next[light+1] - next[light]) {
			return false
		}
	}
	return true
}
