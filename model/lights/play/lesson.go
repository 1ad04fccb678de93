package play

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"hirameki/resources/words"
	"hirameki/solver/lights"
)

// LessonSide is the side of the lesson's two-colour board.
const LessonSide = firstSide

// Fix says which top cells to press for the lights that a chase leaves in the
// bottom row. Bit x of each stands for column x.
type Fix struct{ Bottom, Top uint }

// Fixes works the table out as a player could: press some top cells of a dark
// board, chase, and see what is left.
func Fixes() (fixes []Fix) {
	for top := uint(1); top < 1<<LessonSide; top++ {
		b := PlainBoard()
		for _, cell := range Columns(top) {
			b = b.Press(cell)
		}
		fixes = append(fixes, Fix{bottomRow(chased(b)), top})
	}
	slices.SortStableFunc(fixes, func(a, b Fix) int {
		return cmp.Or(cmp.Compare(a.Bottom, b.Bottom), bits.OnesCount(a.Top)-bits.OnesCount(b.Top))
	})
	return slices.CompactFunc(fixes, func(a, b Fix) bool { return a.Bottom == b.Bottom })[1:] // The first leaves nothing lit.
}

// Columns lists the columns of one row of a Fix.
func Columns(row uint) (xs []int) {
	for ; row != 0; row &= row - 1 {
		xs = append(xs, bits.TrailingZeros(row))
	}
	return xs
}

func bottomRow(b lights.Board) (row uint) {
	for x, lit := range b.Cells[len(b.Cells)-LessonSide:] {
		row |= uint(lit) << x
	}
	return row
}

// under returns the cells under the lights of the highest lit row that has any.
func under(b lights.Board) (cells []int) {
	for cell, lit := range b.Cells[:len(b.Cells)-LessonSide] {
		if len(cells) > 0 && cell%LessonSide == 0 {
			break
		}
		if lit != 0 {
			cells = append(cells, cell+LessonSide)
		}
	}
	return cells
}

func chased(b lights.Board) lights.Board {
	for cells := under(b); cells != nil; cells = under(b) {
		b = b.Press(cells[0])
	}
	return b
}

// Lesson is one board on which to learn chasing the lights. It is a value.
type Lesson struct {
	Board lights.Board
	// Fix is the row of the table that applies during FixTop.
	Fix Fix
	top uint // the part of Fix.Top that is still to press
}

// NewLesson returns a solvable board that takes every step of the method.
func NewLesson(seed uint64) Lesson {
	random := rand.NewPCG(seed, 0)
	for {
		b := PlainBoard()
		for range 5 {
			b = b.Press(int(random.Uint64() % uint64(len(b.Cells))))
		}
		if cells := under(b); len(cells) > 1 && cells[0] < 2*LessonSide && !chased(b).Solved() {
			return Lesson{Board: b}
		}
	}
}

// Step names what the method calls for, and says how that is done.
func (l Lesson) Step() (title, how words.Message) {
	switch {
	case l.Board.Solved():
		return words.M("lesson.doneTitle"), words.M("lesson.done")
	case l.top != 0:
		return words.M("lesson.fixTitle"), words.M("lesson.fix")
	case chased(l.Board).Solved():
		return words.M("lesson.againTitle"), words.M("lesson.again")
	}
	return words.M("lesson.chaseTitle"), words.M("lesson.chase")
}

// Wanted returns the cells that the method presses next, in any order.
func (l Lesson) Wanted() []int {
	if l.top != 0 {
		return Columns(l.top)
	}
	return under(l.Board)
}

// Press returns the lesson after any press, wanted or not.
func (l Lesson) Press(cell int) Lesson {
	next := Lesson{Board: l.Board.Press(cell)}
	if rest := l.top &^ (1 << cell); rest != l.top && rest != 0 {
		next.Fix, next.top = l.Fix, rest
	}
	if under(next.Board) == nil {
		for _, fix := range Fixes() {
			if fix.Bottom == bottomRow(next.Board) {
				next.Fix, next.top = fix, fix.Top
			}
		}
	}
	return next
}

// Judge says why the method does not make a press, and nothing if it does.
func (l Lesson) Judge(cell int) words.Message {
	switch wanted := l.Wanted(); {
	case len(wanted) == 0 || slices.Contains(wanted, cell):
		return words.Message{}
	case l.top != 0:
		return words.M("lesson.notInTable")
	case cell/LessonSide < wanted[0]/LessonSide:
		return words.M("lesson.aboveChase")
	case cell/LessonSide > wanted[0]/LessonSide:
		return words.M("lesson.tooEarly")
	}
	return words.M("lesson.nothingAbove")
}
