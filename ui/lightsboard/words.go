package lightsboard

import (
	"image"
	"slices"

	"hirameki/model/lights/layout"
	"hirameki/model/lights/play"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/grid"
	"hirameki/ui/page"
)

// patternTexts name each pattern, and say what a press reaches under it.
var patternTexts = map[lights.Pattern]struct{ name, reach words.Message }{
	lights.Plus:   {words.M("lights.plus"), words.M("lights.reachPlus")},
	lights.Cross:  {words.M("lights.cross"), words.M("lights.reachCross")},
	lights.Square: {words.M("lights.square"), words.M("lights.reachSquare")},
	lights.Knight: {words.M("lights.knight"), words.M("lights.reachKnight")},
	lights.Lines:  {words.M("lights.lines"), words.M("lights.reachLines")},
	lights.Hex:    {words.M("lights.hex"), words.M("lights.reachHex")},
	lights.Merlin: {words.M("lights.merlin"), words.M("lights.reachMerlin")},
}

// Familiar reports whether a press does what everyone expects: it steps a light and its four neighbours.
func Familiar(r lights.Rules) bool {
	return r.Pattern == lights.Plus && !r.Wrap && r.Drawing == "" && len(r.Custom) == 0 && len(r.Buttons) == 0
}

// PatternName names a pattern.
func PatternName(p lights.Pattern) words.Message { return patternTexts[p].name }

// ColorName names a light's colour.
func ColorName(value uint8) words.Message {
	return [...]words.Message{
		words.M("lights.black"), words.M("lights.red"), words.M("lights.green"),
		words.M("lights.blue"), words.M("lights.yellow"), words.M("lights.violet"),
	}[value]
}

// Oddities names, in short sentences, the rules that are not the familiar ones.
func Oddities(r lights.Rules) words.Message {
	var none words.Message
	return page.Join(
		page.If(r.Pattern != lights.Plus, words.M("lights.oddPattern", words.Nested("Name", PatternName(r.Pattern))), none),
		page.If(r.Drawing != "", words.M("lights.oddDrawing"), none),
		page.If(r.Wrap && !layout.IsRing(r), words.M("lights.oddWrap"), none),
		page.If(len(r.Custom) > 0, words.M("lights.oddButtons"), none),
		page.If(len(r.Buttons) > 0, words.M("lights.oddSwitches"), none),
	)
}

// PressRule says in one sentence what a press does.
func PressRule(r lights.Rules) words.Message {
	reach := patternTexts[r.Pattern].reach
	switch {
	case len(r.Custom) > 0 || len(r.Buttons) > 0:
		reach = words.M("lights.reachOwn")
	case r.Drawing != "":
		reach = words.M("lights.reachDrawn")
	case r.Pattern == lights.Plus && layout.IsRing(r):
		reach = words.M("lights.reachRing")
	}
	if r.Colors == 2 {
		return words.M("lights.flipRule", words.Nested("Reach", reach))
	}
	cycle := ColorName(1)
	for next := 2; next <= r.Colors; next++ {
		cycle = words.M("lights.cycle", words.Nested("First", cycle), words.Nested("Second", ColorName(uint8(next%r.Colors))))
	}
	return words.M("lights.pressRule", words.Nested("Reach", reach), words.Nested("Cycle", cycle))
}

// Goal says what wins on a board.
func Goal(b lights.Board) words.Message {
	switch color, plain := play.TargetColour(b); {
	case b.AnyColor:
		return words.M("lights.goalAny")
	case plain:
		return words.M("lights.goalColour", words.Nested("Colour", ColorName(color)))
	}
	return words.M("lights.goalPicture")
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
			all = words.M("lights.cycle", words.Nested("First", all), words.Nested("Second", m))
		}
	}
	switch {
	case spot.Cell == None:
		all = words.M("lights.saySwitch", words.Text("Name", layout.SwitchName(spot.Button)), words.Count(len(b.Reach(spot.Button))))
	case b.IsHole(spot.Cell):
		return words.M("lights.sayHole")
	default:
		all = ColorName(b.Cells[spot.Cell])
		add(spot.Button == None && len(b.Buttons) == 0, words.M("lights.sayLocked"))
		if b.Target != nil && b.Target[spot.Cell] != b.Cells[spot.Cell] {
			add(true, words.M("lights.sayGoal", words.Nested("Colour", ColorName(b.Target[spot.Cell]))))
		}
		add(p.Witness != nil && p.Witness[spot.Cell] > 0 || slices.Contains(p.Outlined, spot.Cell), words.M("lights.sayOutlined"))
	}
	add(p.count(spot.Button) > 0, words.M("lights.sayCount", words.Count(int(p.count(spot.Button)))))
	add(slices.Contains(p.Marked, spot.Button) || slices.Contains(p.MarkedCells, spot.Cell), words.M("lights.sayMarked"))
	return all
}
