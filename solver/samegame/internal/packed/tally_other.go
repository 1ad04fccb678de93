//go:build !amd64 || purego

package packed

func (l *Layout) tally(sums []Tally, before, words, after []uint64) {
	l.tallyPortable(sums, before, words, after)
}
