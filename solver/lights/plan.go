package lights

import "slices"

// A step of the chase: every other button of the light is already decided, so
// the light decides this one.
type step struct{ light, button int32 }

// A plan is an order in which to chase the lights. Once the seed buttons are
// chosen, the steps force every other button, and only the check lights may
// be left wrong. So the puzzle shrinks to one unknown a seed and one equation
// a check.
type plan struct {
	*wiring
	ring          ring
	seeds, checks []int32
	steps         []step
}

// planRows plans the classic chase of a plain board: the seeds are its first
// line, or its first two if it wraps, and lines run along the shorter side.
func (p *plan) planRows(r *Rules, budget *workBudget) bool {
	length, lines, along, across := r.Width, r.Height, 1, r.Width
	if r.Height < r.Width {
		length, lines, along, across = r.Height, r.Width, r.Width, 1
	}
	p.steps = make([]step, 0, r.cells())
	for line := range lines {
		seeded := line == 0 || (r.Wrap && line == 1)
		checked := line == lines-1 || (r.Wrap && line == 0)
		for i := range length {
			cell := int32(line*across + i*along)
			if seeded {
				p.seeds = append(p.seeds, cell)
			}
			if checked {
				p.checks = append(p.checks, cell)
			} else {
				p.steps = append(p.steps, step{cell, cell + int32(across)})
			}
		}
		if !budget.spend(8 * length) {
			return false
		}
	}
	return true
}

// peeler plans a chase for any wiring. It always turns to a light with the
// fewest undecided buttons, makes seeds of all of them but one, and lets the
// light decide that one.
type peeler struct {
	*plan
	// open counts each light's undecided buttons.
	open    []int32
	decided []bool
	// waiting[n] is a stack of lights that had n open buttons when pushed.
	waiting [10][]int32
	// Every light before sweep has no open button.
	sweep int32
}

func (p *plan) peel(r *Rules, budget *workBudget) bool {
	cells := int32(r.cells())
	e := peeler{plan: p, open: make([]int32, cells), decided: make([]bool, r.ButtonCount())}
	for light := cells - 1; light >= 0; light-- {
		if !marked(r.Holes, int(light)) {
			e.setOpen(light, int32(len(p.pressers.of(light))))
		}
		if !budget.spend(10) {
			return false
		}
	}
	for light := e.nextLight(); light < cells; light = e.nextLight() {
		for _, d := range p.pressers.of(light) {
			button := light + d
			if e.decided[button] {
				continue
			}
			if e.open[light] == 1 {
				e.open[light] = 0
				p.steps = append(p.steps, step{light, button})
			} else {
				p.seeds = append(p.seeds, button)
			}
			e.decide(button)
			if !budget.spend(10 * len(p.reach.of(button))) {
				return false
			}
		}
	}
	return true
}

func (e *peeler) decide(button int32) {
	e.decided[button] = true
	for _, d := range e.reach.of(button) {
		if light := button + d; e.open[light] > 0 {
			e.setOpen(light, e.open[light]-1)
		}
	}
}

func (e *peeler) setOpen(light, open int32) {
	e.open[light] = open
	if open == 0 {
		e.checks = append(e.checks, light)
	} else if int(open) < len(e.waiting) {
		e.waiting[open] = append(e.waiting[open], light)
	}
}

// nextLight returns a light with open buttons, or the number of cells.
func (e *peeler) nextLight() int32 {
	for open := range e.waiting {
		for stack := &e.waiting[open]; len(*stack) > 0; {
			light := (*stack)[len(*stack)-1]
			*stack = (*stack)[:len(*stack)-1]
			if int(e.open[light]) == open {
				return light
			}
		}
	}
	for int(e.sweep) < len(e.open) && e.open[e.sweep] == 0 {
		e.sweep++
	}
	return e.sweep
}

// planSteps plans no chase, as a step need not be one that can be divided by: every
// button is a seed, and every light a check.
func (p *plan) planSteps(r *Rules) {
	for button, list := range p.reach.list {
		if list != noLinks {
			p.seeds = append(p.seeds, int32(button))
		}
	}
	p.checks = slices.DeleteFunc(indices(r.cells()), func(light int32) bool { return marked(r.Holes, int(light)) })
}
