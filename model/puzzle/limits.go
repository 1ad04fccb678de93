package puzzle

import (
	"maps"
	"math/bits"
	"slices"
	"strconv"

	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/solver/polyomino"
)

// Limits are the largest input that is read.
type Limits struct {
	Bytes     int
	Worksheet int // its puzzles

	LightsSide    int // a plain board: the plus pattern, no wrap, holes, locks or own patterns
	RuledSide     int // any other Lights Out board
	RuledCells    int // and its buttons
	LightsLinks   int // the lights that each button steps, added up
	LightsColors  int
	DialPositions int   // the colours, under rules that have dials
	States        int64 // the positions of a board, where order matters

	PackingSide int
	Pieces      int
	PieceArea   int
	SolidCells  int
	SolidPieces int

	SameGameSide   int
	SameGameColors int // colours are numbered below this, whatever was typed
}

// AppLimits are what the app can show.
func AppLimits() Limits {
	return Limits{
		Bytes: 1 << 20, Worksheet: 48,
		LightsSide: 50, RuledSide: 50, RuledCells: 50 * 50, LightsLinks: 50 * 50 * 50 * 50, LightsColors: 6,
		DialPositions: mostColors, States: 1 << 25,
		PackingSide: 20, Pieces: 40, PieceArea: 16, SolidCells: 125, SolidPieces: 40,
		SameGameSide: 30, SameGameColors: 6,
	}
}

// CommandLimits are what the command line takes.
func CommandLimits() Limits {
	return Limits{
		Bytes: 16 << 20, Worksheet: 200,
		LightsSide: 2000, RuledSide: 10_000, RuledCells: 10_000, LightsLinks: 10_000_000, LightsColors: mostColors,
		DialPositions: mostColors, States: lights.MaxStates,
		PackingSide: polyomino.MaxSide, Pieces: polyomino.MaxPieces, PieceArea: polyomino.MaxPieceArea,
		SolidCells: polyomino.MaxSolidCells, SolidPieces: polyomino.MaxSolidPieces,
		SameGameSide: 50, SameGameColors: 9,
	}
}

// MostColors returns how many colours a Lights Out board may have under the rules.
func (l Limits) MostColors(r lights.Rules) int {
	if r.HasDials() {
		return l.DialPositions
	}
	return l.LightsColors
}

// CheckLights names the limit that the rules pass, if any.
func (l Limits) CheckLights(r lights.Rules) error {
	if r.Colors < 2 || r.Colors > l.MostColors(r) {
		return words.M("puzzle.limitLightsColors", words.Int("Colors", r.Colors), words.Int("Limit", l.MostColors(r)))
	}
	if isPlain(r) {
		return CheckSides(r.Width, r.Height, l.LightsSide)
	}
	if err := l.CheckRuledSize(r.Width, r.Height); err != nil {
		return err
	}
	switch {
	case r.Switches() > l.RuledCells:
		return l.TooManyButtons()
	case r.OrderMatters() && r.States() > l.States:
		return words.M("puzzle.limitStates", words.Int("Limit", l.States), words.Int("Power", bits.Len64(uint64(l.States))-1))
	case r.OrderMatters() && r.Switches() > lights.MaxOrderedButtons:
		return words.M("puzzle.limitButtons", words.Int("Limit", lights.MaxOrderedButtons))
	case !r.Pattern.Fits(r.Width, r.Height):
		return words.M("puzzle.merlinSize", words.Size("Size", r.Width, r.Height))
	}
	links := len(r.Steps) * r.Width * r.Height // No drawing is large enough to pass the limit.
	if r.Pattern == lights.Lines {
		links = r.Width * r.Height * (r.Width + r.Height - 1)
	}
	for _, reach := range slices.AppendSeq(slices.Clip(r.Buttons), maps.Values(r.Custom)) {
		links += len(reach)
	}
	return l.CheckLinks(links)
}

func isPlain(r lights.Rules) bool {
	return r.Pattern == lights.Plus && r.Drawing == "" && !r.Wrap && len(r.Custom) == 0 && len(r.Buttons) == 0 && !r.HasDials() &&
		!slices.Contains(r.Holes, true) && !slices.Contains(r.Locked, true)
}

// CheckRuledSize names the limit that a Lights Out board of this size passes
// if it is not plain.
func (l Limits) CheckRuledSize(width, height int) error {
	if l.RuledSide > l.LightsSide && int64(width)*int64(height) > int64(l.RuledCells) {
		return words.M("puzzle.limitCells", words.Size("Size", width, height), words.Int("Limit", l.RuledCells))
	}
	return CheckSides(width, height, l.RuledSide)
}

// TooManyButtons is the refusal of a Lights Out board with too long a list of buttons.
func (l Limits) TooManyButtons() error {
	return words.M("puzzle.limitButtons", words.Int("Limit", l.RuledCells))
}

// CheckLinks refuses Lights Out buttons that step too many lights between them.
func (l Limits) CheckLinks(links int) error {
	if links > l.LightsLinks {
		return words.M("puzzle.limitLinks", words.Int("Links", links), words.Int("Limit", l.LightsLinks))
	}
	return nil
}

// CheckBytes refuses a text of this length if it is past the limit.
func (l Limits) CheckBytes(length int) error {
	if length <= l.Bytes {
		return nil
	}
	limit := strconv.Itoa(l.Bytes) + " B"
	if l.Bytes%(1<<20) == 0 {
		limit = strconv.Itoa(l.Bytes>>20) + " MiB"
	}
	return words.M("puzzle.limitBytes", words.Text("Limit", limit))
}

// CheckSides refuses a board with a side past the limit.
func CheckSides(width, height, limit int) error {
	if width > limit || height > limit {
		return words.M("puzzle.limitSize", words.Size("Size", width, height), words.Size("Limit", limit, limit))
	}
	return nil
}
