package lights

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"hirameki/internal/shareddata"
)

func number(t *testing.T, text string) int {
	t.Helper()
	n, err := strconv.Atoi(text)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// digits reads rows of digits joined by slashes.
func digits(text string, colors int) Board {
	rows := strings.Split(text, "/")
	b := NewBoard(Rules{Width: len(rows[0]), Height: len(rows), Colors: colors})
	for cell, digit := range strings.Join(rows, "") {
		b.Cells[cell] = uint8(digit - '0')
	}
	return b
}

func power(base, exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
}

func TestReferenceAllLit(t *testing.T) {
	for _, row := range shareddata.Table(t, "lights/all_on_min.tsv") {
		t.Run(row["n"], func(t *testing.T) {
			nullity := number(t, row["nullity"])
			if nullity > 24 && slow() {
				t.Skip("takes seconds")
			}
			b := allLit(number(t, row["n"]))
			a := mustSolve(t, mustSolver(t, b.Rules), b)
			if a.Moves != number(t, row["min_presses"]) || a.Solutions.Cmp(power(2, nullity)) != 0 {
				t.Errorf("%d moves and %v solutions, want %v", a.Moves, a.Solutions, row)
			}
		})
	}
}

func TestReferenceCases(t *testing.T) {
	for _, row := range shareddata.Table(t, "lights/cases.tsv") {
		t.Run(row["name"], func(t *testing.T) {
			b := digits(row["board"], number(t, row["colours"]))
			b.Wrap = row["wrap"] == "1"
			a := mustSolve(t, mustSolver(t, b.Rules), b)
			minimum := "unsolvable"
			if a.Solvable {
				minimum = strconv.Itoa(a.Moves)
			}
			if minimum != row["min_presses"] || a.Solutions.String() != row["solutions"] {
				t.Errorf("minimum %s and %v solutions, want %v", minimum, a.Solutions, row)
			}
		})
	}
}

func TestReferenceNullity(t *testing.T) {
	for _, row := range shareddata.Table(t, "lights/nullity.tsv") {
		r := square(number(t, row["n"]), number(t, row["colours"]))
		r.Wrap = row["wrap"] == "1"
		want := power(r.Colors, number(t, row["nullity"]))
		// An own pattern that changes nothing sends the set-up down the general path.
		general := r
		general.Custom = map[int][]int{0: r.Reach(0)}
		for _, r := range []Rules{r, general} {
			if r.Custom != nil && r.Width > 40 && slow() {
				continue
			}
			if a := mustSolve(t, mustSolver(t, r), NewBoard(r)); a.Solutions.Cmp(want) != 0 {
				t.Errorf("%v solutions, want %v", a.Solutions, row)
			}
		}
	}
}

func TestReferenceFlipIDs(t *testing.T) {
	for _, row := range shareddata.Table(t, "lights/flip_ids.tsv") {
		b := digits(row["board"], 2)
		matrix := row["id"][strings.Index(row["id"], ":")+1:]
		b.Custom = map[int][]int{}
		for button := range b.Cells {
			b.Custom[button] = nil
			for light := range b.Cells {
				bit := button*len(b.Cells) + light
				if strings.IndexByte("0123456789abcdef", matrix[bit/4])>>(3-bit%4)&1 == 1 {
					b.Custom[button] = append(b.Custom[button], light)
				}
			}
		}
		if a := mustSolve(t, mustSolver(t, b.Rules), b); !a.Solvable || a.Moves != number(t, row["min_presses"]) {
			t.Errorf("%d moves, want %v", a.Moves, row)
		}
	}
}

// A board's minimum is n exactly when it is solved by n presses and the solver
// finds nothing shorter, so the first rows of the table can be recounted.
func TestReferenceDistribution(t *testing.T) {
	deepest := map[int]int{2: 6, 3: 4}
	if slow() {
		deepest = map[int]int{2: 4, 3: 3}
	}
	for _, row := range shareddata.Table(t, "lights/distribution_5x5.tsv") {
		colors, moves := number(t, row["colours"]), number(t, row["min_presses"])
		t.Run(fmt.Sprintf("%d colours, %d moves", colors, moves), func(t *testing.T) {
			s := mustSolver(t, square(5, colors))
			checkGenerate(t, s, moves, 1)
			if moves > deepest[colors] {
				return
			}
			if got := countBoards(t, s, moves); got != number(t, row["boards"]) {
				t.Errorf("%d boards, want %s", got, row["boards"])
			}
		})
	}
}

func countBoards(t *testing.T, s *Solver, moves int) int {
	t.Helper()
	boards := map[string]bool{}
	var extend func(b Board, first, left int)
	extend = func(b Board, first, left int) {
		if left == 0 {
			// Pressing leads from the dark board to this one as its target.
			b.Cells, b.Target = make([]uint8, len(b.Cells)), b.Cells
			a, err := s.Solve(t.Context(), b, Options{Threads: 1})
			if err != nil {
				t.Fatal(err)
			}
			if a.Moves == moves {
				boards[string(b.Target)] = true
			}
			return
		}
		for cell := first; cell < len(b.Cells); cell++ {
			for next, times := b, 1; times < b.Colors && times <= left; times++ {
				next = next.Press(cell)
				extend(next, cell+1, left-times)
			}
		}
	}
	extend(NewBoard(s.rules), 0, moves)
	return len(boards)
}
