package samegame

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"hirameki/internal/shareddata"
)

func TestPublishedGamesReplayToTheirScores(t *testing.T) {
	for _, row := range shareddata.Table(t, "samegame/solutions.tsv") {
		position, err := strconv.Atoi(row["position"])
		if err != nil {
			t.Fatal(err)
		}
		var moves []Move
		for text := range strings.FieldsSeq(row["moves"]) {
			var m Move
			if _, err := fmt.Sscanf(text, "%d,%d", &m.X, &m.Y); err != nil {
				t.Fatal(err)
			}
			moves = append(moves, m)
		}
		out, err := Standard().Replay(standardBoard(t, position), moves)
		if err != nil || !out.Cleared || strconv.Itoa(out.Score) != row["score"] {
			t.Errorf("position %d: %d points, error %v; want %s", position, out.Score, err, row["score"])
		}
	}
}

func TestPlay(t *testing.T) {
	for _, c := range []struct {
		name        string
		rules       Variant
		board, want string
		move        Move
		points      int
		err         error
	}{
		{"tiles fall", Standard(), "12/00", "../12", Move{1, 0}, 0, nil},
		{"a lone tile stays", Standard(), "0102/3114", "", Move{}, 0, ErrLoneTile},
		{"a column closes", Standard(), "0102/3114", "0.2./304.", Move{1, 1}, 1, nil},
		{"the bonus comes with the last move", Standard(), "00/00", "../..", Move{}, 1004, nil},
		{"a lone tile goes for nothing", relaxed(), "01", "1.", Move{}, 0, nil},
		{"a last lone tile earns the bonus", relaxed(), "0", ".", Move{}, 1000, nil},
		{"an empty cell", relaxed(), "0./00", "", Move{1, 1}, 0, ErrNoTile},
		{"off the board", Standard(), "00", "", Move{-1, 7}, 0, ErrNoTile},
	} {
		b := boardOf(t, c.board)
		want := b
		if c.err == nil {
			want = boardOf(t, c.want)
		}
		if next, points, err := c.rules.Play(b, c.move); next != want || points != c.points || !errors.Is(err, c.err) {
			t.Errorf("%s: got %v, %d points, error %v", c.name, next.Rows(), points, err)
		}
	}
}

func TestReplayNamesTheRefusedMove(t *testing.T) {
	out, err := Standard().Replay(boardOf(t, "00012"), []Move{{0, 0}, {1, 0}})
	var refused *MoveError
	if !errors.As(err, &refused) || refused.Number != 2 || !errors.Is(err, ErrLoneTile) || !strings.HasPrefix(err.Error(), "move 2 (1,0): ") {
		t.Errorf("got error %v", err)
	}
	if out.Score != 1 || out.Board != boardOf(t, "12...") {
		t.Errorf("the first move was lost: %+v", out)
	}
}

func TestNewBoardRefusesBadRows(t *testing.T) {
	for cause, rows := range map[string][][]int{
		"0x0":                nil,
		"51x1":               {make([]int, 51)},
		"row 2 from the top": rowsOf("00/0"),
		"colour 9":           rowsOf("09"),
		"colour -2":          {{-2}},
		"1,1 floats":         rowsOf("00/0."),
		"column 1 is empty":  rowsOf("0.0"),
	} {
		if _, err := NewBoard(rows); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v: got error %v, want one with %q", rows, err, cause)
		}
	}
	var floating *FloatError
	if _, err := NewBoard(rowsOf(".0")); !errors.As(err, &floating) || *floating != (FloatError{Column: true}) {
		t.Errorf("got error %v", err)
	}
}

func TestBoardGivesBackItsRows(t *testing.T) {
	const text = "8.../01../110."
	b := boardOf(t, text)
	if !reflect.DeepEqual(b.Rows(), rowsOf(text)) || b.Left() != 6 || b.At(0, 2) != 8 || len(b.Group(Move{})) != 3 || b.Group(Move{3, 0}) != nil {
		t.Errorf("got %v", b.Rows())
	}
}
