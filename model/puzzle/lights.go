package puzzle

import (
	"cmp"
	"maps"
	"slices"
	"unicode"

	"hirameki/resources/words"
	"hirameki/solver/lights"
)

// LightsCells is how a Lights Out board is typed.
var LightsCells = Alphabet{
	Symbols: "_.*X#O□■", Hint: words.M("puzzle.hintLights"), AnyPair: true,
	Digits: func(o Options) int { return cmp.Or(o.Colors, mostColors) + o.First },
}

// mostColors is as many as one digit can tell apart.
const mostColors = 10

// Tenth is the symbol of colour 10, where the colours count from 1.
const Tenth = 'X'

// lightsPairs are the drawings that need no Options.Lit: unlit, then lit.
var lightsPairs = []string{".*", ".X", ".#", ".O", "□■", "#O"}

// UnknownPair refuses a drawing for want of Options.Lit.
type UnknownPair struct {
	Symbols [2]rune
	words.Message
}

func (e UnknownPair) Unwrap() error { return e.Message }

// Lights returns the Lights Out board that the grid shows.
func (g Grid) Lights(o Options) (Puzzle, error) {
	g, values, err := g.lightValues(o)
	if err != nil {
		return Puzzle{}, err
	}
	p := Puzzle{Kind: Lights, Assumed: Goal, ColorsInferred: o.Colors == 0}
	if o.Pattern == lights.Plus && o.Drawing == "" && o.Buttons == nil && o.Steps == nil {
		p.Assumed |= Moves &^ o.Given
	}
	b := lights.Board{Rules: o.lightsRules(g.Width(), g.Height()), First: uint8(o.First), Face: o.Face}
	b.Cells, b.Holes = g.lightCells(values)
	if p.ColorsInferred {
		b.Colors = max(2, int(slices.Max(b.Cells))+1)
		p.Notes = append(p.Notes, InferredColors(b.Colors))
	}
	for _, symbol := range slices.Sorted(maps.Keys(values)) {
		if values[symbol] < 0 {
			return Puzzle{}, words.M("puzzle.belowFirst", g.at(symbol, words.Int("First", o.First))...)
		}
	}
	if err := o.Limits.CheckLights(b.Rules); err != nil {
		return Puzzle{}, err
	}
	for _, symbol := range slices.Sorted(maps.Keys(values)) {
		if values[symbol] >= b.Colors {
			return Puzzle{}, words.M("puzzle.value", g.at(symbol, colorRange(b.Colors, o.First)...)...)
		}
	}
	if err := b.Validate(); err != nil {
		return Puzzle{}, Invalid(err)
	}
	p.Lights = b
	return p, nil
}

func (o Options) lightsRules(width, height int) lights.Rules {
	return lights.Rules{
		Width: width, Height: height, Colors: o.Colors,
		Wrap: o.Wrap, Pattern: o.Pattern, Drawing: o.Drawing, Buttons: o.Buttons,
		Steps: o.Steps, Attached: o.Attached, Reversible: o.Reversible, Stops: o.Stops, LitOnly: o.LitOnly,
	}
}

// HasLightsRules reports whether the options ask for a Lights Out board that is
// not plain, and so has the limits of one with rules.
func (o Options) HasLightsRules() bool { return !isPlain(o.lightsRules(0, 0)) }

// ForTarget returns the options by which a goal's picture is read. It may have any
// colours, and of the rules it keeps only whether the size has the limit of a ruled board.
func (o Options) ForTarget() Options {
	o.Limits.LightsColors = mostColors
	return Options{Kind: Lights, Limits: o.Limits, Colors: mostColors, First: o.First, Lit: o.Lit, Wrap: o.HasLightsRules()}
}

// FaceNames are the names of the faces in ids, flags and JSON.
var FaceNames = []string{lights.Lamp: "lamps", lights.Arrow: "arrows", lights.Number: "numbers"}

// lightValues gives each symbol's colour, and the grid in the letter case that
// those symbols have.
func (g Grid) lightValues(o Options) (Grid, map[rune]int, error) {
	if all := g.Symbols(""); len(all) == 2 && slices.Contains(all, o.Lit) {
		return g, map[rune]int{all[0]: 0, all[1]: 0, o.Lit: 1}, nil // even b and B, or X and _
	}
	g = g.capitalized()
	symbols, lit := g.Symbols(string(Blank)), unicode.ToUpper(o.Lit)
	switch others := g.Symbols(string(Blank) + string(lit)); {
	case lit != 0 && len(others) > 1:
		return g, nil, words.M("puzzle.notLit", words.Quote("Lit", string(o.Lit)),
			words.Quote("Text", string(others[0])), words.Quote("Other", string(others[1])))
	case lit != 0:
		return g, map[rune]int{lit: 1}, nil
	case string(symbols) == "#":
		return g, nil, words.M("puzzle.onlyHash", g.at('#')...)
	}
	if digits := g.Symbols(string(Blank) + string(Tenth)); o.First == 1 && allDigits(digits) && (len(digits) > 0 || o.Colors == mostColors) {
		return g, digitValues(symbols, o.First), nil
	}
	values, err := g.values(LightsCells, o.First, lightsPairs)
	if err != nil && len(symbols) == 2 {
		err = UnknownPair{[2]rune(symbols), words.M("puzzle.whichLit", g.at(symbols[0], words.Quote("Other", string(symbols[1])))...)}
	}
	return g, values, err
}

// lightCells returns the cells row by row, and the holes, or nil if there are none.
func (g Grid) lightCells(values map[rune]int) (cells []uint8, holes []bool) {
	var ascii [unicode.MaxASCII + 1]uint8 // spares a large board millions of map look-ups
	for symbol := range ascii {
		ascii[symbol] = uint8(values[rune(symbol)])
	}
	_, blankIsLight := values[Blank]
	cells = make([]uint8, 0, g.Width()*g.Height())
	for _, row := range g.Rows {
		for _, symbol := range row {
			if symbol == Blank && !blankIsLight {
				if holes == nil {
					holes = make([]bool, cap(cells))
				}
				holes[len(cells)] = true
			}
			if symbol <= unicode.MaxASCII {
				cells = append(cells, ascii[symbol])
			} else {
				cells = append(cells, uint8(values[symbol]))
			}
		}
	}
	return cells, holes
}

// InferredColors is the note that a Lights Out board's colours were counted
// from its largest value.
func InferredColors(colors int) words.Message {
	return words.M("puzzle.noteColors", words.Int("Colors", colors))
}

func colorRange(colors, first int) []words.Arg {
	return []words.Arg{words.Int("Colors", colors), words.Int("First", first), words.Int("Largest", first+colors-1)}
}

// AimAtColor makes one colour, counted from o.First, the target of every light.
func (p *Puzzle) AimAtColor(color int, o Options) error {
	if most := o.Limits.MostColors(p.Lights.Rules); color < o.First || color >= o.First+most {
		return words.M("puzzle.targetColor", append(colorRange(most, o.First), words.Int("Value", color))...)
	}
	return p.aim(slices.Repeat([]uint8{uint8(color - o.First)}, len(p.Lights.Cells)), o)
}

// AimAtAnyColor makes the goal that all lights end in one colour, whichever it is.
func (p *Puzzle) AimAtAnyColor() {
	p.Lights.Target, p.Lights.AnyColor, p.Assumed = nil, true, p.Assumed&^Goal
}

// AimAtPicture makes the cells of another board the target.
func (p *Puzzle) AimAtPicture(picture lights.Board, o Options) error {
	b := p.Lights
	if picture.Width != b.Width || picture.Height != b.Height {
		return words.M("puzzle.targetSize", words.Size("Target", picture.Width, picture.Height), words.Size("Size", b.Width, b.Height))
	}
	for cell, hole := range picture.Holes {
		if hole && !b.IsHole(cell) {
			return words.M("puzzle.targetHole", words.Int("Row", cell/b.Width+1), words.Int("Column", cell%b.Width+1))
		}
	}
	return p.aim(slices.Clone(picture.Cells), o)
}

// aim sets the target, which may raise a number of colours that was inferred.
func (p *Puzzle) aim(target []uint8, o Options) error {
	b := &p.Lights
	for cell, hole := range b.Holes {
		if hole {
			target[cell] = 0
		}
	}
	if needed := int(slices.Max(target)) + 1; needed > b.Colors {
		if !p.ColorsInferred {
			return words.M("puzzle.targetValue", append(colorRange(b.Colors, o.First), words.Int("Value", needed-1+o.First))...)
		}
		for i, note := range p.Notes {
			if note.Equal(InferredColors(b.Colors)) {
				p.Notes[i] = InferredColors(needed)
			}
		}
		b.Colors = needed
	}
	b.Target, b.AnyColor, p.Assumed = target, false, p.Assumed&^Goal
	return o.Limits.CheckLights(b.Rules)
}
