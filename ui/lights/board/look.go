package board

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"hirameki/model"
	"hirameki/model/lights/layout"
	"hirameki/model/lights/play"
	"hirameki/model/puzzle"
	"hirameki/model/skin"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

var patternNames = map[lights.Pattern]words.Message{
	lights.Plus: words.M("lights.plus"), lights.Cross: words.M("lights.cross"), lights.Square: words.M("lights.square"),
	lights.Knight: words.M("lights.knight"), lights.Lines: words.M("lights.lines"), lights.Hex: words.M("lights.hex"),
	lights.Merlin: words.M("lights.merlin"),
}

// PatternName names a pattern.
func PatternName(p lights.Pattern) words.Message { return patternNames[p] }

// Rules says what a press does and what wins: in a newcomer's words where that is familiar, and else by the line of rules.
func (p Picture) Rules() words.Message {
	b := p.Board
	switch cycle := words.Nested("Cycle", p.Cycle()); {
	case !play.Playable(b):
		return words.M("dials.how")
	case !play.Familiar(b.Rules):
		return page.Join(page.Named(puzzle.LightsRules(puzzle.Puzzle{Lights: b}), model.Unhelped), page.If(b.Colors > 2, words.M("lights.cycleRule", cycle), words.Message{}))
	case b.Colors == 2:
		return page.Join(words.M("lights.flipRule", words.Nested("First", p.ColorName(1)), words.Nested("Second", p.ColorName(0))), p.Goal())
	default:
		return page.Join(words.M("lights.pressRule", cycle), p.Goal())
	}
}

// Goal says what wins on a board.
func (p Picture) Goal() words.Message {
	b := p.Board
	if goal := play.GoalOf(b); goal >= 0 {
		return words.M("lights.goalColour", words.Nested("Colour", p.ColorName(uint8(goal))))
	}
	return page.If(b.AnyColor, words.M("lights.goalAny"), words.M("lights.goalPicture"))
}

// describe tells a screen reader all that a cell of the grid shows.
func (v *View) describe() grid.Description {
	p, places := v.source.Picture(), v.layout()
	return func(at image.Point) words.Message { return p.describe(places.Spot(at)) }
}

func (p Picture) describe(spot Spot) words.Message {
	b := p.Board
	var all words.Message
	add := func(applies bool, m words.Message) {
		if applies {
			all = list(all, m)
		}
	}
	switch {
	case spot.Cell == None:
		all = words.M("lights.saySwitch", words.Text("Name", layout.SwitchName(spot.Button)), words.Count(len(b.Reach(spot.Button))))
	case b.IsHole(spot.Cell):
		return words.M("lights.sayHole")
	default:
		all = p.ColorName(b.Cells[spot.Cell])
		add(b.Attached, words.Plain(layout.SwitchName(spot.Cell)))
		add(play.At(p.Moved, spot.Cell) != 0, words.M("lights.sayMoved", words.Int("Step", play.At(p.Moved, spot.Cell))))
		add(spot.Button == None && b.Switches() == 0, words.M("lights.sayLocked"))
		if b.Target != nil && b.Target[spot.Cell] != b.Cells[spot.Cell] {
			add(true, words.M("lights.sayGoal", words.Nested("Colour", p.ColorName(b.Target[spot.Cell]))))
		}
		add(p.Witness != nil && p.Witness[spot.Cell] > 0 || slices.Contains(p.Outlined, spot.Cell), words.M("lights.sayOutlined"))
	}
	add(p.count(spot.Button) > 0, words.M("lights.sayCount", words.Count(p.count(spot.Button))))
	add(p.count(spot.Button) < 0, words.M("lights.sayBackwards", words.Count(-p.count(spot.Button))))
	add(slices.Contains(p.Marked, spot.Button) || slices.Contains(p.MarkedCells, spot.Cell), words.M("lights.sayMarked"))
	return all
}

// Look is how each colour of a board is drawn and named. The zero Look has our own lamps, in their usual order.
type Look struct {
	Skin  skin.Skin
	Skins *grid.Skins
}

var lampColors = slices.Concat(theme.Lamps[:], theme.MoreLamps[:])

func (l Look) fromPicture() bool { return l.Skin.Colors != "" }

// lampOf returns which of our lamps stands for a colour. A damaged order gives wrong colours, and no more.
func (l Look) lampOf(value uint8) int { return max(l.Skin.Class(int(value)), 0) % len(lampColors) }

func (l Look) fill(value uint8) color.NRGBA {
	fill, shown := l.Skin.Color(int(value))
	return page.If(shown, fill, lampColors[l.lampOf(value)])
}

// sign is a colour's digit, or for a picture its letter, as the picture screen gave it.
func (l Look) sign(value, first uint8) string {
	return page.If(l.fromPicture(), string(rune('A'+l.lampOf(value))), strconv.Itoa(l.lampOf(value)+int(first)))
}

// Lamp returns the tile of a light.
func (l Look) Lamp(c *paint.Canvas, value uint8) paint.Tile {
	t := paint.Tile{Fill: l.fill(value), Symbol: c.Symbol((l.lampOf(value) - 1) % len(theme.Lamps)), Finish: paint.Lit}
	if t.Fill == theme.Lamps[0] {
		t.Finish, t.Ink = paint.Flat, theme.LampInk
	}
	return t
}

// Swatch draws one colour in the middle of a canvas, with its sign.
func (l Look) Swatch(c *paint.Canvas, value, first uint8) {
	t, size := l.Lamp(c, value), c.Image.Rect.Size()
	t.Text = l.sign(value, first)
	c.Tile(square(image.Pt((size.X-size.Y)/2, 0), size.Y), t)
}

// ColorName names a light's colour, or a dial's position.
func (p Picture) ColorName(value uint8) words.Message {
	const quarters = 4
	switch b := p.Board; {
	case b.Face == lights.Number:
		return page.Number(int(value + b.First))
	case b.Face == lights.Arrow && quarters*int(value)%b.Colors == 0:
		return [quarters]words.Message{words.M("lights.up"), words.M("lights.right"), words.M("lights.down"), words.M("lights.left")}[quarters*int(value)/b.Colors]
	case b.Face == lights.Arrow:
		return words.M("lights.position", words.Int("Number", int(value+b.First)))
	case p.fromPicture():
		return words.M("lights.pictureColor", words.Text("Letter", p.sign(value, 0)))
	}
	return [...]words.Message{
		words.M("lights.black"), words.M("lights.red"), words.M("lights.green"),
		words.M("lights.blue"), words.M("lights.yellow"), words.M("lights.violet"),
		words.M("lights.orange"), words.M("lights.aqua"), words.M("lights.pink"), words.M("lights.white"),
	}[p.lampOf(value)]
}

// Cycle names the colours in the order that presses step through them, ending on the first.
func (p Picture) Cycle() words.Message {
	cycle := p.ColorName(1)
	for next := 2; next <= p.Board.Colors; next++ {
		cycle = list(cycle, p.ColorName(uint8(next%p.Board.Colors)))
	}
	return cycle
}

func list(parts ...words.Message) words.Message { return words.Join("lights.cycle", parts...) }
