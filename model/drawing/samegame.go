package drawing

import (
	"slices"
	"strconv"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
)

// mostStepCells bounds the cells in all the pictures of single steps. A longer
// game on a larger board gets only the picture with every tile numbered.
const mostStepCells = 60_000

// step is a move, with the board that it is played on.
type step struct {
	board  samegame.Board
	tap    samegame.Move
	group  []samegame.Move
	points int
}

// SameGame is a board, and a game on it unless moves is nil. The game ends before any illegal move.
func SameGame(b samegame.Board, v samegame.Variant, moves []samegame.Move, proven bool) Figure {
	return SameGameAnswer(puzzle.Puzzle{SameGame: b, Rules: v}, samegame.Answer{Moves: moves, Optimal: proven})
}

// SameGameAnswer is SameGame for a puzzle, whose goal and assumed rules it shows.
func SameGameAnswer(p puzzle.Puzzle, a samegame.Answer) Figure {
	b, v, moves := p.SameGame, p.Rules, a.Moves
	f := Figure{
		Name: "samegame", Rules: puzzle.SameGameRules(p),
		title: words.M("drawing.samegame", words.Text("Size", sizeText(b.Width(), b.Height()))),
		puzzle: tilePanel(words.M("drawing.puzzle"), b, func(pen pen, tile samegame.Move, x, y float64) {
			pen.text(x, y, 0.45, string("RGBOVAYPL"[b.At(tile.X, tile.Y)]), ink)
		}),
	}
	if moves == nil {
		return f
	}
	var steps []step
	score, last := 0, b
	for _, tap := range moves {
		next, points, err := v.Play(last, tap)
		if err != nil {
			break
		}
		steps, score, last = append(steps, step{last, tap, last.Group(tap), points}), score+points, next
	}
	f.summary = sameGameSummary(p, a.Optimal, words.Int("Score", score), words.Count(len(steps)), words.Int("Left", last.Left()))
	removedAt := removalOrder(b, steps)
	f.answer = []panel{tilePanel(words.M("drawing.order"), b, func(pen pen, tile samegame.Move, x, y float64) {
		if n, removed := removedAt[tile]; removed {
			pen.text(x, y, 0.5, strconv.Itoa(n), ink)
		}
	})}
	if len(steps)*b.Width()*b.Height() <= mostStepCells {
		for i, s := range steps {
			caption := words.M("drawing.step", words.Int("Step", i+1), words.Count(s.points))
			f.steps = append(f.steps, tilePanel(caption, s.board, func(pen pen, tile samegame.Move, x, y float64) {
				if slices.Contains(s.group, tile) {
					pen.square(x, y, 0.62, 0.5, ink)
				}
			}))
		}
	}
	f.text = func(lang words.Language) (lines []string) {
		for i, s := range steps {
			lines = append(lines, words.M("drawing.move", words.Int("Step", i+1),
				words.Int("Column", s.tap.X+1), words.Int("Row", s.tap.Y+1), words.Count(len(s.group)), words.Int("Points", s.points)).In(lang))
		}
		return lines
	}
	return f
}

// sameGameSummary gives a game's result in the terms of the puzzle's aim.
func sameGameSummary(p puzzle.Puzzle, proven bool, result ...words.Arg) words.Message {
	found, best := words.M("drawing.bestFound", result...), words.M("drawing.bestPossible", result...)
	if p.Rules.Relaxed {
		found, best = words.M("drawing.tapsFound", result...), words.M("drawing.tapsProven", result...)
	} else if p.SeeksFewestLeft() {
		found, best = words.M("drawing.leftFound", result...), words.M("drawing.leftProven", result...)
	}
	if proven {
		return best
	}
	return found
}

// removalOrder returns, for the tiles of the first board, the number of the step that removes each.
func removalOrder(first samegame.Board, steps []step) map[samegame.Move]int {
	// Falling and closing up never change the order of the tiles, by columns from the bottom.
	order, tiles := map[samegame.Move]int{}, tilesOf(first)
	for n, s := range steps {
		var left []samegame.Move
		for i, now := range tilesOf(s.board) {
			if slices.Contains(s.group, now) {
				order[tiles[i]] = n + 1
			} else {
				left = append(left, tiles[i])
			}
		}
		tiles = left
	}
	return order
}

func tilesOf(b samegame.Board) (tiles []samegame.Move) {
	for x := range b.Width() {
		for y := 0; y < b.Height() && b.At(x, y) != samegame.Empty; y++ {
			tiles = append(tiles, samegame.Move{X: x, Y: y})
		}
	}
	return tiles
}

// tilePanel draws a board, and has mark draw on each tile at its middle.
func tilePanel(caption words.Message, b samegame.Board, mark func(pen pen, tile samegame.Move, x, y float64)) panel {
	width, height := float64(b.Width()), float64(b.Height())
	return panel{caption, width, height, func(pen pen) {
		line := 1 / pen.cell
		pen.box(-2*line, -2*line, width+4*line, height+4*line, 0.2, faint)
		pen.box(-line, -line, width+2*line, height+2*line, 0.2, paper)
		for _, tile := range tilesOf(b) {
			x, y := float64(tile.X)+0.5, height-float64(tile.Y)-0.5
			pen.square(x, y, 0.92, 0.15, tint(b.At(tile.X, tile.Y)))
			mark(pen, tile, x, y)
		}
	}}
}
