package beam

import (
	"slices"

	"hirameki/solver/samegame/internal/packed"
)

// link is a move from the node numbered parent.
type link struct {
	parent int32
	cell   packed.Cell
}

const linksPerPage = 1 << 12

// trail records how each node of a pass was reached. Nodes are numbered as
// they are chosen, from 0 for the start. Only the latest keep their positions;
// the few older ones still needed are played out again from the start.
type trail struct {
	start packed.Position
	pages []*[linksPerPage]link // pages, so that growing leaves no garbage
	nodes int
	ring  []uint64 // the position of node n is the n%held-th
	held  int
}

// reset empties the trail, and makes room for held positions.
func (t *trail) reset(start packed.Position, held, limit int) {
	t.start, t.nodes, t.held = start, 0, held
	t.ring = resized(t.ring, held*len(start), limit*len(start))
}

func (t *trail) add(l link) {
	if t.nodes == len(t.pages)*linksPerPage {
		t.pages = append(t.pages, new([linksPerPage]link))
	}
	t.pages[t.nodes/linksPerPage][t.nodes%linksPerPage] = l
	t.nodes++
}

// position returns the place for the position of one of the latest nodes.
func (t *trail) position(node int32) packed.Position {
	return t.ring[int(uint32(node)%uint32(t.held))*len(t.start):][:len(t.start)]
}

// holds reports whether a node's position is still there.
func (t *trail) holds(node int32) bool { return int(node) >= t.nodes-t.held }

// appendMoves appends the moves from the start up to and including l.
func (t *trail) appendMoves(moves []packed.Cell, l link) []packed.Cell {
	from := len(moves)
	for ; l.parent >= 0; l = t.pages[l.parent/linksPerPage][l.parent%linksPerPage] {
		moves = append(moves, l.cell)
	}
	slices.Reverse(moves[from:])
	return moves
}
