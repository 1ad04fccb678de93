package boardtext

import (
	"strings"
	"testing"

	"hirameki/model/kinds"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
)

func TestLabelsOfASavedTable(t *testing.T) {
	const eleven = "1,0,1,1,0,0,1,0,1,1,0"
	for _, c := range []struct {
		kind              puzzle.Kind
		text, clean, said string // clean is "" for a refusal
	}{
		{puzzle.Lights, ",0,1,2\n0,1,0,1\n1,0,1,1\n2,1,1,0", "101/011/110", "noteHeader noteIndex"},
		{puzzle.Lights, ",0.0,1.0\n0.0,1.0,0.0\n1.0,0.0,1.0", "10/01", "noteHeader noteIndex"},
		{puzzle.Lights, "   0  1\n0  1  0\n1  0  1", "10/01", "noteHeader noteIndex"},
		{puzzle.Lights, `"","A","B"` + "\n" + `"1",1,0` + "\n" + `"2",0,1`, "10/01", "noteHeader noteIndex"},
		{puzzle.Lights, "Level 3\nrow;1;2;3\n1;1;0;1\n2;0;1;1", "101/011", "noteHeader noteIndex noteTitle"},
		{puzzle.Lights, "0,1,2,3,4,5,6,7,8,9,10\n" + eleven + "\n" + eleven, eleven + "/" + eleven, "noteHeader"},
		{puzzle.Lights, "A,B,C\n1,0,1\n0,1,1", "101/011", "noteHeader"},
		{puzzle.Lights, "A,1,0\nB,0,1\nC,1,1", "10/01/11", "noteIndex"},
		{puzzle.Lights, "0,1,2\n1,0,1\n0,1,1\n1,1,0", "", "columnNumbers"},
		{puzzle.Lights, "1,1,0,1\n2,0,1,1\n3,1,1,0", "", "rowNumbers"},
		{puzzle.Lights, "row,a,b\n1,1,0\n2,0,1\n3,1,1", "", "rowNumbers"},
		{puzzle.Lights, "0,1,2\n2,0,1\n0,1,1", "012/201/011", "noteFirstRow"},
		{puzzle.Lights, "0 1 2\n2 0 1\n0 1 1", "012/201/011", ""},
		{puzzle.Packing, "0,1,2,3\n1,1,1,0\n1,1,0,0", "###./##..", "noteHeader"},
		{puzzle.Packing, "1\t#\t#\n2\t#\t.\n3\t#\t#", "##/#./##", "noteIndex"},
		{puzzle.SameGame, "1,2,3\nR,G,B\nR,G,G", "RGB/RGG", "noteHeader"},
		{puzzle.SameGame, ",A,B\n1,R,G\n2,R,B", "RG/RB", "noteHeader noteIndex"},
		{puzzle.SameGame, "A,B,C,D\nR,R,G,B\nR,G,G,B", "", "columnNumbers"},
		{puzzle.SameGame, "0,1,2,3,4\n3,3,0,0,3\n2,2,0,1,1", "", "columnNumbers"},
		{puzzle.SameGame, "0,1,1\n1,0,1\n2,1,0\n3,0,0", "", "rowNumbers"},
	} {
		p, err := read(c.kind, c.text)
		if err != nil {
			p.Notes = []words.Message{words.Of(err)}
		}
		var said []string
		for _, note := range p.Notes {
			if name, ok := strings.CutPrefix(note.Key(), "boardtext."); ok {
				said = append(said, name)
			}
		}
		if got := strings.Join(said, " "); got != c.said || (err != nil) != (c.clean == "") {
			t.Errorf("%q: said %q, want %q; %v", c.text, got, c.said, err)
		} else if want, _ := read(c.kind, c.clean); err == nil && kinds.ID(p) != kinds.ID(want) {
			t.Errorf("%q is %s, want %s", c.text, kinds.ID(p), kinds.ID(want))
		}
	}
}

func TestAnUnknownKindIsAnError(t *testing.T) {
	for _, text := range []string{"10/01", `{"board":"10"}`} {
		if p, err := Read([]byte(text), puzzle.Options{}); err == nil {
			t.Errorf("%s was read as %v", text, p.Kind)
		}
	}
}
