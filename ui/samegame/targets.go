package samegame

import (
	"image"
	"strconv"

	"hirameki/model"
	"hirameki/model/samegame/play"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// targets are the results that earn one, two and three stars.
type targets struct {
	known   bool
	figures [play.MaxStars]int
	// lit is what the game would earn if it ended here.
	lit int
}

func (s *playScreen) targets() (t targets) {
	if r := s.ResultOn(s.Deal()); r != nil && r.Measured() {
		m := r.Measure()
		m.Mine = s.at().Figure()
		t = targets{true, [...]int{m.Target(1), m.Target(2), m.Target(3)}, m.Stars(s.Help() != model.Unhelped)}
	}
	return t
}

func (t targets) paint(c *paint.Canvas) {
	// A figure stands close to its own stars, and well apart from the next.
	const starWidth, digitWidth, margin, gap, fontSize = 10, 8, 3, 12, 12
	var texts [play.MaxStars]string
	width := 6*starWidth + 3*margin + 2*gap
	for i, figure := range t.figures {
		texts[i] = page.If(t.known, strconv.Itoa(figure), "…")
		width += digitWidth * len(texts[i])
	}
	size, left := c.Image.Rect.Size(), 0
	unit := min(c.Scale*1.1, float32(size.X)/float32(width))
	for i, text := range texts {
		for range i + 1 {
			side := int(starWidth * unit)
			c.Tile(image.Rect(0, 0, side, side).Add(image.Pt(left, (size.Y-side)/2)), paint.Tile{Symbol: paint.Star, Ink: page.If(i < t.lit, theme.Accent, c.Palette.Faint), Inset: -0.56})
			left += side
		}
		figureWidth := float32(digitWidth * len(text))
		c.Text(text, image.Pt(left+int((margin+figureWidth/2)*unit), size.Y/2), int(unit*fontSize+0.5), page.If(i < t.lit, c.Palette.Text, c.Palette.Muted))
		left += int((margin + figureWidth + gap) * unit)
	}
}

func (s *playScreen) targetsLine() *page.Part {
	const height = 20
	return page.Described(func() words.Message {
		t, relaxed := s.targets(), s.at().Rules.Relaxed
		one, two, three := words.Nested("One", figure(t.figures[0], relaxed)), words.Nested("Two", figure(t.figures[1], relaxed)), words.Nested("Three", figure(t.figures[2], relaxed))
		return page.If(t.known, words.M("samegame.targets", one, two, three), words.M("samegame.noTargets"))
	}, page.LivePicture(height, s.targets, func(c *paint.Canvas) { s.targets().paint(c) }))
}
