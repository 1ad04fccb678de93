package samegame

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"hirameki/model/samegame/play"
	"hirameki/solver/samegame"
	"hirameki/ui/grid"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// The rules count rows from the bottom, and the grid from the top.

func moveAt(at image.Point, height int) samegame.Move {
	return samegame.Move{X: at.X, Y: height - 1 - at.Y}
}

func pointOf(m samegame.Move, height int) image.Point { return image.Pt(m.X, height-1-m.Y) }

func tile(c *paint.Canvas, color int) paint.Tile {
	return paint.Tile{Fill: theme.Tiles[color], Finish: paint.Glossy, Symbol: c.Symbol(color), Inset: -0.01}
}

func paintRows(f *grid.Frame, rows [][]int) {
	f.Plate(f.Palette.Plate)
	for at := range f.Cells() {
		if color := rows[at.Y][at.X]; color != samegame.Empty {
			f.Tile(f.Rect(at), tile(f.Canvas, color))
		} else {
			f.Tile(f.Rect(at), paint.Tile{Fill: theme.Fade(f.Palette.Socket, 0.3)})
		}
	}
}

func groupCells(b samegame.Board, group []samegame.Move) []image.Point {
	cells := make([]image.Point, len(group))
	for i, m := range group {
		cells[i] = pointOf(m, b.Height())
	}
	return cells
}

func signed(points int) string { return strings.Replace(fmt.Sprintf("%+d", points), "-", "−", 1) }

// paintGroup draws a group as one bright shape, with any points on the first of its tiles.
func paintGroup(f *grid.Frame, b samegame.Board, group []samegame.Move, points int) {
	cells, color := groupCells(b, group), b.At(group[0].X, group[0].Y)
	f.Shape(cells, f.Rect, paint.Tile{Fill: theme.Mix(theme.Tiles[color], theme.White, 0.25), Inset: -0.02})
	f.Shape(cells, f.Rect, paint.Tile{Fill: theme.White, Finish: paint.Ring, Inset: -0.02})
	for i, at := range cells {
		t := paint.Tile{Symbol: f.Symbol(color), Ink: theme.Ink}
		if i == 0 && points != 0 {
			t.Text, t.Symbol, t.Small = signed(points), paint.NoSymbol, points > 99 || points < -99
		}
		f.Tile(f.Rect(at), t)
	}
}

// paintMarked draws the solver's group, if there is one: its tiles on a dark
// tray with a white rim, which stands out among any colours.
func paintMarked(f *grid.Frame, b samegame.Board, group []samegame.Move) {
	if len(group) == 0 {
		return
	}
	cells, color := groupCells(b, group), b.At(group[0].X, group[0].Y)
	f.Shape(cells, f.Rect, paint.Tile{Fill: theme.White, Inset: -paint.Gap})
	f.Shape(cells, f.Rect, paint.Tile{Fill: theme.Ink, Inset: 0.02})
	for _, at := range cells {
		t := tile(f.Canvas, color)
		t.Inset = 0.14
		f.Tile(f.Rect(at), t)
	}
}

// removal is the last move, for the animation to show.
type removal struct {
	before samegame.Board
	group  []samegame.Move
	side   samegame.Side
}

// paint draws the group shrinking, then the tiles falling, then the columns closing.
func (r removal) paint(f *grid.Frame) {
	stage := func(from, to float32) float32 { return min(max((f.Time-from)/(to-from), 0), 1) }
	shrunk, fallen, closed := stage(0, 0.4), stage(0.2, 0.75), stage(0.6, 1)
	b := r.before
	height := b.Height()
	gone := make([]bool, b.Width()*height)
	for _, m := range r.group {
		gone[m.X*height+m.Y] = true
	}
	paintRows(f, slices.Repeat([][]int{slices.Repeat([]int{samegame.Empty}, b.Width())}, height))
	for _, m := range r.group {
		t := tile(f.Canvas, b.At(m.X, m.Y))
		t.Inset = float32(int(shrunk*6+1)) / 6 * 0.45
		f.Tile(f.Rect(pointOf(m, height)), t)
	}
	emptied := 0
	for i := range b.Width() {
		x, towards := i, -1
		if r.side == samegame.Right {
			x, towards = b.Width()-1-i, 1
		}
		kept := 0
		for y := 0; b.At(x, y) != samegame.Empty; y++ {
			if !gone[x*height+y] {
				left := float32(x) + float32(towards*emptied)*closed*(2-closed)
				top := float32(height-1-y) + float32(y-kept)*fallen*fallen
				f.Tile(f.RectAt(left, top), tile(f.Canvas, b.At(x, y)))
				kept++
			}
		}
		if kept == 0 {
			emptied++
		}
	}
}

// tally is the tiles of each colour that are left, and that the board began with.
type tally struct{ left, dealt [play.MaxColors]int }

func (t tally) paint(c *paint.Canvas) {
	size := c.Image.Rect.Size()
	var colors []int
	for color, n := range t.dealt {
		if n > 0 {
			colors = append(colors, color)
		}
	}
	slot := min(size.X/max(len(colors), 1), size.Y*5/2)
	for i, color := range colors {
		r := image.Rect(0, 0, size.Y*3/4, size.Y*3/4).Add(image.Pt(i*slot, size.Y/8))
		c.Tile(r, tile(c, color))
		room := slot - r.Dx()
		count := strconv.Itoa(t.left[color])
		c.Text(count, image.Pt(r.Max.X+room*45/100, size.Y/2), min(size.Y*56/100, room*14/10/max(len(count), 2)), c.Palette.Text)
	}
}

// sketch reads a picture of a board: a digit for each tile.
func sketch(lines ...string) samegame.Board {
	rows := make([][]int, len(lines))
	for y, line := range lines {
		for _, r := range line {
			rows[y] = append(rows[y], max(int(r-'0'), samegame.Empty))
		}
	}
	b, _ := samegame.NewBoard(rows) // The pictures in this file have settled.
	return b
}

func paintHome(c *paint.Canvas) {
	b := sketch("2..0..", "21.03.", "113032", "033312", "002311")
	f := grid.Fit(c, b.Width(), b.Height())
	paintRows(f, b.Rows())
	paintGroup(f, b, b.Group(samegame.Move{X: 2, Y: 1}), 0)
}

func paintRules(c *paint.Canvas, side samegame.Side) {
	rules := samegame.Standard()
	rules.Close = side
	size := c.Image.Rect.Size()
	before, tap := sketch("2103", "0112", "0132"), samegame.Move{X: 1, Y: 1}
	after, _, _ := rules.Play(before, tap)
	for i, b := range []samegame.Board{before, after} {
		r := image.Rect(0, 0, size.Y*3/2, size.Y).Add(image.Pt(size.X/2-size.Y*7/4+i*size.Y*2, 0))
		f := grid.FitIn(c, r, b.Width(), b.Height())
		paintRows(f, b.Rows())
		if i == 0 {
			paintGroup(f, b, b.Group(tap), 0)
		}
	}
	c.Text("›", size.Div(2), size.Y/3, c.Palette.Muted)
}
