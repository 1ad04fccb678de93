package lights

import "slices"

// A prover proves a short solution shortest without weighing all the others,
// in the manner of Brouwer and Zimmermann.
//
// An information set is a set of cells whose presses fix the whole solution.
// Given n disjoint ones, a solution of fewer than w moves has at most (w-1)/n
// of them on some set. So it is enough to try, on each set, the few ways to
// press it that little.
type prover struct {
	span *span
	sets [][]int32
	// unused is the cells of no set, shuffled; nil once no further set fits.
	unused []int32

	// The span's rows in echelon form on the set in hand: row i is 0 on the
	// cells before pivots[i], and there holds a divisor of the modulus.
	rows    []vector
	pivots  []int32
	scratch multiples
	stack   []vector
}

// newProver returns nil if the budget runs out.
func newProver(s *span, budget *workBudget) *prover {
	p := &prover{span: s, rows: s.copyRows(budget), unused: indices(s.length)}
	d := splitMix64(0)
	// Shuffling the start of a long list is plenty, and keeps the pause short.
	for i := range min(len(p.unused), 1<<16) {
		j := i + d.below(len(p.unused)-i)
		p.unused[i], p.unused[j] = p.unused[j], p.unused[i]
	}
	if !budget.spend(10 * s.length) {
		return nil
	}
	return p
}

// prove reports whether, within about the given work, it has offered a lightest
// solution or shown that none is lighter than weight. best is any solution. Sets
// that it finds are kept for the next call.
func (p *prover) prove(best vector, weight int, work int64, offer func(vector), budget *workBudget) bool {
	end := budget.spent + work
	if weight == 0 {
		return true
	}
	echelonWork := int64(len(p.rows)) * int64(len(p.rows)) * int64(len(best))
	for p.unused != nil && len(p.sets) < weight && budget.spent+echelonWork < end-work/2 {
		if !p.echelon(p.unused, budget) {
			if !budget.spend(0) {
				return false
			}
			p.unused = nil
			break
		}
		p.sets = append(p.sets, slices.Clone(p.pivots))
		p.unused = withoutSet(p.unused, p.pivots)
	}
	if len(p.sets) == 0 {
		return false
	}
	allowance := (weight - 1) / len(p.sets)
	sets := p.sets[:(weight+allowance)/(allowance+1)]
	perSet := echelonWork + product(p.ways(allowance), int64(3*len(best)+2*len(p.rows)))
	if product(perSet, int64(len(sets))) > end-budget.spent {
		return false
	}
	for len(p.stack) <= allowance {
		p.stack = append(p.stack, make(vector, len(best)))
	}
	visit := func(v vector) {
		if w := p.span.ring.weight(v); w < weight {
			weight = w
			offer(slices.Clone(v))
		}
	}
	for _, set := range sets {
		if copy(p.stack[0], best); !p.echelon(set, budget) || !p.descend(0, 0, allowance, visit, budget) {
			return false
		}
	}
	return true
}

// withoutSet removes from cells a set that lists some of them in their order.
// It moves only the cells before the set's last one.
func withoutSet(cells, set []int32) []int32 {
	from := slices.Index(cells, set[len(set)-1])
	to := from
	for ; from >= 0; from-- {
		if len(set) > 0 && cells[from] == set[len(set)-1] {
			set = set[:len(set)-1]
		} else {
			cells[to] = cells[from]
			to--
		}
	}
	return cells[to+1:]
}

// ways estimates the ways to press a set at most allowance times.
func (p *prover) ways(allowance int) int64 {
	if allowance > 64 {
		return unbounded
	}
	atMost := slices.Repeat([]int64{1}, allowance+1)
	for _, order := range p.span.orders {
		for total := allowance; total > 0; total-- {
			for presses := uint8(1); presses < order; presses++ {
				if cost := p.span.ring.cost(presses); cost <= total {
					atMost[total] = min(atMost[total]+atMost[total-cost], unbounded)
				}
			}
		}
	}
	return atMost[allowance]
}

// echelon brings the rows into Howell form, taking pivots from cells in order,
// and reports whether those fix the whole solution. Whether or not it gets that
// far, the rows still generate the span.
func (p *prover) echelon(cells []int32, budget *workBudget) bool {
	r, open := p.span.ring, 0
	for _, order := range p.span.orders {
		open += primeFactors(order)
	}
	p.pivots = p.pivots[:0]
	for _, cell := range cells {
		rank := len(p.pivots)
		if divisor := p.raisePivot(p.rows[rank:], int(cell)); divisor < r.modulus {
			p.pivots = append(p.pivots, cell)
			if !p.clearColumn(rank, int(cell), budget) {
				return false
			}
			if open -= primeFactors(r.modulus / divisor); open == 0 {
				p.rows = p.rows[:rank+1]
				return true
			}
			// The multiple of the row that this cell cannot see is left to others.
			if divisor > 1 && r.weight(p.scratch[r.modulus/divisor]) > 0 {
				p.rows = append(p.rows, slices.Clone(p.scratch[r.modulus/divisor]))
			}
		}
		if !budget.spend(8 * (len(p.rows) - rank)) {
			return false
		}
	}
	return false
}

// raisePivot makes the first row's entry in a cell the gcd of the modulus and
// all the rows' entries, and returns it.
func (p *prover) raisePivot(rows []vector, cell int) uint8 {
	r := p.span.ring
	divisor := r.modulus
	for i := 0; i < len(rows) && divisor > 1; i++ {
		entry := r.get(rows[i], cell)
		if entry%divisor == 0 {
			continue
		}
		if divisor = gcd(divisor, entry); divisor == gcd(entry, r.modulus) {
			rows[0], rows[i] = rows[i], rows[0]
		} else { // modulo 6 or 10, each has a factor that the other lacks
			r.add(rows[0], rows[i])
		}
	}
	if entry := r.get(rows[0], cell); entry != divisor%r.modulus {
		unit := uint8(1)
		for gcd(unit, r.modulus) != 1 || unit*entry%r.modulus != divisor {
			unit++
		}
		r.addTimes(rows[0], slices.Clone(rows[0]), unit-1)
	}
	return divisor
}

func (p *prover) clearColumn(rank, cell int, budget *workBudget) bool {
	r := p.span.ring
	p.scratch.fill(r, p.rows[rank])
	cancel := r.eliminationFactors(r.get(p.rows[rank], cell))
	for i, row := range p.rows {
		if times := cancel[r.get(row, cell)]; i != rank && times != 0 {
			if r.add(row, p.scratch[times]); !budget.spend(len(row) + 8) {
				return false
			}
		}
	}
	return true
}

// descend visits every solution that agrees with stack[depth] on the pivots
// before first, and presses the others at most allowance times.
func (p *prover) descend(depth, first, allowance int, visit func(vector), budget *workBudget) bool {
	r, v := p.span.ring, p.stack[depth]
	for i := first; i < len(p.rows) && allowance >= 0; i++ {
		row, cell := p.rows[i], int(p.pivots[i])
		divisor, presses := r.get(row, cell), r.get(v, cell)
		if presses >= divisor {
			r.addTimes(v, row, r.modulus/divisor-presses/divisor)
			presses %= divisor
			budget.spend(len(v))
		}
		for times, more := uint8(1), presses+divisor; more < r.modulus; times, more = times+1, more+divisor {
			if r.cost(more) > allowance {
				continue
			}
			copy(p.stack[depth+1], v)
			r.addTimes(p.stack[depth+1], row, times)
			if !p.descend(depth+1, i+1, allowance-r.cost(more), visit, budget) {
				return false
			}
		}
		allowance -= r.cost(presses)
	}
	if allowance >= 0 {
		visit(v)
	}
	return budget.spend(2*len(v) + 3*(len(p.rows)-first) + 8)
}

// primeFactors counts those of a number up to 10, with repeats.
func primeFactors(n uint8) int { return [...]int{0, 0, 1, 1, 2, 1, 2, 1, 3, 2, 2}[n] }
