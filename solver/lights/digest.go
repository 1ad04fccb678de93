package lights

// digestFrom is the length from which a span is worth a digest.
const digestFrom = 1 << 12

// A digest stands in for a long span of two colours, and one solution on it.
//
// The quiet patterns of a large board are mostly those of a small one, tiled.
// Cells on which all rows agree flip together, so the digest has one cell for
// each such class: 999x999 has no more of them than 39x39.
type digest struct {
	span
	// votes is, for each class, its unpressed cells less its pressed ones.
	votes []int32
}

// newDigest returns nil if a digest does not apply or the meter stops it.
func newDigest(s *span, start vector, m *meter) *digest {
	if s.ring.modulus != 2 || s.length < digestFrom || s.size() == endless {
		return nil
	}
	d := &digest{span: span{ring: s.ring, stands: s.length, orders: s.orders}}
	classes := map[uint64]int{}
	var columns []uint64
	for cell := range s.length {
		var column uint64
		for i, row := range s.rows {
			column |= row[cell/64] >> (cell % 64) & 1 << i
		}
		class, known := classes[column]
		if !known {
			class = len(columns)
			classes[column], columns, d.votes = class, append(columns, column), append(d.votes, 0)
		}
		d.votes[class] += 1 - 2*int32(s.ring.get(start, cell))
		if len(columns) > s.length/2 || !m.spend(20+len(s.rows)) {
			return nil
		}
	}
	d.length = len(columns)
	for i := range s.rows {
		row := s.ring.vector(d.length)
		for class, column := range columns {
			s.ring.put(row, class, uint8(column>>i&1))
		}
		if d.rows = append(d.rows, row); !m.spend(2 * d.length) {
			return nil
		}
	}
	// Only the Walsh–Hadamard transform can weigh votes.
	if chooseLayout(&d.span).inner == 0 {
		return nil
	}
	return d
}
