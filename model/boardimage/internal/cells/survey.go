package cells

import (
	"image"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/grid"
	"hirameki/model/boardimage/internal/num"
)

// Site is a cell of a lattice, which may or may not be on the board.
type Site struct {
	Cell    image.Point
	Shown   bool // it is within the picture
	Look    Look
	Center  Shade
	border  border
	outline *grid.Outline
	// Sides says of each side how like a board cell's it is, from 0 to 1.
	Sides [4]float64
	// Class is its class in the survey's palette, or unmatched.
	Class int
}

// Unmatched is the class of a site that is like none.
const Unmatched = -1

// Framing is the mean of its Sides.
func (s *Site) Framing() float64 { return num.Mean(s.Sides[:]) }

// Survey describes the sites in and around a lattice's box.
type Survey struct {
	grid.Lattice
	scene   grid.Scene
	closeUp bool // the looks are of the middles of the cells
	Area    image.Rectangle
	Sites   []Site
	Typical float64 // how well the better cells' outlines agree
	Palette Palette
}

var offPicture = Site{Class: Unmatched, outline: &grid.Outline{}}

// At returns a cell's site, which is not Shown if it is outside the area.
func (v *Survey) At(cell image.Point) *Site {
	if !cell.In(v.Area) {
		return &offPicture
	}
	return &v.Sites[geom.IndexIn(v.Area, cell)]
}

// SitesOf returns the sites of a box, by rows.
func (v *Survey) SitesOf(box image.Rectangle) []*Site {
	sites := make([]*Site, 0, geom.Area(box))
	for cell := range geom.Cells(box) {
		sites = append(sites, v.At(cell))
	}
	return sites
}

// Within returns the sites of a box that are in the picture.
func (v *Survey) Within(box image.Rectangle) []*Site {
	return slices.DeleteFunc(v.SitesOf(box), func(s *Site) bool { return !s.Shown })
}

// NewSurvey describes and sorts the cells of an area. Its Palette is nil if none is framed.
func NewSurvey(s grid.Scene, l grid.Lattice, area image.Rectangle) *Survey {
	return newSurvey(s, l, area, false)
}

// Closer surveys an area again by the middles of its cells alone, which leaves out most of a
// backdrop that shows around small tiles.
func (v *Survey) Closer() *Survey { return newSurvey(v.scene, v.Lattice, v.Area, true) }

// Wider surveys another area in the same way.
func (v *Survey) Wider(area image.Rectangle) *Survey {
	return newSurvey(v.scene, v.Lattice, area, v.closeUp)
}

func newSurvey(s grid.Scene, l grid.Lattice, area image.Rectangle, closeUp bool) *Survey {
	c, colors := s.Compare(l, area), s.CutColors(l, area).Softened()
	looks := colors
	if closeUp {
		looks = s.CutMiddles(l, area).Softened().Softened()
	}
	v := &Survey{Lattice: l, scene: s, closeUp: closeUp, Area: area, Sites: make([]Site, geom.Area(area)), Typical: c.Typical}
	for cell := range geom.Cells(area) {
		i := geom.IndexIn(area, cell)
		t := &v.Sites[i]
		*t = Site{Cell: cell, Shown: c.Shown[i], outline: &c.Outlines[i], Class: Unmatched}
		t.Look, t.Center = lookAt(looks, cell.Sub(area.Min))
		t.border = borderAt(colors, cell.Sub(area.Min))
		v.credit(t, &c.Template)
		for side := range geom.Beyond {
			// A board that touches the picture's border has no edge there.
			if t.Shown && s.TouchesBorder(l, cell, side) {
				t.Sides[side] = max(t.Sides[side], t.Framing())
			}
		}
	}
	v.creditFigures(colors)
	v.evenLighting()
	v.sortSites()
	return v
}

// mark returns the lightness of the middle of a site about its mean, in enough
// detail to show a small number that its look would miss.
func (v *Survey) mark(s *Site) []float32 {
	const side, share = 12, .5
	through := geom.Affine(geom.PointOf(s.Cell).Add(geom.Pt((1-share)/2, (1-share)/2)), geom.Pt(share/side, 0), geom.Pt(0, share/side))
	mark := make([]float32, side*side)
	for i, p := range v.scene.Colors.Resample(v.ToPicture.After(through), side, side, 1.4).Pix {
		mark[i] = shadeOf(p)[0] / side
	}
	num.SubtractMean(mark)
	return mark
}

// credit raises a site's sides to their agreement with a template.
func (v *Survey) credit(s *Site, template *grid.Outline) {
	for side, a := range s.outline.Agreement(template) {
		s.Sides[side] = max(s.Sides[side], min(a/v.Typical, 1))
	}
}

// evenLighting undoes a slope of light across the board, which it measures
// between neighbours that look alike. A background may fade of itself, so they
// must be framed.
func (v *Survey) evenLighting() {
	const (
		dark                                      = 12 // keeps the ratio of two dark cells from being noise
		minFraming                                = .2
		alikeFactor, alikeQuantile, maxUnlikeness = 1.5, .2, .15
		minPairs                                  = 3
		maxSlope                                  = .7 // as a logarithm, from one side of the board to the other
	)
	var slope [2]float64
	for axis, step := range []image.Point{geom.Beyond[geom.Right], geom.Beyond[geom.Bottom]} {
		var unlikeness, ratios, alike []float64
		for _, a := range v.Within(v.Box) {
			if b := v.At(a.Cell.Add(step)); b.Shown && b.Cell.In(v.Box) && min(a.Framing(), b.Framing()) > minFraming {
				unlikeness = append(unlikeness, a.Look.Distance(&b.Look)/float64(a.Look[0]+b.Look[0]+2*dark))
				ratios = append(ratios, math.Log(float64((b.Look[0]+dark)/(a.Look[0]+dark))))
			}
		}
		limit := min(alikeFactor*num.Quantile(unlikeness, alikeQuantile), maxUnlikeness)
		for i, u := range unlikeness {
			if u <= limit {
				alike = append(alike, ratios[i])
			}
		}
		length, _ := geom.OnAxis(axis, v.Box.Size())
		if len(alike) >= minPairs {
			slope[axis] = num.Clamp(num.Quantile(alike, .5), -maxSlope/float64(length), maxSlope/float64(length))
		}
	}
	for i := range v.Sites {
		s := &v.Sites[i]
		gain := math.Exp(-geom.CellCenter(s.Cell).Sub(geom.Middle(v.Box)).Dot(geom.Pt(slope[0], slope[1])))
		num.AddScaled(s.Look[:], s.Look[:], gain-1)
		num.AddScaled(s.Center[:], s.Center[:], gain-1)
	}
}

// sortSites finds the classes among the sites that are surely cells, and gives
// every site that is like one its class.
func (v *Survey) sortSites() {
	const (
		twinSample, minFraming = 150, .45
		maxClasses, manySites  = 14, 30
		maxSpreads, slack      = 2.5, 1.5 * Faint
		wellFramed             = .7
		maxClearance           = .6 // of the way to the next class
	)
	inBox := v.Within(v.Box)
	others := subsample(inBox, twinSample)
	sure := slices.DeleteFunc(slices.Clone(inBox), func(s *Site) bool { return s.Framing() < minFraming && !s.hasDuplicates(others) })
	if len(sure) == 0 {
		return
	}
	v.Palette = PaletteOf(sure, Sorting{Most: maxClasses, Smallest: 1 + min(len(sure)/manySites, 1), Weight: FavorThreeToSix})
	clearances, members := v.Palette.Clearances(), make([][]*Site, len(v.Palette))
	for _, s := range v.Within(v.Area) {
		m := v.Palette.Match(&s.Look)
		limit := maxSpreads*max(v.Palette[m.Best].spread, v.Palette.spread()) + slack
		if s.Framing() > wellFramed {
			limit *= 2
		}
		if m.toBest < min(limit, maxClearance*clearances[m.Best]) {
			s.Class = m.Best
			members[s.Class] = append(members[s.Class], s)
		}
	}
	for _, class := range members {
		v.creditOwnOutline(class)
	}
}

// hasDuplicates reports whether a site holds a drawing that is also seen off its own
// row and column, as no part of a window's frame is.
func (s *Site) hasDuplicates(others []*Site) bool {
	const (
		minTexture, minEdgeEnergy = 1.5 * Faint, .7
		maxDistance               = .4 // of its texture
	)
	texture, duplicates := s.Look.Texture(), 0
	if texture < minTexture || s.outline.EdgeEnergy() < minEdgeEnergy {
		return false
	}
	for _, o := range others {
		if o.Cell.X != s.Cell.X && o.Cell.Y != s.Cell.Y &&
			num.Distance(s.Look[:3], o.Look[:3]) < maxDistance*texture && s.Look.Distance(&o.Look) < maxDistance*texture {
			if duplicates++; duplicates == 2 {
				return true
			}
		}
	}
	return false
}

// creditOwnOutline lets a class have an outline of its own, as where each colour
// is another shape. A site is compared only with those off its row and column.
func (v *Survey) creditOwnOutline(members []*Site) {
	const minEdgeEnergy, minAgreement = .6, .5
	var all grid.Outline
	rows, columns := map[int]*grid.Outline{}, map[int]*grid.Outline{}
	addTo := func(lines map[int]*grid.Outline, line int, o *grid.Outline) {
		if lines[line] == nil {
			lines[line] = &grid.Outline{}
		}
		num.AddScaled(lines[line][:], o[:], 1)
	}
	members = slices.DeleteFunc(members, func(s *Site) bool { return s.outline.EdgeEnergy() < minEdgeEnergy })
	for _, s := range members {
		if s.Cell.In(v.Box) {
			num.AddScaled(all[:], s.outline[:], 1)
			addTo(rows, s.Cell.Y, s.outline)
			addTo(columns, s.Cell.X, s.outline)
		}
	}
	for _, s := range members {
		template := all
		for _, line := range []*grid.Outline{rows[s.Cell.Y], columns[s.Cell.X]} {
			if line != nil {
				num.AddScaled(template[:], line[:], -1)
			}
		}
		if s.Cell.In(v.Box) {
			num.AddScaled(template[:], s.outline[:], 1)
		}
		sides := s.outline.Agreement(&template)
		if slices.Min(sides[:]) > minAgreement {
			v.credit(s, &template)
		}
	}
}

// Seamless says of each class how often no line parts two of its cells, from 0 to 1.
func (v *Survey) Seamless() []float64 {
	const (
		lined, unlined = .6, .3
		seldom, mostly = .4, .8
	)
	open, pairs := make([]float64, len(v.Palette)), make([]float64, len(v.Palette))
	for _, s := range v.Within(v.Box) {
		for side, step := range geom.Beyond {
			if other := v.At(s.Cell.Add(step)); s.Class != Unmatched && other.Class == s.Class && other.Cell.In(v.Box) {
				pairs[s.Class]++
				open[s.Class] += num.Ramp(s.Sides[side], lined, unlined)
			}
		}
	}
	for i := range open {
		open[i] = num.Ramp((open[i]+.5)/(pairs[i]+1), seldom, mostly)
	}
	return open
}

// Repeats is a quick test that a large lattice is worth reading: most of its
// cells have a twin, as pieces of text do not.
func Repeats(s grid.Scene, l grid.Lattice) bool {
	const (
		side, large     = 7, 80
		maxTwinDistance = .5 // of the mean distance between cells
	)
	if geom.Area(l.Box) < large {
		return true
	}
	sample := image.Rect(0, -side, side, 0).Add(image.Pt((l.Box.Min.X+l.Box.Max.X-side)/2, l.Box.Max.Y)).Intersect(l.Box)
	colors := s.CutColors(l, sample).Softened()
	var looks []Look
	for cell := range geom.Cells(sample.Sub(sample.Min)) {
		if look, _ := lookAt(colors, cell); look.Texture() > Faint/2 {
			looks = append(looks, look)
		}
	}
	if len(looks) < 3*side {
		return true
	}
	var toNearest, toAny []float64
	for i := range looks {
		var distances []float64
		for j := range looks {
			if j != i {
				distances = append(distances, looks[i].Distance(&looks[j]))
			}
		}
		toNearest, toAny = append(toNearest, slices.Min(distances)), append(toAny, num.Mean(distances))
	}
	return num.Quantile(toNearest, .5) < max(maxTwinDistance*num.Mean(toAny), Faint/2)
}
