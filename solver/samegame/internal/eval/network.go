package eval

import (
	"encoding/binary"
	"fmt"
	"math"
)

// The shape of a network.
const (
	Units = 32 // in each layer
	Ranks = 5  // the four commonest colours, then all others as one
)

// The slots that follow the one for each rank. Each holds a tally.
const (
	othersSlot        = Ranks + iota // every colour but the first
	remainsSlot                      // the same, once the first is gone
	secondRemainsSlot                // the second colour, once the first is gone
	slots
)

// Where the inputs of each kind start.
const (
	counts = slots * 16 // after the tallies come the clumps of the first colour
	Pooled = counts + 8 // the sums over the columns
	Inputs = Pooled + Units
)

// The outputs that follow the one for each rank.
const (
	ClearOutput     = Ranks
	RemainingOutput = Ranks + 1
)

// Row is one number for each unit of a layer.
type Row [Units]float32

// Where each layer's rows start in Weights: its biases, then a row of
// weights for each of its inputs. What few networks use comes last.
const (
	LastLayer   = 0
	SecondLayer = LastLayer + 1 + Units
	FirstLayer  = SecondLayer + 1 + Units
	PatternRows = FirstLayer + 1 + Inputs
)

// FeatureSet is what a network sees, as the number of inputs that it uses.
type FeatureSet int

// Each set adds to the one before. The last two are for reserving.
const (
	Tallies FeatureSet = remainsSlot * 16
	Reserve FeatureSet = Pooled // the reserved colour's clumps, and what would remain without it
	Columns FeatureSet = Inputs
)

// Rows returns how many rows a network uses.
func (s FeatureSet) Rows() int {
	if s == Columns {
		return len(Weights{})
	}
	return FirstLayer + 1 + int(s)
}

// Weights are the rows of each layer, and one for each pattern.
type Weights [PatternRows + Patterns]Row

// Network is a perceptron with two rectified hidden layers.
type Network struct {
	Rows       Weights
	FeatureSet FeatureSet
}

// Decode reads a network that Encode wrote. Its length tells its feature set.
func Decode(data []byte) (*Network, error) {
	for _, features := range []FeatureSet{Tallies, Reserve, Columns} {
		if len(data) == 4*Units*features.Rows() {
			n := &Network{FeatureSet: features}
			for i := range len(data) / 4 {
				n.Rows[i/Units][i%Units] = math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))
			}
			return n, nil
		}
	}
	return nil, fmt.Errorf("no network has %d bytes", len(data))
}

// Encode returns the rows in use, as little-endian 32-bit floats.
func (n *Network) Encode() []byte {
	var data []byte
	for i := range n.FeatureSet.Rows() * Units {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(n.Rows[i/Units][i%Units]))
	}
	return data
}

// Activations holds what each layer made of one position.
type Activations struct {
	Input              [Inputs]float32
	First, Second, Out Row
}

// Run fills the layers of p from its inputs.
func (n *Network) Run(p *Activations) {
	Layer(&p.First, p.Input[:n.FeatureSet], n.Rows[FirstLayer:PatternRows], 0)
	Layer(&p.Second, p.First[:], n.Rows[SecondLayer:FirstLayer], 0)
	Layer(&p.Out, p.Second[:], n.Rows[LastLayer:SecondLayer], Linear)
}

// Sigmoid squashes an output to between 0 and 1. It is near 1/(1+2^-x), by the
// reverse of halfLog's trick.
func Sigmoid(x float32) float32 {
	const limit = 60
	if x > limit {
		x = limit
	} else if x < -limit {
		x = -limit
	}
	return 1 / (1 + math.Float32frombits(uint32(127<<23-int32(x*(1<<23)))))
}
