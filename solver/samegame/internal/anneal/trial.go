package anneal

// trial is a game that leaves another, and follows it as well as it can. A tile falls
// due once the other game has removed it, and then goes as soon as it can.
type trial struct {
	game *game // the one that it follows

	// How it sets out. If the other game is a move ahead, that move is delayed: its tiles
	// are not due.
	start, theirStart *tileSet
	hastened          tileSet // due from the start
	// wait is the number of moves near the difference for which the delay and the haste last.
	wait int
	// spared are tiles that no move may take before the other game does.
	spared tileSet
	// The trial gives up once it is down by more than limit, counting stuckCost for each tile
	// that is due and cannot go. Both are fixed-point numbers.
	limit, stuckCost int64

	// How far it has come.
	next           int     // the index of the other game's next move
	gained, behind int     // points and tiles, more than the other game has by now
	path           []*move // with room for a whole game
	made           int     // those of the path's moves that are new
}

// pointBits is the number of bits after the point, as a temperature can be well under 1.
const pointBits = 8

func fixedPoint(points float64) int64 { return int64(points * (1 << pointBits)) }

// begin starts a trial from the position before a move of the game.
func (t *trial) begin(position *tileSet, move int) {
	t.start, t.theirStart, t.next = position, position, move
	t.gained, t.behind, t.path, t.made = 0, 0, t.path[:0], 0
	clear(t.hastened[:t.game.width])
}

// delay lets the game make its next move alone, which leads to a position.
func (t *trial) delay(position *tileSet) {
	m := t.game.moves[t.next]
	t.theirStart, t.next, t.gained, t.behind = position, t.next+1, -m.gain, m.size
	t.limit += fixedPoint(float64(m.gain))
}
