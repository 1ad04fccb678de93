package judge

import _ "embed"

// The networks that ../train fitted.
var (
	//go:embed score.weights
	scoreWeights []byte
	//go:embed classic.weights
	classicWeights []byte // for score too, but fitted to 15x15 in five colours
	//go:embed large.weights
	largeWeights []byte // for score, above ColumnTiles
	//go:embed clear.weights
	clearWeights []byte
	//go:embed taps.weights
	tapsWeights []byte
)

// ColumnTiles is the most tiles that the networks which see columns were fitted
// to. On larger boards they play worse, at a third of the speed.
const ColumnTiles = 400

// Networks returns the fitted networks for the aim on a board of so many tiles,
// the most general first.
func (a Aim) Networks(tiles int) ([]*Network, error) {
	files := [...][][]byte{Score: {scoreWeights, classicWeights}, Clear: {clearWeights}, Taps: {tapsWeights}}[a]
	if a == Score && tiles > ColumnTiles {
		files = [][]byte{largeWeights}
	}
	var networks []*Network
	for _, weights := range files {
		n, err := Decode(weights)
		if err != nil {
			return nil, err
		}
		networks = append(networks, n)
	}
	return networks, nil
}
