package beam

import (
	"math"
	"sync/atomic"
)

// generation is the number of tiles after which nodes found new families.
const generation = 20

// lineage names two ancestors of a node, by 16 bits of their hashes.
//
// Left to itself, a beam soon holds only descendants of one position, and
// shares any flaw in it that the network cannot see. So a layer takes only a
// few nodes from each family: those with the same ancestor a generation or two
// back.
type lineage struct {
	family uint16
	next   uint16 // takes over as family when the generation ends
}

// after returns the lineage of a child with the given hash.
func (l lineage) after(r *round, left int, hash uint64) lineage {
	switch {
	case r.exact:
		return lineage{uint16(hash), uint16(hash)}
	case left/generation != r.left/generation:
		return lineage{l.next, uint16(hash)}
	default:
		return l
	}
}

// families counts the members of each family while a layer is thinned.
type families struct {
	limit   uint16
	members [1 << 16]uint16
	// cutoffs holds, with losses, the rank to beat in each family that is full in
	// some layer: the layer and family, then the rank.
	cutoffs [1 << 13]atomic.Uint64
}

// fit sets the limit so that both the families and their number grow with the width.
func (f *families) fit(width int) { f.limit = uint16(1 + 0.8*math.Sqrt(float64(width))) }

func (f *families) cutoffOf(left int, family uint16) (place *atomic.Uint64, tag uint64) {
	return &f.cutoffs[(int(family)+left*2503)%len(f.cutoffs)], uint64(left)<<16 | uint64(family)
}

// cutoff returns the rank above which a family's candidates have no chance in a layer.
func (f *families) cutoff(left int, family uint16) uint32 {
	place, tag := f.cutoffOf(left, family)
	if entry := place.Load(); entry>>32 == tag {
		return uint32(entry)
	}
	return math.MaxUint32
}

// thin keeps, in place, the first candidates of each family, up to keep in all.
func (f *families) thin(layer []candidate, keep int) []candidate {
	kept := layer[:0]
	for _, c := range layer {
		if len(kept) < keep && f.members[c.family] < f.limit {
			f.members[c.family]++
			kept = append(kept, c)
			if f.members[c.family] == f.limit {
				place, tag := f.cutoffOf(int(c.left), c.family)
				place.Store(tag<<32 | uint64(c.rank))
			}
		}
	}
	for _, c := range kept {
		f.members[c.family] = 0
	}
	return kept
}
