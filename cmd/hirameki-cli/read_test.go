package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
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
		if s != answered || got.Game != string(game) || fakegame.Text(rows) != fakegame.Text(want.Rows) || len(got.Notes) != 1 {
			t.Errorf("read %+v as %s, want %s", got, fakegame.Text(rows), fakegame.Text(want.Rows))
		}
		for i, corner := range got.Corners {
			if dx, dy := float64(corner[0])-want.Corners[i][0], float64(corner[1])-want.Corners[i][1]; dx*dx+dy*dy > 36 {
				t.Errorf("%v: corners %v, want %v", game, got.Corners, want.Corners)
			}
		}
		size := fmt.Sprintf("%dx%d", len(rows[0]), len(rows))
		again, _ := callJSON[readResult](t, file, "read", "-", "--game", got.Game, "--corners", pairs(got.Corners[:]), "--size", size)
		if again.ID != got.ID || again.Corners != got.Corners || again.Notes != nil {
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
		for _, board := range []string{file, got.ID, typed} {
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
		{board, "pentomino solve -", "Only Lights Out and SameGame"},
		{board, "read - --corners 1,2,3", "not four corners"},
		{board, "read - --corners 0,0,0,90,90,90,90,0", "clockwise"},
		{board, "read - --size 51x5", "50x50"},
	} {
		if _, stderr, s := call(t.Context(), console{}, c.input, strings.Fields(c.command)...); s != badInput || !strings.Contains(stderr, c.want) {
			t.Errorf("%s: status %d and %q, want %q", c.command, s, stderr, c.want)
		}
	}
}
