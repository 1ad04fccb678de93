package boardtext

import (
	"regexp"
	"slices"
	"strings"

	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
)

// A saved game of Simon Tatham's collection is lines of KEY:LENGTH:VALUE. They give
// the game's id in two parts, then its history, of which the last steps may have
// been undone.
const savefileStart = "SAVEFILE:"

var (
	savefileLine = regexp.MustCompile(`^([A-Z]+) *:(\d+):`)
	savedMove    = regexp.MustCompile(`^M\d+(,\d+)*$`)
)

// readSavefile returns the position at which a game of Same Game or Flip was saved.
func readSavefile(text string, limits puzzle.Limits) (puzzle.Puzzle, error) {
	values, line := map[string]string{}, 0
	var moves []source
	steps := 1 // The start counts as one.
	for record := range strings.Lines(text) {
		if line, record = line+1, strings.TrimSpace(record); record == "" {
			continue
		}
		head := savefileLine.FindStringSubmatch(record)
		if head == nil || number(head[2]) != len(record)-len(head[0]) {
			return puzzle.Puzzle{}, words.M("boardtext.saveLine", at(line, record)...)
		}
		key, value := head[1], record[len(head[0]):]
		if key == "MOVE" || key == "RESTART" || key == "SOLVE" {
			steps++
		}
		switch undone := steps > number(values["STATEPOS"]); {
		case key == "SAVEFILE" && len(values) > 0:
			return puzzle.Puzzle{}, ErrSecondPuzzle.With(lineArg(line))
		case key == "RESTART" && !undone:
			moves = nil
		case key == "MOVE" && !undone: // Flip's SOLVE only shows hints.
			moves = append(moves, source{value, line})
		default:
			values[key] = value
		}
	}
	if game := values["GAME"]; game != "Same Game" && game != "Flip" && game != "" {
		return puzzle.Puzzle{}, words.M("boardtext.saveGame", words.Quote("Text", game))
	}
	if position := number(values["STATEPOS"]); position < 1 || position > steps || values["DESC"] == "" {
		return puzzle.Puzzle{}, words.M("boardtext.saveShort")
	}
	p, err := puzzleid.Parse(values["CPARAMS"]+":"+values["DESC"], limits)
	switch {
	case err != nil || len(moves) == 0:
		return p, err
	case p.Lights.Cells != nil:
		return playFlip(p, moves)
	default:
		return playSameGame(p, moves)
	}
}

// numbersOf returns those of a move such as M3,7, or nil for anything else.
func numbersOf(move source) (numbers []int) {
	if savedMove.MatchString(move.text) {
		for digits := range strings.SplitSeq(move.text[1:], ",") {
			numbers = append(numbers, number(digits))
		}
	}
	return numbers
}

func illegal(move source) error { return words.M("boardtext.saveMove", at(move.line, move.text)...) }

// playFlip plays moves that name a column and a row.
func playFlip(p puzzle.Puzzle, moves []source) (puzzle.Puzzle, error) {
	odd := make([]bool, len(p.Lights.Cells)) // Two presses undo each other.
	for _, move := range moves {
		xy := numbersOf(move)
		if len(xy) != 2 || xy[0] >= p.Lights.Width || xy[1] >= p.Lights.Height {
			return puzzle.Puzzle{}, illegal(move)
		}
		cell := xy[1]*p.Lights.Width + xy[0]
		odd[cell] = !odd[cell]
	}
	for cell, pressed := range odd {
		if pressed {
			p.Lights = p.Lights.Press(cell)
		}
	}
	p.Notes = append(p.Notes, words.M("boardtext.notePressed", words.Count(len(moves))))
	return p, nil
}

// playSameGame plays moves that list a group's cells, numbered by rows from the top left.
func playSameGame(p puzzle.Puzzle, moves []source) (puzzle.Puzzle, error) {
	w, h, score := p.SameGame.Width(), p.SameGame.Height(), 0
	for _, move := range moves {
		cells := numbersOf(move)
		if len(cells) == 0 {
			return puzzle.Puzzle{}, illegal(move)
		}
		tile := slices.Max(cells)
		next, points, err := p.Rules.Play(p.SameGame, samegame.Move{X: tile % w, Y: h - 1 - tile/w})
		if err != nil || p.SameGame.Left()-next.Left() != len(cells) {
			return puzzle.Puzzle{}, illegal(move)
		}
		p.SameGame, score = next, score+points
	}
	p.Notes = append(p.Notes, words.M("boardtext.notePlayed", words.Count(len(moves)), words.Int("Score", score)))
	return p, nil
}
