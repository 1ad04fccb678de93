package boardtext

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"

	"hirameki/model/kinds"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
)

// drawn writes a puzzle's cells in the clean form, with / between rows.
func drawn(p puzzle.Puzzle) string {
	var w, h int
	var cell func(x, y int) byte
	switch p.Kind {
	case puzzle.Lights:
		w, h = p.Lights.Width, p.Lights.Height
		cell = func(x, y int) byte {
			if p.Lights.IsHole(y*w + x) {
				return '_'
			}
			return '0' + p.Lights.Cells[y*w+x]
		}
	case puzzle.Packing:
		w, h = p.Packing.Shape.Width(), p.Packing.Shape.Height()
		cell = func(x, y int) byte { return map[bool]byte{true: '#', false: '.'}[p.Packing.Shape.Has(x, y)] }
	case puzzle.SameGame:
		w, h = p.SameGame.Width(), p.SameGame.Height()
		cell = func(x, y int) byte { return ".012345678"[p.SameGame.At(x, h-1-y)-samegame.Empty] }
	}
	var text []byte
	for y := range h {
		for x := range w {
			text = append(text, cell(x, y))
		}
		text = append(text, '/')
	}
	return strings.TrimSuffix(string(text), "/")
}

func read(kind puzzle.Kind, text string) (puzzle.Puzzle, error) {
	return Read([]byte(text), puzzle.Options{Kind: kind, Limits: puzzle.CommandLimits()})
}

func inUTF16(text string, bigEndian bool) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

// readings lists, for each kind, a board and ways to type it.
var readings = map[puzzle.Kind]map[string][]string{
	puzzle.Lights: {
		"110/001/101": {
			"110\n001\n101", "110/001/101/", "110/001/\n101", "3 3 2\n110\n001\n101", " 110 / 001 / 101 ", "110\r001\r101\r", "110\u2028001\u0085101",
			"1\u00a01\u30000\n0\u20030 1\n1 0\t1", "\t110\n001\n\t101", "1\t\t1\t\t0\n0\t\t0\t\t1\n1\t\t0\t\t1",
			"1\t1\t0\n\t0\t0\t1\n\t1\t0\t1", "1,1,0/0,0,1/1,0,1", "1, 1;0\n0 0 1\n1,0,1", "110,\n001,\n101,",
			`"1","1","0",` + "\n" + `"0","0","1",` + "\n" + `"1","0","1",` + "\n,,,\n" + `"","",""`,
			",,,\n,1,1,0\n,0,0,1\n,1,0,1", "sep=;\n1;1;0\n0;0;1\n1;0;1", "A,B,C\n1,1,0\n0,0,1\n1,0,1",
			"TRUE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,FALSE,TRUE", "1E+00,1.0,0\n0,0,1\n1,0.000e+00,1",
			"| 1 | 1 | 0 |\n|---|---|---|\n| 0 | 0 | 1 |\n| 1 | 0 | 1 |", "```text\n110\n001\n101\n```",
			"１，１，０／０，０，１／１，０，１", "１、１、０\n０、０、１\n１、０、１", "\ufeff11\u200b0\n001\n101\x1a",
			inUTF16("\ufeff110\r\n001\r\n101", false), inUTF16("\ufeff■■□\n□□■\n■□■", true),
			inUTF16("110\n001\n101", false), inUTF16("110\r\n001\r\n101", true), "110\n0\x0001\n101", "Caf\xe9\n110\n001\n101",

			"xX.\n..x\nx.X", "**.\n..*\n*.*", "##.\n..#\n#.#", "oO#\n##o\nO#O", "■ ■ □\n□ □ ■\n■ □ ■", "＊＊．\n．．＊\n＊．＊",

			"[[1,1,0],[0,0,1],[1,0,1]]", "[[1 1 0]\n [0 0 1]\n [1 0 1]]", "[[1. 1. 0.]\n [0. 0.\n  1.]\n [1. 0. 1.]]",
			"array([[1, 1, 0],\n       [0, 0, 1],\n       [1, 0, 1]], dtype=uint8)", "((1,1,0),(0,0,1),(1,0,1))",
			"board = np.array([[1,1,0],[0,0,1],[1,0,1]])  # Sunday", "int b[3][3] = {{1,1,0},{0,0,1},{1,0,1}};",
			"board = [\n [1,1,0], # top\n [0,0,1],\n [1,0,1],\n]", "[1,1,0]\n[0,0,1]\n[1,0,1]", "[1,1,0],[0,0,1],[1,0,1]",
			`["110","001","101"]`, "['**.',\n '..*',\n '*.*']", `[["1.0","1","0"],["0","0","1"],["1","0","1"]]`,
			"[[True,True,False],[False,False,True],[True,False,True]]", "Level 3\n[[1,1,0],\n[0,0,1],[1,0,1]]",
			`{"board":[[1,1,0],[0,0,1],[1,0,1]],"colors":2,"id":"mine"}`, `{"board":"110/001/101"}`,

			"3 3\n110\n001\n101", "3x3\n110\n001\n101", "3 × 3\n110\n001\n101", "3\n110\n001\n101", "3,3,\n1,1,0\n0,0,1\n1,0,1",
			"Size: 3x3\n110\n001\n101", "110\n001\n101\n3x3", "Easy\n3 3\n\n110\n001\n101\n\nby me", "3 3\nEasy\n110\n001\n101",
			"Puzzle 1\n110\n001\n101", "Puzzle 101\n110\n001\n101", "PUZZLE #1\n1 1 0\n0 0 1\n1 0 1", "Level 1/10\n110\n001\n101",
			"Lights Out 3x3 (hard)\n110\n001\n101", "3x3: easy\n110\n001\n101", "[Level 1]\n110\n001\n101", "# Day 10\n110\n001\n101", "#7\n110\n001\n101",
			"2026-12-25\n110\n001\n101", "25/12/2026\n110\n001\n101", "問題１\n110\n001\n101", "-----\n110\n001\n101\n-----",
			"all_off\n110\n001\n101\nend", "Box\nXX.\n..X\nX.X", "110\n\n001\n\n101", "Level 2,,\n1,1,0\n0,0,1\n1,0,1",
		},
		"1_0/_21":        {"1_0\n_21", "1 _ 0\n_ 2 1", "[[1,null,0],[null,2,1]]", "[[1,None,0],[None,2,1]]"},
		"1_0":            {"*_.", "■_□"},
		"111/111":        {"XXX\nXXX", "***\n***", "OOO\nOOO", "■■■\n■■■", "X X X\nX X X", "  ***\n  ***"},
		"000/000":        {"...\n...", "□□□/□□□"},
		"1":              {"1", "[[1]]", "[1]", "1 1\n1"},
		"11":             {"11", "1 1", "[1,1]", "Title\n11"},
		"10110":          {"10110", "1,0,1,1,0", "[1,0,1,1,0]", "5 1\n10110"},
		"1/1":            {"1\n1", "1/1", "[[1],[1]]", "1x2\n1\n1"},
		"2/1/0":          {"2\n1\n0", "2.0\n1.0\n0.0", "2,\n1,\n0,"},
		"10/01":          {"2 2\n10\n01", "2x2\n1 0\n0 1", "2\n1 0\n0 1", "2 2\n* .\n. *", "2 2\n1,0\n0,1"},
		"21/01":          {"2 1\n0 1"},
		"22/10/01":       {"22\n10\n01", "2 2/1 0/0 1", "2x3\n2 2\n1 0\n0 1", "[[2,2],[1,0],[0,1]]"},
		"1010/0101":      {"4 2\n1010\n0101", "2 4\n1010\n0101"},
		"0123/1230/2301": {"0,1,2,3\n1,2,3,0\n2,3,0,1"},
	},
	puzzle.Packing: {
		"##./###": {"##.\n###", "# # .\n# # #", "110/111", "XX./xxx", "■■□\n■■■", "##_\n###", "P shape\n3 2\n##.\n###", `["##.","###"]`, "[[1,1,0],[1,1,1]]"},
		"#####":   {"#####", "#,#,#,#,#"},
		"../##":   {"..\n##"},
	},
	puzzle.SameGame: {
		"012/021/100": {
			"012\n021\n100", "ABC\nacb\nBAA", "RGB\nRBG\nGRR", "r g b\nr b g\ng r r", "Rgb\nRbg\nGrr", "[[0,1,2],[0,2,1],[1,0,0]]",
			"Puzzle\n012\n021\n100", "Map\n012\n021\n100", "SameGame\nRGB\nRBG\nGRR\nEND OF FILE", "Level3\nRGB\nRBG\nGRR",
			"Fun\nRGB\nRBG\nGRR", "PUZZLE\nRGB\nRBG\nGRR", "Sunday\nPuzzle\nRGB\nRBG\nGRR", "3x3\nRGB\nRBG\nGRR",
			"3 3\nRGB\nRBG\nGRR", "A,B,C\n0,1,2\n0,2,1\n1,0,0", "Big board\nRGB\nRBG\nGRR", `["RGB","RBG","GRR"]`,
		},
		"1.0/110":        {"1.0\n110", "1 . 0\n1 1 0", "[[1,null,0],[1,1,0]]", "[[1,-1,0],[1.0,1,0]]", `["1.0","110"]`},
		"012/333/333":    {"ABC\nDDD\nDDD"},
		"0.../02../022.": {"R---\nRB--\nRBB-", "R - - -\nR B - -\nR B B -", "R---\nRB--\nRBB-\n----"},
		".../002":        {"---\nRRB", "---\nRRB\n------"},
		"0022/0220":      {"2 4 2\nRRBB\nRBBR", "2 4 3\n0 0 2 2\n0 2 2 0", "4,2,2\nR,R,B,B\nR,B,B,R"},
		"002/022":        {"2 3 2\nR R B\nR B B", "2 3 3\n002\n022"},
		"012/334":        {"ABC\nDDE"},
		"03/21":          {"RO/BG", "RY/BG"},
	},
}

func TestTypedFormsGiveTheSameBoard(t *testing.T) {
	for kind, boards := range readings {
		for want, forms := range boards {
			for _, form := range forms {
				if p, err := read(kind, form); err != nil || drawn(p) != want {
					t.Errorf("%q: got %s, %v; want %s", form, drawn(p), err, want)
				}
			}
		}
	}
}

// refusals are texts that must not be read, with the message's key and its line.
var refusals = []struct {
	kind puzzle.Kind
	text string
	key  string
	line int
}{
	{puzzle.Lights, "", "empty", 0},
	{puzzle.Lights, " \n,,,\n", "empty", 0},
	{puzzle.Lights, "[]", "empty", 0},
	{puzzle.Lights, "hello there", "noBoard", 1},
	{puzzle.Lights, "PK\x03\x04\x14\x00\x00\x00\x08", "notText", 0},
	{puzzle.Lights, "110\n\x81\xa1\x81\xa0\n101", "encoding", 2},
	{puzzle.Lights, "110\n01\n101", "ragged", 2},
	{puzzle.Lights, "Title\n\n11\n001\n101", "ragged", 3},
	{puzzle.Lights, "110\n001\n1011", "ragged", 3},
	{puzzle.Lights, "2024\n110\n001\n101", "ragged", 1},
	{puzzle.Lights, "[[1,0],\n[1]]", "ragged", 2},
	{puzzle.Lights, "110\nwhat\n101", "cell", 2},
	{puzzle.Lights, "1?0\n001\n101", "cell", 1},
	{puzzle.Lights, "110\n001\n1l1", "cell", 3},
	{puzzle.Lights, "#10\n001\n101", "cell", 1},
	{puzzle.Lights, "110 top\n001\n101", "cell", 1},
	{puzzle.Lights, "Board: 110\n001\n101", "cell", 1},
	{puzzle.Lights, "11 0\n001\n101", "cell", 1},
	{puzzle.Lights, "NaN,1\n0,1\n1,1", "cell", 1},
	{puzzle.Lights, "n/a,1,0\n0,0,1\n1,0,1", "cell", 1},
	{puzzle.Lights, "about 1,1,0\n0,0,1\n1,0,1", "cell", 1},
	{puzzle.Lights, "-1 0 1\n0 0 1\n1 0 1", "cell", 1},
	{puzzle.Lights, "1 0 1\n0 0 1\n10 11 12", "cell", 3},
	{puzzle.Lights, "1 0 1\n0 0.5 1\n1 1 1", "cell", 2},
	{puzzle.Lights, "Title\n110/0?1/101", "cell", 2},
	{puzzle.Lights, "110 001 101", "cell", 1},
	{puzzle.Lights, "[[10],[11]]", "cell", 1},
	{puzzle.Lights, "110\n0O1\n101", "mixed", 2},
	{puzzle.Lights, "1.1\n111", "whichLit", 1},
	{puzzle.Lights, "XXO\nXXX", "whichLit", 1},
	{puzzle.Lights, "..*\n.X*", "mixed", 2},
	{puzzle.Lights, "###\n###", "onlyHash", 1},
	{puzzle.Lights, "1,,0\n0,,1", "emptyCell", 1},
	{puzzle.Lights, "1,1,0\n,0,1", "emptyCell", 2},
	{puzzle.Lights, "1\t\t1\n\t1\t1", "emptyCell", 1},
	{puzzle.Lights, "1\t\t\n\t1\t\n\t\t1", "emptyCell", 2},
	{puzzle.Lights, "1 0 1; 0 1 0", "grouped", 1},
	{puzzle.Lights, "1,0;0,0\n0,0;1,0", "grouped", 1},
	{puzzle.Lights, "2 2\n1 0\n0 1", "sizeOrRow", 1},
	{puzzle.Lights, "3 3\n110\n001", "sizeLine", 1},
	{puzzle.Lights, "Easy\n4x4\n110\n001\n101", "sizeLine", 2},
	{puzzle.Lights, "0,1,2,3\n1,0,0,1\n0,0,1,1\n1,1,0,0", "columnNumbers", 1},
	{puzzle.Lights, "\n[[1,0],[0,1]", "listOpen", 2},
	{puzzle.Lights, "[[1,0],\n[0,1", "listOpen", 2},
	{puzzle.Lights, "[[1 0]\n ...\n [0 1]]", "listStray", 2},
	{puzzle.Lights, "[[[1,0]],\n[[0,1]]]", "secondPuzzle", 2},
	{puzzle.Lights, "[[[[[[[[[[[[1]]]]]]]]]]]]", "listDepth", 1},
	{puzzle.Lights, "110/100/000\n010/111/010\n000/001/011", "secondPuzzle", 2},
	{puzzle.Lights, "110/100/\n010/111/\n", "secondPuzzle", 2},
	{puzzle.Lights, "[\"10\",\"01\"]\n[\"11\",\"01\"]", "secondPuzzle", 2},
	{puzzle.Lights, "bbw\nbww\nwww", "whichLit", 1},
	{puzzle.Lights, "-X-\nXXX\n-X-", "whichLit", 1},
	{puzzle.Lights, "3 3 2\n0 1 0\n1 1 1\n0 1 0", "sizeOrRow", 1},
	{puzzle.Lights, "2 4 2\n0120\n0000", "value", 2},
	{puzzle.Lights, `{"board":"10/01","target":"1?/01"}`, "objectTarget", 1},
	{puzzle.Lights, `{"board":"10/01","target":"111"}`, "targetSize", 0},
	{puzzle.Lights, `{"board":"10/01","colours":2,"target":2}`, "targetValue", 0},
	{puzzle.Lights, `{"board":"10/01","target":-1}`, "objectTarget", 0},
	{puzzle.SameGame, "3 4 2\nRRBB\nRBBR", "sizeLine", 1},
	{puzzle.SameGame, "RG\nGR\nsamegame1-2x2-0011", "idDiffers", 0},
	{puzzle.Lights, "[[1,0],[]]", "listEmptyRow", 1},
	{puzzle.Lights, "[[1,0],[0,1]]\n[[1,1],[0,1]]", "secondPuzzle", 2},
	{puzzle.Lights, `{"solvable":true,"presses":[[1]]}`, "objectBoard", 0},
	{puzzle.Lights, "{\"board\":[[1]],\n\"wrap\":3}", "objectField", 2},
	{puzzle.Lights, "{\"board\":\n[[1,]]}", "objectSyntax", 2},
	{puzzle.Lights, "{\"colors\":2,\n\"board\":[[1,0],\n[2,0]]}", "value", 3},
	{puzzle.Packing, "  ###\n ###\n###", "spaces", 2},
	{puzzle.Packing, "###\n# #\n###", "spaces", 2},
	{puzzle.Packing, "##*\n###", "mixed", 1},
	{puzzle.Packing, "110\n121", "cell", 2},
	{puzzle.SameGame, "01\n.1\n01", "floating", 1},
	{puzzle.SameGame, "..1\n0.1", "emptyColumn", 0},
	{puzzle.SameGame, "012\n0O1\n100", "mixed", 2},
	{puzzle.SameGame, "RGB\nRG\nGRR", "ragged", 2},
	{puzzle.SameGame, "RGBY\nRGB\nGRR", "ragged", 1},
	{puzzle.SameGame, "R?B\nRGB\nGRR", "cell", 1},
	{puzzle.SameGame, "EASY\nRGBG\nRBGG\nGRRB", "titleOrRow", 1},
	{puzzle.SameGame, "01234/56789", "limitSameGameColors", 0},
}

func TestAmbiguousAndDamagedBoardsAreRefused(t *testing.T) {
	for _, c := range refusals {
		p, err := read(c.kind, c.text)
		if err == nil {
			t.Errorf("%q was read as %s", c.text, drawn(p))
			continue
		}
		checkMessage(t, err)
		if key := words.Of(err).Key(); !strings.HasSuffix(key, "."+c.key) {
			t.Errorf("%q: got %s (%v), want %s", c.text, key, err, c.key)
		} else if c.line > 0 && !strings.Contains(err.Error(), fmt.Sprintf("Line %d", c.line)) {
			t.Errorf("%q: %q does not name line %d", c.text, err, c.line)
		}
	}
}

// checkMessage checks that err is a whole, short and harmless message in both languages.
func checkMessage(t *testing.T, err error) {
	t.Helper()
	m, ok := errors.AsType[words.Message](err)
	if !ok {
		t.Fatalf("%v is a %T", err, err)
	}
	for _, lang := range []words.Language{words.English, words.Japanese} {
		text := m.In(lang)
		if text == m.Key() || strings.Contains(text, "<no value>") || len(text) > 700 ||
			strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }) {
			t.Fatalf("bad message in %s: %q", lang, text)
		}
	}
}

func TestARefusalQuotesTheWholeField(t *testing.T) {
	for text, want := range map[string]string{"n/a,1\n1,1": `"n/a"`, "1,1\n1,#DIV/0!": `"#DIV/0!"`, "1,0,Remarks\n1,1,none yet": `"Remarks"`} {
		if _, err := read(puzzle.Lights, text); err == nil || !strings.Contains(err.Error(), want+" is not a cell") {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestQuotedTextIsHarmless(t *testing.T) {
	_, err := read(puzzle.Lights, "1 1\n1 \x1b[2J{{.Line}}"+strings.Repeat("q", 5000)+"\n1 1")
	checkMessage(t, err)
	if want := `"\x1b[2J{{.Line}}qqqqqqqqqqq…"`; !strings.Contains(err.Error(), want) {
		t.Errorf("got %q, want it to hold %s", err, want)
	}
}

func TestWhatIsPassedOverIsNamed(t *testing.T) {
	for _, c := range []struct {
		kind       puzzle.Kind
		text, want string // want is in the last of the notes that are not about colours
	}{
		{puzzle.Packing, "#####\n\n#####", ""},
		{puzzle.SameGame, "01\n10\n\n11\n00", "above line 4"},
		{puzzle.SameGame, "Map\n012\n021", `Line 1, "Map", was taken as a title`},
		{puzzle.SameGame, "RGB\nGGB\nBBR\nsamegame1-1x1-0", `"BBR"`},
		{puzzle.SameGame, `{"board":"RG","wrap":true}`, `"wrap" was not used`},
		{puzzle.Lights, "10\n01\nedges wrap", `Line 3, "edges wrap"`},
		{puzzle.Lights, "---\nXXX\nXXX", `Line 1, "---"`},
		{puzzle.Lights, "```text\n10\n01\n```", ""},
		{puzzle.Lights, "a\nb\nc\nd\ne\nf\n10\n01", "3 more lines"},
		{puzzle.Lights, "2 3 2\n1 0 1\n0 1 1", "taken as a row"},
		{puzzle.Lights, `{"board":"10","goal":1}`, `"goal" was not used`},
		{puzzle.Lights, `{"board":"10","Board":"11"}`, `"Board" was not used`},
		{puzzle.Lights, `{"id":"lights1-1x1-c2-0","wrap":true}`, `"wrap" was not used`},
		{puzzle.Lights, `{"board":[[0]],"colors":2,"moves":0,"id":"lights1-1x1-c2-0","seed":1}`, ""},
		{puzzle.Lights, "{\"board\":\n\"10\"}\n11", `Line 3, "11"`},
	} {
		p, err := read(c.kind, c.text)
		got := ""
		for _, note := range p.Notes {
			if checkMessage(t, note); note.Key() != "puzzle.noteColors" {
				got = note.Error()
			}
		}
		if err != nil || (got == "") != (c.want == "") || !strings.Contains(got, c.want) {
			t.Errorf("%q: got notes %v, %v; want %q", c.text, p.Notes, err, c.want)
		}
	}
}

func TestLightsRulesFromOptionsAndFields(t *testing.T) {
	for _, c := range []struct {
		o          puzzle.Options
		text, want string // want is in the id, or in the error
	}{
		{puzzle.Options{Kind: puzzle.Lights}, "03/00", "-c4-0300"},
		{puzzle.Options{Kind: puzzle.Lights}, "2 2 5\n10\n01", "-c5-1001"},
		{puzzle.Options{Kind: puzzle.Lights}, `{"grid":[[1,0]],"colours":"3","target":2}`, "-c3-t22-10"},
		{puzzle.Options{Kind: puzzle.Lights}, `{"board":"1_","target":[[2,null]]}`, "-c3-t20-1x"},
		{puzzle.Options{Kind: puzzle.Lights}, `{"board":"10","target":"01"}`, "-c2-t01-10"},
		{puzzle.Options{Kind: puzzle.Lights}, `{"id":"lights1-2x1-c2-10","target":1}`, "-c2-t11-10"},
		{puzzle.Options{Kind: puzzle.Lights, Colors: 3}, `{"board":"10","colors":5,"target":null}`, "-c3-10"},
		{puzzle.Options{Kind: puzzle.Lights, First: 1}, "1 3 2", "-021"},
		{puzzle.Options{Kind: puzzle.Lights, First: 1}, `{"board":"12","target":3}`, "-t22-01"},
		{puzzle.Options{Kind: puzzle.Lights, First: 1}, "1 0 2", "count from 1"},
		{puzzle.Options{Kind: puzzle.Lights, First: 1, Colors: 2}, "1 3 2", "which are 1 to 2"},
		{puzzle.Options{Kind: puzzle.Lights, Lit: 'O'}, "O X\nx o", "-c2-1001"},
		{puzzle.Options{Kind: puzzle.Lights, Lit: 'B'}, "Level 1\nbw\nw_", "-c2-100x"},
		{puzzle.Options{Kind: puzzle.Lights, Lit: 'b'}, "bB/BB", "-c2-1000"},
		{puzzle.Options{Kind: puzzle.Lights, Lit: 'X'}, "---\n-X-", "-c2-000010"},
		{puzzle.Options{Kind: puzzle.Lights, Lit: 'X'}, "X_/__", "-c2-1000"},
		{puzzle.Options{Kind: puzzle.Lights, Lit: '#'}, "##", "-c2-11"},
		{puzzle.Options{Kind: puzzle.Lights, Lit: '0'}, "01", "-c2-10"},
		{puzzle.Options{Kind: puzzle.Lights, Lit: '⬜'}, "⬜\ufe0f⬛\n⬛⬛", "-c2-1000"},
		{puzzle.Options{Kind: puzzle.Lights, Lit: 'X'}, "..\n**", "neither is the lit symbol"},
	} {
		p, err := Read([]byte(c.text), c.o)
		got := fmt.Sprint(err)
		if err == nil {
			got = kinds.ID(p)
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.text, got, c.want)
		}
	}
}

func TestGivenColors(t *testing.T) {
	p, err := Read([]byte("10/01"), puzzle.Options{Kind: puzzle.Lights, Colors: 5})
	if err != nil || p.Lights.Colors != 5 || p.ColorsInferred || len(p.Notes) > 0 {
		t.Errorf("got %+v, %v", p, err)
	}
	if p, err = Read([]byte("2 2\n1 0\n0 1"), puzzle.Options{Kind: puzzle.Lights, Colors: 2}); err != nil || drawn(p) != "10/01" {
		t.Errorf("a 2 cannot be a cell in two colours, but got %s, %v", drawn(p), err)
	}
	if p, err = Read([]byte(`{"board":[[1,0]],"colors":4,"wrap":true,"pattern":"cross"}`), puzzle.Options{Kind: puzzle.Lights}); err != nil ||
		puzzleid.Lights(p.Lights) != "lights1-2x1-c4-wrap-cross-10" {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestSameGameColorsFitTheApp(t *testing.T) {
	for text, want := range map[string]string{
		"123/456":                 "123/450",
		"789/789":                 "012/012",
		"YPO/BGR":                 "543/210",
		"samegame1-2x1-87":        "10",
		"3x2c9s2:9,8,7,1,2,3":     "543/012",
		`{"board":[[8,8],[0,7]]}`: "22/01",
	} {
		if p, err := Read([]byte(text), puzzle.Options{Kind: puzzle.SameGame, Limits: puzzle.AppLimits()}); err != nil || drawn(p) != want {
			t.Errorf("%q: got %s, %v; want %s", text, drawn(p), err, want)
		}
	}
}

func block(symbol string, width, height int) string {
	return strings.Repeat(strings.Repeat(symbol, width)+"\n", height)
}

func TestLimits(t *testing.T) {
	app, command := puzzle.AppLimits(), puzzle.CommandLimits()
	for i, c := range []struct {
		o          puzzle.Options
		text, want string // want is in the error, or empty for none
	}{
		{puzzle.Options{Kind: puzzle.Lights, Limits: app}, block("1", 50, 50), ""},
		{puzzle.Options{Kind: puzzle.Lights, Limits: app}, block("1", 51, 1), "limit of 50x50"},
		{puzzle.Options{Kind: puzzle.Lights, Limits: app}, block("_", 1, 51), "limit of 50x50"},
		{puzzle.Options{Kind: puzzle.Lights, Limits: app}, "60", "limit of 2 to 6"},
		{puzzle.Options{Kind: puzzle.Lights, Limits: app}, block("1", 1, 9000), "is 50x50"},
		{puzzle.Options{Kind: puzzle.Lights, Limits: app}, strings.Repeat(" ", 1<<20) + "1", "limit of 1 MiB"},
		{puzzle.Options{Kind: puzzle.Lights, Limits: app}, "lights1-51x1-c2-" + strings.Repeat("0", 51), "limit of 50x50"},
		{puzzle.Options{Limits: app}, "lights1-51x1-c2-0", "limit of 50x50"},
		{puzzle.Options{Kind: puzzle.Lights, Limits: app}, "lights1-1x1-c7-0", "limit of 2 to 6"},
		{puzzle.Options{Limits: app, Kind: puzzle.Packing}, block("#", 20, 20), ""},
		{puzzle.Options{Limits: app, Kind: puzzle.Packing}, block("#", 21, 1), "limit of 20x20"},
		{puzzle.Options{Limits: app, Kind: puzzle.SameGame}, block("1", 30, 31), "limit of 30x30"},
		{puzzle.Options{Limits: app, Kind: puzzle.SameGame}, "0123456", "limit of 6"},
		{puzzle.Options{Kind: puzzle.Lights, Limits: command}, block("1", 2000, 6), ""},
		{puzzle.Options{Kind: puzzle.Lights, Limits: command}, block("1", 2001, 1), "limit of 2000x2000"},
		{puzzle.Options{Kind: puzzle.Lights, Limits: command}, block("1", 6, 2001), "limit of 2000x2000"},
		{puzzle.Options{Kind: puzzle.Lights, Limits: command, Wrap: true}, block("1", 5000, 2), ""},
		{puzzle.Options{Kind: puzzle.Lights, Limits: command, Wrap: true}, block("1", 101, 100), "limit of 10000 cells"},
		{puzzle.Options{Kind: puzzle.Lights, Limits: command}, block("1", 100, 100) + block("_", 100, 1), "limit of 10000 cells"},
		{puzzle.Options{Kind: puzzle.Lights, Limits: command}, "99999999999999999999x99999999999:0,0", "limit of 10000 cells"},
		{puzzle.Options{Kind: puzzle.Lights, Limits: command}, "101x100:0,0", "limit of 10000 cells"},
		{puzzle.Options{Kind: puzzle.Lights, Limits: command}, strings.Repeat("[]", 1<<20), "too many rows"},
		{puzzle.Options{Kind: puzzle.Lights, Limits: command}, "51x1c3s2:1,1", "limit of 50x50"},
		{puzzle.Options{Limits: command, Kind: puzzle.Packing}, block("#", 1, 65), "limit of 64x64"},
		{puzzle.Options{Limits: command, Kind: puzzle.SameGame}, block("1", 50, 50), ""},
	} {
		_, err := Read([]byte(c.text), c.o)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("case %d: got %v, want %q", i, err, c.want)
		}
	}
}

func BenchmarkRead2000x2000(b *testing.B) {
	listed := "[" + strings.Repeat("["+strings.Repeat("1,0,", 1000)+"],\n", 2000) + "]"
	for name, text := range map[string]string{"packed": block("10", 1000, 2000), "csv": block("1,0,", 1000, 2000), "list": listed} {
		b.Run(name, func(b *testing.B) {
			data := []byte(text)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Read(data, puzzle.Options{Kind: puzzle.Lights, Limits: puzzle.CommandLimits()}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
