package play

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"hirameki/solver/lights"
)

// LessonSide is the side of the lesson's two-colour board.
const LessonSide = firstSide

// LessonStep is what chasing the lights calls for next.
type LessonStep uint8

// The steps, in order.
const (
	Chase      LessonStep = iota // press under each light of the highest lit row
	FixTop                       // press the top cells that the bottom row calls for
	ChaseAgain                   // chase once more, and the bottom row goes out too
	Learned
)

// Fix says which top cells to press for the lights that a chase leaves in the
// bottom row. Bit x of each stands for column x.
type Fix struct{ Bottom, Top uint }

// Fixes works the table out as a player could: press some top cells of a dark
// board, chase, and see what is left.
func Fixes() []Fix {
	var fixes []Fix
	for presses := 1; presses <= LessonSide; presses++ {
		for top := uint(1); top < 1<<LessonSide; top++ {
			if bits.OnesCount(top) != presses {
				continue
			}
			b := PlainBoard()
			for _, cell := range columns(top) {
				b = b.Press(cell)
			}
			bottom := bottomRow(chased(b))
			if bottom != 0 && !slices.ContainsFunc(fixes, func(f Fix) bool { return f.Bottom == bottom }) {
				fixes = append(fixes, Fix{bottom, top})
			}
		}
	}
	return fixes
}

func columns(row uint) []int {
	var xs []int
	for ; row != 0; row &= row - 1 {
		xs = append(xs, bits.TrailingZeros(row))
	}
	return xs
}

func bottomRow(b lights.Board) uint {
	var row uint
	for x, lit := range b.Cells[len(b.Cells)-LessonSide:] {
		row |= uint(lit) << x
	}
	return row
}

// under returns the cells under the lights of the highest lit row that has any.
func under(b lights.Board) []int {
	var cells []int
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

// Step returns what the method calls for.
func (l Lesson) Step() LessonStep {
	switch {
	case l.Board.Solved():
		return Learned
	case l.top != 0:
		return FixTop
	case chased(l.Board).Solved():
		return ChaseAgain
	}
	return Chase
}

// Wanted returns the cells that the method presses next, in any order.
func (l Lesson) Wanted() []int {
	if l.top != 0 {
		return columns(l.top)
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

// Slip is why the method does not make a press.
type Slip uint8

// The slips.
const (
	NoSlip       Slip = iota
	NotInTable        // the table calls for other cells of the top row
	AboveChase        // it is in or above the row being cleared, and lights what was dark
	NothingAbove      // the light above it is dark
	TooEarly          // a higher row has lights still
)

// Judge says what is wrong with a press.
func (l Lesson) Judge(cell int) Slip {
	switch wanted := l.Wanted(); {
	case len(wanted) == 0 || slices.Contains(wanted, cell):
		return NoSlip
	case l.Step() == FixTop:
		return NotInTable
	case cell/LessonSide < wanted[0]/LessonSide:
		return AboveChase
	case cell/LessonSide > wanted[0]/LessonSide:
		return TooEarly
	}
	return NothingAbove
}
