package grid

import (
	"image"

	"golang.org/x/image/draw"

	"hirameki/model/skin"
	"hirameki/ui/paint"
)

// Skins draws boards as they looked in a picture. It remembers the last picture
// itself, which is never saved.
type Skins struct {
	photo   image.Image
	classes [][]int
	photoOf skin.Skin
	scaled  Scaler

	tilesOf string
	tiles   []image.Image
	sized   []Scaler
}

// Remember keeps the straightened board that a skin was cut from, and each of its cells' class.
func (s *Skins) Remember(from skin.Skin, photo image.Image, classes [][]int) {
	from.Order = ""
	s.photo, s.classes, s.photoOf = photo, classes, from
}

// Photo fills the board with the picture that a skin was cut from, and reports whether that is still known.
func (s *Skins) Photo(f *Frame, from skin.Skin) bool {
	from.Order = ""
	if s.photo == nil || from != s.photoOf || f.cells != image.Pt(len(s.classes[0]), len(s.classes)) {
		return false
	}
	s.scaled.Draw(f.Image, f.Bounds(), s.photo)
	return true
}

// Paint draws a board of plain rows in a skin. value returns a cell's colour,
// which is negative where it is empty. plain draws a cell whose colour the picture lacked.
func (s *Skins) Paint(f *Frame, in skin.Skin, value func(image.Point) int, plain func(image.Point)) {
	f.Plate(f.Palette.Plate)
	// Once a cell has changed, tiles replace the whole picture, whose shadows and reflections no longer fit.
	unchanged := s.Photo(f, in)
	for at := range cellsIn(image.Rectangle{Max: f.cells}) {
		unchanged = unchanged && in.Class(value(at)) == s.classes[at.Y][at.X]
	}
	if unchanged {
		return
	}
	f.Plate(f.Palette.Plate)
	for at := range f.Cells() {
		if v := value(at); v >= 0 && !s.Swatch(f.Canvas, f.Rect(at), in, v) {
			plain(at)
		}
	}
}

// Swatch draws one colour of a skin in a square, and reports whether the skin has it.
func (s *Skins) Swatch(c *paint.Canvas, r image.Rectangle, in skin.Skin, value int) bool {
	if in.Tiles != s.tilesOf {
		s.tilesOf, s.tiles = in.Tiles, in.DecodeTiles()
		s.sized = make([]Scaler, len(s.tiles))
	}
	fill, ok := in.Color(value)
	if class := in.Class(value); ok && class < len(s.tiles) {
		s.sized[class].Draw(c.Image, r, s.tiles[class])
	} else if ok {
		c.Tile(r, paint.Tile{Fill: fill, Finish: paint.Outlined, Symbol: paint.Circle + paint.Symbol(value%6)})
	}
	return ok
}

// Scaler keeps the last picture that it scaled, as a board is painted after every tap.
type Scaler struct {
	source image.Image
	scaled *image.RGBA
}

// Draw fills a rectangle with a picture.
func (s *Scaler) Draw(into *image.RGBA, r image.Rectangle, source image.Image) {
	if s.source != source || s.scaled.Rect.Size() != r.Size() {
		s.source, s.scaled = source, image.NewRGBA(image.Rectangle{Max: r.Size()})
		var kernel draw.Scaler = draw.BiLinear
		if r.Dx() > source.Bounds().Dx() {
			kernel = draw.ApproxBiLinear // It is far faster, and the same when enlarging.
		}
		kernel.Scale(s.scaled, s.scaled.Rect, source, source.Bounds(), draw.Src, nil)
	}
	draw.Draw(into, r, s.scaled, image.Point{}, draw.Src)
}
