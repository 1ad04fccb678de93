package samegame

import (
	"image"

	"hirameki/model/samegame/play"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/grid"
	"hirameki/ui/paint"
	"hirameki/ui/scaffold"
	"hirameki/ui/theme"
)

// namedGames are the presets that are offered, each with a game half played and tiles in the manner of its own.
// Swell Foop stands for all that have the standard rules.
var namedGames = []namedGame{
	{preset: "swellfoop", board: "samegame1-6x4-1xxxxx10x2xx0022xx21102x", tile: paint.Tile{Finish: paint.Glossy}},
	{preset: "klickety", board: "samegame1-4x5-3xxx34xx044100112231", tile: paint.Tile{Finish: paint.Outlined}, joined: true},
	{preset: "tatham", board: "samegame1-6x4-2xxxxx22x0xx12001x11021x", joined: true},
	{preset: "jawbreaker", board: "samegame1-5x4-jawbreaker-xxxx4xx104x3122x3302", tile: paint.Tile{Finish: paint.Glossy, Form: paint.Round}},
	{preset: "popstar", board: "samegame1-5x4-4xxxx40x3x1033x11242", tile: paint.Tile{Finish: paint.Glossy, Symbol: paint.Star, Ink: theme.White}},
	{preset: "former", board: "samegame1-5x4-relaxed-none-0xxx231x0212x3310x32", shapes: true},
}

type namedGame struct {
	preset, board string
	tile          paint.Tile
	// joined draws each group as one piece, and shapes each colour as its symbol alone.
	joined, shapes bool
}

func (g namedGame) paint(c *paint.Canvas) {
	b := sketch(g.board)
	f := grid.Fit(c, b.Width(), b.Height())
	f.Plate(f.Palette.Plate)
	for at := range f.Cells() {
		m, t := moveAt(at, b.Height()), g.tile
		color := b.At(m.X, m.Y)
		if color == samegame.Empty {
			continue
		}
		cells := []image.Point{at}
		if t.Fill = theme.Tiles[color]; g.shapes {
			t = paint.Tile{Symbol: paint.Circle + paint.Symbol(color), Ink: t.Fill, Inset: -0.4}
		} else if g.joined {
			cells = groupCells(b, b.Group(m))
		}
		f.Shape(cells, f.Rect, t)
	}
}

// gameChoices returns a card for each of the namedGames, which starts that game's usual kind of board.
func gameChoices(current samegame.Variant, start func(play.Kind)) (choices []scaffold.Choice) {
	for _, named := range namedGames {
		game, _ := samegame.PresetNamed(named.preset)
		size := game.Sizes[0]
		k := play.Kind{Width: size.Width, Height: size.Height, Colors: (size.MinColors + size.MaxColors + 1) / 2}.WithRules(game.Variant)
		c := scaffold.Choice{Title: gameName(game), Caption: sizeName(k.Width, k.Height), Picture: named.paint, Current: game.Variant == current, Start: func() { start(k) }}
		if game.Variant == samegame.Standard() {
			c.Title, c.Caption = words.Plain("Swell Foop, KSame"), words.M("samegame.standard")
		} else if game.Relaxed {
			c.Caption = words.Plain(game.Title)
		}
		choices = append(choices, c)
	}
	return choices
}
