// Package worksheet makes sets of puzzles to print, and has the jobs that write PDF files.
package worksheet

// Rising returns the value for puzzle i of count, as they rise evenly from one value to another.
func Rising(from, to, i, count int) int {
	if values := to - from + 1; count >= values {
		return from + i*values/count
	}
	return from + (i*(to-from)+(count-1)/2)/max(count-1, 1)
}
