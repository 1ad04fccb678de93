package judge

import (
	"encoding/binary"
	"fmt"
	"math"

	"hirameki/solver/samegame/internal/packed"
)

// The shape of a network.
const (
	Units  = 32         // in each layer
	Ranks  = 5          // the four commonest colours, then all others as one
	slots  = Ranks + 2  // the ranks; every colour but the first; the same once that is gone
	counts = slots * 16 // a tally for each slot
	Inputs = counts + 8 // then the clumps of the commonest colour
)

// The outputs that follow the one for each rank.
const (
	ClearOutput  = Ranks
	BurdenOutput = Ranks + 1
)

// Linear is the floor for a layer that has no rectifier.
const Linear = -math.MaxFloat32

// Row is one number for each unit of a layer.
type Row [Units]float32

// Where each layer's rows start in a Network: its biases, then a row of
// weights for each of its inputs.
const (
	FirstLayer  = 0
	SecondLayer = FirstLayer + 1 + Inputs
	LastLayer   = SecondLayer + 1 + Units
)

// Network is a perceptron with two rectified hidden layers.
type Network [LastLayer + 1 + Units]Row

// Decode reads a network that Encode wrote.
func Decode(data []byte) (*Network, error) {
	n := new(Network)
	if len(data) != 4*Units*len(n) {
		return nil, fmt.Errorf("a network has %d bytes, not %d", 4*Units*len(n), len(data))
	}
	for i := range len(n) * Units {
		n[i/Units][i%Units] = math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))
	}
	return n, nil
}

// Encode returns the rows in order, as little-endian 32-bit floats.
func (n *Network) Encode() []byte {
	var data []byte
	for i := range len(n) * Units {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(n[i/Units][i%Units]))
	}
	return data
}

// Pass holds what each layer made of one position.
type Pass struct {
	Input              [Inputs]float32
	First, Second, Out Row
}

// Run fills the layers of p from its input.
func (n *Network) Run(p *Pass) {
	Layer(&p.First, p.Input[:], n[FirstLayer:SecondLayer], 0)
	Layer(&p.Second, p.First[:], n[SecondLayer:LastLayer], 0)
	Layer(&p.Out, p.Second[:], n[LastLayer:], Linear)
}

// layerPortable works on eight units at a time, so that their sums stay in
// registers.
func layerPortable(out *Row, in []float32, rows []Row, floor float32) {
	weights := rows[1:][:len(in)]
	for u := 0; u <= Units-8; u += 8 {
		bias := (*[8]float32)(rows[0][u:])
		a, b, c, d, e, f, g, h := bias[0], bias[1], bias[2], bias[3], bias[4], bias[5], bias[6], bias[7]
		for i, x := range in {
			w := (*[8]float32)(weights[i][u:])
			a, b, c, d = a+x*w[0], b+x*w[1], c+x*w[2], d+x*w[3]
			e, f, g, h = e+x*w[4], f+x*w[5], g+x*w[6], h+x*w[7]
		}
		*(*[8]float32)(out[u:]) = [8]float32{a, b, c, d, e, f, g, h}
	}
	for u, sum := range out {
		if sum < floor {
			out[u] = floor
		}
	}
}

// scalePortable turns counts into inputs: half the logarithm of each, less
// three eighths that of its slot's tiles. Proportions then look much alike on
// every size of board, while 0, 1 and 2 of something stay far apart.
func scalePortable(out *[Inputs]float32, in *[slots]packed.Tally) {
	for s := range in {
		base := 0.75 * halfLog(uint16(in[s][0]))
		for i := range 16 {
			out[s*16+i] = halfLog(uint16(in[s][i/4]>>(i%4*16))) - base
		}
	}
}

// halfLog is near log2(1+count)/2: a float's bits are its logarithm, drawn
// with straight lines between the powers of two.
func halfLog(count uint16) float32 {
	return float32(int32(math.Float32bits(float32(count)+1)-127<<23)) / (1 << 24)
}

// Share squashes an output to between 0 and 1. It is near 1/(1+2^-x), by the
// reverse of halfLog's trick.
func Share(x float32) float32 {
	const limit = 60
	if x > limit {
		x = limit
	} else if x < -limit {
		x = -limit
	}
	return 1 / (1 + math.Float32frombits(uint32(127<<23-int32(x*(1<<23)))))
}
