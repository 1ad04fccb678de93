package lights

import (
	"hirameki/model/lights/play"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lightsboard"
	"hirameki/ui/page"
	"hirameki/ui/paint"
)

// reading is the topic that finds a Classic board's fewest moves.
type reading struct {
	lesson play.Reading
	// spoiled are the black lights that the last press, which was refused, would have lit.
	spoiled []int
}

func (t *reading) deal(seed uint64, alone bool) {
	*t = reading{lesson: play.NewReading(page.If(alone, 5, 3), seed)}
}

func (t *reading) board() lights.Board { return t.lesson.Board }

func (*reading) rules() words.Message { return words.M("lesson.readingRules") }

func (t *reading) picture(guided bool) lightsboard.Picture {
	p := lightsboard.Picture{Board: t.lesson.Board, StepsToGo: true, Outlined: t.spoiled}
	if cell, button, ok := t.lesson.Clue(); ok && guided {
		p.Marked, p.Dotted = []int{button}, []int{cell}
	}
	return p
}

func (t *reading) press(button int, _ bool) (made bool, reason words.Message) {
	t.spoiled = t.lesson.Black(button)
	if t.lesson, made = t.lesson.Press(button); made {
		return true, reason
	}
	return false, page.If(t.spoiled != nil, words.M("lesson.touchesBlack"), words.M("lesson.strands"))
}

func (t *reading) status() page.Status {
	if t.lesson.Board.Solved() {
		return page.Status{Headline: words.M("lesson.readTitle"), Detail: words.M("lesson.read"), Tone: page.Good}
	}
	return page.Status{Headline: words.M("lights.toGo", words.Count(t.lesson.MovesLeft())), Detail: words.M("lesson.readingHow")}
}

// stepsKey shows how many steps each of Classic's colours has to go.
func stepsKey() *page.Part {
	return page.Column(
		page.High(17, page.Text(page.Caption, words.M("lesson.steps"))),
		page.Picture(lessonKeyHeight, func(c *paint.Canvas) {
			colors := lights.Board{Rules: lights.Rules{Width: 4, Height: 1, Colors: 4}, Cells: []uint8{1, 2, 3, 0}}
			lightsboard.Picture{Board: colors, StepsToGo: true}.Paint(c, c.Image.Rect.Inset(c.Image.Rect.Dy()/8))
		}),
	)
}
