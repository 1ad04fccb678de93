package polyomino

import (
	"slices"
	"unicode"
)

// alphabet has a letter for each of MaxPieces pieces. X comes late, because a
// drawing of only . and X is a shape. Unicode normalisation changes none of them.
const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnopqrstuvwyzXx" +
	"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿ" +
	"ĀāĂăĄąĆćĈĉĊċČčĎďĐđĒēĔĕĖėĘęĚěĜĝĞğĠġĢģĤĥĦħĨĩĪīĬĭĮįĴĵĶķĹĺĻļĽľŁłŃńŅņŇňŊŋ" +
	"ŌōŎŏŐőŒœŔŕŖŗŘřŚśŜŝŞşŠšŢţŤťŦŧŨũŪūŬŭŮůŰűŲųŴŵŶŷŸŹźŻżŽž" +
	"БГДЖЗИЛПФЦЧШЩЭЮЯбгджзилпфцчшщэюя"

// Letters returns a different letter for each piece of a valid puzzle. A
// pentomino or tetromino has its customary capital, and the next piece with a
// claim to it has the small letter. The others take what is left, from A on.
func (p Puzzle) Letters() []rune {
	letters := make([]rune, len(p.Pieces))
	claim := func(piece int, choices ...rune) {
		for _, letter := range choices {
			if letters[piece] == 0 && !slices.Contains(letters, letter) {
				letters[piece] = letter
			}
		}
	}
	known := letteredPieces()
	for row, customary := range lettered {
		// A pentomino's mirror image shares its letter, but J and Z are tetrominoes of their own.
		flip := p.Flip && !p.NoRotate || p.Shape.grid.Solid() || known[row].Area() == 5
		for i, piece := range p.Pieces {
			if piece.Alike(known[row], flip) {
				claim(i, customary.letter, unicode.ToLower(customary.letter))
			}
		}
	}
	rest := []rune(alphabet)
	for i := range letters {
		claim(i, rest...)
	}
	return letters
}
