package grid

import (
	"image"
	"math"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/raster"
)

// The side of a cell once it is cut out of the picture, in colours and in edges.
const (
	Samples     = 16
	edgeSamples = 8
)

// The widest that the pixels of a cut's source may be, in its own.
const colorBlur, edgeBlur, fineEdgeBlur = 1.3, .9, 1.1

// Scene is a picture made ready for searching.
type Scene struct{ Colors, edges raster.Pyramid }

// NewScene finds the edges of a picture.
func NewScene(colors raster.Pyramid) Scene {
	edges := raster.NewPyramid(colors[0].Edges())
	for level := 1; level < len(edges); level++ {
		edges[level] = edges[level].Softened() // or a thin line could fall between samples
	}
	return Scene{colors, edges}
}

// cut straightens an area of cells into a raster of side×side a cell.
func cut(from raster.Pyramid, l Lattice, area image.Rectangle, side int, blur float64) raster.Image {
	through := l.ToPicture.After(geom.Translation(geom.PointOf(area.Min))).After(geom.Scaling(1/float64(side), 1/float64(side)))
	return from.Resample(through, area.Dx()*side, area.Dy()*side, blur)
}

// CutColors straightens an area of cells into Samples×Samples pixels a cell.
func (s Scene) CutColors(l Lattice, area image.Rectangle) raster.Image {
	return cut(s.Colors, l, area, Samples, colorBlur)
}

// CutMiddles is CutColors, but of only the middle of each cell, magnified.
func (s Scene) CutMiddles(l Lattice, area image.Rectangle) raster.Image {
	const margin = 6 // samples that are left out on each side
	const side = Samples + 2*margin
	whole, middles := cut(s.Colors, l, area, side, colorBlur), raster.New(area.Dx()*Samples, area.Dy()*Samples)
	for y := range middles.H {
		for x := range area.Dx() {
			copy(middles.Row(y)[x*Samples:][:Samples], whole.Row(y/Samples*side + margin + y%Samples)[x*side+margin:])
		}
	}
	return middles
}

func (s Scene) cutEdges(l Lattice, area image.Rectangle) raster.Image {
	return cut(s.edges, l, area, edgeSamples, edgeBlur)
}

// Side is the side of a square as large as the picture.
func (s Scene) Side() float64 { return math.Sqrt(float64(len(s.Colors[0].Pix))) }

// Shows reports whether the middle of a cell is all within the picture.
func (s Scene) Shows(l Lattice, cell image.Point) bool {
	for _, inset := range []geom.Point{{X: .2, Y: .2}, {X: .8, Y: .8}} {
		p := l.ToPicture.Apply(geom.PointOf(cell).Add(inset))
		if !(p.X >= 0 && p.Y >= 0 && p.X <= float64(s.Colors[0].W) && p.Y <= float64(s.Colors[0].H)) {
			return false
		}
	}
	return true
}

// TouchesBorder reports whether the picture ends at a side of a cell.
func (s Scene) TouchesBorder(l Lattice, cell image.Point, side int) bool {
	p := l.ToPicture.Apply(geom.CellCenter(cell).Add(geom.PointOf(geom.Beyond[side]).Mul(.6)))
	return p.X < 0 || p.Y < 0 || p.X > float64(s.Colors[0].W) || p.Y > float64(s.Colors[0].H)
}

// Grainy reports whether most pixels differ from their neighbours, as in a photo.
func (s Scene) Grainy() bool {
	busy := 0
	for _, p := range s.edges[0].Pix {
		if p != 0 {
			busy++
		}
	}
	return 2*busy > len(s.edges[0].Pix)
}
