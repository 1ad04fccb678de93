package samegame

import (
	"hirameki/model/samegame/position"
	"hirameki/resources/words"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// explain words a hint's reason.
func (b *board) explain(h position.Hint) words.Message {
	color, tiles, relaxed := words.Nested("Color", b.look().colorName(h.Color)), words.Count(len(h.Tiles)), b.at().Rules.Relaxed
	switch h.Reason {
	case position.Clears:
		return words.M("samegame.whyClears")
	case position.OnlyMove:
		return words.M("samegame.whyOnly")
	case position.WholeColor:
		return words.M("samegame.whyWhole", color)
	case position.Joins:
		return page.If(relaxed, words.M("samegame.whyJoinsTap", color, tiles), words.M("samegame.whyJoins", color, tiles))
	case position.SavesColor:
		return words.M("samegame.whySaves", color, tiles)
	default:
		return words.M("samegame.whySearch")
	}
}

// paintHint marks a hint's group, and puts a dot on each tile that its reason is about.
func (b *board) paintHint(f *grid.Frame, h position.Hint) {
	for _, at := range groupCells(b.at().Board, h.Tiles) {
		f.Tile(f.Rect(at), paint.Tile{Fill: theme.Ink, Finish: paint.Disc, Inset: 0.22})
		f.Tile(f.Rect(at), paint.Tile{Fill: theme.White, Finish: paint.Disc, Inset: 0.28})
	}
	b.look().marked(f, b.at().Board, h.Group)
}
