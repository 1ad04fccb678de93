package anneal

import "math/bits"

// maxStuck is the most overdue tiles with which a trial goes on.
const maxStuck = 20

// trial is a game that has left another, and follows it as well as it can. A tile
// is overdue once the other game has removed it, and then goes as soon as it can.
type trial struct {
	game *game // the one that it follows
	board
	group group
	path  []*move // since it left

	theirs  [places]uint64 // the tiles that the other game has by now
	dirty   uint64         // the columns in which those differ from the board's
	overdue uint64         // the columns that may have overdue tiles
	stuck   int            // the number of those tiles

	// A move that is delayed has its tiles held: they are not yet overdue.
	delayed *move
	held    [places]uint64
	wait    int // moves near the difference, until they are

	gained, behind int // points and tiles, more than the other game has by now

	// No move takes tiles that are worth more than budget out of later groups, and the
	// trial gives up once it is down by more than limit, with stuckCost for each stuck tile.
	budget, limit, stuckCost float64
}

// begin starts a trial from a position of the game.
func (t *trial) begin(from *board) {
	t.release()
	for x, c := range from.columns[:t.game.width+1] {
		t.columns[x], t.theirs[x] = c, c.tiles
	}
	t.standing, t.path = from.standing, t.path[:0]
	t.dirty, t.overdue, t.stuck, t.gained, t.behind = 0, 0, 0, 0, 0
}

// delay holds the tiles of the game's next move back for so many moves near them.
func (t *trial) delay(m *move, wait int) {
	t.delayed, t.wait, t.dirty = m, wait, m.columns
	columns := m.columns
	for i := range m.after {
		x := lowest(columns)
		t.held[x] = t.theirs[x] &^ m.after[i].tiles
		columns &= columns - 1
	}
}

// release makes any held tiles overdue, and returns their columns.
func (t *trial) release() (columns uint64) {
	if t.delayed == nil {
		return 0
	}
	columns, t.delayed = t.delayed.columns, nil
	for rest := columns; rest != 0; rest &= rest - 1 {
		x := lowest(rest)
		t.stuck += bits.OnesCount64(t.held[x] & t.columns[x].tiles)
		t.held[x] = 0
	}
	t.overdue |= columns
	return columns
}

// find makes t.group the one at a tap, and reports whether it may be played.
func (t *trial) find(at tap) bool {
	g, cost := &t.group, 0
	g.flood(&t.board, at)
	for columns := g.columns; columns != 0; columns &= columns - 1 {
		x := lowest(columns)
		for early := g.tiles[x] & t.theirs[x]; early != 0; early &= early - 1 {
			cost += int(t.game.worth[x][lowest(early)])
		}
	}
	return g.size >= t.game.MinGroup && float64(cost) <= t.budget
}

// playable returns the rows of column x in which a tile of a colour may be part of a move.
func (t *trial) playable(x int, color uint8) uint64 {
	if t.game.MinGroup == 1 {
		return t.columns[x&63].rows[color]
	}
	return t.paired(x, color)
}

// play removes t.group, and returns the columns that it reaches.
func (t *trial) play() (reach uint64) {
	m := t.game.take(&t.board, &t.group)
	t.path, t.gained, t.behind = append(t.path, m), t.gained+m.gain, t.behind-m.size
	columns := m.columns
	dirty, overdue, stuck := t.dirty&^columns, t.overdue&^columns, t.stuck
	for i := range m.after {
		x, tiles := lowest(columns), m.after[i].tiles
		inTime := t.theirs[x] | t.held[x]
		dirty |= anyOf(tiles^t.theirs[x]) << x
		overdue |= anyOf(tiles&^inTime) << x
		stuck -= bits.OnesCount64(t.group.tiles[x] &^ inTime)
		columns &= columns - 1
	}
	t.dirty, t.overdue, t.stuck = dirty, overdue, stuck
	return m.reach
}

// follow plays on beside the game, from one of its moves, until the two have the
// same tiles or both end. It returns the game's move from there on, unless it gave up.
func (t *trial) follow(from int) (to int, ok bool) {
	moves := t.game.moves
	for i := from; i < len(moves); i++ {
		m := moves[i]
		if m.reach&t.dirty == 0 {
			t.repeat(m)
			continue
		}
		t.fallBehind(m)
		t.catchUp(m.columns)
		if t.wait--; t.wait == 0 {
			t.catchUp(t.release())
		}
		if t.dirty == 0 {
			return i + 1, true
		}
		if t.hopeless() {
			return 0, false
		}
	}
	t.release()
	clear(t.theirs[:])
	t.overdue = t.standing &^ sentinels
	t.catchUp(t.overdue)
	return len(moves), true
}

// repeat makes a move of the game that is out of reach of any difference.
func (t *trial) repeat(m *move) {
	columns := m.columns
	for i := range m.after {
		x := lowest(columns)
		t.columns[x], t.theirs[x] = &m.after[i], m.after[i].tiles
		columns &= columns - 1
	}
	t.standing &^= m.closed
	t.path = append(t.path, m)
}

// fallBehind lets the game make a move, so that its tiles become overdue.
func (t *trial) fallBehind(m *move) {
	columns := m.columns
	dirty, overdue, stuck := t.dirty&^columns, t.overdue, t.stuck
	for i := range m.after {
		x, theirs := lowest(columns), m.after[i].tiles
		tiles := t.columns[x].tiles
		late := tiles &^ theirs &^ t.held[x]
		dirty |= anyOf(tiles^theirs) << x
		overdue |= anyOf(late) << x
		stuck += bits.OnesCount64(late & t.theirs[x])
		t.theirs[x] = theirs
		columns &= columns - 1
	}
	t.dirty, t.overdue, t.stuck = dirty, overdue, stuck
	t.gained, t.behind = t.gained-m.gain, t.behind+m.size
}

// catchUp removes the overdue tiles that it can, in some columns and any that they reach.
func (t *trial) catchUp(columns uint64) {
	for columns &= t.overdue; columns != 0; {
		if t.findOverdue(lowest(columns)) {
			columns = (columns | t.play()) & t.overdue
		} else {
			columns &= columns - 1
		}
	}
}

// findOverdue is find for the first overdue tile of column x that may be played.
func (t *trial) findOverdue(x int) bool {
	x &= 63
	c := t.columns[x]
	for tiles := c.tiles &^ t.theirs[x] &^ t.held[x]; tiles != 0; tiles &= tiles - 1 {
		y, color := c.rowOf(tiles), t.game.colorOf[x][lowest(tiles)]
		if t.playable(x, color)>>y&1 != 0 && t.find(tap{uint8(x), uint8(y), color}) {
			return true
		}
	}
	return false
}

func (t *trial) hopeless() bool {
	gained := t.gained
	if t.delayed != nil {
		gained += t.delayed.gain
	}
	return t.stuck > maxStuck || float64(t.stuck)*t.stuckCost-float64(gained) > t.limit
}
