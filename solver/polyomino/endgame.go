package polyomino

import "math/bits"

// rowSet is a set of an endgame's rows.
type rowSet [8]uint64

const endgameRows = len(rowSet{}) * wordBits

// endgame is the exact search for a position of at most 512 rows and 64
// columns, with no copies left. Nearly all positions are such, and with sizes
// that are fixed the sets stay in registers and need no bounds checks.
type endgame struct {
	// These three are set once for all the positions below a narrow one.
	local     []uint8          // by column of the whole matrix: its number here
	global    []uint16         // the reverse
	neighbors [wordBits]uint64 // by column: the cells that touch it

	rows    [endgameRows]int32 // in the whole matrix
	covers  [endgameRows]uint64
	columns [wordBits]rowSet
}

// narrow reports whether a node has few enough columns for an endgame, and no
// copies. If so it numbers the columns, and gives the node a narrow matrix.
func (s *exactSearch) narrow(n *node) bool {
	e := &s.endgame
	e.global = e.global[:0]
	for c, need := range s.need {
		if need > 1 || len(e.global)+int(need) > wordBits {
			return false
		} else if need == 1 {
			e.local[c], e.global = uint8(len(e.global)), append(e.global, uint16(c))
		}
	}
	clear(e.neighbors[:])
	for c, at := range s.cellAt {
		for _, step := range s.links {
			if other := at.plus(step); s.need[c] > 0 && s.free.has(other) && s.need[s.number(other)] > 0 {
				e.neighbors[e.local[c]] |= 1 << e.local[s.number(other)]
			}
		}
	}
	v := &n.own
	v.rows, v.covers = n.appendLive(v.rows[:0]), v.covers[:0]
	for _, row := range v.rows {
		var covers uint64
		for _, c := range s.columnsOf(row) {
			covers |= 1 << e.local[c]
		}
		v.covers = append(v.covers, covers)
	}
	s.index(n)
	return true
}

// gather copies the live rows of a node with a narrow matrix, and their columns.
func (n *node) gather(rows []int32, covers []uint64) {
	allRows, allCovers, size := n.matrix.rows, n.matrix.covers, 0
	for w, word := range n.live {
		for ; word != 0; word &= word - 1 {
			i := w*wordBits + bits.TrailingZeros64(word)
			rows[size], covers[size] = allRows[i], allCovers[i]
			size++
		}
	}
}

// playEndgame returns the number of tilings of a node with a narrow matrix, and that many live rows.
func (s *exactSearch) playEndgame(n *node, size int, column uint16, depth int) uint64 {
	e := &s.endgame
	n.gather(e.rows[:], e.covers[:])
	var all rowSet
	words := (size + wordBits - 1) / wordBits
	for w := range words {
		all[w] = ^uint64(0) >> max(0, (w+1)*wordBits-size)
		for i, covers := range (*[wordBits]uint64)(e.covers[w*wordBits:]) {
			e.columns[i][w] = covers
		}
	}
	e.transpose(words)
	var open uint64
	for _, c := range n.open {
		open |= 1 << e.local[c]
	}
	return s.fillEndgame(&all, open, open, uint(e.local[column]), depth)
}

// transposePortable turns the first words of e.columns, each of which holds the
// columns of 64 rows, into the rows of each column.
func (e *endgame) transposePortable(words int) {
	var square [wordBits]uint64
	for w := range e.columns[0][:words] {
		for i := range square {
			square[i] = e.columns[i][w]
		}
		transposeBits(&square)
		for i, rows := range &square {
			e.columns[i][w] = rows
		}
	}
}

// transposeBits swaps bit i of word j with bit j of word i. It swaps the corners
// of ever smaller squares, three sizes at a time so that eight words stay in registers.
func transposeBits(m *[wordBits]uint64) {
	for i := range 8 {
		a, e := swapBits(m[i], m[i+32], 32)
		b, f := swapBits(m[i+8], m[i+40], 32)
		c, g := swapBits(m[i+16], m[i+48], 32)
		d, h := swapBits(m[i+24], m[i+56], 32)
		a, c = swapBits(a, c, 16)
		b, d = swapBits(b, d, 16)
		e, g = swapBits(e, g, 16)
		f, h = swapBits(f, h, 16)
		m[i], m[i+8] = swapBits(a, b, 8)
		m[i+16], m[i+24] = swapBits(c, d, 8)
		m[i+32], m[i+40] = swapBits(e, f, 8)
		m[i+48], m[i+56] = swapBits(g, h, 8)
	}
	for i := range 8 {
		m := (*[8]uint64)(m[8*i:])
		a, e := swapBits(m[0], m[4], 4)
		b, f := swapBits(m[1], m[5], 4)
		c, g := swapBits(m[2], m[6], 4)
		d, h := swapBits(m[3], m[7], 4)
		a, c = swapBits(a, c, 2)
		b, d = swapBits(b, d, 2)
		e, g = swapBits(e, g, 2)
		f, h = swapBits(f, h, 2)
		m[0], m[1] = swapBits(a, b, 1)
		m[2], m[3] = swapBits(c, d, 1)
		m[4], m[5] = swapBits(e, f, 1)
		m[6], m[7] = swapBits(g, h, 1)
	}
}

// swapBits swaps a's odd runs of n bits with b's even ones.
func swapBits(a, b uint64, n uint) (uint64, uint64) {
	differ := (a>>n ^ b) & (^uint64(0) / (1<<n + 1))
	return a ^ differ<<n, b ^ differ
}

// fillEndgame returns the number of tilings that cover the open columns by live
// rows, trying each of those in one column. tight are the columns that have few.
func (s *exactSearch) fillEndgame(live *rowSet, open, tight uint64, column uint, depth int) (tilings uint64) {
	e := &s.endgame
	choices := &e.columns[column%wordBits]
	var words uint64 // those with a choice, found without a branch for each
	for w := len(live) - 1; w >= 0; w-- {
		words = 2*words + uint64(one(choices[w]&live[w] != 0))
	}
	var rest rowSet
	for ; words != 0; words &= words - 1 {
		w := lowest(words) % uint(len(live))
		for rows := choices[w] & live[w]; rows != 0; rows &= rows - 1 {
			row := w*wordBits + lowest(rows)
			covers := e.covers[row]
			next, stillTight, ok := e.after(&rest, live, covers, open&^covers, tight)
			if !ok {
				continue
			}
			if s.nodes[depth].row = e.rows[row]; open&^covers == 0 {
				tilings += s.finish(depth + 1)
			} else if s.err = s.step(s.ctx); s.err == nil {
				tilings += s.fillEndgame(&rest, open&^covers, stillTight, next, depth+1)
			}
			if s.err != nil {
				return tilings
			}
		}
	}
	return tilings
}

// mostTightRows is how many rows a column may have, and still be watched after the next move.
const mostTightRows = 14

// afterPortable sets rest to the live rows that have none of the covered columns, and
// returns the column with the fewest of them, or false if one has none. It looks
// only where that is likely: beside the move, and at the columns that were tight.
// It counts the bits of all words laid over each other, as [node.tightest] does.
func (e *endgame) afterPortable(rest, live *rowSet, covered, open, tight uint64) (column uint, stillTight uint64, ok bool) {
	// These are the rows that are ruled out, as ORing them up takes fewer instructions.
	r0, r1, r2, r3, r4, r5, r6, r7 := ^live[0], ^live[1], ^live[2], ^live[3], ^live[4], ^live[5], ^live[6], ^live[7]
	for ; covered != 0; covered &= covered - 1 {
		i := bits.TrailingZeros64(covered) % wordBits
		c := &e.columns[i]
		tight |= e.neighbors[i]
		r0, r1, r2, r3, r4, r5, r6, r7 = r0|c[0], r1|c[1], r2|c[2], r3|c[3], r4|c[4], r5|c[5], r6|c[6], r7|c[7]
	}
	rest[0], rest[1], rest[2], rest[3], rest[4], rest[5], rest[6], rest[7] = ^r0, ^r1, ^r2, ^r3, ^r4, ^r5, ^r6, ^r7
	if tight &= open; tight == 0 {
		tight = open
	}
	best := ^uint(0)
	for ; tight != 0; tight &= tight - 1 {
		i := uint(bits.TrailingZeros64(tight)) % wordBits
		c := &e.columns[i]
		rows := rest[0]&c[0] | rest[1]&c[1] | rest[2]&c[2] | rest[3]&c[3] | rest[4]&c[4] | rest[5]&c[5] | rest[6]&c[6] | rest[7]&c[7]
		if rows == 0 {
			return 0, 0, false
		}
		n := uint(bits.OnesCount64(rows))
		best = min(best, n*wordBits+i)
		stillTight |= tight & -tight & -uint64(one(n <= mostTightRows))
	}
	return best % wordBits, stillTight, true
}
