package scan

import (
	"errors"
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
var Games = []puzzle.Kind{puzzle.Lights, puzzle.Packing, puzzle.SameGame}

// builders make each game's puzzle of a reading, and return its id.
var builders = map[puzzle.Kind]func(State) (string, skin.Skin, error){
	puzzle.Lights: State.lights, puzzle.Packing: State.packing, puzzle.SameGame: State.sameGame,
}

// Board returns the puzzle that the reading shows, or says what is wrong with it.
func (s State) Board() (b skin.Board, err error) {
	var id string
	if id, b.Skin, err = builders[s.Game](s); err == nil {
		b.Puzzle, err = puzzleid.Parse(id, puzzle.AppLimits())
	}
	b.Puzzle.FromID, b.Puzzle.Assumed, b.Doubtful = false, puzzle.Moves|puzzle.Scoring, s.Doubtful()
	if s.IsTray() {
		b.Puzzle.Assumed = 0
	}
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

// sameGame takes the first game in which the columns can stand as they do, of those that deal such a board and then of all.
func (s State) sameGame() (string, skin.Skin, error) {
	games, _ := samegame.Suggest(s.Size().X, s.Size().Y, s.Classes())
	var err error
	for _, game := range append(games, samegame.Presets()...) {
		var b samegame.Board
		if b, err = game.NewBoard(s.Rows()); err == nil {
			return puzzleid.SameGame(b, game.Variant), s.Skin, nil
		}
	}
	if floating, ok := errors.AsType[*samegame.FloatError](err); ok {
		return "", s.Skin, words.M("picture.floating", words.Int("Row", s.Size().Y-floating.Y), words.Int("Column", floating.X+1))
	}
	return "", s.Skin, puzzle.Invalid(err)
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
