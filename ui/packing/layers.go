package packing

import (
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// The room around a solid's layers and its picture, in cells.
const (
	layerGap      = 0.5
	layerCaption  = 0.75
	leastPicture  = 6.5
	widestPicture = 9
)

// layout puts a shape's cells on a grid. A flat shape lies there as it is. A
// solid's layers follow each other as rows of the grid, bottom first, and are
// drawn side by side next to a picture of the whole.
type layout struct {
	shape polyomino.Shape
	say   func(words.Message) string
	view  *viewpoint
	// taper is how much narrower each layer is drawn than the one below.
	taper int
	// origins has each layer's top left corner. The picture's is the board's.
	origins     []fyne.Position
	pictureSize fyne.Size
	extent      fyne.Size
}

// layoutOf arranges a solid so that its cells are largest in about the room that the window leaves a board.
func (s screen) layoutOf(shape polyomino.Shape) layout {
	const besideWidth, belowHeight = 460, 320
	l := layout{shape: shape, say: s.env.Nav.Say, view: s.view}
	if !l.solid() {
		return l
	}
	if shape.Grid() == polyomino.Pyramid && shape.Depth() <= min(shape.Width(), shape.Height()) &&
		!slices.ContainsFunc(shape.Cells(), func(c polyomino.Cell) bool { return c.X+c.Z >= shape.Width() || c.Y+c.Z >= shape.Height() }) {
		l.taper = 1
	}
	room := s.env.Nav.Size()
	upright := room.Width < room.Height*1.1
	room = page.If(upright, room.SubtractWidthHeight(0, belowHeight), room.SubtractWidthHeight(besideWidth, 0))
	best, largest := l, float32(0)
	for across := 1; across <= shape.Depth(); across++ {
		tried := l.arranged(across, !upright, room)
		if cell := min(room.Width/tried.extent.Width, room.Height/tried.extent.Height); best.origins == nil || cell > largest {
			best, largest = tried, cell
		}
	}
	return best
}

// arranged sets the layers in rows as wide as the first so many, and the picture beside or above them.
func (l layout) arranged(across int, beside bool, room fyne.Size) layout {
	var all fyne.Size
	var at fyne.Position
	for z := range l.shape.Depth() {
		size := l.layerSize(z)
		if z >= across && at.X+float32(size.X) > all.Width+layerGap {
			at = fyne.NewPos(0, all.Height+layerGap/2)
		}
		l.origins = append(l.origins, at.AddXY(0, layerCaption))
		all = all.Max(fyne.NewSize(at.X+float32(size.X), at.Y+layerCaption+float32(size.Y)))
		at.X += float32(size.X) + layerGap
	}
	// The picture also takes the room that the layers have no use for.
	spare := page.If(beside, all.Height*room.Width/room.Height-all.Width, all.Width*room.Height/room.Width-all.Height) - 2*layerGap
	side := min(max(spare, leastPicture), widestPicture)
	var corner fyne.Position
	if beside {
		l.pictureSize = fyne.NewSize(side+2*layerGap, max(side, all.Height))
		l.extent, corner = l.pictureSize.AddWidthHeight(all.Width, 0), fyne.NewPos(l.pictureSize.Width, (l.pictureSize.Height-all.Height)/2)
	} else {
		l.pictureSize = fyne.NewSize(max(side, all.Width), side)
		l.extent, corner = l.pictureSize.AddWidthHeight(0, all.Height), fyne.NewPos((l.pictureSize.Width-all.Width)/2, side)
	}
	for z := range l.origins {
		l.origins[z] = l.origins[z].Add(corner)
	}
	l.extent.Height += layerGap / 2 // for the mark of the front
	return l
}

func (l layout) solid() bool { return l.shape.Grid().Solid() }

func (l layout) layerSize(z int) image.Point {
	return image.Pt(l.shape.Width()-z*l.taper, l.shape.Height()-z*l.taper)
}

// cell returns the cell at a place of the grid. A place beyond a narrower layer stands for that layer's nearest cell.
func (l layout) cell(at image.Point) polyomino.Cell {
	if !l.solid() {
		return cellOf(at)
	}
	z := min(max(at.Y/l.shape.Height(), 0), l.shape.Depth()-1)
	size := l.layerSize(z)
	return polyomino.Cell{X: min(at.X, size.X-1), Y: min(at.Y%l.shape.Height(), size.Y-1), Z: z}
}

func (l layout) point(c polyomino.Cell) image.Point { return image.Pt(c.X, c.Z*l.shape.Height()+c.Y) }

func (l layout) rect(f *grid.Frame, c polyomino.Cell) image.Rectangle { return f.Rect(l.point(c)) }

// staysInLayer reports whether a drag is still over the layer where it began.
func (l layout) staysInLayer(from, to image.Point) bool {
	return !l.solid() || to.X >= 0 && l.cell(to).Z == l.cell(from).Z
}

func (l layout) stroked(stroke grid.Stroke) (cells []polyomino.Cell) {
	for _, at := range stroke.Cells {
		cells = append(cells, l.cell(at))
	}
	return cells
}

// layered completes a board that shows a shape. A drag that begins off a solid's layers turns its picture.
func (s screen) layered(b grid.Board, shape func() polyomino.Shape) grid.Board {
	if b.Size == nil {
		b.Size = func() (int, int) { return shape().Width(), shape().Height() * shape().Depth() }
	}
	b.Geometry = func() grid.Geometry {
		l := s.layoutOf(shape())
		if !l.solid() {
			return grid.Geometry{}
		}
		return grid.Geometry{Extent: l.extent, Middle: func(at image.Point) fyne.Position {
			c := l.cell(at)
			return l.origins[c.Z].AddXY(float32(c.X)+0.5, float32(c.Y)+0.5)
		}}
	}
	carry := b.Carry
	b.Carry = func(from image.Point, to fyne.Position, done bool) bool {
		if !shape().Grid().Solid() {
			return carry != nil && carry(from, to, done)
		}
		if from.X < 0 {
			s.view.drag(to, done)
		}
		return from.X < 0
	}
	if b.Drag == nil {
		b.Drag = func(_, _ image.Point, _ bool) bool { return false }
	}
	return b
}

// paintShape draws cells as a piece: in a solid, as its part of each layer.
func (l layout) paintShape(f *grid.Frame, cells []polyomino.Cell, t paint.Tile) {
	for _, part := range polyomino.Squares.Parts(cells) {
		f.Shape(points(part), func(at image.Point) image.Rectangle {
			return l.rect(f, polyomino.Cell{X: at.X, Y: at.Y, Z: part[0].Z})
		}, t)
	}
}

// paintPlates draws the slab of each of a solid's layers, with its number above and the mark of its front below.
func (l layout) paintPlates(f *grid.Frame, won bool) {
	for z := range l.origins {
		last := l.layerSize(z).Sub(image.Pt(1, 1))
		r := l.rect(f, polyomino.Cell{Z: z}).Union(l.rect(f, polyomino.Cell{X: last.X, Y: last.Y, Z: z})).Inset(-f.Cell / 12)
		middle, caption := (r.Min.X+r.Max.X)/2, strconv.Itoa(z+1)
		if z == 0 && last.X >= 2 {
			caption = l.say(words.M("pentomino.bottomLayer"))
		}
		f.Text(caption, image.Pt(middle, r.Min.Y-f.Cell*28/100), min(f.Cell*40/100, int(15*f.Scale)), f.Palette.Muted)
		f.Box(image.Rect(middle-f.Cell/3, r.Max.Y-f.Cell/4, middle+f.Cell/3, r.Max.Y+f.Cell/10), f.Cell/12, theme.Accent)
		f.Box(r, f.Cell*3/10, page.If(won, theme.Mix(f.Palette.Plate, theme.Success, 0.5*f.Time), f.Palette.Plate))
	}
}

// paintPicture draws a solid beside its layers.
func (l layout) paintPicture(f *grid.Frame, s scene) {
	s.paint(f.Canvas, image.Rectangle{Min: f.Bounds().Min, Max: f.RectAt(l.pictureSize.Width, l.pictureSize.Height).Min}, *l.view)
}

// located says where in a solid a cell is, before what is on it.
func (l layout) located(c polyomino.Cell, what words.Message) words.Message {
	return page.If(l.solid(), words.M("pentomino.cellInLayer", words.Int("Layer", c.Z+1), words.Int("Row", c.Y+1), words.Int("Column", c.X+1), words.Nested("What", what)), what)
}
