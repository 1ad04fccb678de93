package scan

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"hirameki/model/boardimage"
	"hirameki/model/scan"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// size returns the board's cells. Those of the whole picture are its four corners.
func (s *Screen) size() image.Point {
	switch s.game.Stage() {
	case scan.Framing:
		return image.Pt(len(s.game.Frame.Corners), 1)
	case scan.Checking:
		return s.game.State().Size()
	case scan.Waiting, scan.Reading:
	}
	return image.Pt(1, 1)
}

// pixelsPerCell scales the whole picture, so that a corner's handle is a tenth of its longer side.
func (s *Screen) pixelsPerCell() float64 {
	size := s.game.Photo.Whole.Bounds().Size()
	return float64(max(size.X, size.Y)) / 10
}

func (s *Screen) inCells(p boardimage.Point) fyne.Position {
	return fyne.NewPos(float32(p.X/s.pixelsPerCell()), float32(p.Y/s.pixelsPerCell()))
}

func (s *Screen) geometry() grid.Geometry {
	const margin = scan.Margin
	switch size := s.size(); s.game.Stage() {
	case scan.Framing:
		whole := s.game.Photo.Whole.Bounds().Size()
		extent := s.inCells(boardimage.Point{X: float64(whole.X), Y: float64(whole.Y)})
		return grid.Geometry{Extent: fyne.NewSize(extent.X, extent.Y), Middle: func(at image.Point) fyne.Position { return s.inCells(s.game.Frame.Corners[at.X]) }}
	case scan.Checking:
		return grid.Geometry{Extent: fyne.NewSize(float32(size.X)+2*margin, float32(size.Y)+2*margin), Middle: func(at image.Point) fyne.Position {
			return fyne.NewPos(float32(at.X)+0.5+margin, float32(at.Y)+0.5+margin)
		}}
	case scan.Waiting, scan.Reading:
	}
	return grid.Geometry{}
}

func (s *Screen) paint(f *grid.Frame) {
	switch s.game.Stage() {
	case scan.Waiting, scan.Reading:
		paintInvitation(f.Canvas)
	case scan.Framing:
		s.paintFrame(f)
	case scan.Checking:
		page.If(s.game.State().IsTray(), s.paintTray, s.paintReading)(f)
	}
}

// paintFrame draws the whole picture, under a dotted lattice between the corners.
func (s *Screen) paintFrame(f *grid.Frame) {
	frame := s.game.Frame
	s.scaled.Draw(f.Image, f.Bounds(), s.game.Photo.Whole)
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

// fill returns a class's mean colour. One that the picture lacks is the opposite of the first.
func (s *Screen) fill(class int) color.NRGBA {
	if c, ok := s.game.State().Skin.Color(class); ok {
		return c
	}
	first, _ := s.game.State().Skin.Color(0)
	return theme.InkOn(first)
}

// paintReading letters each cell's colour on a disc of that colour, small enough to leave the cell in view.
func (s *Screen) paintReading(f *grid.Frame) {
	state := s.game.State()
	if s.game.OnPhoto() {
		s.scaled.Draw(f.Image, f.Bounds(), s.game.Photo.Straight)
	} else {
		s.env.Skins.Paint(f, state.Skin, func(at image.Point) int { return state.At(at).Color }, func(image.Point) {})
	}
	inset := min(max(0.42-9*f.Scale/float32(f.Cell), 0.16), 0.3)
	for at := range f.Cells() {
		cell := state.At(at)
		if cell.Color != boardimage.Empty {
			f.Tile(f.Rect(at), paint.Tile{Fill: theme.InkOn(s.fill(cell.Color)), Finish: paint.Disc, Inset: inset - 0.02})
			f.Tile(f.Rect(at), paint.Tile{Fill: s.fill(cell.Color), Finish: paint.Disc, Inset: inset, Text: letter(cell.Color)})
		} else {
			f.Tile(f.Rect(at), paint.Tile{Fill: theme.Fade(theme.Ink, 0.6), Text: "×", Ink: theme.White, Small: true})
		}
		if cell.Doubtful {
			paintDoubt(f, at)
		}
	}
}

func paintDoubt(f *grid.Frame, at image.Point) {
	f.Tile(f.Rect(at), paint.Tile{Fill: theme.Ink, Finish: paint.Ring, Inset: 0.01})
	f.Tile(f.Rect(at), paint.Tile{Fill: theme.Accent, Finish: paint.Ring, Inset: -0.04})
	corner := f.Rect(at).Min
	f.Tile(image.Rectangle{Min: corner, Max: corner.Add(image.Pt(f.Cell*4/9, f.Cell*4/9))}, paint.Tile{Fill: theme.Accent, Finish: paint.Disc, Text: "?"})
}

// paintSwatch draws a class as one of its cells, in the middle of a rectangle.
func (s *Screen) paintSwatch(c *paint.Canvas, r image.Rectangle, class int) {
	side := min(r.Dx(), r.Dy())
	corner := r.Min.Add(r.Size().Sub(image.Pt(side, side)).Div(2))
	r = image.Rectangle{Min: corner, Max: corner.Add(image.Pt(side, side))}
	if !s.env.Skins.Swatch(c, r, s.game.State().Skin, class) {
		c.Box(r, 0, s.fill(class))
	}
	c.Tile(r, paint.Tile{Text: letter(class), Ink: theme.InkOn(s.fill(class)), Inset: 0.05})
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
