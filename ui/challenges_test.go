package ui

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hirameki/model"
	"hirameki/model/packing/board"
	"hirameki/model/puzzleid"
	"hirameki/solver/polyomino"
)

func playChallenge(t *testing.T, toy string, level int) *player {
	p := play(t, "pentomino")
	p.window.Resize(fyne.NewSize(360, 640))
	p.pick("Challenges", toy, fmt.Sprint("Level ", level))
	return p
}

// cellsSaying returns the cells whose description holds some words.
func (p *player) cellsSaying(words string) []polyomino.Cell {
	describe := p.view.Page().Board.Describe()
	return slices.DeleteFunc(p.packing().Puzzle.Shape.Cells(), func(c polyomino.Cell) bool {
		return !strings.Contains(describe(image.Pt(c.X, c.Y)).Error(), words)
	})
}

var (
	hintedPiece = regexp.MustCompile(`(\S+) must cover|works for the (\S+)|Only the (\S+) can cover|(\S+) fits in only`)
	rivalPiece  = regexp.MustCompile(`this (\S+) (?:leaves|forces)`)
)

// followReason works out a move from what the screen says and marks, with no solver.
func (p *player) followReason() polyomino.Placement {
	p.tb.Helper()
	g, name := p.packing(), strings.Join(hintedPiece.FindStringSubmatch(p.status())[1:], "")
	var ways []polyomino.Placement
	for piece := range g.Puzzle.Pieces {
		if g.Set.Name(piece) == name {
			ways = g.Puzzle.Placements(piece)
		}
	}
	for _, marked := range p.cellsSaying("marked") {
		ways = slices.DeleteFunc(ways, func(way polyomino.Placement) bool { return !slices.Contains(way.Cells, marked) })
	}
	for first := p.status(); rivalPiece.MatchString(first); {
		tried := p.cellsSaying(", " + rivalPiece.FindStringSubmatch(p.status())[1] + " is tried")
		ways = slices.DeleteFunc(ways, func(way polyomino.Placement) bool { return slices.Equal(way.Cells, tried) })
		if p.find("Next way that fails") != nil {
			p.tap("Next way that fails")
		}
		if p.status() == first {
			break
		}
	}
	want(p, "the ways that are left by "+p.status(), len(ways), 1)
	return ways[0]
}

func TestAChallengeOfEachLevelIsSolvedByItsHintsReasons(t *testing.T) {
	for i, toy := range []string{"12 pentominoes", "Peg square", "Bead tray", "12 pentominoes", "Bead tray B"} {
		level, searched := i+1, 0
		p := playChallenge(t, toy, level)
		p.wantStatus("just one way")
		p.shot(fmt.Sprint("challenge-", level))
		p.tap("Hint", "Show hint")
		for step := 0; !p.packing().Over(); step++ {
			placed := len(p.packing().Puzzle.Placed)
			if step > 0 {
				p.tap("Hint")
			}
			p.shot(fmt.Sprint("challenge-", level, "-hint-", step))
			if strings.Contains(p.status(), "no short reason") {
				searched++
				p.tap("Place it")
			} else {
				p.layPiece(p.followReason())
			}
			want(p, "the pieces down", len(p.packing().Puzzle.Placed), placed+1)
		}
		want(p, "a step came from the search", searched > 0, level == 5)
		want(p, "the stars", p.stars(), 1)
		p.tap("Next challenge")
		p.wantText(fmt.Sprintf("Level %d, challenge 2", level))
	}
}

func TestGivenPiecesStayAndAWrongPieceGetsItsReason(t *testing.T) {
	p := playChallenge(t, "12 pentominoes", 2)
	start := p.packing()
	given := start.Fixed[0].Cells[0]
	want(p, "the cells that say given", len(p.cellsSaying("given")), 35)
	want(p, "a given piece is in the tray", p.find(start.Set.Name(start.Fixed[0].Piece)) != nil, false)
	p.tapCell(given.X, given.Y)
	p.wantStatus("stays where it is")
	p.keys(fyne.KeyName(start.Set.Letter(start.Fixed[0].Piece)))
	dragAlong(p.view.Page().Board, p.spot(given.X, given.Y), p.spot(-3, 0))()
	want(p, "the pieces down", len(p.packing().Puzzle.Placed), len(start.Fixed))

	right := p.missingPieces()[0]
	wrong := slices.DeleteFunc(start.Puzzle.Placements(right.Piece), func(way polyomino.Placement) bool { return slices.Equal(way.Cells, right.Cells) })[0]
	p.layPiece(wrong)
	p.tap("More", "Show the answer", "Show it")
	want(p, "the pieces in the answer's way", len(p.packing().Misplaced()), 1)
	p.reopen()
	p.tap("Hide answer", "Hint")
	p.wantStatus("Take back "+start.Set.Name(wrong.Piece), "The board as it stands")
	p.shot("challenge-wrong")
	p.tap("Take back")
	want(p, "the pieces down", len(p.packing().Puzzle.Placed), len(start.Fixed))
}

func TestChallengesAreCountedOnceAndLeadOn(t *testing.T) {
	p := playChallenge(t, "Peg square", 1)
	first := p.copy()
	p.layPiece(p.missingPieces()[0])
	p.pick("Challenges", "Peg square", "Level 1")
	p.wantStatus("3 pieces to place")
	p.fillBoard()
	p.undo()
	p.fillBoard()
	want(p, "the help", p.packingPlay().Help(), model.Unhelped)
	p.shot("challenge-won")
	p.tap("Level 2", "More", "Skip this challenge")
	p.reload()
	p.window.Resize(phone)
	p.wantText("Level 2, challenge 2")
	p.pick("Challenges")
	p.shot("challenge-toys")
	p.tap("Peg square")
	p.wantText("1 solved")
	p.shot("challenge-levels")
	p.tap("Level 1")
	want(p, "the solved one came again", p.copy() == first, false)
	p.tap("Back", "Records")
	p.wantText("1 solved • 3 stars")
	p.wantText("By level: 1 • 0 • 0 • 0 • 0")
	p.shot("challenge-records")
}

func TestAHintWithSeveralWaysKeepsToNineControls(t *testing.T) {
	p := playChallenge(t, "12 pentominoes", 4)
	for p.tap("Hint", "Show hint"); p.find("Next way that fails") == nil; {
		p.tap("Place it", "Hint")
	}
	p.wantControls(9, isPiece)
	p.shot("challenge-phone")
	why := p.status()
	p.tap(p.packing().Set.Name(p.missingPieces()[0].Piece))
	p.wantControls(9, isPiece)
	want(p, "the reason, with a piece in hand", p.status(), why)
}

func TestASetterSeesTheCountAndMakesItUnique(t *testing.T) {
	p := play(t, "packing-solver")
	p.window.Resize(fyne.NewSize(360, 640))
	p.paste("##########\n##########\n##########\n##########\n##########\n##########\n")
	p.tap("Rules")
	p.wantText("9356 solutions remain")
	p.shot("unique-editor")
	p.tap("Shape", "3×20")
	p.wantStatus("8 solutions remain")
	p.shot("unique-shape")
	p.tap("Done", "Rules", "Make it unique")
	p.wantStatus("1 piece was added", "No fewer will do")
	p.shot("unique-made")
	counts, err := polyomino.Count(t.Context(), p.packing().Puzzle, polyomino.Options{})
	want(p, "the solutions", fmt.Sprint(counts.Total, err), "1 <nil>")
	p.tap("More", "Make it unique")
	p.wantStatus("already has just one")
	p.undo()
	p.settle()
	p.wantStatus("8 solutions remain")
}

func TestAPastedChallengeKeepsItsGivenPieces(t *testing.T) {
	p := playChallenge(t, "12 pentominoes", 2)
	id := p.copy()
	p.pick("Ladders", "Ladder 1")
	p.layPiece(p.missingPieces()[0])
	p.paste(id)
	want(p, "the pieces that stay", len(p.packing().Fixed), 7)
	p.layPiece(p.missingPieces()[0])
	p.reload()
	p.paste(id)
	want(p, "the pieces that stay and are down", fmt.Sprint(len(p.packing().Fixed), len(p.packing().Puzzle.Placed)), "7 8")

	open := p.packing().Puzzle
	open.Placed = open.Placed[:1]
	p.paste(puzzleid.Packing(open))
	want(p, "the pieces that stay and are down, with many solutions", fmt.Sprint(len(p.packing().Fixed), len(p.packing().Puzzle.Placed)), "0 1")
}

func TestTheVeryFirstBoardsHintsHaveReasonsAndNeedNoTurning(t *testing.T) {
	p := play(t, "pentomino")
	p.window.Resize(fyne.NewSize(360, 640))
	p.tap("Hint", "Show hint")
	p.wantStatus("Only one place works for the V", "Symmetric places count as one.", "The other 2 ways fail")
	for step := range 3 {
		if step > 0 {
			p.tap("Hint")
		}
		want(p, "the search gave "+p.status(), strings.Contains(p.status(), "no short reason"), false)
		p.tap("Place it")
		laid := p.packing().Puzzle.Placed[step]
		want(p, "the piece as in the tray", fmt.Sprint(board.Hold(laid.Piece, laid.Cells).Cells), fmt.Sprint(p.packingPlay().Pick(laid.Piece).Cells))
	}
}
