package cells

import (
	"image"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
)

// This file tells the grids of number puzzles from boards.

// glyph is a face as thin ink on a plain ground.
type glyph struct {
	ground       Shade
	blank, inked bool      // A face that holds anything else is neither.
	ink          []float32 // how each pixel differs from the ground, with a length of 1
}

func glyphOf(face *Face) (g glyph) {
	const (
		strongQuantile    = .95
		maxBlank, minInk  = 1.5 * Faint, 4 * Faint // contrasts
		maxCover          = .42                    // of the face
		margin, maxBeside = 2, .2                  // A digit leaves the columns at its sides clear of this share of its ink.
	)
	values := make([]float64, len(face))
	g.ground = medianShade(face[:])
	var inner []float64 // A bevel reaches the outermost pixels.
	for i, s := range face {
		values[i] = num.Distance(s[:], g.ground[:])
		if image.Pt(i%lookSide, i/lookSide).In(image.Rect(0, 0, lookSide, lookSide).Inset(1)) {
			inner = append(inner, values[i])
		}
		g.ink = append(g.ink, s[0]-g.ground[0], s[1]-g.ground[1], s[2]-g.ground[2])
	}
	contrast, covered, beside := num.Quantile(inner, strongQuantile), 0., 0.
	for i, v := range values {
		if x := i % lookSide; v > contrast/2 {
			if covered++; x < margin || x >= lookSide-margin {
				beside++
			}
		}
	}
	g.blank = contrast < maxBlank
	g.inked = contrast > minInk && covered < maxCover*lookArea && beside < maxBeside*covered
	num.AddScaled(g.ink, g.ink, 1/(math.Sqrt(num.Dot(g.ink, g.ink))+1)-1)
	return g
}

// ShowsNumbers reports whether a box surely is, or may be, that of a Minesweeper or a
// sudoku. Several kinds of glyph on one ground may be a SameGame's letters, but then
// no blank cell lies under one, and like letters often meet.
func (v *Survey) ShowsNumbers(box image.Rectangle) (surely, maybe bool) {
	const (
		minCells, maxCells   = 49, 900
		sameKind, sameGround = .85, 3 * Faint // a correlation, and a distance
		minKinds, manyKinds  = 3, 6
		minInked, minSunken  = .1, .06 // of the cells
		maxMeeting           = .06     // of the pairs of glyphs that are neighbours
	)
	total := float64(geom.Area(box))
	if total < minCells || total > maxCells {
		return false, false
	}
	faces, glyphs := v.Faces(box), map[image.Point]glyph{}
	var kinds []glyph
	inked, sunken, pairs, meeting, underGlyph := 0., 0., 0., 0., map[int]bool{}
	for _, s := range v.Within(box) {
		g := glyphOf(faces[s])
		if g.blank && underGlyph[s.Cell.X] && s.Cell.Y < box.Max.Y-1 { // The last row may be a margin.
			sunken++
		}
		if !g.inked {
			continue
		}
		inked, glyphs[s.Cell], underGlyph[s.Cell.X] = inked+1, g, true
		alike := func(other glyph) bool { return num.Dot(g.ink, other.ink) > sameKind }
		if !slices.ContainsFunc(kinds, alike) {
			kinds = append(kinds, g)
		}
		for _, side := range []int{geom.Left, geom.Top} {
			if other, ok := glyphs[s.Cell.Add(geom.Beyond[side])]; ok {
				if pairs++; alike(other) {
					meeting++
				}
			}
		}
	}
	onOneGround := 0
	for _, a := range kinds {
		others := slices.DeleteFunc(slices.Clone(kinds), func(b glyph) bool { return num.Distance(a.ground[:], b.ground[:]) > sameGround })
		onOneGround = max(onOneGround, len(others))
	}
	mines := inked > minInked*total && sunken > minSunken*total
	sudoku := inked > minInked*total && box.Size() == image.Pt(9, 9) && meeting < maxMeeting*pairs
	return mines && onOneGround >= minKinds || sudoku && onOneGround >= manyKinds, mines && onOneGround > 1
}
