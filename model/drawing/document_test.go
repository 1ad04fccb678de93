package drawing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/solver/polyomino"
)

func said(s Scene) (texts []string) {
	for _, l := range s.Labels {
		texts = append(texts, l.Text)
	}
	return texts
}

func lightsSet(t *testing.T, r lights.Rules, count int) (figures []Figure) {
	t.Helper()
	solver := must(lights.NewSolver(t.Context(), r))
	for i := range count {
		b, a, err := solver.Generate(t.Context(), 2+i%3, uint64(i))
		if err != nil {
			t.Fatal(err)
		}
		figures = append(figures, LightsAnswer(b, a))
	}
	return figures
}

func TestAWorksheetIsGreyAndStaysOnItsPages(t *testing.T) {
	pentominoes := must(polyomino.SetNamed("pentominoes"))
	for name, figures := range map[string][]Figure{
		"small":  lightsSet(t, lights.Rules{Width: 5, Height: 5, Colors: 4}, 50),
		"merlin": lightsSet(t, lights.Rules{Width: 3, Height: 3, Colors: 2, Pattern: lights.Merlin}, 2),
		"tall":   lightsSet(t, lights.Rules{Width: 3, Height: 60, Colors: 2}, 4),
		"wide":   lightsSet(t, lights.Rules{Width: 60, Height: 3, Colors: 2}, 2),
		"pieces": {Packing(pentominoes.Puzzle(must(polyomino.Rectangle(20, 3))), nil), Packing(pentominoes.Puzzle(must(polyomino.Rectangle(6, 10))), nil)},
	} {
		for paper, lang := range map[Paper]words.Language{A4: words.Japanese, Letter: words.English} {
			numbered := 0
			for _, page := range must(Worksheet(figures, PuzzleOnly, paper, lang)).Pages {
				margin := page.Width * marginShare * 0.9
				for _, b := range page.Boxes {
					if b.Fill.R != b.Fill.G || b.Fill.G != b.Fill.B || min(b.X, b.Y, page.Width-b.X-b.Width, page.Height-b.Y-b.Height) < margin {
						t.Fatalf("%s on %s: %+v on a page of %vx%v", name, paper, b, page.Width, page.Height)
					}
				}
				for _, text := range said(page) {
					if strings.HasPrefix(text, strconv.Itoa(numbered+1)+".") {
						numbered++
					}
				}
				if text := strings.ReplaceAll(strings.Join(said(page), ""), " ", ""); !strings.Contains(text, strings.ReplaceAll(figures[0].Rules.In(lang), " ", "")) {
					t.Errorf("%s on %s: a page lacks the rules", name, paper)
				}
			}
			if numbered != len(figures) {
				t.Errorf("%s on %s: %d puzzles of %d", name, paper, numbered, len(figures))
			}
		}
	}
}

func TestTwelvePuzzlesAreAPageAndTheirAnswersAnother(t *testing.T) {
	figures := lightsSet(t, lights.Rules{Width: 5, Height: 5, Colors: 2}, 12)
	for _, paper := range []Paper{A4, Letter} {
		if pages := must(Worksheet(figures, Both, paper, words.English)).Pages; len(pages) != 2 || said(pages[1])[0] != "Answers" {
			t.Errorf("%s has %d pages", paper, len(pages))
		}
	}
}

func TestAPuzzleAloneShowsItsWiringOrItsPieces(t *testing.T) {
	dials := lights.Board{Rules: lights.Rules{Width: 2, Height: 1, Colors: 4, Steps: [][]int{{1, -1}, {0, 2}}}, Cells: []uint8{3, 1}}
	own := lights.NewBoard(lights.Rules{Width: 2, Height: 1, Colors: 2, Custom: map[int][]int{1: {0}}})
	shape := polyomino.Puzzle{
		Shape: must(polyomino.Rectangle(3, 1)), Pieces: []polyomino.Piece{must(polyomino.ParsePiece("#")), must(polyomino.ParsePiece("##"))},
		Placed: []polyomino.Placement{{Cells: []polyomino.Cell{{}}}},
	}
	for want, f := range map[string]Figure{
		"Switch A|+1|-1|Switch B|+2":                                Lights(dials, nil, false),
		"Any other cell|+1|+1|+1|Row 1, column 2|+1":                Lights(own, nil, false),
		fmt.Sprintf("Pieces to place|%c|%[1]c", shape.Letters()[1]): Packing(shape, nil),
	} {
		if got := strings.Join(said(f.scene(PuzzleOnly, words.English)), "|"); !strings.HasSuffix(got, want) {
			t.Errorf("it says %s, want it to end in %s", got, want)
		}
	}
}

func TestASequenceIsPrintedInOrder(t *testing.T) {
	b := lights.NewBoard(lights.Rules{Width: 2, Height: 1, Colors: 4, Stops: true, Reversible: true})
	f := LightsAnswer(b, lights.Answer{Solvable: true, Sequence: []lights.Move{{Button: 1}, {Button: 1}, {Backward: true}, {Button: 1}}})
	if got := said(f.scene(AnswerOnly, words.English)); !slices.Contains(got, "B ×2,  A back ×1,  B ×1") {
		t.Errorf("it says %q", got)
	}
	if got := f.Text(words.English); !strings.HasSuffix(got, "Row 1, column 2 ×2\nRow 1, column 1 back ×1\nRow 1, column 2 ×1\n") {
		t.Errorf("its text is %q", got)
	}
}
