package boardtext

import (
	"strings"
	"testing"

	"hirameki/model/kinds"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestIDsAreFoundWherePeoplePutThem(t *testing.T) {
	const id = "lights1-2x3-c4-221001"
	for _, text := range []string{
		" " + id + "\r\n", strings.ToUpper(id), "#" + id, "https://example.com/play/?a=1#" + id, `"` + id + `"`,
		"Try this one: " + id + ".", "Hello\n<https://example.com/#" + id + ">\nBye", "lights1-2x3-c4-22\n1001",
		"Lights Out 2x3, 4 colours\n\n2 2\n1 0\n0 1\n\nShortest solution: 1 move, from seed 1.\nid: " + id,
		`{"board":[[2,2],[1,0],[0,1]],"colors":4,"moves":3,"id":"` + id + `"}`, `{"id":"` + id + `"}`,
	} {
		if p, err := read(puzzle.SameGame, text); err != nil || kinds.ID(p) != id {
			t.Errorf("%q: got %s, %v", text, kinds.ID(p), err)
		}
	}
}

func TestTathamIDs(t *testing.T) {
	for text, want := range map[string]string{
		"2x2:edb7,9":          "lights1-2x2-c2-1001",
		"2x2c:EDB7,9":         "lights1-2x2-c2-1001",
		"2x2r:9db0,4":         "lights1-2x2-c2-p0.0.9-p3-0100",
		"2x2c3s2:1,0,3,2":     "samegame1-2x2-tatham-0x21",
		"2x2c3s2r:1, 0, 3, 2": "samegame1-2x2-tatham-0x21",
		"https://example.com/samegame.html#2x2c3s1%3A1%2C0%2C3%2C2": "samegame1-2x2-tatham1-0x21",
	} {
		if p, err := read(puzzle.Lights, text); err != nil || kinds.ID(p) != want {
			t.Errorf("%q: got %s, %v; want %s", text, kinds.ID(p), err, want)
		}
	}
}

var damagedIDs = map[string]string{
	"lights2-1x1-c2-0":                  "idVersion",
	"lights1-2x2-c2-101":                "idLength",
	"lights1-2x2-c2-1012":               "idValue",
	"lights1-2x2-c2-t0002-1010":         "idValue",
	"lights1-2x2-c2-10?0":               "idPart",
	"lights1-2x2-1010":                  "idPart",
	"lights1-2x2--1010":                 "idPart",
	"lights1-0x2-c2-":                   "idPart",
	"lights1-2x2-c2-spiral-1010":        "idPart",
	"lights1-2x2-c2-p4-1010":            "idPart",
	"lights1-2x2-c2-p0.3.4-1010":        "idPart",
	"lights1-2x2-c2-p0-p0-1010":         "idPart",
	"pentomino1-5x1-L-LLLLL":            "pieceForm",
	"pentomino1-5x1-I-IIII1":            "pieceForm",
	"pentomino1-5x1-L-IIIII":            "idPart",
	"pentomino1-5x1-Q-11111":            "idPart",
	"samegame1-1x2-1x":                  "unsettled",
	"samegame1-1x2-hard-11":             "idPart",
	"2x2:edb,9":                         "idFlipLength",
	"2x2:edb7":                          "idFlipLength",
	"2x2:edg7,9":                        "idPart",
	"5x5c3s2#12345":                     "idSeed",
	"2x1c3s3:1,1":                       "idPart",
	"2x1c3s2:1,4":                       "idValue",
	"2x1c3s2:1,1,1":                     "idLength",
	"2x1c3s2:0,1":                       "unsettled",
	"11\nlights1-2x1-c2-10":             "idDiffers",
	"lights1-1x1-c2-1 lights1-1x1-c2-0": "secondPuzzle",
}

func TestDamagedIDsAreRefused(t *testing.T) {
	for id, key := range damagedIDs {
		_, err := read(puzzle.Lights, id)
		if err == nil || !strings.HasSuffix(words.Of(err).Key(), "."+key) {
			t.Errorf("%q: got %v, want %s", id, err, key)
			continue
		}
		checkMessage(t, err)
	}
}
