//go:build !amd64 || purego

package polyomino

func (e *endgame) after(rest, live *rowSet, covered, open, tight uint64) (column uint, stillTight uint64, ok bool) {
	return e.afterPortable(rest, live, covered, open, tight)
}

func (e *endgame) transpose(words int) { e.transposePortable(words) }
