package main

import (
	"image/png"
	"slices"
	"strings"
	"testing"

	"hirameki/internal/fakegame"
	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
)

func TestATrayIsReadAndIsABoardForPack(t *testing.T) {
	truth, file := screenshot(t, fakegame.PegPhoto, puzzle.Packing)
	want, err := boardimage.Packing(truth.Set, truth.Rows)
	if err != nil {
		t.Fatal(err)
	}
	tiling := puzzle.PackingRows(want, want.Placed, '#', '.')
	got, s := callJSON[readResult](t, file, "read", "-", "--game", "pack")
	if s != answered || got.Set != "pegs" || !slices.Equal(got.Tiling, tiling) || got.Doubtful == nil {
		t.Fatalf("read %+v, want %v", got, tiling)
	}
	if again, _ := callJSON[readResult](t, file, "read", "-", "--set", "pegs", "--corners", pairs(got.Corners[:])); again.ID != got.ID {
		t.Errorf("from its own corners, %+v became %+v", got, again)
	}
	printed, _, _ := call(t.Context(), console{}, file, "read", "-", "--game", "pack")
	typed, _ := callJSON[countResult](t, strings.Join(tiling, "\n"), "pack", "count", "-", "--set", "pegs")
	for name, board := range map[string]string{"picture": file, "id": got.ID, "printed reading": printed} {
		if count, _ := callJSON[countResult](t, board, "pack", "count", "-"); count.Total != typed.Total || count.Total == 0 {
			t.Errorf("the %s has %d tilings, want %d", name, count.Total, typed.Total)
		}
	}
}

func TestATrayOfTheWrongSetIsDoubtedInTheHeadline(t *testing.T) {
	full := fakegame.Draw(fakegame.BeadPhoto, 2)
	var encoded strings.Builder
	if err := png.Encode(&encoded, full.Image); err != nil {
		t.Fatal(err)
	}
	file, wrongSet := encoded.String(), map[string]string{"beads": "beads2", "beads2": "beads"}[full.Set]
	stdout, stderr, _ := call(t.Context(), console{}, file, "pack", "solve", "-", "--set", wrongSet)
	if !strings.Contains(stdout, "\nFrom a doubtful reading of the picture. ") {
		t.Errorf("printed %s%s", stdout, stderr)
	}
	for args, cause := range map[string]string{
		"read - --set soma":                "beads, beads2",
		"read - --set beads --game lights": "Only a packing",
		"read - --game pack --size 9x9":    "64 cells",
		"pack solve - --piece ##":          "only these sets",
		"pack solve - --set soma":          "flat tray",
	} {
		if _, stderr, s := call(t.Context(), console{}, file, strings.Fields(args)...); s != badInput || !strings.Contains(stderr, cause) {
			t.Errorf("%s: status %d, %s", args, s, stderr)
		}
	}
}
