package judge

import _ "embed"

// The networks that ../train fitted.
var (
	//go:embed score.weights
	scoreWeights string
	//go:embed clear.weights
	clearWeights string
	//go:embed taps.weights
	tapsWeights string
)

// Network returns the fitted network for the aim.
func (a Aim) Network() (*Network, error) {
	return Decode([]byte([...]string{Score: scoreWeights, Clear: clearWeights, Taps: tapsWeights}[a]))
}
