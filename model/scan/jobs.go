package scan

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"hirameki/model"
	"hirameki/model/boardimage"
	"hirameki/model/skin"
	"hirameki/resources/words"
)

// Margin is how much of the picture is kept around a straightened board, in cells.
const Margin = 0.25

const scanJob model.Task[scanOrder, scan] = "picture.scan"

// Handlers returns the work behind this package's jobs.
func Handlers() model.Handlers { return model.Handlers{model.HandleTask(scanJob, scanPicture)} }

type scanOrder struct {
	File  []byte
	Hints boardimage.Hints
	// Again says that File is the Whole of an earlier scan.
	Again bool
}

// scan is a picture that has been read. Its points are in the pixels of Whole.
type scan struct {
	// Reading has no cells if no board was found.
	Reading boardimage.Reading
	// Whole is the picture at a size to show, and Straight the board alone, with
	// square cells and a Margin. Both are JPEG, which keeps a job's answer small.
	Whole, Straight []byte
	Skin            skin.Skin
}

func scanPicture(ctx context.Context, o scanOrder) (scan, error) {
	picture, err := boardimage.Decode(o.File, boardimage.AppBytes)
	if err != nil {
		return scan{}, err
	}
	var s scan
	whole := picture.Preview()
	if !o.Again {
		if s.Whole, err = encode(whole); err != nil {
			return s, err
		}
	}
	if s.Reading, err = picture.Read(ctx, o.Hints); err != nil {
		if words.Of(err).Key() == boardimage.NoBoard {
			err = nil
		}
		return s, err
	}
	scale := float64(whole.Rect.Dx()) / float64(picture.Size().X)
	for i, c := range s.Reading.Corners {
		s.Reading.Corners[i] = boardimage.Point{X: c.X * scale, Y: c.Y * scale}
	}
	straight := straighten(whole, s.Reading)
	colors := s.Reading.CellColors
	var tiles []image.Image
	for _, c := range s.Reading.Colors {
		colors = append(colors, c.RGBA)
		tiles = append(tiles, straight.SubImage(cellsIn(straight, s.Reading.Size(), image.Rectangle{c.Sample, c.Sample.Add(image.Pt(1, 1))})))
	}
	s.Skin = skin.New(colors, tiles)
	s.Straight, err = encode(straight)
	return s, err
}

// cellsIn returns where some cells lie in the straightened picture of a board of some size.
func cellsIn(straight image.Image, size image.Point, cells image.Rectangle) image.Rectangle {
	side := float64(straight.Bounds().Dx()) / (float64(size.X) + 2*Margin)
	edge := func(n int) int { return int((float64(n) + Margin) * side) }
	return image.Rect(edge(cells.Min.X), edge(cells.Min.Y), edge(cells.Max.X), edge(cells.Max.Y))
}

// Board returns Straight without its Margin, for a board of some size.
func (p *Photo) Board(size image.Point) image.Image {
	r := cellsIn(p.Straight, size, image.Rectangle{Max: size})
	board := image.NewRGBA(image.Rectangle{Max: r.Size()})
	draw.Draw(board, board.Rect, p.Straight, r.Min, draw.Src)
	return board
}

func encode(img image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := jpeg.Encode(&file, img, &jpeg.Options{Quality: 93})
	return file.Bytes(), err
}

// straighten undoes the perspective of a board, one cell at a time: within a
// cell it is as good as an affine map.
func straighten(whole *image.RGBA, r boardimage.Reading) *image.RGBA {
	size := r.Size()
	top := math.Hypot(r.Corners[1].X-r.Corners[0].X, r.Corners[1].Y-r.Corners[0].Y)
	// The side is a multiple of four, so that the margin is whole pixels.
	side := 4 * min(max(int(top/float64(4*size.X))+1, 4), 300/max(size.X, size.Y))
	margin := int(Margin * float64(side))
	out := image.NewRGBA(image.Rectangle{Max: size.Mul(side).Add(image.Pt(2*margin, 2*margin))})
	draw.Draw(out, out.Rect, image.Black, image.Point{}, draw.Src)
	for y := -1; y <= size.Y; y++ {
		for x := -1; x <= size.X; x++ {
			at := func(dx, dy float64) boardimage.Point {
				return r.ToPicture(boardimage.Point{X: float64(x) + dx, Y: float64(y) + dy})
			}
			// Invert the map from the cell's pixels to the picture, about the cell's middle.
			middle, left, right, up, down := at(0.5, 0.5), at(0, 0.5), at(1, 0.5), at(0.5, 0), at(0.5, 1)
			a, b, c, d := right.X-left.X, down.X-up.X, right.Y-left.Y, down.Y-up.Y
			k := float64(side) / (a*d - b*c)
			corner := image.Pt(x*side+margin, y*side+margin)
			m := f64.Aff3{d * k, -b * k, 0, -c * k, a * k, 0}
			m[2] = float64(corner.X+side/2) - m[0]*middle.X - m[1]*middle.Y
			m[5] = float64(corner.Y+side/2) - m[3]*middle.X - m[4]*middle.Y
			if cell, ok := out.SubImage(image.Rectangle{Min: corner, Max: corner.Add(image.Pt(side, side))}).(*image.RGBA); ok {
				draw.ApproxBiLinear.Transform(cell, m, whole, whole.Rect, draw.Src, nil)
			}
		}
	}
	return out
}
