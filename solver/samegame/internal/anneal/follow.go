package anneal

import "math/bits"

// follower plays trials out, on a board of any size.
type follower struct {
	*trial
	*board
	due, theirs tileSet
	dirty       uint64 // the columns in which the games differ, or a tile is due
	overdue     uint64 // those in which a tile is due
	unsure      uint64 // those in which a tile that is due may be playable
	stuck       int    // the number of tiles that are due
	stuckIn     [places]int
}

func newFollower(t *trial) *follower { return &follower{trial: t, board: &t.game.board} }

// follow plays on beside the game until the two have the same tiles or both end.
// It reports false if it gave up.
func (f *follower) follow() bool {
	g := f.game
	f.set(f.start)
	copy(f.theirs[:g.width], f.theirStart[:])
	copy(f.due[:g.width], f.hastened[:])
	every := uint64(1)<<g.width - 1
	f.unsure = every
	f.compare(every)
	for wait := f.wait; ; wait-- {
		f.catchUp()
		if wait == 0 {
			f.release(f.dirty)
		}
		if f.dirty == 0 {
			return true
		}
		if int64(f.stuck)*f.stuckCost-int64(f.gained)<<pointBits > f.limit {
			return false
		}
		for ; f.next < len(g.moves) && g.moves[f.next].reach&f.dirty == 0; f.next++ {
			f.repeat(g.moves[f.next])
		}
		if f.next == len(g.moves) {
			clear(f.theirs[:g.width])
			f.release(every)
			return true
		}
		f.fallBehind(g.moves[f.next])
		f.next++
	}
}

// compare brings dirty, overdue and stuck up to date for some columns.
func (f *follower) compare(columns uint64) {
	dirty, overdue, stuck := f.dirty&^columns, f.overdue&^columns, f.stuck
	for ; columns != 0; columns &= columns - 1 {
		x := lowest(columns)
		tiles := f.tiles[x]
		late := tiles & f.due[x]
		dirty |= anyOf(tiles^f.theirs[x]|late) << x
		overdue |= anyOf(late) << x
		count := bits.OnesCount64(late)
		stuck, f.stuckIn[x] = stuck+count-f.stuckIn[x], count
	}
	f.dirty, f.overdue, f.stuck = dirty, overdue, stuck
}

// release makes due, in some columns, just the tiles that the game has removed, and catches up.
func (f *follower) release(columns uint64) {
	for rest := columns; rest != 0; rest &= rest - 1 {
		x := lowest(rest)
		f.due[x] = ^f.theirs[x]
	}
	f.unsure |= columns
	f.compare(columns)
	f.catchUp()
}

// repeat makes a move of the game that is out of reach of any difference.
func (f *follower) repeat(m *move) {
	for columns := m.columns; columns != 0; columns &= columns - 1 {
		x := lowest(columns)
		f.theirs[x] &^= m.tiles[x]
		f.tiles[x] = f.theirs[x]
	}
	f.stale |= m.columns
	f.path = append(f.path, m)
}

// fallBehind lets the game make a move, so that its tiles fall due.
func (f *follower) fallBehind(m *move) {
	for columns := m.columns; columns != 0; columns &= columns - 1 {
		x := lowest(columns)
		f.theirs[x] &^= m.tiles[x]
		f.due[x] |= m.tiles[x]
	}
	f.gained, f.behind, f.unsure = f.gained-m.gain, f.behind+m.size, f.unsure|m.columns
	f.compare(m.columns)
}

// catchUp removes the tiles that are due while it can, always the first one that it may.
// A group that is refused can be changed from afar, so its column stays unsure.
func (f *follower) catchUp() {
	var refused uint64
	for columns := f.unsure & f.overdue; columns != 0; {
		f.settle()
		x := lowest(columns)
		m, found := f.find(x)
		if columns &= columns - 1; m == nil {
			if found {
				refused |= 1 << x
			}
			continue
		}
		m.gain = f.game.gains[m.size]
		f.path, f.made, f.gained, f.behind = append(f.path, m), f.made+1, f.gained+m.gain, f.behind-m.size
		f.play(m)
		f.compare(m.columns)
		columns, refused = (columns|refused|m.reach)&f.overdue, 0
	}
	f.unsure = refused
}

// find returns the first move that may be played and takes a tile of column x that is due,
// if there is one. It reports whether it found a group.
func (f *follower) find(x int) (_ *move, found bool) {
	g, c := f.game, f.columns[x&63]
	m := g.free[len(g.free)-1-f.made]
	for tiles := c.tiles & f.due[x&63]; tiles != 0; tiles &= tiles - 1 {
		y, color := c.rowOf(tiles), f.memos[x].colors[lowest(tiles)]
		if g.MinGroup > 1 && f.paired(x, color)>>y&1 == 0 {
			continue
		}
		f.flood(m, x, y, color)
		var early uint64
		for columns := m.columns; columns != 0; columns &= columns - 1 {
			x := lowest(columns)
			early |= m.tiles[x] & f.theirs[x] & f.spared[x]
		}
		if found = true; early == 0 && m.size >= g.MinGroup {
			return m, true
		}
		tiles &^= m.tiles[x&63] & (tiles - 1)
	}
	return nil, found
}
