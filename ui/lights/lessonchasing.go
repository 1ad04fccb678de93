package lights

import (
	"image"

	"hirameki/model/lights/play"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/grid"
	"hirameki/ui/lightsboard"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// lessonKeyHeight is the height of the picture under the board, which both topics share so that the buttons stay put.
const lessonKeyHeight = 76

// chasing is the topic that clears any 5×5 board of two colours.
type chasing struct {
	lesson play.Lesson
	fixes  []play.Fix
}

func (t *chasing) deal(seed uint64, _ bool) { t.lesson = play.NewLesson(seed) }

func (t *chasing) board() lights.Board { return t.lesson.Board }

func (*chasing) rules() words.Message { return words.M("lesson.rules") }

func (t *chasing) picture(guided bool) lightsboard.Picture {
	return lightsboard.Picture{Board: t.lesson.Board, Marked: page.If(guided, t.lesson.Wanted(), nil)}
}

// press lets a player who is alone go wrong, as the method recovers from that.
func (t *chasing) press(button int, guided bool) (bool, words.Message) {
	slip := t.lesson.Judge(button)
	made := slip == play.NoSlip || !guided
	if made {
		t.lesson = t.lesson.Press(button)
	}
	return made, [...]words.Message{
		play.NotInTable: words.M("lesson.notInTable"), play.AboveChase: words.M("lesson.aboveChase"),
		play.NothingAbove: words.M("lesson.nothingAbove"), play.TooEarly: words.M("lesson.tooEarly"),
	}[slip]
}

func (t *chasing) table(guided func() bool) *page.Part {
	lit := func() play.Fix { return page.If(guided(), t.lesson.Fix, play.Fix{}) }
	return page.Column(
		page.High(17, page.Text(page.Caption, words.M("lesson.table"))),
		page.LivePicture(lessonKeyHeight, lit, func(c *paint.Canvas) { t.paintTable(c, lit()) }),
	)
}

func (t *chasing) status() page.Status {
	return [...]page.Status{
		play.Chase:      {Headline: words.M("lesson.chaseTitle"), Detail: words.M("lesson.chase")},
		play.FixTop:     {Headline: words.M("lesson.fixTitle"), Detail: words.M("lesson.fix")},
		play.ChaseAgain: {Headline: words.M("lesson.againTitle"), Detail: words.M("lesson.again")},
		play.Learned:    {Headline: words.M("lesson.doneTitle"), Detail: words.M("lesson.done"), Tone: page.Good},
	}[t.lesson.Step()]
}

// paintTable draws each fix as a small board: the lights left at the bottom,
// and the cells to press at the top.
func (t *chasing) paintTable(c *paint.Canvas, lit play.Fix) {
	const side, columns = play.LessonSide, 4
	slot := image.Pt(c.Image.Rect.Dx()/columns, c.Image.Rect.Dy()/2)
	for i, fix := range t.fixes {
		at := image.Pt(i%columns*slot.X, i/columns*slot.Y)
		r := image.Rectangle{Min: at, Max: at.Add(slot)}
		if fix == lit {
			c.Box(r, slot.Y/4, theme.Accent)
		}
		f := grid.FitIn(c, r.Inset(slot.Y/14), side, 2)
		f.Plate(theme.LampCase)
		for x := range side {
			f.Tile(f.Rect(image.Pt(x, 1)), lightsboard.Lamp(c, uint8(fix.Bottom>>x&1)))
			press := paint.Tile{Fill: theme.Fade(theme.White, 0.25), Finish: paint.Disc, Inset: 0.33}
			if fix.Top>>x&1 == 1 {
				press = paint.Tile{Fill: theme.Accent, Finish: paint.Ring, Symbol: paint.Circle, Ink: theme.Accent}
			}
			f.Tile(f.Rect(image.Pt(x, 0)), press)
		}
	}
}
