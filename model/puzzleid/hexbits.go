package puzzleid

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

const hexDigits = "0123456789abcdef"

// hexBits is a string of hex digits read as bits, high bit first.
type hexBits string

func (h hexBits) valid() bool { return strings.Trim(string(h), hexDigits) == "" }

func (h hexBits) nibble(i int) uint8 {
	if h[i] <= '9' {
		return h[i] - '0'
	}
	return h[i] - 'a' + 10
}

// count returns how many bits are set.
func (h hexBits) count() (n int) {
	for i := range len(h) {
		n += bits.OnesCount8(h.nibble(i))
	}
	return n
}

// ones returns which of the count bits from bit start are set, plus offset.
func (h hexBits) ones(start, count, offset int) []int {
	ones := make([]int, 0, h[start/4:(start+count+3)/4].count())
	for i := 0; i < count; i++ {
		bit := start + i
		if nibble := h.nibble(bit / 4); nibble == 0 {
			i += 3 - bit%4
		} else if nibble&(8>>(bit%4)) != 0 {
			ones = append(ones, i+offset)
		}
	}
	return ones
}

// appendReach writes a rising list of cells as .FIRST.BITS: the first of them,
// and hex bits for the cells from there on. It writes nothing for an empty list.
func appendReach(id []byte, reach []int) []byte {
	if len(reach) == 0 {
		return id
	}
	return fmt.Appendf(id, ".%d.%s", reach[0], hexOf(reach, reach[0]))
}

// hexOf returns the bits that mark some numbers, of which the first bit stands for first.
func hexOf(marked []int, first int) hexBits {
	digits := make([]byte, (slices.Max(marked)-first)/4+1)
	for _, n := range marked {
		digits[(n-first)/4] |= 8 >> ((n - first) % 4)
	}
	for i, nibble := range digits {
		digits[i] = hexDigits[nibble]
	}
	return hexBits(digits)
}

// readReach reads what appendReach wrote, for a board of so many cells.
func readReach(text string, cells int) (reach []int, ok bool) {
	if text == "" {
		return []int{}, true
	}
	firstText, digits, _ := strings.Cut(text[1:], ".")
	first, ok := number(firstText)
	marks := hexBits(digits)
	if text[0] != '.' || !ok || !marks.valid() || first+4*len(marks) > cells+3 {
		return nil, false
	}
	reach = marks.ones(0, 4*len(marks), first)
	return reach, len(reach) > 0 && reach[len(reach)-1] < cells
}
