package boardimage

import (
	"cmp"
	"context"
	"image"
	"slices"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/grid"
)

// readFramed reads the board within four corners, which a hand may have placed.
func readFramed(ctx context.Context, s grid.Scene, corners [4]Point, hints Hints) (finalists, error) {
	sizes := []image.Point{hints.Size}
	if hints.Size == (image.Point{}) {
		sizes = s.LikelySizes(corners)
	}
	var seen []rated
	for _, size := range sizes {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		given := grid.Lattice{ToPicture: geom.OntoCorners(size, corners), Box: image.Rectangle{Max: size}}
		for _, l := range s.Snapped(given) {
			v := cells.NewSurvey(s, l, l.Box.Inset(-1))
			for _, g := range hints.allowed() {
				seen = append(seen, g.rateAs(g.Read(v, v.Box, hints.Colors)))
			}
		}
	}
	best := slices.MaxFunc(seen, func(a, b rated) int { return cmp.Compare(a.Score, b.Score) })
	if best.IsMarginal() {
		best.Doubt = cells.Unclear
	}
	return finalistsOf(best, seen), nil
}
