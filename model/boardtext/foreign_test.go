package boardtext

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
)

// The saved games come from playing Tatham's programs, each ending with an Undo.
// The positions and the score are those that the programs then showed.
func savedGames() (sameGame, flip string) {
	return string(must(os.ReadFile("testdata/samegame.sav"))), string(must(os.ReadFile("testdata/flip.sav")))
}

const smallBGF = "BGF2\x03\x02\x03" + "\x00\x0a\x00" + "\x01\x0a\x02"

func TestSavedGamesOpenWhereTheyWereLeft(t *testing.T) {
	sameGame, flip := savedGames()
	for _, c := range []struct{ text, board, note string }{
		{sameGame, "..1./..1./2111", "scored 10"},
		{"\ufeff" + strings.ReplaceAll(sameGame, "\n", "\r\n"), "..1./..1./2111", "scored 10"},
		{strings.Replace(sameGame, "STATEPOS:1:5", "STATEPOS:1:2", 1), "011./001./2011", "scored 1"},
		{strings.Replace(sameGame, "STATEPOS:1:5", "STATEPOS:1:3", 1), "0112/0012/2011", "[]"},
		{flip, "000/000/100", "2 moves"},
		{strings.Replace(flip, "MOVE    :4:M2,1", "SOLVE   :10:S000010000\n", 1), "001/011/101", "1 move"},
	} {
		p, err := read(puzzle.Packing, c.text)
		if err != nil || drawn(p) != c.board || !strings.Contains(fmt.Sprint(p.Notes), c.note) {
			t.Errorf("got %s, %v, %v; want %s and %q", drawn(p), p.Notes, err, c.board, c.note)
		}
	}
	if p := must(read(puzzle.SameGame, sameGame)); p.Rules.Name() != "tatham1" {
		t.Errorf("the rules are %+v", p.Rules)
	}
}

func TestBGFBringsItsSmallestGroup(t *testing.T) {
	if p, err := read(puzzle.Lights, smallBGF); err != nil || drawn(p) != ".2./021" || p.Rules.MinGroup != 3 {
		t.Errorf("got %s, %+v, %v", drawn(p), p.Rules, err)
	}
}

func TestDamagedFilesOfOtherProgramsAreRefused(t *testing.T) {
	sameGame, flip := savedGames()
	for text, key := range map[string]string{
		strings.Replace(flip, "4:Flip", "4:Solo", 1):          "saveGame",
		strings.Replace(flip, "M2,1", "M3,1", 1):              "saveMove",
		strings.Replace(sameGame, "M0,4,5,9", "M0,4,5,8", 1):  "saveMove",
		strings.Replace(sameGame, "8:M0,4,5,9", "4:M0,99", 1): "saveLine",
		strings.Replace(sameGame, "8:M0,4,5,9", "5:M0,99", 1): "saveMove",
		strings.Split(flip, "MOVE")[0]:                        "saveShort",
		flip + flip:                                           "secondPuzzle",
		"BGF2\x01":                                            "saveShort",
		smallBGF + "\x01":                                     "bgfLength",
		"BGF2\x01\x02\x02\x01\x00":                            "unsettled",
		"BGF2\x01\x01\x02\xff":                                "limitSameGameColors",
		"BGF2\x33\x01\x02" + strings.Repeat("\x01", 0x33):     "limitSize",
	} {
		if _, err := read(puzzle.SameGame, text); err == nil || !strings.HasSuffix(words.Of(err).Key(), "."+key) {
			t.Errorf("%q: got %v, want %s", text, err, key)
		} else {
			checkMessage(t, err)
		}
	}
}

func FuzzFilesOfOtherPrograms(f *testing.F) {
	sameGame, flip := savedGames()
	for _, text := range []string{sameGame, flip, smallBGF} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkRead(t, data, puzzle.SameGame) })
}
