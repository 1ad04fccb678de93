package lights

// packed is the type of one cell's number: a byte in a single chase, or a word
// when as many chases run side by side as the ring has lanes.
type packed interface{ uint8 | uint64 }

// shortfall returns what must be added to the numbers linked to a cell for
// them to sum to want.
func shortfall[B packed](r ring, numbers []B, cell int32, deltas []int32, want uint64) B {
	var sum uint64
	if r.modulus == 2 {
		for _, d := range deltas {
			sum ^= uint64(numbers[cell+d])
		}
		return B(want ^ sum)
	}
	modulus, bias := r.constants()
	for _, d := range deltas {
		sum = addBytes(sum, uint64(numbers[cell+d]), modulus, bias)
	}
	return B(addBytes(want, modulus*eachByte-sum, modulus, bias))
}

// chase completes presses, which must be 0 but for the seeds, so that every
// light but the checks steps as often as wanted; nil wants no change.
func chase[B packed](p *plan, presses []B, wanted []uint8, budget *workBudget) bool {
	for _, s := range p.steps {
		deltas := p.pressers.of(s.light)
		presses[s.button] = shortfall(p.ring, presses, s.light, deltas, wantedAt(wanted, s.light))
		if !budget.spend(3 * len(deltas)) {
			return false
		}
	}
	return true
}

// leftover returns how many more steps each check light needs after a chase.
func leftover[B packed](p *plan, presses []B, wanted []uint8, budget *workBudget) []B {
	left := make([]B, len(p.checks))
	for i, light := range p.checks {
		deltas := p.pressers.of(light)
		left[i] = shortfall(p.ring, presses, light, deltas, wantedAt(wanted, light))
		budget.spend(3 * len(deltas))
	}
	return left
}

// chaseBack is the transpose of chase. It completes weights, which must be 0
// but for the checks, so that no button but a seed changes the weighted sum.
func chaseBack[B packed](p *plan, weights []B, budget *workBudget) bool {
	for i := len(p.steps) - 1; i >= 0; i-- {
		s := p.steps[i]
		deltas := p.reach.of(s.button)
		weights[s.light] = shortfall(p.ring, weights, s.button, deltas, 0)
		if !budget.spend(3 * len(deltas)) {
			return false
		}
	}
	return true
}

func wantedAt(wanted []uint8, light int32) uint64 {
	if wanted == nil {
		return 0
	}
	return uint64(wanted[light])
}

// A column receives what one press on a seed adds to each check's leftover.
type column func(seed int, effect []uint8)

// columnsByChasing chases a word's worth of seeds at a time.
func (p *plan) columnsByChasing(emit column, budget *workBudget) bool {
	presses := make([]uint64, len(p.reach.list))
	effect := make([]uint8, len(p.checks))
	for first := 0; first < len(p.seeds); first += p.ring.lanes() {
		batch := p.seeds[first:min(first+p.ring.lanes(), len(p.seeds))]
		clear(presses)
		for lane, seed := range batch {
			presses[seed] = 1 << (lane << p.ring.laneLog)
		}
		if !chase(p, presses, nil, budget) {
			return false
		}
		left := leftover(p, presses, nil, budget)
		for lane := range batch {
			for i, word := range left {
				effect[i] = p.ring.lane(word, lane<<p.ring.laneLog)
			}
			emit(first+lane, effect)
			if !budget.spend(8 * len(effect)) {
				return false
			}
		}
	}
	return true
}

// columnsBySymmetry serves planRows, and chases only the first seed of a line.
//
// On a torus the next seed's effect is the last one's, turned by a cell. On a
// plane the chase commutes with N, the sum of a cell's two neighbours in its
// line; as seed j+1 is N(seed j) - seed j-1, the same holds for their effects.
func (p *plan) columnsBySymmetry(r *Rules, emit column, budget *workBudget) bool {
	length, modulus := min(r.Width, r.Height), p.ring.modulus
	for first := 0; first < len(p.seeds); first += length {
		presses := make([]uint8, r.cells())
		presses[p.seeds[first]] = 1
		if !chase(p, presses, nil, budget) {
			return false
		}
		effect, other := leftover(p, presses, nil, budget), make([]uint8, len(p.checks))
		for j := range length {
			emit(first+j, effect)
			for i := range other {
				if r.Wrap {
					other[i] = effect[i-i%length+(i+length-1)%length]
					continue
				}
				sum := modulus - other[i]
				if i > 0 {
					sum += effect[i-1]
				}
				if i+1 < length {
					sum += effect[i+1]
				}
				other[i] = sum % modulus
			}
			effect, other = other, effect
			if !budget.spend(16 * len(effect)) {
				return false
			}
		}
	}
	return true
}

// columnsOfSteps serves planSteps.
func (p *plan) columnsOfSteps(r *Rules, emit column, budget *workBudget) bool {
	effect := make([]uint8, len(p.checks))
	for seed, button := range p.seeds {
		for i, light := range p.checks {
			effect[i] = residue(-r.Steps[button][light], r.Colors)
		}
		if emit(seed, effect); !budget.spend(16 * len(effect)) {
			return false
		}
	}
	return true
}
