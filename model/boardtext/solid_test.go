package boardtext_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"strings"
	"testing"

	"hirameki/model/boardtext"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

// outcome is a puzzle's id and the keys of its notes, or the key of its fault.
func outcome(data string, o puzzle.Options) string {
	o.Kind = puzzle.Packing
	p, err := boardtext.Read([]byte(data), o)
	if err != nil {
		return words.Of(err).Key()
	}
	text := puzzleid.Packing(p.Packing)
	for _, note := range p.Notes {
		text += " " + note.Key()
	}
	return text
}

func TestLayers(t *testing.T) {
	const step, pyramid = "pack1-2x2x2-cubes-pentominoes-11111100", "pack1-2x2x2-pyramid-pentominoes-11111000"
	for grid, cases := range map[polyomino.Grid]map[string]string{
		polyomino.Cubes: {
			"##\n##\n\n##\n..":                   step,
			"##/##|##/..":                        step,
			"##/##\n\n##/..":                     step,
			"##\n\n##\n\n\n##\n\n..\n":           step,
			"1,1\r\n1,1\r\n,\r\n1,1\r\n0,0\r\n":  step,
			"#|#\n#|#\n\n#|#\n.|.":               step,
			"##\n##\n\n##":                       step + " boardtext.noteLayerSize",
			"My step\n\n##\n##\n\n##\n..":        step + " boardtext.noteTitle",
			"##\n##\n\n?!\n!?":                   "boardtext.noBoard",
			"##\n##\n\n##\n#":                    "boardtext.ragged",
			"PP\n##\n\nPP\n##\n\nP#\n##":         "pack1-2x2x3-cubes-pentominoes-a4.0.0.0.2.1.f8-111111111111",
			strings.Repeat("#\n\n", 21):          "puzzle.limitLayers",
			strings.Repeat("####/####\n\n", 16):  "puzzle.limitSolid",
			`{"layers":[["##","##"],"##/.."]}`:   step,
			`{"grid":"pyramid","layers":["##"]}`: "pack1-2x1x1-cubes-pentominoes-11 boardtext.noteField",
		},
		polyomino.Pyramid: {
			"##\n##\n\n#":      pyramid,
			"# #\n# #\n\n #\n": pyramid,
			"#\n\n##\n##":      "boardtext.layerLarger",
		},
		polyomino.Squares: {
			`{"layers":[[[1,1],[1,1]],[[1,1],[0,0]]]}`:               step,
			`{"grid":"pyramid","layers":["##/##","#"]}`:              pyramid,
			`{"grid":"hexagons","layers":["##"]}`:                    "boardtext.objectField",
			`{"layers":["##",[],"##"]}`:                              "boardtext.objectField",
			`{"grid":["##"],"pieces":["##"],"flip":false}`:           "pack1-2x1-p1.2.c-11",
			`{"board":"##","pieces":["2x#"],"rotate":false}`:         "pack1-2x1-flip-norotate-p2.1.8-11",
			`{"board":"##","set":"tetrominoes","pieces":["#"]}`:      "pack1-2x1-tetrominoes-p1.1.8-11",
			`{"board":"##","pieces":"FPU"}`:                          "pentomino1-2x1-FPU-11",
			`{"board":"##","pieces":["#|#"],"loose":true}`:           "pack1-2x1x1-cubes-loose-p1.1.1.c-11",
			`{"board":"##","pieces":["#.#"]}`:                        "boardtext.objectCause",
			`{"board":"##","set":"none"}`:                            "boardtext.objectCause",
			`{"layers":["##/##","#"],"grid":"pyramid","set":"soma"}`: "puzzle.setOfCubes",
		},
	} {
		for text, want := range cases {
			if got := outcome(text, puzzle.Options{Grid: grid}); got != want {
				t.Errorf("%.60q on %v gives %s, want %s", text, grid, got, want)
			}
		}
	}
}

// burrFile has a result of 4×1×1 cells, a domino, and a single cell.
func burrFile(result, domino, parts string) string {
	return fmt.Sprintf(`<?xml version="1.0"?><puzzle version="2"><gridType type="0"/><shapes><voxel x="4" y="1" z="1" type="0">%s</voxel>`+
		`<voxel x="1" y="1" z="2" type="0">%s</voxel><voxel x="1" y="1" z="1" type="0">#</voxel></shapes><problems><problem><shapes>%s</shapes>`+
		`<result id="0"/><bitmap><pair piece="0" result="0"/></bitmap></problem></problems><comment>G`+"\xf6"+`tz</comment></puzzle>`, result, domino, parts)
}

func gzipped(text string) string {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	_, _ = w.Write([]byte(text)) // A buffer takes all.
	w.Close()
	return file.String()
}

const twoDominoes = `<shape id="1" count="2"/>`

func TestBurrToolsFiles(t *testing.T) {
	const note, plain = " boardtext.noteTakingApart", "pack1-4x1x1-cubes-p2.1.1.c-1111 boardtext.noteTakingApart"
	file := burrFile("####", "##", twoDominoes)
	for i, c := range [][2]string{
		{file, plain},
		{gzipped(file), plain},
		{burrFile("#1#1##", "#1#", twoDominoes), plain},
		{burrFile("#++#", "##", twoDominoes), plain},
		{burrFile("####", "##", `<shape id="1" min="0" max="999999999"/>`), plain},
		{burrFile("++++", "##", `<shape id="1" count="1"/>`), "pack1-4x1x1-cubes-loose-p1.1.1.c-1111" + note},
		{burrFile("_##+", "##", `<shape id="1" count="1"/>`), "pack1-2x1x1-cubes-p1.1.1.c-11" + note},
		{burrFile("####", "##", `<shape id="1" count="3"/>`), "pack1-4x1x1-cubes-loose-p3.1.1.c-1111" + note},
		{burrFile("#2###", "#1#", twoDominoes), "boardtext.burrColors"},
		{burrFile("#+++", "##", `<shape id="1" count="1"/>`), "boardtext.burrVariable"},
		{burrFile("####", "##", `<shape id="1" min="0" max="1"/><shape id="2" min="1" max="4"/>`), "boardtext.burrRanges"},
		{burrFile("####", "#+", twoDominoes), "boardtext.burrPiece"},
		{burrFile("####", "##", `<shape id="1" count="41"/>`), "puzzle.limitPieces"},
		{burrFile("####", "##", ""), "boardtext.burrUnfinished"},
		{burrFile("###", "##", twoDominoes), "boardtext.burrDamaged"},
		{burrFile("####", "##", `<shape id="7" count="1"/>`), "boardtext.burrDamaged"},
		{strings.Replace(file, `gridType type="0"`, `gridType type="2"`, 1), "boardtext.burrGrid"},
		{gzipped(file)[:60], "boardtext.burrDamaged"},
		{gzipped(strings.Repeat(" ", 2<<20)), "puzzle.limitBytes"},
	} {
		if got := outcome(c[0], puzzle.Options{}); got != c[1] {
			t.Errorf("file %d gives %s, want %s", i, got, c[1])
		}
	}
	if got := outcome(file, puzzle.Options{Problem: 2}); got != "boardtext.burrProblem" {
		t.Errorf("the second problem gives %s", got)
	}
}

// Whatever is read is a valid puzzle, which its id holds.
func FuzzSolids(f *testing.F) {
	f.Add(burrFile("#1#++", "#1#", `<shape id="1" min="1" max="2"/><shape id="2" count="2"/>`), uint8(0))
	f.Add("PP\n##\n\nPP\n##\n\nP#\n##", uint8(1))
	f.Add(`{"grid":"pyramid","layers":["aa/##",[[1]]],"pieces":["2x##",".#|#"]}`, uint8(0))
	f.Add("pack1-2x2x3-cubes-soma-p2.1.1.c-a7.0.0.0.2.1.c-111111111111", uint8(2))
	f.Fuzz(func(t *testing.T, data string, grid uint8) {
		grids := polyomino.Grids()
		p, err := boardtext.Read([]byte(data), puzzle.Options{Kind: puzzle.Packing, Grid: grids[int(grid)%len(grids)]})
		if err != nil || p.Kind != puzzle.Packing {
			return
		}
		id := puzzleid.Packing(p.Packing)
		again, err := puzzleid.ParseSaved(id, puzzle.Packing)
		if err != nil || p.Packing.Validate() != nil || puzzleid.Packing(again.Packing) != id {
			t.Errorf("%s gives %v, %v", id, err, p.Packing.Validate())
		}
	})
}
