package scan

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/model/skin"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/solver/samegame"
)

// Games are the games that a picture can be read as.
var Games = []puzzle.Kind{puzzle.Lights, puzzle.SameGame}

// builders make each game's puzzle of a reading, and return its id.
var builders = map[puzzle.Kind]func(State) (string, skin.Skin, error){puzzle.Lights: State.lights, puzzle.SameGame: State.sameGame}

// Board returns the puzzle that the reading shows, or says what is wrong with it.
func (s State) Board() (b skin.Board, err error) {
	var id string
	if id, b.Skin, err = builders[s.Game](s); err == nil {
		b.Puzzle, err = puzzleid.Parse(id, puzzle.AppLimits())
	}
	b.Puzzle.FromID, b.Puzzle.Assumed, b.Doubtful = false, puzzle.Moves|puzzle.Scoring, s.Doubtful()
	if s.GuessOrder && s.Game == puzzle.Lights {
		b.Puzzle.Assumed |= puzzle.Goal
		b.Puzzle.Notes = append(b.Puzzle.Notes, words.M("picture.orderGuessed"))
	}
	return b, err
}

// lights numbers the colours from the goal on, and keeps their cycle.
func (s State) lights() (string, skin.Skin, error) {
	colors := s.Classes()
	b := lights.NewBoard(lights.Rules{Width: s.Size().X, Height: s.Size().Y, Colors: colors})
	b.Holes = make([]bool, len(b.Cells))
	for i, cell := range s.cells {
		if b.Holes[i] = cell.Color == boardimage.Empty; !b.Holes[i] {
			b.Cells[i] = uint8((cell.Color - s.Goal + colors) % colors)
		}
	}
	order := make([]int, colors)
	for value := range order {
		order[value] = (value + s.Goal) % colors
	}
	return puzzleid.Lights(b), s.Skin.Reordered(order), puzzle.AppLimits().CheckLights(b.Rules)
}

// sameGame closes up the empty columns, as the game would.
func (s State) sameGame() (string, skin.Skin, error) {
	rows, rules := s.Rows(), samegame.Standard()
	floor := slices.Clone(rows[len(rows)-1])
	if floor[0] == boardimage.Empty && floor[len(floor)-1] != boardimage.Empty {
		rules, _ = samegame.VariantNamed("jawbreaker")
	}
	for y, row := range rows {
		var filled, empty []int
		for x, class := range row {
			switch {
			case y > 0 && class == boardimage.Empty && s.At(image.Pt(x, y-1)).Color != boardimage.Empty:
				return "", s.Skin, words.M("picture.floating", words.Int("Row", y), words.Int("Column", x+1))
			case floor[x] == boardimage.Empty:
				empty = append(empty, samegame.Empty)
			default:
				filled = append(filled, class)
			}
		}
		if rows[y] = slices.Concat(filled, empty); rules.Close == samegame.Right {
			rows[y] = slices.Concat(empty, filled)
		}
	}
	b, err := rules.NewBoard(rows)
	if err != nil {
		return "", s.Skin, puzzle.Invalid(err)
	}
	return puzzleid.SameGame(b, rules), s.Skin, nil
}

// Answered is a board whose answer was being followed in a save of format 2, where that was this screen's job.
type Answered struct {
	Deal struct {
		ID, Colors string
		// Answer lists the cells to tap, counted by rows, with spaces between.
		Answer string
		Proven bool
	} `json:"deal"`
	// Each move is a tap on a cell, or else any number of presses on each.
	Moves []struct {
		Cell    image.Point
		Presses []uint8
	} `json:"moves"`
}

func (a Answered) board() (skin.Board, error) {
	p, err := puzzleid.Parse(a.Deal.ID, puzzle.AppLimits())
	if err != nil {
		return skin.Board{}, err
	}
	b, width := skin.Board{Puzzle: p, Skin: skin.Skin{Colors: a.Deal.Colors}, Proven: a.Deal.Proven}, max(p.Lights.Width, p.SameGame.Width(), 1)
	for field := range strings.FieldsSeq(a.Deal.Answer) {
		cell, err := strconv.Atoi(field)
		if err != nil {
			return b, err
		}
		b.Answer = append(b.Answer, image.Pt(cell%width, cell/width))
	}
	for _, move := range a.Moves {
		if move.Presses == nil {
			b.Played = append(b.Played, move.Cell)
		}
		for cell, times := range move.Presses {
			b.Played = append(b.Played, slices.Repeat([]image.Point{{cell % width, cell / width}}, int(times))...)
		}
	}
	return b, nil
}
