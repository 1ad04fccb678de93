package eval

import _ "embed"

// The networks that ../train fitted.
var (
	//go:embed score.weights
	scoreWeights []byte // for reserving, on the boards that suit columns
	//go:embed broad.weights
	broadWeights []byte // for reserving on the others, and for play without it
	//go:embed taps.weights
	tapsWeights []byte
)

// SuitsColumns reports whether a board is one for the network that sees
// columns. On larger boards it is slow, and with few colours tiles seldom
// get stuck, so the broad network scores more in the same time.
func SuitsColumns(tiles, height, colors int) bool { return tiles <= 400 && height <= 20 && colors >= 4 }

// Network returns the fitted network for the aim: the one that sees columns, if that is asked for.
func (a Aim) Network(columns bool) (*Network, error) {
	switch {
	case a == Taps:
		return Decode(tapsWeights)
	case columns:
		return Decode(scoreWeights)
	default:
		return Decode(broadWeights)
	}
}
