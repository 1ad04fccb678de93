package cells

import (
	"image"

	"hirameki/model/boardimage/internal/grid"
	"hirameki/model/boardimage/internal/num"
)

// Face is the shades of a cell but for its rim, by rows.
type Face [lookArea]Shade

// Faces holds one for each site of a box.
type Faces map[*Site]*Face

// Faces cuts out the sites of a box that are in the picture.
func (v *Survey) Faces(box image.Rectangle) Faces {
	colors, faces := v.scene.CutColors(v.Lattice, box), Faces{}
	for _, s := range v.Within(box) {
		face, corner := new(Face), s.Cell.Sub(box.Min).Mul(grid.Samples).Add(image.Pt(rim, rim))
		for i := range face {
			face[i] = shadeOf(colors.Row(corner.Y + i/lookSide)[corner.X+i%lookSide])
		}
		faces[s] = face
	}
	return faces
}

// Mean is the mean face of some sites. One outside the picture counts as black.
func (faces Faces) Mean(sites ...*Site) *Face {
	sum := new(Face)
	for _, s := range sites {
		for i := 0; faces[s] != nil && i < len(sum); i++ {
			num.AddScaled(sum[i][:], faces[s][i][:], 1/float64(len(sites)))
		}
	}
	return sum
}

// Differences returns the distance between two faces at each pixel.
func (f *Face) Differences(other *Face) []float64 {
	distances := make([]float64, len(f))
	for i := range f {
		distances[i] = num.Distance(f[i][:], other[i][:])
	}
	return distances
}
