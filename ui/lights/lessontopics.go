package lights

import (
	"image"
	"strconv"
	"strings"

	"hirameki/model/lights/play"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/grid"
	"hirameki/ui/lights/board"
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

func (t *chasing) picture(guided bool) board.Picture {
	return board.Picture{Board: t.lesson.Board, Marked: page.If(guided, t.lesson.Wanted(), nil)}
}

// press lets a player who is alone go wrong, as the method recovers from that.
func (t *chasing) press(button int, guided bool) (bool, words.Message) {
	slip := t.lesson.Judge(button)
	made := slip.Key() == "" || !guided
	if made {
		t.lesson = t.lesson.Press(button)
	}
	return made, slip
}

func (t *chasing) table(guided func() bool) *page.Part {
	lit := func() play.Fix { return page.If(guided(), t.lesson.Fix, play.Fix{}) }
	return page.Column(
		page.High(17, page.Text(page.Caption, words.M("lesson.table"))),
		page.Described(t.sayTable, page.Lines(page.LivePicture(lessonKeyHeight, lit, func(c *paint.Canvas) { t.paintTable(c, lit()) }))),
	)
}

func (t *chasing) sayTable() (all words.Message) {
	columns := func(name string, row uint) words.Arg {
		var numbers []string
		for _, x := range play.Columns(row) {
			numbers = append(numbers, strconv.Itoa(x+1))
		}
		return words.Text(name, strings.Join(numbers, ", "))
	}
	for _, fix := range t.fixes {
		all = page.Join(all, words.M("lesson.sayFix", columns("Bottom", fix.Bottom), columns("Top", fix.Top)))
	}
	return all
}

func (t *chasing) step() (title, how words.Message) { return t.lesson.Step() }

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
			f.Tile(f.Rect(image.Pt(x, 1)), board.Look{}.Lamp(c, uint8(fix.Bottom>>x&1)))
			press := paint.Tile{Fill: theme.Fade(theme.White, 0.25), Finish: paint.Disc, Inset: 0.33}
			if fix.Top>>x&1 == 1 {
				press = paint.Tile{Fill: theme.Accent, Finish: paint.Ring, Symbol: paint.Circle, Ink: theme.Accent}
			}
			f.Tile(f.Rect(image.Pt(x, 0)), press)
		}
	}
}

// reading is the topic that finds a Classic board's fewest moves.
type reading struct {
	lesson play.Reading
	// spoiled are the black lights that the last press, which was refused, would have lit.
	spoiled []int
}

func (t *reading) deal(seed uint64, alone bool) {
	*t = reading{lesson: play.NewReading(page.If(alone, 5, 3), seed)}
}

func (t *reading) picture(guided bool) board.Picture {
	p := board.Picture{Board: t.lesson.Board, StepsToGo: true, Outlined: t.spoiled}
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

func (t *reading) step() (title, how words.Message) {
	if t.lesson.Board.Solved() {
		return words.M("lesson.readTitle"), words.M("lesson.read")
	}
	return words.M("lights.toGo", words.Count(t.lesson.MovesLeft())), words.M("lesson.readingHow")
}

// stepsKey shows how many steps each of Classic's colours has to go.
func stepsKey() *page.Part {
	return page.Column(
		page.High(17, page.Text(page.Caption, words.M("lesson.steps"))),
		page.Picture(lessonKeyHeight, func(c *paint.Canvas) {
			colors := lights.Board{Rules: lights.Rules{Width: 4, Height: 1, Colors: 4}, Cells: []uint8{1, 2, 3, 0}}
			board.Picture{Board: colors, StepsToGo: true}.Paint(c, c.Image.Rect.Inset(c.Image.Rect.Dy()/8))
		}),
	)
}
