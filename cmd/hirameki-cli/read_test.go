package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hirameki/internal/fakegame"
	"hirameki/model/puzzle"
)

// screenshot returns a drawing of a game, and its PNG file.
func screenshot(t *testing.T, trial fakegame.Trial, game puzzle.Kind) (fakegame.Picture, string) {
	t.Helper()
	for seed := uint64(0); ; seed++ {
		if p := fakegame.Draw(trial, seed); p.Game == game {
			var file bytes.Buffer
			if err := png.Encode(&file, p.Image); err != nil {
				t.Fatal(err)
			}
			return p, file.String()
		}
	}
}

func TestReadPrintsTheBoardItsIDAndItsCorners(t *testing.T) {
	for game, trial := range map[puzzle.Kind]fakegame.Trial{puzzle.Lights: fakegame.Plain, puzzle.SameGame: fakegame.Late} {
		want, file := screenshot(t, trial, game)
		got, s := callJSON[readResult](t, file, "read", "-")
		rows := make([][]int, len(got.Board))
		for y, row := range got.Board {
			for _, color := range row {
				if color == nil {
					color = new(fakegame.Empty)
				}
				rows[y] = append(rows[y], *color)
			}
		}
		if s != answered || got.Game != game || fakegame.Text(rows) != fakegame.Text(want.Rows) || len(got.Notes) == 0 {
			t.Errorf("read %+v as %s, want %s", got, fakegame.Text(rows), fakegame.Text(want.Rows))
		}
		for i, corner := range got.Corners {
			if dx, dy := float64(corner[0])-want.Corners[i][0], float64(corner[1])-want.Corners[i][1]; dx*dx+dy*dy > 36 {
				t.Errorf("%v: corners %v, want %v", game, got.Corners, want.Corners)
			}
		}
		size := fmt.Sprintf("%dx%d", len(rows[0]), len(rows))
		again, _ := callJSON[readResult](t, file, "read", "-", "--game", string(got.Game), "--corners", pairs(got.Corners[:]), "--size", size)
		if again.ID != got.ID || again.Corners != got.Corners || len(again.Notes) != len(got.Notes)-1 {
			t.Errorf("from its own corners, %+v became %+v", got, again)
		}

		// The picture, its id and the printed rows are one and the same BOARD.
		command := []string{"lights", "solve", "-"}
		if game == puzzle.SameGame {
			command = []string{"samegame", "replay", "-", "--moves", ""}
		}
		printed, _, _ := call(t.Context(), console{}, file, "read", "-")
		typed, _, _ := strings.Cut(printed, "\n\n")
		var results []string
		for _, board := range []string{file, got.ID, typed, printed} {
			stdout, stderr, _ := call(t.Context(), console{}, board, command...)
			lines := strings.Split(stdout, "\n")
			if len(lines) < len(rows)+2 {
				t.Fatalf("%v printed %s%s", command, stdout, stderr)
			}
			results = append(results, strings.Join(lines[2:len(rows)+2], "\n"))
		}
		if len(slices.Compact(results)) != 1 {
			t.Errorf("%v differs: %q", command, results)
		}
	}
}

func TestATargetCanBeAPicture(t *testing.T) {
	_, file := screenshot(t, fakegame.Plain, puzzle.Lights)
	path := filepath.Join(t.TempDir(), "goal.png")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	got, s := callJSON[struct{ Moves *int }](t, file, "lights", "solve", "-", "--target", path, "--first", "1")
	if s != answered || got.Moves == nil || *got.Moves != 0 {
		t.Errorf("a picture is %v moves from itself, with status %d", got.Moves, s)
	}
}

func TestReadRefuses(t *testing.T) {
	_, board := screenshot(t, fakegame.Plain, puzzle.Lights)
	_, desktop := screenshot(t, fakegame.Boardless, "")
	for _, c := range []struct{ input, command, want string }{
		{desktop, "read -", "No board was found"},
		{"101/010/101", "read -", "not a picture"},
		{"", "read missing.png", "cannot read missing.png"},
		{board[:len(board)/2], "lights solve -", "damaged"},
		{board + strings.Repeat(" ", 64<<20), "samegame solve -", "limit of 64 MiB"},
		{board, "pentomino solve -", "No board was found"},
		{board, "read - --corners 1,2,3", "not four corners"},
		{board, "read - --corners 0,0,0,90,90,90,90,0", "clockwise"},
		{board, "read - --size 51x5", "50x50"},
	} {
		if _, stderr, s := call(t.Context(), console{}, c.input, strings.Fields(c.command)...); s != badInput || !strings.Contains(stderr, c.want) {
			t.Errorf("%s: status %d and %q, want %q", c.command, s, stderr, c.want)
		}
	}
}

// lightsFile draws a board in dark, red, green and so on, and returns the PNG file's path.
func lightsFile(t *testing.T, board string) string {
	t.Helper()
	const side = 40
	palette := map[rune]color.RGBA{
		'0': {40, 40, 40, 255}, 'r': {230, 50, 50, 255}, 'g': {60, 190, 70, 255}, 'b': {60, 90, 230, 255}, 'y': {240, 215, 40, 255},
		'o': {250, 140, 30, 255}, 'c': {60, 210, 220, 255}, 'm': {200, 70, 210, 255}, 'w': {255, 255, 255, 255},
	}
	rows := strings.Split(board, "/")
	img := image.NewRGBA(image.Rect(0, 0, side*(len(rows[0])+2), side*(len(rows)+2)))
	draw.Draw(img, img.Rect, image.NewUniform(color.Gray{Y: 225}), image.Point{}, draw.Src)
	for y, row := range rows {
		for x, c := range row {
			draw.Draw(img, image.Rect(0, 0, side, side).Inset(2).Add(image.Pt(x+1, y+1).Mul(side)), image.NewUniform(palette[c]), image.Point{}, draw.Over)
		}
	}
	var file bytes.Buffer
	path := filepath.Join(t.TempDir(), "board.png")
	if err := errors.Join(png.Encode(&file, img), os.WriteFile(path, file.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestColorsAndTargetsOnPicturesAgreeWithTypedBoards(t *testing.T) {
	digits := strings.NewReplacer("r", "1", "g", "2")
	const lone, many = "0rr0r0/r00r0r/0rgr00/rr00r0/00rr0r/r00rr0", "cmr0obrc/yymcmyco/0orcyymo/mbcgmgoy/bmocogbc/gbcbcyro/0yyybyo0/ymbmrogc"
	for _, c := range []struct{ board, target, colors, typedBoard, typedTarget string }{
		{board: lone, colors: "3", typedBoard: digits.Replace(lone)},
		{board: many, colors: "8", typedBoard: strings.NewReplacer("r", "1", "o", "2", "y", "3", "g", "4", "c", "5", "b", "6", "m", "7").Replace(many)},
		{board: "g0g/0gg/g00", target: "0rg/gr0/rg0", typedBoard: "202/022/200", typedTarget: "012/210/120"},
		{board: "rrr/rrr/rrr", target: "000/000/000", typedBoard: "111/111/111", typedTarget: "000/000/000"},
	} {
		pictures, typed := []string{"lights", "solve", lightsFile(t, c.board)}, []string{"lights", "solve", c.typedBoard}
		if c.colors != "" {
			pictures, typed = append(pictures, "--colors", c.colors), append(typed, "--colors", c.colors)
		} else {
			pictures, typed = append(pictures, "--target", lightsFile(t, c.target)), append(typed, "--target", c.typedTarget)
		}
		type answer struct{ Presses [][]int }
		got, _ := callJSON[answer](t, "", pictures...)
		if want, _ := callJSON[answer](t, "", typed...); want.Presses == nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: presses %v, want %v", c.board, got, want)
		}
	}
}

func TestTheHeadlineSaysWhatThePictureLeavesOpen(t *testing.T) {
	for _, c := range []struct{ board, flags, want string }{
		{"0r0/rrr/0r0", "", "\nShortest: 1 move."},
		{"0rr0r0/r00r0r/0rgr00/rr00r0/00rr0r/r00rr0", "", "\nFrom a doubtful reading of the picture. Shortest"},
		{"grg/rrr/grg", "", "\nOnly if the colour shown as 0 is the goal. Shortest"},
		{"0w0/www/0w0", "", "\nOnly if the colour shown as 0 is the goal. Shortest"},
		{"grg/rrr/grg", "--target 1", "\nShortest"},
		{"0rg/gr0/rg0", "", "\nOnly if presses step the colours as numbered. Shortest"},
	} {
		stdout, stderr, _ := call(t.Context(), console{}, "", append([]string{"lights", "solve", lightsFile(t, c.board)}, strings.Fields(c.flags)...)...)
		if !strings.Contains(stdout, c.want) {
			t.Errorf("%s %s: printed %s%s, want %q", c.board, c.flags, stdout, stderr, c.want)
		}
	}
}

func TestReadNamesTheGamesThatAPictureCouldBe(t *testing.T) {
	for board, want := range map[string][]puzzle.Kind{
		"0r0r0/rrr00/0r00r/r00r0/0rr0r":             nil,
		"rgbyrg/gbbyry/yrgbbg/bbyrgr/rygrby/gbrygb": {puzzle.SameGame, puzzle.Lights},
	} {
		if got, _ := callJSON[readResult](t, "", "read", lightsFile(t, board)); !slices.Equal(got.Games, want) {
			t.Errorf("%s could be %v, want %v", board, got.Games, want)
		}
	}
}

func TestWhatReadPrintsCanBeMendedAndSolved(t *testing.T) {
	printed, _, _ := call(t.Context(), console{}, "", "read", lightsFile(t, "0r0/rrr/0rr"))
	got, s := callJSON[struct{ Moves int }](t, strings.Replace(printed, "011\n", "010\n", 1), "lights", "solve", "-")
	if s != answered || got.Moves != 1 {
		t.Errorf("%s, once mended, takes %d moves with status %d", printed, got.Moves, s)
	}
}

func TestAnEmptyColumnInAPictureStays(t *testing.T) {
	path := lightsFile(t, "g....b/rb..gr/gr..rg/bg..br")
	printed, _, _ := call(t.Context(), console{}, "", "read", path)
	for _, board := range []string{path, "-"} {
		// The two reds would meet if the columns closed.
		if stdout, stderr, s := call(t.Context(), console{}, printed, "samegame", "replay", board, "--moves", "1,1"); s != badInput {
			t.Errorf("%s: a lone tile was removed: %s%s", board, stdout, stderr)
		}
		if stdout, stderr, _ := call(t.Context(), console{}, printed, "samegame", "replay", board, "--moves", ""); !strings.Contains(stdout, "6x4") {
			t.Errorf("%s: printed %s%s", board, stdout, stderr)
		}
	}
}

func TestAnInterruptedReadingIsUnfinished(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, stderr, s := call(ctx, console{}, "", "read", lightsFile(t, "0r0/rrr/0r0")); s != unfinished {
		t.Errorf("status %d: %s", s, stderr)
	}
}
