package puzzle

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"hirameki/resources/words"
	"hirameki/solver/samegame"
)

// noTile are the symbols of an empty cell.
const noTile = "_.-"

// SameGameCells is how a SameGame board is typed.
var SameGameCells = Alphabet{Symbols: noTile + "ABCDEFGHIJKLMNOPQRSTUVWXYZ", Hint: words.M("puzzle.hintSameGame")}

// SameGame returns the SameGame board that the grid shows.
func (g Grid) SameGame(o Options) (Puzzle, error) {
	if err := CheckSides(g.Width(), g.Height(), o.Limits.SameGameSide); err != nil {
		return Puzzle{}, err
	}
	g = g.capitalized()
	symbols, most := g.Symbols(noTile), o.Limits.SameGameColors
	if !allDigits(symbols) && slices.ContainsFunc(symbols, func(s rune) bool { return !isLetter(s) }) {
		return Puzzle{}, g.mixed(SameGameCells, func(a, b rune) bool {
			return strings.ContainsAny(string(a)+string(b), noTile) || isDigit(a) && isDigit(b) || isLetter(a) && isLetter(b)
		})
	}
	if len(symbols) > most {
		return Puzzle{}, words.M("puzzle.limitSameGameColors", words.Int("Colors", len(symbols)), words.Int("Limit", most))
	}
	palette := paletteOf(symbols, most)
	rows := make([][]int, g.Height())
	for y, row := range g.Rows {
		for _, symbol := range row {
			color := slices.Index(palette, symbol)
			if color < 0 {
				color = samegame.Empty
			}
			rows[y] = append(rows[y], color)
		}
	}
	rules := cmp.Or(o.Rules, samegame.Standard())
	board, err := rules.NewBoard(rows)
	if floating, ok := errors.AsType[*samegame.FloatError](err); ok {
		line, column := words.Int("Line", g.line(g.Height()-1-floating.Y)), words.Int("Column", floating.X+1)
		switch {
		case g.Lines == nil:
			return Puzzle{}, words.M("puzzle.unsettled", column)
		case floating.Column && rules.Close == samegame.Right:
			return Puzzle{}, words.M("puzzle.emptyColumnRight", line, column)
		case floating.Column:
			return Puzzle{}, words.M("puzzle.emptyColumn", line, column)
		}
		return Puzzle{}, words.M("puzzle.floating", line, column)
	} else if err != nil {
		return Puzzle{}, Invalid(err)
	}
	return Puzzle{Kind: SameGame, SameGame: board, Rules: rules, Symbols: string(palette), Assumed: (Moves | Scoring) &^ o.Given}, nil
}

// paletteOf returns the symbol of each colour, a space where there is none.
// Digits keep their value, A, B, C… count from 0, and R, G, B and O are the
// app's red, green, blue and orange. The others take what is free, in order.
func paletteOf(symbols []rune, colors int) []rune {
	order := "RGBO"
	switch {
	case allDigits(symbols):
		order = "0123456789"
	case symbols[0] == 'A' && slices.Max(symbols) <= 'J':
		order = "ABCDEFGHIJ"
	}
	palette := slices.Repeat([]rune{' '}, colors)
	var others []rune
	for _, symbol := range symbols {
		if color := strings.IndexRune(order, symbol); color >= 0 && color < colors {
			palette[color] = symbol
		} else {
			others = append(others, symbol)
		}
	}
	for _, symbol := range others {
		palette[slices.Index(palette, ' ')] = symbol
	}
	return palette
}
