package fakegame

import (
	"image"
	"slices"

	"hirameki/model/puzzle"
)

// board is a position of either game.
type board struct {
	game     puzzle.Kind
	size     image.Point
	colors   int
	columns  [][]int       // each from the bottom up
	selected []image.Point // as a column and a height
	hinted   []image.Point // likewise
}

func deal(r random, trial Trial) board {
	b := board{game: pick(r, puzzle.Lights, puzzle.SameGame)}
	switch trial {
	case Late, Selected, Ragged, Gaps, SmallPile:
		b.game = puzzle.SameGame
	case Glow, Hinted:
		b.game = puzzle.Lights
	}
	if b.game == puzzle.Lights {
		side := pick(r, 3, 4, 5, 5, 5, 5, 5, 6, 7, 9)
		b.size, b.colors = image.Pt(side, side), pick(r, 2, 2, 2, 2, 2, 3, 4)
		if r.chance(.15) {
			b.size.X += r.between(1, 3)
		}
		if side < 5 {
			b.colors = 2
		}
	} else {
		b.size, b.colors = image.Pt(r.between(8, 20), r.between(7, 15)), r.between(3, 6)
	}
	b.adapt(r, trial)
	lit, only := r.within(.2, .7), r.IntN(b.colors)
	for range b.size.X {
		column := make([]int, b.size.Y)
		for y := range column {
			switch {
			case trial == OneColor:
				column[y] = only
			case b.colors > 2:
				column[y] = r.IntN(b.colors)
			case r.chance(lit):
				column[y] = 1
			}
		}
		b.columns = append(b.columns, column)
	}
	switch {
	case trial == Hinted:
		b.scramble(r)
		return b
	case trial == Ragged || trial == Gaps:
		b.erode(r, trial == Gaps)
		return b
	case b.game == puzzle.Lights || trial == SmallPile || trial == TwoBoards:
		return b
	}
	share := pick(r, 1, r.within(.4, 1))
	if trial == Late {
		share = r.within(.05, .25)
	}
	for b.tiles() > max(8, int(share*float64(b.size.X*b.size.Y))) {
		b.remove(b.group(r, trial != OneColor))
	}
	if trial == Selected {
		b.selected = b.group(r, true)
	}
	return b
}

// adapt gives a board the size and colours that a trial needs.
func (b *board) adapt(r random, trial Trial) {
	switch {
	case trial == Glow || trial == Hinted:
		b.colors = 2
	case trial == SmallPile && r.chance(.4):
		b.colors = 2
	case trial == SmallPile:
		b.size.X, b.colors = r.between(5, 8), r.between(3, 5)
		b.size.Y = b.size.X + pick(r, 0, 0, 1, 2)
	case trial == Gaps:
		b.size = image.Pt(r.between(7, 10), r.between(7, 10))
	case trial == TwoBoards && b.game == puzzle.SameGame:
		b.size = image.Pt(r.between(6, 9), r.between(6, 9))
	}
}

// scramble presses some lights of a dark board, and hints at all of them or at a few.
func (b *board) scramble(r random) {
	for x := range b.columns {
		clear(b.columns[x])
	}
	for _, i := range r.Perm(b.size.X * b.size.Y)[:b.size.X*b.size.Y*r.between(25, 50)/100] {
		press := image.Pt(i%b.size.X, i/b.size.X)
		b.hinted = append(b.hinted, press)
		for _, step := range []image.Point{{}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			if p := press.Add(step); b.at(p) != Empty {
				b.columns[p.X][p.Y] ^= 1
			}
		}
	}
	if r.chance(.35) {
		b.hinted = b.hinted[:min(len(b.hinted), r.between(1, 4))]
	}
}

// erode cuts most columns low, and leaves a few as towers. With gaps, some inner ones go.
func (b *board) erode(r random, gaps bool) {
	low := r.between(2, b.size.Y/2)
	for x, column := range b.columns {
		b.columns[x] = column[:pick(r, r.between(1, low), r.between(1, low), r.between(1, low), r.between(1, b.size.Y))]
	}
	for i := r.between(1, 3); gaps && i > 0; i-- {
		b.columns[r.between(1, b.size.X-2)] = nil
	}
}

// shuffled returns a full board with the same cells in other places.
func (b board) shuffled(r random) board {
	all := slices.Concat(b.columns...)
	r.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	b.columns = slices.Collect(slices.Chunk(all, b.size.Y))
	return b
}

func (b *board) tiles() int { return len(slices.Concat(b.columns...)) }

// at returns the colour in a column at a height.
func (b *board) at(p image.Point) int {
	if p.X < 0 || p.X >= len(b.columns) || p.Y < 0 || p.Y >= len(b.columns[p.X]) {
		return Empty
	}
	return b.columns[p.X][p.Y]
}

// group returns a random group if one is wanted and soon found, or else one tile.
func (b *board) group(r random, wanted bool) (group []image.Point) {
	for range 30 {
		x := r.IntN(len(b.columns))
		group = []image.Point{{x, r.IntN(len(b.columns[x]))}}
		for i := 0; wanted && i < len(group); i++ {
			for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				if p := group[i].Add(step); b.at(p) == b.at(group[0]) && !slices.Contains(group, p) {
					group = append(group, p)
				}
			}
		}
		if len(group) > 1 {
			break
		}
	}
	return group
}

func (b *board) remove(group []image.Point) {
	for _, p := range group {
		b.columns[p.X][p.Y] = Empty
	}
	for x := range b.columns {
		b.columns[x] = slices.DeleteFunc(b.columns[x], func(c int) bool { return c == Empty })
	}
	b.columns = slices.DeleteFunc(b.columns, func(column []int) bool { return len(column) == 0 })
}

// cropped returns the rows that have tiles, and where they are on the whole board.
func (b *board) cropped() ([][]int, image.Rectangle) {
	height := len(slices.MaxFunc(b.columns, func(a, b []int) int { return len(a) - len(b) }))
	rows := make([][]int, height)
	for y := range rows {
		for x := range b.columns {
			rows[y] = append(rows[y], b.at(image.Pt(x, height-1-y)))
		}
	}
	return rows, image.Rect(0, b.size.Y-height, len(b.columns), b.size.Y)
}
