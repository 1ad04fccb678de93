// Package exact finds and proves the fewest taps that clear a small board whose
// columns never close, and on which any group or lone tile may be tapped.
//
// It is a depth-first search for a game within a number of taps, with a
// transposition table and two lower bounds:
//
//   - Tiles never change column, so each colour needs a tap for each run of
//     neighbouring columns that hold it.
//   - A column has only a few hundred states, so the three or so at either edge
//     are solved from every state, as two pattern databases. A tap that may reach
//     both costs each a half, which makes their sum a lower bound. On 7×9 in four
//     colours it starts at about 10 taps where the first starts at 4 or 5.
//
// Keys are whole positions, so no proof rests on a hash.
package exact

import (
	"math/bits"
	"slices"
	"sync/atomic"

	"hirameki/solver/internal/parallel"
)

// Move is a tile's column and row.
type Move struct{ X, Y int }

// Suits reports whether a board, given as its columns of colours, is one for a Prover.
func Suits(columns [][]int) bool {
	height := 0
	for _, column := range columns {
		height = max(height, len(column))
	}
	width := len(columns)
	return width >= 2 && width <= maxWidth && height <= maxHeight && width*height <= maxCells
}

// Prover searches one board. It keeps what it learns, so a search that was
// stopped loses little when it is made again.
type Prover struct {
	*board
	left, right *window
	// refuted holds positions that cannot be cleared in some number of taps: the
	// scrambled key's top bits are the index, and the entry is the rest, then that number.
	// The first of each pair keeps the most taps, which took the most work to refute.
	refuted [][2]atomic.Uint64
}

const (
	tapBits = 8 // of an entry in refuted
	// maxTableBits limits refuted to 64 MB.
	maxTableBits = 22
)

// New returns a prover, which holds about so many bytes at most, for a board that Suits it.
func New(columns [][]int, memory int) *Prover {
	const bytesEach = 16 // in refuted
	b, third := newBoard(columns), memory/3
	p := &Prover{board: b, left: newWindow(b, true, third), right: newWindow(b, false, third)}
	shareCosts(p.left, p.right)
	tableBits := min(bits.Len(uint(third/bytesEach))-1, maxTableBits, len(columns)*int(b.height)/3+1)
	p.refuted = make([][2]atomic.Uint64, 1<<max(tableBits, tapBits))
	return p
}

// Effort limits a search.
type Effort struct {
	Nodes   int // in all
	Threads int
	Stop    func() bool // is polled from every thread
}

// budget is one thread's view of an Effort.
type budget struct {
	nodes *atomic.Int64 // left to all threads
	stop  func() bool
	own   int // nodes until the next poll
	spent bool
}

// take counts a node, and reports whether the search may go on.
func (b *budget) take() bool {
	const pollEvery = 64
	if b.own--; b.own < 0 && !b.spent {
		b.own, b.spent = pollEvery, b.nodes.Add(-pollEvery) < 0 || b.stop()
	}
	return !b.spent
}

// share does tasks 0 to n−1 on the effort's threads, and reports whether it finished them all.
func (e Effort) share(nodes *atomic.Int64, n int, task func(i int, b *budget)) bool {
	var taken atomic.Int64
	var unfinished atomic.Bool
	var threads parallel.Group
	for range min(e.Threads, n) {
		threads.Go(func() {
			b := &budget{nodes: nodes, stop: e.Stop}
			for i := int(taken.Add(1)) - 1; i < n && !b.spent; i = int(taken.Add(1)) - 1 {
				task(i, b)
			}
			if b.spent {
				unfinished.Store(true)
			}
		})
	}
	threads.Wait()
	return !unfinished.Load()
}

// Within looks for a game of at most so many taps. With no game, decided says that there is none.
func (p *Prover) Within(taps int, e Effort) (game []Move, decided bool) {
	var nodes atomic.Int64
	nodes.Store(int64(e.Nodes))
	windows := []*window{p.left, p.right}
	if !e.share(&nodes, len(windows), func(i int, b *budget) { windows[i].solve(&windows[i].start, b) }) {
		return nil, false
	}
	var found atomic.Pointer[[]Move]
	firsts := p.successors(nil, &p.start, taps)
	decided = e.share(&nodes, len(firsts), func(i int, b *budget) {
		s := search{Prover: p, budget: b}
		if s.clears(&firsts[i], taps-1) {
			slices.Reverse(s.game)
			found.Store(&s.game)
			nodes.Store(0) // stops the other threads
		}
	})
	if game := found.Load(); game != nil {
		return *game, true
	}
	return nil, decided
}

// successor is a tap, and the position after it.
type successor struct {
	position
	key   uint64 // scrambled; 0 for the empty board
	group uint64
}

// successors appends the taps from a position after which the bounds allow
// clearing the board in so many taps in all.
func (p *Prover) successors(list []successor, from *position, taps int) []successor {
	all := p.planesOf(from, 0, len(p.columns)-1)
	runs, between := 0, 0
	for _, tiles := range all[:p.colors] {
		runs += p.runs(tiles)
		between += p.runsBetween(tiles)
	}
	left, right := p.left.index(from), p.right.index(from)
	for _, tiles := range all[:p.colors] {
		otherRuns, otherBetween := runs-p.runs(tiles), between-p.runsBetween(tiles)
		for rest := tiles; rest != 0; {
			group := p.group(rest)
			rest &^= group
			if otherRuns+p.runs(tiles&^group) >= taps {
				continue
			}
			next, l, r := *from, left, right
			for x, last := p.span(group); x <= last; x++ {
				next[x] = p.after(x, from[x], group)
				change := int32(next[x]) - int32(from[x])
				l, r = l+change*p.left.strides[x], r+change*p.right.strides[x]
			}
			if int(p.left.table[l]+p.right.table[r]) <= int(wholeTap)*(taps-1-otherBetween-p.runsBetween(tiles&^group)) {
				list = append(list, successor{next, p.key(&next), group})
			}
		}
	}
	return list
}

// runsBetween counts the runs of columns that hold some tiles and reach neither
// window. The windows pay nothing for their taps.
func (p *Prover) runsBetween(tiles uint64) int {
	// The windows' inner columns begin and end the stretch; a run that holds either is not between.
	first, last := p.ceiling&(p.rows<<p.shift(p.left.last)), p.ceiling&(p.rows<<p.shift(p.right.first))
	held := p.occupied(tiles) & (last | (last - first))
	count := bits.OnesCount64(held &^ (held << (p.height & 63)) &^ first)
	if held&last != 0 && held != p.ceiling&(last|(last-first)) {
		count--
	}
	return count
}

// key packs a position into a word, and scrambles that reversibly. A column
// of h cells has at most 2ʰ states.
func (p *Prover) key(of *position) (key uint64) {
	for _, state := range of[:len(p.columns)] {
		key = key<<(p.height&63) | uint64(state)
	}
	key *= 0xd6e8feb86659fd93
	return (key ^ key>>32) * 0x9e3779b97f4a7c15
}

// search is one thread's depth-first search.
type search struct {
	*Prover
	*budget
	stack []successor
	game  []Move // from the last move back
}

// clears reports whether the board can be cleared in so many more taps after one.
func (s *search) clears(tap *successor, taps int) bool {
	if tap.key != 0 && !s.searchFrom(tap, taps) {
		return false
	}
	s.game = append(s.game, s.move(tap.group))
	return true
}

func (s *search) searchFrom(from *successor, taps int) bool {
	pair, entry := &s.refuted[from.key>>(65-bits.Len(uint(len(s.refuted))))], from.key<<tapBits|uint64(taps)
	refutes := func(old uint64) bool { return old>>tapBits == entry>>tapBits && old >= entry }
	if refutes(pair[0].Load()) || refutes(pair[1].Load()) || !s.take() {
		return false
	}
	base := len(s.stack)
	s.stack = s.successors(s.stack, &from.position, taps)
	for i := base; i < len(s.stack); i++ {
		if s.clears(&s.stack[i], taps-1) {
			return true
		}
	}
	s.stack = s.stack[:base]
	switch {
	case s.spent:
	case uint8(entry) >= uint8(pair[0].Load()):
		pair[1].Store(pair[0].Swap(entry))
	default:
		pair[1].Store(entry)
	}
	return false
}
