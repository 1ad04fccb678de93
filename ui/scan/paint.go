package scan

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"golang.org/x/image/draw"

	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
	"hirameki/model/scan"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// view is what the board shows.
type view uint8

const (
	noView      view = iota
	wholeView        // the whole picture, whose four cells are the corners
	readingView      // the straightened board under what was read
	answerView
)

func (s *screen) view() view {
	switch s.game.Stage() {
	case scan.Framing:
		return wholeView
	case scan.Reviewing, scan.Ruling, scan.Solving:
		return readingView
	case scan.Following:
		return answerView
	case scan.Waiting, scan.Scanning:
	}
	return noView
}

func (s *screen) size() image.Point {
	switch s.view() {
	case wholeView:
		return image.Pt(len(s.game.Frame.Corners), 1)
	case readingView:
		return s.game.Photo.Size()
	case answerView:
		return s.game.State().Size()
	case noView:
	}
	return image.Pt(1, 1)
}

// pixelsPerCell scales the whole picture, so that a corner's handle is a tenth of its longer side.
func (s *screen) pixelsPerCell() float64 {
	size := s.game.Photo.Whole.Bounds().Size()
	return float64(max(size.X, size.Y)) / 10
}

func (s *screen) inCells(p boardimage.Point) fyne.Position {
	return fyne.NewPos(float32(p.X/s.pixelsPerCell()), float32(p.Y/s.pixelsPerCell()))
}

func (s *screen) geometry() grid.Geometry {
	const margin = scan.Margin
	switch size := s.size(); s.view() {
	case wholeView:
		whole := s.game.Photo.Whole.Bounds().Size()
		extent := s.inCells(boardimage.Point{X: float64(whole.X), Y: float64(whole.Y)})
		return grid.Geometry{Extent: fyne.NewSize(extent.X, extent.Y), Middle: func(at image.Point) fyne.Position { return s.inCells(s.game.Frame.Corners[at.X]) }}
	case readingView, answerView:
		return grid.Geometry{Extent: fyne.NewSize(float32(size.X)+2*margin, float32(size.Y)+2*margin), Middle: func(at image.Point) fyne.Position {
			return fyne.NewPos(float32(at.X)+0.5+margin, float32(at.Y)+0.5+margin)
		}}
	case noView:
	}
	return grid.Geometry{}
}

func (s *screen) paint(f *grid.Frame) {
	switch s.view() {
	case noView:
		paintInvitation(f.Canvas)
	case wholeView:
		s.paintFrame(f)
	case readingView:
		s.paintReading(f)
	case answerView:
		s.paintAnswer(f)
	}
}

// scaler keeps the last picture that was scaled, as a board is painted after every tap.
type scaler struct {
	source image.Image
	scaled *image.RGBA
}

// draw fills a frame's board with a picture, and returns that at the size drawn.
func (s *scaler) draw(f *grid.Frame, source image.Image) *image.RGBA {
	r := f.Bounds()
	if s.source != source || s.scaled.Rect.Size() != r.Size() {
		s.source, s.scaled = source, image.NewRGBA(image.Rectangle{Max: r.Size()})
		var kernel draw.Scaler = draw.BiLinear
		if r.Dx() > source.Bounds().Dx() {
			kernel = draw.ApproxBiLinear // It is far faster, and the same when enlarging.
		}
		kernel.Scale(s.scaled, s.scaled.Rect, source, source.Bounds(), draw.Src, nil)
	}
	draw.Draw(f.Image, r, s.scaled, image.Point{}, draw.Src)
	return s.scaled
}

// paintFrame draws the whole picture, under a dotted lattice between the corners.
func (s *screen) paintFrame(f *grid.Frame) {
	frame := s.game.Frame
	s.scaled.draw(f, s.game.Photo.Whole)
	// A reading of the right size gives the perspective.
	lattice := boardimage.Reading{Corners: frame.Corners, Cells: slices.Repeat([][]boardimage.Cell{make([]boardimage.Cell, frame.Size.X)}, frame.Size.Y)}
	dot := func(x, y float64) {
		p, side := s.inCells(lattice.ToPicture(boardimage.Point{X: x, Y: y})), int(5*f.Scale)
		at := f.RectAt(p.X, p.Y).Min
		f.Box(image.Rectangle{Min: at, Max: at}.Inset(-side/2-1), side, theme.Ink)
		f.Box(image.Rectangle{Min: at, Max: at}.Inset(-side/2), side, theme.Accent)
	}
	step := 1 / float64(max(40/max(frame.Size.X, frame.Size.Y), 1))
	for x := 0.0; x < float64(frame.Size.X)+step/2; x += step {
		for y := range frame.Size.Y + 1 {
			dot(x, float64(y))
		}
	}
	for y := 0.0; y < float64(frame.Size.Y)+step/2; y += step {
		for x := range frame.Size.X + 1 {
			dot(float64(x), y)
		}
	}
	for at := range f.Cells() {
		f.Tile(f.Rect(at), paint.Tile{Fill: theme.Fade(page.If(at.X == s.corner, theme.Accent, theme.White), 0.45), Finish: paint.Disc, Inset: 0.1})
		f.Tile(f.Rect(at), paint.Tile{Symbol: paint.Hoop, Ink: theme.Ink, Inset: -0.3})
	}
}

func opaque(c color.RGBA) color.NRGBA { return color.NRGBA{R: c.R, G: c.G, B: c.B, A: 0xFF} }

// paintReading numbers each cell's colour on a disc of that colour, small enough to leave the cell in view.
func (s *screen) paintReading(f *grid.Frame) {
	photo := s.game.Photo
	s.scaled.draw(f, photo.Straight)
	inset := min(max(0.42-9*f.Scale/float32(f.Cell), 0.16), 0.3)
	for at := range f.Cells() {
		cell := photo.Cells[at.Y][at.X]
		if cell.Color != boardimage.Empty {
			fill := opaque(photo.ColorOf(cell.Color))
			f.Tile(f.Rect(at), paint.Tile{Fill: theme.InkOn(fill), Finish: paint.Disc, Inset: inset - 0.02})
			f.Tile(f.Rect(at), paint.Tile{Fill: fill, Finish: paint.Disc, Inset: inset, Text: strconv.Itoa(cell.Color + 1)})
		}
		remedy := s.game.Remedy
		if remedy != nil && remedy.Slip != nil && at == s.game.SlipCell() || remedy == nil && cell.Doubtful {
			f.Tile(f.Rect(at), paint.Tile{Fill: theme.Ink, Finish: paint.Ring, Inset: 0.01})
			f.Tile(f.Rect(at), paint.Tile{Fill: theme.Accent, Finish: paint.Ring, Inset: -0.04})
			corner := f.Rect(at).Min
			f.Tile(image.Rectangle{Min: corner, Max: corner.Add(image.Pt(f.Cell*4/9, f.Cell*4/9))}, paint.Tile{Fill: theme.Accent, Finish: paint.Disc, Text: "?"})
		}
	}
}

// timesToTap returns how often the answer wants a cell tapped now. next is state.Next().
func timesToTap(state scan.State, next []image.Point, at image.Point) int {
	if state.Kind == puzzle.SameGame {
		return page.If(slices.Contains(next, at), 1, 0)
	} else if state.Over() {
		return 0
	}
	return int(state.Counts[at.Y*state.Size().X+at.X])
}

func (s *screen) paintAnswer(f *grid.Frame) {
	state := s.game.State()
	flat := func(at image.Point, value int) {
		if value != boardimage.Empty {
			f.Tile(f.Rect(at), paint.Tile{Fill: opaque(state.Colors[value]), Finish: paint.Outlined, Symbol: f.Symbol(value)})
		}
	}
	if s.game.OnPhoto() {
		s.paintOnPhoto(f, state.Rows(), flat)
	} else {
		f.Plate(f.Palette.Plate)
		rows := state.Rows()
		for at := range f.Cells() {
			flat(at, rows[at.Y][at.X])
		}
	}
	if state.Kind == puzzle.SameGame {
		group := state.Next()
		f.Shape(group, f.Rect, paint.Tile{Fill: theme.White, Finish: paint.Cursor, Inset: -0.05})
		for _, at := range group {
			f.Tile(f.Rect(at), paint.Tile{Fill: theme.Ink, Finish: paint.Disc, Inset: 0.22})
			f.Tile(f.Rect(at), paint.Tile{Fill: theme.White, Finish: paint.Disc, Inset: 0.28})
		}
		return
	}
	for at := range f.Cells() {
		if times := timesToTap(state, nil, at); times > 0 {
			f.Tile(f.Rect(at), paint.Tile{Fill: theme.Ink, Finish: paint.Disc, Inset: 0.13})
			f.Tile(f.Rect(at), paint.Tile{Fill: theme.Accent, Finish: paint.Disc, Inset: 0.16})
			f.Tile(f.Rect(at), paint.Tile{Text: "×" + strconv.Itoa(times), Ink: theme.Ink, Small: true, Inset: -0.04})
		}
	}
}

// paintOnPhoto draws the picture, and once a move is made, each cell as a
// typical one of its colour, cut from elsewhere. flat draws one that the picture lacks.
func (s *screen) paintOnPhoto(f *grid.Frame, rows [][]int, flat func(at image.Point, value int)) {
	photo := s.game.Photo
	picture := s.scaled.draw(f, photo.Straight)
	for at := range f.Cells() {
		class := photo.Class(rows[at.Y][at.X])
		if class == photo.Cells[at.Y][at.X].Color && !s.game.CanRestart() {
			continue
		}
		if sample, ok := photo.Sample(class); ok {
			draw.Draw(f.Image, f.Rect(at), picture, f.Rect(sample).Min.Sub(f.Bounds().Min), draw.Src)
		} else {
			f.Box(f.Rect(at), 0, f.Palette.Socket)
			flat(at, rows[at.Y][at.X])
		}
	}
}

// paintSwatch draws a class as one of its cells, in the middle of a rectangle.
func (s *screen) paintSwatch(c *paint.Canvas, r image.Rectangle, class int) {
	photo, side := s.game.Photo, min(r.Dx(), r.Dy())
	corner := r.Min.Add(r.Size().Sub(image.Pt(side, side)).Div(2))
	r = image.Rectangle{Min: corner, Max: corner.Add(image.Pt(side, side))}
	if sample, ok := photo.Sample(class); ok {
		draw.BiLinear.Scale(c.Image, r, photo.Straight, photo.StraightCell(sample), draw.Src, nil)
	} else {
		c.Box(r, 0, opaque(photo.ColorOf(class)))
	}
	c.Tile(r, paint.Tile{Text: strconv.Itoa(class + 1), Ink: theme.InkOn(opaque(photo.ColorOf(class))), Inset: 0.05})
}

// paintOrder draws the colours as presses step through them, ending on the goal.
func (s *screen) paintOrder(c *paint.Canvas) {
	order, r := s.game.Photo.Order, c.Image.Rect
	step := min(r.Dx()/len(order), r.Dy()*3/2)
	for i := range order {
		x := (r.Dx()-step*len(order))/2 + i*step
		s.paintSwatch(c, image.Rect(x+step/6, 0, x+step*5/6, r.Dy()), order[(i+1)%len(order)])
		if i > 0 {
			c.Text("›", image.Pt(x, r.Dy()/2), r.Dy()*2/3, c.Palette.Muted)
		}
	}
}

// paintInvitation draws a small board between the corners of a viewfinder.
func paintInvitation(c *paint.Canvas) {
	side := min(c.Image.Rect.Dx(), c.Image.Rect.Dy(), int(260*c.Scale))
	corner := c.Image.Rect.Size().Sub(image.Pt(side, side)).Div(2)
	r := image.Rectangle{Min: corner, Max: corner.Add(image.Pt(side, side))}
	thick, long := max(side/28, 2), side/4
	for _, from := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		for _, bar := range []image.Point{{long, thick}, {thick, long}} {
			at := r.Min.Add(image.Pt(from.X*(side-bar.X), from.Y*(side-bar.Y)))
			c.Box(image.Rectangle{Min: at, Max: at.Add(bar)}, thick, theme.Accent)
		}
	}
	f := grid.FitIn(c, r.Inset(side/8), 3, 3)
	for at := range f.Cells() {
		f.Tile(f.Rect(at), paint.Tile{Fill: theme.Tiles[(at.X+at.Y*at.Y+at.X/2*at.Y)%4], Finish: paint.Glossy})
	}
}
