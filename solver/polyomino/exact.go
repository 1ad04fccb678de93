package polyomino

import (
	"context"
	"math/bits"
	"slices"
)

// coverMatrix is a problem as an exact cover. A row is a move, and there is a
// column for each free cell and then for each kind. It is only read.
type coverMatrix struct {
	*problem
	numbering
	rowMoves []move
	starts   []int32  // by row, and one more: where its columns begin
	entries  []uint16 // each row's cells, and then its kind
}

func newCoverMatrix(q *problem) *coverMatrix {
	x := &coverMatrix{problem: q, numbering: newNumbering(&q.layout, q.free), starts: []int32{0}}
	for k := range q.kinds {
		for m := range q.moves(k, q.free) {
			x.rowMoves, x.entries = append(x.rowMoves, m), x.appendColumns(x.entries, m)
			x.starts = append(x.starts, int32(len(x.entries)))
		}
	}
	return x
}

func (x *coverMatrix) appendColumns(columns []uint16, m move) []uint16 {
	for _, p := range x.forms[m.form].points {
		columns = append(columns, uint16(x.number(p.plus(m.corner()))))
	}
	return append(columns, uint16(x.area+x.kindOf(m)))
}

func (x *coverMatrix) columnsOf(row int32) []uint16 { return x.entries[x.starts[row]:x.starts[row+1]] }

// searchBytes is about the most that one search takes: a bit for each row and
// column, and as much again for the nodes below the first.
func (x *coverMatrix) searchBytes() int { return 1 + 2*len(x.rowMoves)*(x.area+len(x.kinds))/8 }

// submatrix holds some rows of the matrix by columns, as sets of bits.
type submatrix struct {
	rows  []int32
	words int
	sets  []uint64 // by column, then word
	// covers, in a narrow matrix, has each row's columns as the endgame numbers them. Otherwise it is empty.
	covers []uint64
}

func (v *submatrix) column(c uint16) []uint64 { return v.sets[int(c)*v.words:][:v.words] }

// node is a position of the exact search.
type node struct {
	matrix *submatrix // its own, or that of a node above
	live   []uint64   // the rows of matrix that still fit
	open   []uint16   // the columns that must be covered just once more
	own    submatrix
	row    int32 // the one being tried
}

// appendLive appends the live rows' numbers in the whole matrix. rows may be the node's own.
func (n *node) appendLive(rows []int32) []int32 {
	all := n.matrix.rows
	for w, word := range n.live {
		for ; word != 0; word &= word - 1 {
			rows = append(rows, all[w*wordBits+int(lowest(word))])
		}
	}
	return rows
}

// exactSearch is Knuth's Algorithm X on sets of bits: it always branches on the
// cell or piece that has the fewest moves. In space that visits far fewer
// positions than a sweep, whose covered part has a large face. A move is a few
// ANDs, and a column's moves a population count, for each word of rows; so the
// rows that still fit are packed closer whenever they have thinned out.
type exactSearch struct {
	*coverMatrix
	enumeration
	ctx     context.Context
	need    []int16 // by column: how many more times it may be covered
	nodes   []node  // by depth
	endgame endgame
	opening opening
	tiling  []move
	err     error
}

func newExactSearch(ctx context.Context, x *coverMatrix) *exactSearch {
	return &exactSearch{
		coverMatrix: x, ctx: ctx, enumeration: enumeration{stepLimit: noLimit},
		need: make([]int16, x.area+len(x.kinds)), nodes: make([]node, x.area+1),
		endgame: endgame{local: make([]uint8, x.area+len(x.kinds))},
	}
}

// run returns an opening's number of tilings, or those so far with an error.
func (s *exactSearch) run(o opening) (uint64, error) {
	s.load(o)
	tilings := s.fill(0)
	return tilings, s.err
}

// load makes an opening the node at depth 0.
func (s *exactSearch) load(o opening) {
	s.opening, s.err = o, nil
	for c := range s.area {
		s.need[c] = 1
	}
	for _, m := range o.moves {
		for _, c := range s.appendColumns(nil, m) {
			s.need[c] = 0
		}
	}
	spare := s.spare
	for k, copies := range s.left(o) {
		if s.need[s.area+k] = int16(copies); slices.Contains(o.leftOut, k) {
			spare -= s.kinds[k].area
		}
	}
	pivot := -1
	if o.places != nil {
		pivot = s.kindOf(o.places[0])
	}
	top := &s.nodes[0]
	top.open, top.own.rows, top.own.covers = top.open[:0], top.own.rows[:0], top.own.covers[:0]
	for c, need := range s.need {
		// Copies are alike, so branching on where one lies would meet each tiling several times.
		if need == 1 && (c < s.area || spare == 0 || c == s.area+pivot) {
			top.open = append(top.open, uint16(c))
		}
	}
	for row, m := range s.rowMoves {
		covered := slices.ContainsFunc(s.columnsOf(int32(row)), func(c uint16) bool { return s.need[c] == 0 })
		if !covered && (s.kindOf(m) != pivot || slices.Contains(o.places, m)) {
			top.own.rows = append(top.own.rows, int32(row))
		}
	}
	s.index(top)
}

// index builds the columns of a node's own rows, and makes them all live.
func (s *exactSearch) index(n *node) {
	v := &n.own
	s.steps += uint64(len(v.rows) / wordBits)
	v.words = (len(v.rows)/(wordsAtOnce*wordBits) + 1) * wordsAtOnce
	v.sets = append(v.sets[:0], make([]uint64, len(s.need)*v.words)...)
	n.matrix, n.live = v, append(n.live[:0], make([]uint64, v.words)...)
	for w := 0; w*wordBits < len(v.rows); w++ {
		first, end := w*wordBits, min((w+1)*wordBits, len(v.rows))
		n.live[w] = ^uint64(0) >> (first + wordBits - end)
		if len(v.covers) > 0 {
			var square [wordBits]uint64
			copy(square[:], v.covers[first:end])
			transposeBits(&square)
			for local, c := range s.endgame.global {
				v.sets[int(c)*v.words+w] = square[local]
			}
			continue
		}
		for i, row := range v.rows[first:end] {
			for _, c := range s.columnsOf(row) {
				v.sets[int(c)*v.words+w] |= 1 << i
			}
		}
	}
}

// tightest returns the open column with the fewest live rows, or false if one
// has none. It counts the bits of four words laid over each other, which for a
// few rows is seldom less, and takes one count in place of four.
func (n *node) tightest() (column uint16, ok bool) {
	fewest := len(n.matrix.rows) + 1
	for _, c := range n.open {
		set, rows := n.matrix.column(c), 0
		for live := n.live; len(live) >= wordsAtOnce && len(set) >= wordsAtOnce; live, set = live[wordsAtOnce:], set[wordsAtOnce:] {
			rows += bits.OnesCount64(set[0]&live[0] | set[1]&live[1] | set[2]&live[2] | set[3]&live[3])
		}
		if rows == 0 {
			return c, false
		} else if rows < fewest {
			column, fewest = c, rows
		}
	}
	return column, true
}

// wordsAtOnce divides the words of every set of rows.
const wordsAtOnce = 4

// A node's rows are packed closer when they take more words than this, and this many times more than they need.
const minCompactWords, compactRatio = 4, 2

// wordsPerStep makes a large node count for as many steps as it takes time.
const wordsPerStep = 256

// fill returns the number of tilings of the node at a depth.
func (s *exactSearch) fill(depth int) (tilings uint64) {
	n := &s.nodes[depth]
	if len(n.open) == 0 {
		return s.finish(depth)
	}
	s.steps += uint64(len(n.open) * len(n.live) / wordsPerStep)
	if s.err = s.step(s.ctx); s.err != nil {
		return 0
	}
	column, ok := n.tightest()
	if !ok {
		return 0
	}
	live := bitmap(n.live).area()
	if narrow := len(n.matrix.covers) > 0 || s.narrow(n); narrow && live <= endgameRows {
		return s.playEndgame(n, live, column, depth)
	}
	if len(n.live) > minCompactWords && live*compactRatio < len(n.matrix.rows) {
		s.compact(n, live)
	}
	child := &s.nodes[depth+1]
	for w, set := range n.matrix.column(column) {
		for rest := set & n.live[w]; rest != 0 && s.err == nil; rest &= rest - 1 {
			n.row = n.matrix.rows[w*wordBits+int(lowest(rest))]
			s.descend(n, child)
			tilings += s.fill(depth + 1)
			s.ascend(n)
		}
	}
	return tilings
}

// descend makes a node's move, and sets up its child.
func (s *exactSearch) descend(n, child *node) {
	child.live = append(child.live[:0], n.live...)
	live := child.live
	for _, c := range s.columnsOf(n.row) {
		if s.need[c]--; s.need[c] == 0 {
			for w, set := range n.matrix.column(c)[:len(live)] {
				live[w] &^= set
			}
		}
	}
	open, kept := slices.Grow(child.open[:0], len(n.open))[:len(n.open)], 0
	for _, c := range n.open {
		open[kept] = c
		kept += int(s.need[c])
	}
	child.matrix, child.open = n.matrix, open[:kept]
}

// ascend takes a node's move back.
func (s *exactSearch) ascend(n *node) {
	for _, c := range s.columnsOf(n.row) {
		s.need[c]++
	}
}

// compact gives a node a matrix of its live rows alone, of which there are that many.
func (s *exactSearch) compact(n *node, live int) {
	if v := &n.own; len(n.matrix.covers) > 0 {
		v.rows, v.covers = slices.Grow(v.rows[:0], live)[:live], slices.Grow(v.covers[:0], live)[:live]
		n.gather(v.rows, v.covers)
	} else {
		v.rows, v.covers = n.appendLive(v.rows[:0]), v.covers[:0]
	}
	s.index(n)
}

// finish reports the tiling that the nodes above a depth have reached, and counts it.
func (s *exactSearch) finish(depth int) uint64 {
	if s.found != nil {
		s.tiling = append(s.tiling[:0], s.opening.moves...)
		for i := range depth {
			if m := s.rowMoves[s.nodes[i].row]; s.kindOf(m) != s.gapKind {
				s.tiling = append(s.tiling, m)
			}
		}
		s.err = s.found(s.tiling)
	}
	return 1
}

// branches returns an opening after each of the moves that the search would try first.
func (s *exactSearch) branches(o opening) (after []opening) {
	if s.ctx.Err() != nil {
		return []opening{o}
	}
	s.load(o)
	top := &s.nodes[0]
	if len(top.open) == 0 {
		return []opening{o}
	}
	column, _ := top.tightest()
	for i, row := range top.own.rows {
		if bitset(top.own.column(column)).has(i) {
			after = append(after, o.after(s.rowMoves[row]))
		}
	}
	return after
}
