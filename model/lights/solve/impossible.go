package solve

import (
	"hirameki/model/lights/diagnosis"
	"hirameki/solver/lights"
)

// Impossible is all that is known of a board with no solution.
type Impossible struct {
	// Fixes are the changes that would give it one, likeliest first.
	Fixes []Fix
	// CutShort says that the search for fixes was stopped.
	CutShort bool
	// Witness weighs each cell, and Proof works out its sums.
	Witness []uint8
	Proof   diagnosis.Proof
}

// Fix is other rules for the same lights, or if Rules is nil, another colour for one light.
type Fix struct {
	Rules *diagnosis.Alternative
	Slip  lights.Correction
}

func newImpossible(b lights.Board, v Verdict) *Impossible {
	i := &Impossible{CutShort: v.CutShort, Witness: v.Witness, Proof: diagnosis.Why(b, v.Witness)}
	for _, rules := range v.Diagnosis.Alternatives {
		i.Fixes = append(i.Fixes, Fix{Rules: &rules})
	}
	for _, slip := range v.Diagnosis.Slips {
		i.Fixes = append(i.Fixes, Fix{Slip: slip})
	}
	return i
}

// Fix makes one of the changes that Impossible offers.
func (e *Editor) Fix(f Fix) error {
	if f.Rules != nil {
		return e.Open(f.Rules.Board)
	}
	return e.SetLight(f.Slip.Cell, f.Slip.Value)
}
