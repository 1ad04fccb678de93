//go:build !purego

package packed

import "golang.org/x/sys/cpu"

func (l *Layout) tally(sums []Tally, before, words, after []uint64) {
	if !cpu.X86.HasAVX2 {
		l.tallyPortable(sums, before, words, after)
		return
	}
	tallyAVX2(l, &sums[0], &before[0], &words[0], &after[0])
}

// tallyAVX2 is tallyPortable for four colours at a time.
//
//go:noescape
func tallyAVX2(l *Layout, sums *Tally, before, words, after *uint64)
