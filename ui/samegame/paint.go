package samegame

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"hirameki/model/samegame/play"
	"hirameki/model/samegame/position"
	"hirameki/model/skin"
	"hirameki/solver/samegame"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// The rules count rows from the bottom, and the grid from the top.

func moveAt(at image.Point, height int) samegame.Move {
	return samegame.Move{X: at.X, Y: height - 1 - at.Y}
}

func pointOf(m samegame.Move, height int) image.Point { return image.Pt(m.X, height-1-m.Y) }

// look is how tiles are drawn: as a picture showed them, or if it is zero, as ours.
type look struct {
	skins *grid.Skins
	skin  skin.Skin
}

// tile draws a tile of a colour, with the Inset and Text of t.
func (l look) tile(c *paint.Canvas, r image.Rectangle, color int, t paint.Tile) {
	if l.skin.Colors == "" || !l.skins.Swatch(c, r.Inset(int(t.Inset*float32(r.Dx()))), l.skin, color) {
		c.Tile(r, paint.Tile{Fill: theme.Tiles[color], Finish: paint.Glossy, Symbol: c.Symbol(color), Inset: t.Inset - 0.01, Text: t.Text})
	}
}

func (l look) rows(f *grid.Frame, rows [][]int) {
	plain := func(at image.Point) {
		if color := rows[at.Y][at.X]; color != samegame.Empty {
			look{}.tile(f.Canvas, f.Rect(at), color, paint.Tile{})
		} else {
			f.Tile(f.Rect(at), paint.Tile{Fill: theme.Fade(f.Palette.Socket, 0.3)})
		}
	}
	if l.skin.Colors != "" {
		l.skins.Paint(f, l.skin, func(at image.Point) int { return rows[at.Y][at.X] }, plain)
		return
	}
	f.Plate(f.Palette.Plate)
	for at := range f.Cells() {
		plain(at)
	}
}

// picture returns the thumbnail of a board.
func (l look) picture(rows [][]int) func(*paint.Canvas) {
	return func(c *paint.Canvas) { l.rows(grid.Fit(c, len(rows[0]), len(rows)), rows) }
}

func groupCells(b samegame.Board, group []samegame.Move) (cells []image.Point) {
	for _, m := range group {
		cells = append(cells, pointOf(m, b.Height()))
	}
	return cells
}

func signed(points int) string { return strings.Replace(fmt.Sprintf("%+d", points), "-", "−", 1) }

// group draws a group as one bright shape, with any points on the first of its tiles.
func (l look) group(f *grid.Frame, b samegame.Board, group []samegame.Move, points int) {
	cells, color := groupCells(b, group), b.At(group[0].X, group[0].Y)
	fill, ok := l.skin.Color(color)
	f.Shape(cells, f.Rect, paint.Tile{Fill: theme.Mix(page.If(ok, fill, theme.Tiles[color]), theme.White, 0.25), Inset: -0.02})
	f.Shape(cells, f.Rect, paint.Tile{Fill: theme.White, Finish: paint.Ring, Inset: -0.02})
	for i, at := range cells {
		t := paint.Tile{Symbol: f.Symbol(color), Ink: theme.Ink}
		if i == 0 && points != 0 {
			t.Text, t.Symbol, t.Small = signed(points), paint.NoSymbol, points > 99 || points < -99
		}
		f.Tile(f.Rect(at), t)
	}
}

// marked draws the solver's group, if there is one: its tiles on a dark
// tray with a white rim, which stands out among any colours.
func (l look) marked(f *grid.Frame, b samegame.Board, group []samegame.Move) {
	if len(group) == 0 {
		return
	}
	cells, color := groupCells(b, group), b.At(group[0].X, group[0].Y)
	f.Shape(cells, f.Rect, paint.Tile{Fill: theme.White, Inset: -paint.Gap})
	f.Shape(cells, f.Rect, paint.Tile{Fill: theme.Ink, Inset: 0.02})
	for _, at := range cells {
		l.tile(f.Canvas, f.Rect(at), color, paint.Tile{Inset: 0.15})
	}
}

// removal is the last move, for the animation to show.
type removal struct {
	before position.Position
	group  []samegame.Move
}

// paint draws the group shrinking, then the tiles falling, then the columns closing.
func (r removal) paint(f *grid.Frame, l look) {
	stage := func(from, to float32) float32 { return min(max((f.Time-from)/(to-from), 0), 1) }
	shrunk, fallen, closed := stage(0, 0.4), stage(0.2, 0.75), stage(0.6, 1)
	b, side := r.before.Board, r.before.Rules.Close
	height := b.Height()
	gone := make([]bool, b.Width()*height)
	for _, m := range r.group {
		gone[m.X*height+m.Y] = true
	}
	l.rows(f, slices.Repeat([][]int{slices.Repeat([]int{samegame.Empty}, b.Width())}, height))
	for _, m := range r.group {
		l.tile(f.Canvas, f.Rect(pointOf(m, height)), b.At(m.X, m.Y), paint.Tile{Inset: float32(int(shrunk*6+1)) / 6 * 0.45})
	}
	emptied := 0
	for i := range b.Width() {
		x, towards := i, -1
		if side == samegame.Right {
			x, towards = b.Width()-1-i, 1
		}
		kept := 0
		for y := 0; b.At(x, y) != samegame.Empty; y++ {
			if !gone[x*height+y] {
				left := float32(x) + float32(towards*emptied)*closed*(2-closed)
				top := float32(height-1-y) + float32(y-kept)*fallen*fallen
				l.tile(f.Canvas, f.RectAt(left, top), b.At(x, y), paint.Tile{})
				kept++
			}
		}
		if kept == 0 && side != samegame.None {
			emptied++
		}
	}
}

func sketch(id string) samegame.Board {
	p, _ := position.Parse(id) // The pictures in this file have settled.
	return p.Board
}

func paintHome(c *paint.Canvas) {
	b := sketch("samegame1-6x5-2xx0xx21x03x113032033312002311")
	f := grid.Fit(c, b.Width(), b.Height())
	look{}.rows(f, b.Rows())
	look{}.group(f, b, b.Group(samegame.Move{X: 2, Y: 1}), 0)
}

func paintCustom(c *paint.Canvas) {
	look{}.picture(sketch("samegame1-5x4-0xxxx12xxx345xx0123x").Rows())(c)
}

// sample returns the picture of a kind of board.
func sample(k play.Kind) func(*paint.Canvas) {
	b, _ := samegame.Deal(k.Width, k.Height, k.Colors, 1) // Every kind can be dealt.
	return look{}.picture(b.Rows())
}

func paintRules(c *paint.Canvas, side samegame.Side) {
	rules := samegame.Standard()
	rules.Close = side
	size := c.Image.Rect.Size()
	before, tap := sketch("samegame1-4x3-210301120132"), samegame.Move{X: 1, Y: 1}
	after, _, _ := rules.Play(before, tap)
	for i, b := range []samegame.Board{before, after} {
		r := image.Rect(0, 0, size.Y*3/2, size.Y).Add(image.Pt(size.X/2-size.Y*7/4+i*size.Y*2, 0))
		f := grid.FitIn(c, r, b.Width(), b.Height())
		look{}.rows(f, b.Rows())
		if i == 0 {
			look{}.group(f, b, b.Group(tap), 0)
		}
	}
	c.Text("›", size.Div(2), size.Y/3, c.Palette.Muted)
}
