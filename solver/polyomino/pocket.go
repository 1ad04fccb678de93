package polyomino

// bitset is a set of small numbers.
type bitset []uint64

func newBitset(size int) bitset { return make(bitset, size/wordBits+1) }

const wordBits = 64

func (s bitset) has(n int) bool { return s[n/wordBits]>>(n%wordBits)&1 != 0 }
func (s bitset) add(n int)      { s[n/wordBits] |= 1 << (n % wordBits) }
func (s bitset) remove(n int)   { s[n/wordBits] &^= 1 << (n % wordBits) }

// window returns the 64 bits from n on. The set must have a word after n's.
func (s bitset) window(n uint) uint64 {
	return s[n/wordBits]>>(n%wordBits) | s[n/wordBits+1]<<1<<(^n%wordBits)
}

// addShifted adds n+by for each n in from, which may be s itself. by is under 64.
func (s bitset) addShifted(from bitset, by int) {
	for i := len(s) - 1; i > 0; i-- {
		s[i] |= from[i]<<by | from[i-1]>>(wordBits-by)
	}
	s[0] |= from[0] << by
}

// addSums fills an empty set with the areas that some of the pieces left add
// up to, as far as it has room.
func (q *problem) addSums(sums bitset, left []int) {
	sums.add(0)
	for k, copies := range left {
		for i := 0; i < copies && k != q.gapKind; i++ {
			sums.addShifted(sums, q.kinds[k].area)
		}
	}
}

// waste returns how many cells of a region must stay empty, going by its area.
func waste(area int, sums bitset) int {
	covered := area
	for !sums.has(covered) {
		covered--
	}
	return area - covered
}

// hasPocket reports whether the free cells, of that area, fall into regions
// that the pieces left cannot fill, going by their areas alone.
func (q *problem) hasPocket(free bitmap, area int, left []int) bool {
	var buffer [MaxSide]uint64
	rest := bitmap(append(buffer[:0], free...))
	region := q.takeRegion(rest)
	if region == area {
		return false
	}
	if q.unit != 0 {
		for region != 0 && region%q.unit == 0 {
			region = q.takeRegion(rest)
		}
		return region != 0
	}
	var words [MaxSide*MaxSide/wordBits + 1]uint64
	sums := bitset(words[:area/wordBits+1])
	q.addSums(sums, left)
	gaps := q.gaps(left)
	for ; region != 0 && gaps >= 0; region = q.takeRegion(rest) {
		gaps -= waste(region, sums)
	}
	return gaps < 0
}

// pocket returns the cells for which hasPocket holds: the smallest region that
// cannot be filled, or in a loose fit as many as waste too much between them.
func (q *problem) pocket(free bitmap, left []int) []point {
	sums := newBitset(free.area())
	q.addSums(sums, left)
	var cells []point
	gaps := q.gaps(left)
	for _, region := range q.regions(free) {
		if wasted := waste(len(region), sums); wasted > 0 {
			cells = append(cells, region...)
			if gaps -= wasted; gaps < 0 {
				return cells
			}
		}
	}
	return nil
}
