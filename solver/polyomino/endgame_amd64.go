//go:build !purego

package polyomino

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT

func (e *endgame) after(rest, live *rowSet, covered, open, tight uint64) (column uint, stillTight uint64, ok bool) {
	if hasAVX2 {
		return afterAVX2(e, rest, live, covered, open, tight)
	}
	return e.afterPortable(rest, live, covered, open, tight)
}

func (e *endgame) transpose(words int) {
	if hasAVX2 {
		transposeAVX2(&e.columns)
	} else {
		e.transposePortable(words)
	}
}

// afterAVX2 is afterPortable with a set of rows in two registers.
//
//go:noescape
func afterAVX2(e *endgame, rest, live *rowSet, covered, open, tight uint64) (column uint, stillTight uint64, ok bool)

// transposeAVX2 is transposePortable for all the words at once.
//
//go:noescape
func transposeAVX2(m *[wordBits]rowSet)
