package lights

// countTransform is the transform for three colours and more: Walsh–Hadamard with
// counts in the place of signs.
//
// Plane v of its table counts, by signature, the cells that are pressed v
// times. A pass trades one digit of the signature for how often that row is
// added, which moves counts between planes. After the last pass, plane v holds
// for each pattern the number of cells pressed v times. Each lane of a word
// serves another base.
type countTransform struct {
	ring          ring
	colors, lanes int
	orders        []uint8
	// patterns is the length of a plane.
	patterns     int
	cells        []uint32
	table, spare []uint64
}

// maxCountWords caps each of the two tables at 8 MiB.
const maxCountWords = 1 << 20

// countWork estimates one transform over the first rows of a span.
func countWork(s *span, inner int, patterns int64) int64 {
	colors := int64(s.ring.modulus)
	if patterns > maxCountWords/colors {
		return unbounded
	}
	work := int64(sumLanes(s)*s.length)*3/2 + colors*patterns
	for _, order := range s.orders[:inner] {
		work += colors * int64(order) * (patterns/2 + 8*int64(order))
	}
	return work
}

func newCountTransform(s *span, inner int, budget *workBudget) *countTransform {
	t := &countTransform{
		ring: s.ring, colors: int(s.ring.modulus), lanes: sumLanes(s), orders: s.orders[:inner],
		patterns: 1, cells: signatures(s, 0, inner, budget),
	}
	for _, order := range t.orders {
		t.patterns *= int(order)
	}
	t.table, t.spare = make([]uint64, t.colors*t.patterns), make([]uint64, t.colors*t.patterns)
	return t
}

func (t *countTransform) lightest(bases []vector, atMost int, budget *workBudget) (best candidate, found bool) {
	laneBits := 64 / t.lanes
	clear(t.table)
	const blockSize = 1 << 15
	for lane, base := range bases {
		for from := 0; from < len(t.cells); from += blockSize {
			cells := t.cells[from:min(from+blockSize, len(t.cells))]
			if t.gather(cells, base[from/8:], 1<<(lane*laneBits)); !budget.spend(3 * len(cells) / 2) {
				return candidate{}, false
			}
		}
	}
	for i := len(t.orders) - 1; i >= 0; i-- {
		if !t.pass(int(t.orders[i]), budget) {
			return candidate{}, false
		}
	}
	weights := t.table[t.patterns : 2*t.patterns]
	for presses := 2; presses < t.colors; presses++ {
		cost := uint64(t.ring.cost(uint8(presses)))
		for i, count := range t.table[presses*t.patterns:][:len(weights)] {
			weights[i] += count * cost
		}
		budget.spend(len(weights))
	}
	// A lane keeps its top bit in limit-word exactly when it is at most atMost.
	top := int64(1) << (laneBits - 1)
	tops, limit := eachLane(uint64(top), t.lanes), eachLane(uint64(top+int64(atMost)), t.lanes)
	for i, word := range weights {
		if (limit-word)&tops == 0 {
			continue
		}
		for lane := range bases {
			if weight := int(int64(word>>(lane*laneBits)) & (top - 1)); weight <= atMost {
				best, found, atMost = candidate{weight, lane, int64(i)}, true, weight-1
			}
		}
		limit = eachLane(uint64(top+int64(atMost)), t.lanes)
	}
	return best, found
}

func (t *countTransform) gather(cells []uint32, presses vector, one uint64) {
	table, patterns := t.table, t.patterns
	for i := 0; len(cells) > 0; i++ {
		word, n := presses[i], min(8, len(cells))
		for _, signature := range cells[:n] {
			table[int(uint8(word))*patterns+int(signature)] += one
			word >>= 8
		}
		cells = cells[n:]
	}
}

// pass takes the highest digit of each index and puts the result in the
// lowest, so that it always reads whole runs and the digits end up in order.
func (t *countTransform) pass(order int, budget *workBudget) bool {
	run := t.patterns / order
	var sources [maxColors][]uint64
	for presses := range t.colors {
		for times := range order {
			from, back := presses, t.colors-times*(t.colors/order)
			for digit := range order {
				sources[digit] = t.table[from*t.patterns+digit*run:][:run]
				if from += back; from >= t.colors {
					from -= t.colors
				}
			}
			sumRuns(t.spare[presses*t.patterns+times:], sources[:order])
			if !budget.spend(t.patterns/2 + 8*order) {
				return false
			}
		}
	}
	t.table, t.spare = t.spare, t.table
	return true
}

// sumRuns writes the sums of n runs to every n-th word of out.
func sumRuns(out []uint64, runs [][]uint64) {
	n, a := len(runs), runs[0]
	b, rest := runs[1][:len(a)], runs[2:]
	if n%2 == 0 {
		for i := range a {
			out[i*n] = a[i] + b[i]
		}
	} else {
		c := rest[0][:len(a)]
		for i := range a {
			out[i*n] = a[i] + b[i] + c[i]
		}
		rest = rest[1:]
	}
	for ; len(rest) > 0; rest = rest[2:] {
		c, d := rest[0], rest[1][:len(rest[0])]
		for i := range c {
			out[i*n] += c[i] + d[i]
		}
	}
}
