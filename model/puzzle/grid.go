package puzzle

import (
	"slices"
	"strings"
	"unicode"

	"hirameki/resources/words"
)

// Blank is the symbol that every game takes for no cell: a hole, a place
// outside the shape, or a place with no tile.
const Blank = '_'

// Grid is a rectangle of symbols, as they were typed or seen. What they mean is
// up to the game.
type Grid struct {
	Rows  [][]rune // top first; at least one, and all of one length above 0
	Lines []int    // for messages, each row's line in a text; nil to count the rows
	Depth int      // of a solid: Rows are that many layers of one height, bottom first
}

// GridOf returns the grid of colours 0 to 9, in which a negative one is Blank.
func GridOf(colors [][]int) Grid {
	g := Grid{Rows: make([][]rune, len(colors))}
	for y, row := range colors {
		for _, color := range row {
			symbol := Blank
			if color >= 0 {
				symbol = '0' + rune(color)
			}
			g.Rows[y] = append(g.Rows[y], symbol)
		}
	}
	return g
}

// Width returns the number of columns.
func (g Grid) Width() int { return len(g.Rows[0]) }

// Height returns the number of rows.
func (g Grid) Height() int { return len(g.Rows) }

// An Alphabet says how the cells of one kind of board are typed.
type Alphabet struct {
	// Symbols are the usual ones besides digits, in capitals.
	Symbols string
	// Hint tells a person how to write a cell.
	Hint words.Message
	// Digits returns how many digits, from 0, can be cells. If it is nil, all can.
	Digits func(Options) int
	// Marks, unless nil, returns more symbols: letters that stand for a placed piece.
	Marks func(Options) map[rune]int
	// AnyPair lets a board be drawn in any two symbols, of which Options.Lit is one.
	AnyPair bool
	// Layered says that blocks of rows are the layers of a solid, and never one board.
	Layered bool
}

// Has reports whether a symbol is a usual one. It is how a reader tells rows from
// the titles around them.
func (a Alphabet) Has(symbol rune) bool {
	return isDigit(symbol) || strings.ContainsRune(a.Symbols, unicode.ToUpper(symbol))
}

// HasLetters reports whether every letter is a cell, so that a word is a good row.
func (a Alphabet) HasLetters() bool { return a.Has('A') }

// HintArg is the argument Hint of a message.
func (a Alphabet) HintArg() words.Arg { return words.Nested("Hint", a.Hint) }

// NotACell reports text that stands where a cell should.
func (a Alphabet) NotACell(line int, text string) error {
	return words.M("puzzle.cell", words.Int("Line", line), words.Quote("Text", text), a.HintArg())
}

func isDigit(symbol rune) bool  { return symbol >= '0' && symbol <= '9' }
func isLetter(symbol rune) bool { return symbol >= 'A' && symbol <= 'Z' }

func allDigits(symbols []rune) bool {
	return !slices.ContainsFunc(symbols, func(s rune) bool { return !isDigit(s) })
}

// capitalized returns the grid with its letters in capitals.
func (g Grid) capitalized() Grid {
	g.Rows = slices.Clone(g.Rows)
	for y, row := range g.Rows {
		if slices.ContainsFunc(row, unicode.IsLower) {
			g.Rows[y] = []rune(strings.ToUpper(string(row)))
		}
	}
	return g
}

// Symbols returns in order the symbols that occur, but for those in except. It
// stops at more than any game can use.
func (g Grid) Symbols(except string) []rune {
	const most = 200
	var ascii [unicode.MaxASCII + 1]bool
	var symbols []rune
	for _, row := range g.Rows {
		for _, s := range row {
			if s <= unicode.MaxASCII {
				ascii[s] = true
			} else if len(symbols) < most && !slices.Contains(symbols, s) {
				symbols = append(symbols, s)
			}
		}
	}
	for s, used := range ascii {
		if used {
			symbols = append(symbols, rune(s))
		}
	}
	slices.Sort(symbols)
	return slices.DeleteFunc(symbols, func(s rune) bool { return strings.ContainsRune(except, s) })
}

// line returns the number by which a message names row y.
func (g Grid) line(y int) int {
	if g.Lines == nil {
		return y + 1
	}
	return g.Lines[y]
}

// lineOf returns the first line that holds a symbol.
func (g Grid) lineOf(symbol rune) int {
	return g.line(max(0, slices.IndexFunc(g.Rows, func(row []rune) bool { return slices.Contains(row, symbol) })))
}

// at returns the arguments Line and Text, which point a message at a symbol, and more.
func (g Grid) at(symbol rune, more ...words.Arg) []words.Arg {
	return append(more, words.Int("Line", g.lineOf(symbol)), words.Quote("Text", string(symbol)))
}

// values gives each symbol's value in a grid of digits, which count from first,
// or in a drawing with one of the pairs, whose symbols are 0 and 1. Blank is 0.
func (g Grid) values(cells Alphabet, first int, pairs []string) (map[rune]int, error) {
	symbols := g.Symbols(string(Blank))
	if allDigits(symbols) {
		return digitValues(symbols, first), nil
	}
	together := func(symbols ...rune) int {
		return slices.IndexFunc(pairs, func(pair string) bool { return strings.Trim(string(symbols), pair) == "" })
	}
	if i := together(symbols...); i >= 0 {
		return map[rune]int{[]rune(pairs[i])[1]: 1}, nil
	}
	return nil, g.mixed(cells, func(a, b rune) bool { return isDigit(a) && isDigit(b) || together(a, b) >= 0 })
}

func digitValues(digits []rune, first int) map[rune]int {
	values := map[rune]int{}
	for _, digit := range digits {
		values[digit] = strings.IndexRune("0123456789"+string(Tenth), digit) - first
	}
	return values
}

// mixed names the commonest symbol that does not go with a still commoner one.
func (g Grid) mixed(cells Alphabet, together func(a, b rune) bool) error {
	symbols, all := g.Symbols(string(Blank)), string(slices.Concat(g.Rows...))
	counts := map[rune]int{}
	for _, s := range symbols {
		counts[s] = strings.Count(all, string(s))
	}
	slices.SortStableFunc(symbols, func(a, b rune) int { return counts[b] - counts[a] })
	odd, other := symbols[len(symbols)-1], symbols[0]
	for i, symbol := range symbols {
		if j := slices.IndexFunc(symbols[:i], func(s rune) bool { return !together(s, symbol) }); j >= 0 {
			odd, other = symbol, symbols[j]
			break
		}
	}
	if odd == other || !cells.Has(odd) {
		return cells.NotACell(g.lineOf(odd), string(odd))
	}
	return words.M("puzzle.mixed", g.at(odd, words.Quote("Other", string(other)), cells.HintArg())...)
}
