package samegame

import (
	"image"

	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/samegametext"
)

func colorName(color int) words.Message {
	return [...]words.Message{
		words.M("samegame.empty"), words.M("samegame.red"), words.M("samegame.green"), words.M("samegame.blue"),
		words.M("samegame.orange"), words.M("samegame.violet"), words.M("samegame.aqua"),
	}[color-samegame.Empty]
}

// describe tells each tile's colour, the size of its group, and whether the solver marks it.
func (s *screen) describe() grid.Description {
	if s.editing() {
		rows := s.game.Rows()
		return func(at image.Point) words.Message { return colorName(rows[at.Y][at.X]) }
	}
	b, marked, played := s.game.Board(), s.markedGroup(), []samegame.Move(nil)
	if r := s.game.Review(); s.reviewing() {
		if b = r.Board(max(s.chosen, 0)); s.chosen != noMove {
			marked, played = r.Better(s.chosen), r.Played(s.chosen)
		}
	}
	notes := map[samegame.Move]words.Message{}
	for _, m := range played {
		notes[m] = words.M("samegame.cellPlayed")
	}
	for _, m := range marked {
		notes[m] = words.M("samegame.cellMarked")
	}
	sizes := map[samegame.Move]int{}
	return func(at image.Point) words.Message {
		m := moveAt(at, b.Height())
		if sizes[m] == 0 {
			group := b.Group(m)
			for _, tile := range group {
				sizes[tile] = len(group)
			}
		}
		size := page.If(sizes[m] > 1, words.M("samegame.cellGroup", words.Count(sizes[m])), words.Message{})
		return samegametext.List(colorName(b.At(m.X, m.Y)), size, notes[m])
	}
}

func (s *screen) describeTally() words.Message {
	t := s.tally()
	var counts []words.Message
	for color, dealt := range t.dealt {
		if dealt > 0 {
			counts = append(counts, words.M("samegame.tally", words.Nested("Color", colorName(color)), words.Count(t.left[color])))
		}
	}
	return samegametext.List(counts...)
}
