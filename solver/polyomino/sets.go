package polyomino

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
)

// lettered holds the pieces that have a customary letter: the pentominoes,
// then the tetrominoes as the falling-block games name them.
var lettered = [...]struct {
	letter  rune
	drawing string
}{
	{'F', ".##/##./.#."},
	{'I', "#/#/#/#/#"},
	{'L', "#./#./#./##"},
	{'N', ".#/.#/##/#."},
	{'P', "##/##/#."},
	{'T', "###/.#./.#."},
	{'U', "#.#/###"},
	{'V', "#../#../###"},
	{'W', "#../##./.##"},
	{'X', ".#./###/.#."},
	{'Y', ".#/##/.#/.#"},
	{'Z', "##./.#./.##"},
	{'I', "####"},
	{'O', "##/##"},
	{'T', "###/.#."},
	{'L', "#./#./##"},
	{'J', ".#/.#/##"},
	{'S', ".##/##."},
	{'Z', "##./.##"},
}

const beadTray = "###########/###########/###########/###########/###########"

// setTable gives a set's pieces as a pentomino's letter, with ' for its mirror
// image, or as a drawing. Ids hold a set's name, so a row's pieces never change.
var setTable = [...]struct {
	name, pieces string
	flip         bool
	grid         Grid
	board        string
	pyramid      int // the side of its base
	pegs         int
	calendar     bool
}{
	{name: "pentominoes", pieces: "F I L N P T U V W X Y Z", flip: true},
	{name: "one-sided", pieces: "F I L N P T U V W X Y Z F' L' N' P' Y' Z'"},
	{name: "tetrominoes", pieces: "#### ##/## ###/.#. #./#./## .#/.#/## .##/##. ##./.##"},
	{
		name: "calendar", pieces: "L N P U V Y Z ###/###", flip: true, calendar: true,
		board: "######/######/#######/#######/#######/#######/###",
	},
	{
		name: "weekday", pieces: "L N P T U V Z #### #./#./## .##/##.", flip: true, calendar: true,
		board: "######/######/#######/#######/#######/#######/#######/....###",
	},
	{name: "beads", pieces: "L N P U V W X Y #### ##/## #./#./## #./##", flip: true, board: beadTray, pyramid: 5},
	{name: "beads2", pieces: "F L N P U V W Y #./#./## ###/.#. .##/##. #./##", flip: true, board: beadTray, pyramid: 5},
	{
		name: "pegs", pieces: "# ## ### #./## #### ##/## ###/.#. .##/##. #./#./##", flip: true, pegs: 7,
		board: "######/######/######/######/######/######",
	},
	{
		name: "soma", pieces: "##/#. ###/#.. ###/.#. ##./.## ##/#.|.#/.. ##/#.|../#. ##/#.|#./..", flip: true, grid: Cubes,
		board: "###/###/###|###/###/###|###/###/###",
	},
	{name: "box", pieces: "F I L N P T U V W X Y Z ## ## ## # # # # #", flip: true},
}

// Set is a well-known set of pieces.
type Set struct {
	Name   string
	Pieces []Piece
	Flip   bool  // whether the pieces may be turned over
	Board  Shape // the board that comes with the set; the zero Shape if none does

	Beads   bool           // the pieces are made of balls
	Pyramid Shape          // what a set of Beads also builds
	Pegs    int            // how many cells of the Board a puzzle leaves out for pegs
	Labels  map[Cell]Label // of a calendar's Board
}

// Puzzle asks for a tiling of a shape by the set.
func (s Set) Puzzle(shape Shape) Puzzle {
	return Puzzle{Shape: shape, Pieces: slices.Clone(s.Pieces), Flip: s.Flip}
}

// Sets returns the sets pentominoes, one-sided, tetrominoes, calendar, weekday,
// beads, beads2, pegs, soma and box.
func Sets() []Set {
	sets := make([]Set, len(setTable))
	for i := range sets {
		sets[i] = setAt(i)
	}
	return sets
}

// SetNamed returns one of [Sets], or an error that lists their names.
func SetNamed(name string) (Set, error) {
	var names []string
	for i, row := range setTable {
		if row.name == name {
			return setAt(i), nil
		}
		names = append(names, row.name)
	}
	return Set{}, fmt.Errorf("no set has that name: the sets are %s", strings.Join(names, ", "))
}

// setAt returns a copy of a set that is the caller's to change.
func setAt(i int) Set {
	set := parsedSets()[i]
	set.Pieces, set.Labels = slices.Clone(set.Pieces), maps.Clone(set.Labels)
	return set
}

var parsedSets = sync.OnceValue(func() (sets [len(setTable)]Set) {
	for i := range sets {
		sets[i] = parseSet(i)
	}
	return sets
})

func parseSet(i int) Set {
	row := setTable[i]
	set := Set{Name: row.name, Flip: row.flip, Beads: row.pyramid > 0, Pegs: row.pegs}
	for word := range strings.FieldsSeq(row.pieces) {
		switch piece, isLetter := pentominoCalled(rune(word[0])); {
		case !isLetter:
			set.Pieces = append(set.Pieces, must(ParsePiece(word)))
		case strings.HasSuffix(word, "'"):
			set.Pieces = append(set.Pieces, must(NewPiece(piece.turned[mirrorX].cells)))
		default:
			set.Pieces = append(set.Pieces, piece)
		}
	}
	if row.board != "" {
		set.Board = must(row.grid.ParseShape(row.board))
	}
	if set.Beads {
		set.Pyramid = must(SquarePyramid(row.pyramid))
	}
	if row.calendar {
		set.Labels = calendarLabels(set.Board)
	}
	return set
}

// letteredPieces holds a piece for each row of lettered.
var letteredPieces = sync.OnceValue(func() (pieces [len(lettered)]Piece) {
	for i, row := range lettered {
		pieces[i] = must(ParsePiece(row.drawing))
	}
	return pieces
})

func pentominoCalled(letter rune) (Piece, bool) {
	for i, row := range lettered {
		if row.letter == letter {
			return letteredPieces()[i], true
		}
	}
	return Piece{}, false
}

// must is for this file's tables, whose every row a test reads.
func must[T Piece | Shape | Set](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
