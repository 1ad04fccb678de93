package play

import (
	"cmp"
	"fmt"

	"hirameki/model/samegame/position"
	"hirameki/solver/samegame"
)

// The smallest board that is dealt.
const (
	MinSide   = 2
	MinColors = 2
)

// Kind is a type of random board. Each has a record of its own.
type Kind struct {
	Width     int  `json:"width"`
	Height    int  `json:"height"`
	Colors    int  `json:"colors"`
	Relaxed   bool `json:"relaxed"`
	Clearable bool `json:"clearable"`
	// Variant is the rules apart from Relaxed, or zero for the standard ones.
	// Rules and WithRules keep it so, for equal kinds to compare equal.
	Variant samegame.Variant `json:"variant,omitzero"`
}

// The presets.
var (
	Classic = Kind{Width: 25, Height: 6, Colors: 4}
	Square  = Kind{Width: 15, Height: 15, Colors: 5}
	Upright = Kind{Width: 9, Height: 12, Colors: 4}
)

func (k Kind) validate() error {
	if min(k.Width, k.Height) < MinSide || max(k.Width, k.Height) > position.MaxSide || k.Colors < MinColors || k.Colors > position.MaxColors {
		return fmt.Errorf("impossible kind of board %+v", k)
	}
	return k.Rules().Validate()
}

// Rules returns the rules that boards of this kind are played by.
func (k Kind) Rules() samegame.Variant {
	rules := cmp.Or(k.Variant, samegame.Standard())
	rules.Relaxed = k.Relaxed
	return rules
}

// WithRules returns the kind under other rules.
func (k Kind) WithRules(rules samegame.Variant) Kind {
	k.Relaxed, k.Variant = rules.Relaxed, rules
	if k.Variant.Relaxed = false; k.Variant == samegame.Standard() {
		k.Variant = samegame.Variant{}
	}
	return k
}
