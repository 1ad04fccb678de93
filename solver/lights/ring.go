package lights

import "math/bits"

const (
	eachByte = 0x0101010101010101
	topBits  = 0x8080808080808080
)

// A vector holds numbers packed into words, as its ring lays them out.
type vector []uint64

// A ring does arithmetic modulo a small number on a whole word at once: on 64
// bits for modulus 2, and on 8 bytes otherwise.
type ring struct {
	modulus uint8
	// A number takes 1<<laneLog bits.
	laneLog uint8
	// twoWay weighs a number by the shorter way round to it, forwards or backwards:
	// the Lee weight. Modulo 2 it is never set, as it would make no difference.
	twoWay bool
}

func newRing(modulus int) ring {
	if modulus == 2 {
		return ring{modulus: 2}
	}
	return ring{modulus: uint8(modulus), laneLog: 3}
}

// lanes returns how many numbers a word holds.
func (r ring) lanes() int { return 64 >> r.laneLog }

func (r ring) words(length int) int { return (length<<r.laneLog + 63) / 64 }

func (r ring) vector(length int) vector { return make(vector, r.words(length)) }

// lane returns the number that starts at a bit of the word.
func (r ring) lane(word uint64, bit int) uint8 {
	if r.modulus == 2 {
		return uint8(word>>(bit&63)) & 1
	}
	return uint8(word >> (bit & 63))
}

func (r ring) get(v vector, i int) uint8 {
	bit := i << r.laneLog
	return r.lane(v[bit>>6], bit)
}

// put stores a number where v holds 0.
func (r ring) put(v vector, i int, value uint8) {
	bit := i << r.laneLog
	v[bit>>6] |= uint64(value) << (bit & 63)
}

// nonzero sets the lowest bit of each lane that is not 0, and no other.
func (r ring) nonzero(word uint64) uint64 {
	if r.modulus == 2 {
		return word
	}
	return (word + (topBits - eachByte)) & topBits >> 7
}

// addBytes adds byte by byte, for sums below 2m. The bias, 128-m in each byte,
// carries exactly the sums of m and more into the byte's top bit.
func addBytes(a, b, m, bias uint64) uint64 {
	sum := a + b
	return sum - (sum+bias)&topBits>>7*m
}

func (r ring) constants() (m, bias uint64) {
	m = uint64(r.modulus)
	return m, topBits - m*eachByte
}

// add sets v to v+w.
func (r ring) add(v, w vector) {
	w = w[:len(v)]
	if r.modulus == 2 {
		for i := range v {
			v[i] ^= w[i]
		}
		return
	}
	m, bias := r.constants()
	for i := range v {
		v[i] = addBytes(v[i], w[i], m, bias)
	}
}

// addTimes sets v to v+times*w.
func (r ring) addTimes(v, w vector, times uint8) {
	for range times {
		r.add(v, w)
	}
}

// cost returns the moves that it takes to press a button so often.
func (r ring) cost(presses uint8) int {
	if r.twoWay {
		presses = min(presses, r.modulus-presses)
	}
	return int(presses)
}

// weight returns the sum of the costs of the numbers in v, which for presses is the moves.
func (r ring) weight(v vector) int {
	total := 0
	if r.modulus == 2 {
		for _, word := range v {
			total += bits.OnesCount64(word)
		}
		return total
	}
	if r.twoWay {
		m := uint64(r.modulus)
		for _, word := range v {
			pastHalf := (word + topBits - (m/2+1)*eachByte) & topBits >> 7 * 0xFF
			total += int((word&^pastHalf | (m*eachByte-word)&pastHalf) * eachByte >> 56)
		}
		return total
	}
	for _, word := range v {
		total += int(word * eachByte >> 56)
	}
	return total
}

// addWeigh sets sum to v+w and returns its weight.
func (r ring) addWeigh(sum, v, w vector) int {
	v, w = v[:len(sum)], w[:len(sum)]
	total := 0
	if r.modulus == 2 {
		for i := range sum {
			sum[i] = v[i] ^ w[i]
			total += bits.OnesCount64(sum[i])
		}
		return total
	}
	m, bias := r.constants()
	for i := range sum {
		sum[i] = addBytes(v[i], w[i], m, bias)
		total += int(sum[i] * eachByte >> 56)
	}
	if r.twoWay {
		return r.weight(sum)
	}
	return total
}

// order returns how often a number must be added to itself to give 0.
func (r ring) order(value uint8) uint8 { return r.modulus / gcd(value, r.modulus) }

// eliminationFactors returns, for each number e, the least t that brings e+t*pivot as
// low as it can go: to 0 if the pivot's gcd with the modulus divides e.
func (r ring) eliminationFactors(pivot uint8) (times [maxColors]uint8) {
	divisor := gcd(pivot, r.modulus)
	for e := range r.modulus {
		for (e+times[e]*pivot)%r.modulus >= divisor {
			times[e]++
		}
	}
	return times
}

// multiples holds 0, 1, 2… times one vector, so that clearing a column of a
// matrix costs one addition a row.
type multiples [maxColors]vector

func (t *multiples) fill(r ring, v vector) {
	t[1] = v
	for times := uint8(2); times < r.modulus; times++ {
		t[times] = append(t[times][:0], t[times-1]...)
		r.add(t[times], v)
	}
}

func gcd(a, b uint8) uint8 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
