package judge

import _ "embed"

// The networks that ../train fitted.
var (
	//go:embed score.weights
	scoreWeights string
	//go:embed classic.weights
	classicWeights string // for score too, but fitted to 15x15 in five colours
	//go:embed clear.weights
	clearWeights string
	//go:embed taps.weights
	tapsWeights string
)

// Networks returns the fitted networks for the aim, the most general first.
func (a Aim) Networks() ([]*Network, error) {
	var networks []*Network
	for _, weights := range [...][]string{Score: {scoreWeights, classicWeights}, Clear: {clearWeights}, Taps: {tapsWeights}}[a] {
		n, err := Decode([]byte(weights))
		if err != nil {
			return nil, err
		}
		networks = append(networks, n)
	}
	return networks, nil
}
