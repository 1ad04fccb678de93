package position

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/solver/samegame"
)

// labelled is a board as columns of tiles that know where they began, with rules of its own to check hints by.
type labelled [][]tile

type tile struct {
	origin samegame.Move
	color  int
}

func label(b samegame.Board) labelled {
	l := make(labelled, b.Width())
	for x := range l {
		for y := 0; b.At(x, y) >= 0; y++ {
			l[x] = append(l[x], tile{samegame.Move{X: x, Y: y}, b.At(x, y)})
		}
	}
	return l
}

func (l labelled) fill(x, y, color int, group map[samegame.Move]bool) map[samegame.Move]bool {
	if x >= 0 && x < len(l) && y >= 0 && y < len(l[x]) && l[x][y].color == color && !group[l[x][y].origin] {
		group[l[x][y].origin] = true
		for _, d := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			l.fill(x+d[0], y+d[1], color, group)
		}
	}
	return group
}

// groups returns the group of each tile, by its origin.
func (l labelled) groups() map[samegame.Move]map[samegame.Move]bool {
	all := map[samegame.Move]map[samegame.Move]bool{}
	for x, column := range l {
		for y, t := range column {
			all[t.origin] = l.fill(x, y, t.color, map[samegame.Move]bool{})
		}
	}
	return all
}

func (l labelled) tap(m samegame.Move, side samegame.Side) (next labelled, gone map[samegame.Move]bool) {
	gone = l.fill(m.X, m.Y, l[m.X][m.Y].color, map[samegame.Move]bool{})
	for _, column := range l {
		if column = slices.DeleteFunc(slices.Clone(column), func(t tile) bool { return gone[t.origin] }); len(column) > 0 || side == samegame.None {
			next = append(next, column)
		}
	}
	if side == samegame.Right {
		next = append(make(labelled, len(l)-len(next)), next...)
	}
	return next, gone
}

func isExactly(group map[samegame.Move]bool, tiles []samegame.Move) bool {
	return len(group) == len(tiles) && !slices.ContainsFunc(tiles, func(m samegame.Move) bool { return !group[m] })
}

func holds(h Hint, p Position, game []samegame.Move) bool {
	start := label(p.Board)
	after, taken := start.tap(game[0], p.Rules.Close)
	before, left := start.groups(), slices.Concat(after...)
	if !isExactly(taken, h.Group) || slices.ContainsFunc(h.Tiles, func(m samegame.Move) bool { return p.Board.At(m.X, m.Y) != h.Color }) {
		return false
	}
	switch h.Reason {
	case Clears:
		return len(left) == 0
	case OnlyMove:
		return !slices.ContainsFunc(left, func(t tile) bool { return p.Rules.CanRemove(len(before[t.origin])) })
	case WholeColor:
		return h.Color == p.Board.At(game[0].X, game[0].Y) && !slices.ContainsFunc(left, func(t tile) bool { return t.color == h.Color })
	case Joins:
		return len(before[h.Tiles[0]]) < len(h.Tiles) && isExactly(after.groups()[h.Tiles[0]], h.Tiles)
	case SavesColor:
		return h.Color != p.Board.At(game[0].X, game[0].Y) && slices.ContainsFunc(game[1:], func(m samegame.Move) bool {
			after, taken = after.tap(m, p.Rules.Close)
			return isExactly(taken, h.Tiles)
		})
	default:
		return h.Tiles == nil
	}
}

func TestEveryReasonIsTrueOfItsBoard(t *testing.T) {
	var given [FromSearch + 1]int
	property.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom(samegame.Presets()).Draw(t, "game").Variant
		rules.MinGroup = rapid.IntRange(2, 3).Draw(t, "group")
		b, err := samegame.Deal(rapid.IntRange(2, 8).Draw(t, "width"), rapid.IntRange(2, 8).Draw(t, "height"), rapid.IntRange(2, 5).Draw(t, "colors"), rapid.Uint64().Draw(t, "seed"))
		if err != nil {
			t.Fatal(err)
		}
		game, err := samegame.Solve(t.Context(), b, samegame.Options{Variant: rules, Threads: 1, Work: 2 * time.Millisecond})
		for p := (Position{Rules: rules, Board: b}); err == nil && len(game.Moves) > 0; game.Moves = game.Moves[1:] {
			h := p.Explain(game)
			if given[h.Reason]++; !holds(h, p, game.Moves) {
				t.Fatalf("%+v is not true of %s", h, p.ID())
			}
			p, err = TapOn(game.Moves[0]).Apply(p)
		}
		if err != nil {
			t.Fatal(err)
		}
	})
	if t.Logf("the reasons were given %v times", given); slices.Min(given[:]) == 0 {
		t.Error("a reason was never given")
	}
}

func BenchmarkExplain(b *testing.B) {
	board, _ := samegame.Deal(MaxSide, MaxSide, 3, 1)
	game, err := samegame.Solve(b.Context(), board, samegame.Options{Threads: 1, Work: HintTime})
	for err == nil && b.Loop() {
		Position{Rules: samegame.Standard(), Board: board}.Explain(game)
	}
}
