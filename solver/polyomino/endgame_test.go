package polyomino

import (
	"math/rand/v2"
	"testing"
)

// On a processor with no faster kernels, this checks the portable ones against plain loops alone.
func TestEndgameKernelsAgree(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sparse := func(times int) uint64 {
		word := random.Uint64()
		for range times {
			word &= random.Uint64()
		}
		return word
	}
	alive := 0
	for range 200 {
		var e endgame
		var covers [endgameRows]uint64
		for row := range covers {
			covers[row] = sparse(2) | 1<<random.IntN(wordBits)
			e.columns[row%wordBits][row/wordBits], e.neighbors[row%wordBits] = covers[row], sparse(4)
		}
		portable := e
		e.transpose(len(rowSet{}))
		portable.transposePortable(len(rowSet{}))
		var live, rest, want, portableRest rowSet
		covered, open, tight := covers[0], sparse(1), sparse(3)
		for row, c := range covers {
			if column := random.IntN(wordBits); e.columns != portable.columns || bitset(e.columns[column][:]).has(row) != (c>>column&1 != 0) {
				t.Fatalf("row %d and column %d are not transposed", row, column)
			}
			if random.IntN(2) == 0 {
				if bitset(live[:]).add(row); c&covered == 0 {
					bitset(want[:]).add(row)
				}
			}
		}
		column, stillTight, ok := e.after(&rest, &live, covered, open&^covered, tight)
		if c, s, o := e.afterPortable(&portableRest, &live, covered, open&^covered, tight); c != column || s != stillTight || o != ok || portableRest != want || ok && rest != want {
			t.Fatalf("got %d, %x, %v and %d, %x, %v", column, stillTight, ok, c, s, o)
		}
		alive += int(one(ok))
	}
	if alive == 0 || alive == 200 {
		t.Errorf("%d of 200 positions were alive", alive)
	}
}
