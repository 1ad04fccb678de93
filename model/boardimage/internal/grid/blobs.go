package grid

import (
	"cmp"
	"image"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/raster"
)

// blob is a connected patch that could be one cell, or one symbol in a cell.
type blob struct {
	center, size geom.Point
}

// component is a set of connected pixels, as a node of a union-find forest.
type component struct {
	parent, pixels int32
	x0, y0, x1, y1 int32
	ink            bool
}

// findBlobs splits a raster of edges into plain regions and the ink between
// them, and returns the compact ones, largest first.
func findBlobs(edges raster.Image, threshold int) []blob {
	const (
		smallest, most = 5, 1200
		maxAspect      = 2.2
		minFill        = .4 // of its bounding box, for a plain region
		maxSpan        = .5 // of the picture
	)
	var blobs []blob
	for i, c := range connect(edges, threshold) {
		w, h := float64(c.x1-c.x0), float64(c.y1-c.y0)
		compact := max(w, h) < maxAspect*min(w, h) && (c.ink || float64(c.pixels) > minFill*w*h)
		if int(c.parent) != i || !compact || min(w, h) < smallest || max(w, h) > maxSpan*float64(max(edges.W, edges.H)) {
			continue
		}
		size := geom.Pt(w+2, h+2) // An edge takes a pixel from the region on each side of it.
		if c.ink {
			size = geom.Pt(w-2, h-2)
		}
		blobs = append(blobs, blob{geom.Pt(float64(c.x0)+w/2, float64(c.y0)+h/2), size})
	}
	slices.SortFunc(blobs, func(a, b blob) int { return cmp.Compare(b.size.X*b.size.Y, a.size.X*a.size.Y) })
	return blobs[:min(len(blobs), most)]
}

// connect labels connected components run by run. Those that are their own
// parent are whole.
func connect(edges raster.Image, threshold int) []component {
	var all []component
	root := func(i int32) int32 {
		for all[i].parent != i {
			all[i].parent = all[all[i].parent].parent
			i = all[i].parent
		}
		return i
	}
	join := func(i, j int32) int32 {
		if a, b := &all[i], &all[j]; i != j {
			b.parent, a.pixels = i, a.pixels+b.pixels
			a.x0, a.y0, a.x1, a.y1 = min(a.x0, b.x0), min(a.y0, b.y0), max(a.x1, b.x1), max(a.y1, b.y1)
		}
		return i
	}
	type run struct{ from, to, id int32 }
	var above, current []run
	isInk := func(p raster.Pixel) bool { return max(p.Channel(0), p.Channel(1)) >= threshold }
	for y := range int32(edges.H) {
		row, next := edges.Row(int(y)), 0
		for from, to := int32(0), int32(0); int(from) < len(row); from = to {
			ink := isInk(row[from])
			for int(to) < len(row) && isInk(row[to]) == ink {
				to++
			}
			fresh := int32(len(all))
			all = append(all, component{fresh, to - from, from, y, to, y + 1, ink})
			id := fresh
			for ; next < len(above) && above[next].from < to; next++ {
				if r := above[next]; r.to > from && all[r.id].ink == ink {
					id = join(root(r.id), id)
				}
			}
			if next = max(next-1, 0); id != fresh {
				all = all[:fresh]
			}
			current = append(current, run{from, to, id})
		}
		above, current = current, above[:0]
	}
	return all
}

// ProposeFromBlobs guesses a lattice at each blob, from the steps to its nearest
// neighbours of the same size. This needs only a few cells, at any tilt.
func (s Scene) ProposeFromBlobs() []Proposal {
	var all []Proposal
	for _, pass := range []struct{ level, contrast int }{{0, 8}, {0, 40}, {1, 18}, {2, 30}} {
		edges := s.edges[0]
		if pass.level > 0 {
			edges = s.Colors[pass.level].Edges()
		}
		scale := float64(int(1) << pass.level)
		blobs := findBlobs(edges, raster.EdgeStrength(pass.contrast))
		for i, b := range blobs {
			across, down, weight := stepsFrom(blobs, i)
			origin := b.center.Sub(across.Add(down).Mul(.5))
			l := Lattice{geom.Affine(origin.Mul(scale), across.Mul(scale), down.Mul(scale)), image.Rect(-1, -1, 2, 2)}
			if l.plausible() {
				all = append(all, Proposal{l, weight})
			}
		}
	}
	return vote(all)
}

// stepsFrom returns the likely steps from one of the blobs to the next cell, and
// a weight that grows with the neighbours that bear them out.
func stepsFrom(blobs []blob, i int) (across, down geom.Point, weight float64) {
	const (
		maxStep                   = 3.2 // in blobs, as is minStep
		minStep                   = .75
		maxLoneStep               = 1.8 // where there is a neighbour along one axis only
		maxAreaRatio              = 1.5
		maxSlope                  = .5
		maxCosine, maxAspect      = .3, 1.7 // of the two steps
		oneAxisWeight, loneWeight = .4, .1
	)
	b, area := blobs[i], blobs[i].size.X*blobs[i].size.Y
	reach := maxStep * max(b.size.X, b.size.Y)
	across, down = geom.Pt(reach, 0), geom.Pt(0, reach)
	for _, direction := range []int{-1, 1} {
		for j := i + direction; j >= 0 && j < len(blobs); j += direction {
			other := blobs[j]
			if ratio := other.size.X * other.size.Y / area; ratio > maxAreaRatio || ratio < 1/maxAreaRatio {
				break
			}
			step := other.center.Sub(b.center)
			switch x, y := math.Abs(step.X), math.Abs(step.Y); {
			case y < maxSlope*x && x > minStep*b.size.X && x < reach && step.Length() < across.Length():
				across = step.Mul(math.Copysign(1, step.X))
			case x < maxSlope*y && y > minStep*b.size.Y && y < reach && step.Length() < down.Length():
				down = step.Mul(math.Copysign(1, step.Y))
			}
		}
	}
	hasAcross, hasDown := across.X < reach, down.Y < reach
	a, d := across.Length(), down.Length()
	switch {
	case hasAcross && hasDown && math.Abs(across.Dot(down)) < maxCosine*a*d && max(a, d) < maxAspect*min(a, d):
		return across, down, 1
	case hasAcross && a <= d && a < maxLoneStep*b.size.X:
		return across, geom.Pt(-across.Y, across.X).Mul(1 + (b.size.Y-b.size.X)/a), oneAxisWeight
	case hasDown && d < maxLoneStep*b.size.Y:
		return geom.Pt(down.Y, -down.X).Mul(1 + (b.size.X-b.size.Y)/d), down, oneAxisWeight
	}
	return geom.Pt(b.size.X, 0), geom.Pt(0, b.size.Y), loneWeight
}

// vote merges the proposals that agree with one another, and ranks them by their
// number and the size of their cells.
func vote(all []Proposal) []Proposal {
	const (
		most, reach   = 1500, 3.5
		stepTolerance = .15
	)
	byRank := func(a, b Proposal) int { return cmp.Compare(b.rank, a.rank) }
	for i := range all {
		all[i].rank *= all[i].Pitch()
	}
	slices.SortStableFunc(all, byRank)
	all = all[:min(len(all), most)]
	type pose struct{ center, across, down geom.Point }
	poses := make([]pose, len(all))
	for i, p := range all {
		poses[i].center = p.Center()
		poses[i].across, poses[i].down = p.steps()
	}
	ranked := slices.Clone(all)
	for i, a := range poses {
		pitch, votes := all[i].Pitch(), 0.
		var across, down geom.Point
		for j, b := range poses {
			if apart := a.center.Sub(b.center); apart.Dot(apart) < reach*reach*pitch*pitch &&
				a.across.Sub(b.across).Length()+a.down.Sub(b.down).Length() < stepTolerance*pitch {
				w := all[j].rank / pitch
				across, down, votes = across.Add(b.across.Mul(w)), down.Add(b.down.Mul(w)), votes+w
			}
		}
		across, down = across.Mul(1/votes), down.Mul(1/votes)
		ranked[i].ToPicture = geom.Affine(a.center.Sub(across.Add(down).Mul(.5)), across, down)
		ranked[i].rank = votes * math.Sqrt(pitch)
	}
	slices.SortStableFunc(ranked, byRank)
	return ranked
}
