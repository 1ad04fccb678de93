package packing

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"hirameki/solver/polyomino"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// vector is a place or a direction in space: to the right, to the front, and up.
type vector [3]float64

func (v vector) plus(w vector, times float64) vector {
	return vector{v[0] + w[0]*times, v[1] + w[1]*times, v[2] + w[2]*times}
}

// viewpoint is where a solid is seen from, in radians: round its upright axis, and above the table.
type viewpoint struct {
	yaw, pitch float64
	dragged    *fyne.Position
}

const (
	turnStep              = math.Pi / 4
	lowestPitch, topPitch = 0.1, 1.45
	radiansPerUnit        = 0.012
)

var usualView = viewpoint{yaw: 0.45, pitch: 0.6}

func (v *viewpoint) turn(yaw, pitch float64) {
	v.yaw, v.pitch = v.yaw+yaw, min(max(v.pitch+pitch, lowestPitch), topPitch)
}

// tilt looks from higher up, and from the top goes back down.
func (v *viewpoint) tilt() {
	v.turn(0, page.If(v.pitch >= topPitch, -topPitch, turnStep/2))
}

func (v *viewpoint) drag(to fyne.Position, done bool) {
	if v.dragged != nil {
		by, rate := to.Subtract(*v.dragged), radiansPerUnit/float64(theme.Zoom())
		v.turn(-float64(by.X)*rate, float64(by.Y)*rate)
	}
	v.dragged = page.If(done, nil, &to)
}

// project returns how far right and down the picture a vector leads, and how far towards the eye.
func (v viewpoint) project(p vector) vector {
	sin, cos := math.Sincos(v.yaw)
	right, front := p[0]*cos-p[1]*sin, p[0]*sin+p[1]*cos
	sin, cos = math.Sincos(v.pitch)
	return vector{right, front*sin - p[2]*cos, front*cos + p[2]*sin}
}

// body is a piece in a scene, or some cells of the shape.
type body struct {
	cells []polyomino.Cell
	tile  paint.Tile
	// from is the direction that the piece goes in from, and away how many cells it still has to go.
	from vector
	away float64
}

// scene is a solid with some pieces in it.
type scene struct {
	shape  polyomino.Shape
	bodies []body
	// onTable asks for a table under the solid, with the mark of its front.
	onTable bool
}

// camera turns space into pixels.
type camera struct {
	viewpoint
	*paint.Canvas
	axis   vector // the foot of the one that the solid turns about
	origin [2]float64
	scale  float64
}

func (c camera) pixel(p vector) [2]float32 {
	seen := c.project(p.plus(c.axis, -1))
	return [2]float32{float32(c.origin[0] + seen[0]*c.scale), float32(c.origin[1] + seen[1]*c.scale)}
}

// quad fills the rectangle that reaches from a point by so much along two axes, backwards and forwards.
func (c camera) quad(fill color.NRGBA, middle, u, v vector, reach [4]float64) {
	corner := func(a, b float64) [2]float32 { return c.pixel(middle.plus(u, a).plus(v, b)) }
	c.Polygon(fill, corner(-reach[0], -reach[2]), corner(reach[1], -reach[2]), corner(reach[1], reach[3]), corner(-reach[0], reach[3]))
}

// paint draws the scene as large as it can turn within a rectangle.
func (s scene) paint(canvas *paint.Canvas, r image.Rectangle, view viewpoint) {
	lattice, cells := s.shape.Grid(), s.shape.Cells()
	if len(cells) == 0 {
		return
	}
	low, high := vector(lattice.Center(cells[0])), vector(lattice.Center(cells[0]))
	for _, cell := range cells {
		for i, x := range lattice.Center(cell) {
			low[i], high[i] = min(low[i], x), max(high[i], x)
		}
	}
	c := camera{viewpoint: view, Canvas: canvas, axis: vector{(low[0] + high[0]) / 2, (low[1] + high[1]) / 2, low[2]}}
	margin := page.If(s.onTable, 1.0, 0.8)
	var wide, top, bottom float64
	for _, cell := range cells {
		p := vector(lattice.Center(cell)).plus(c.axis, -1)
		radius, height := math.Hypot(p[0], p[1]), p[2]*math.Cos(view.pitch)
		wide, top, bottom = max(wide, radius), min(top, -radius*math.Sin(view.pitch)-height), max(bottom, radius*math.Sin(view.pitch)-height)
	}
	c.scale = min(float64(r.Dx())/(2*wide+2*margin), float64(r.Dy())/(bottom-top+2*margin))
	c.origin = [2]float64{float64(r.Min.X+r.Max.X) / 2, float64(r.Min.Y+r.Max.Y)/2 - (top+bottom)/2*c.scale}
	if s.onTable {
		const rim = 0.68
		table, x, y := c.axis.plus(vector{2: 1}, -0.5), (high[0]-low[0])/2+rim, (high[1]-low[1])/2+rim
		c.quad(c.Palette.Plate, table, vector{0: 1}, vector{1: 1}, [4]float64{x, x, y, y})
		c.quad(theme.Accent, table.plus(vector{1: 1}, y), vector{0: 1}, vector{1: 1}, [4]float64{0.6, 0.6, 0.02, 0.2})
		for _, cell := range cells {
			if reach := page.If(lattice == polyomino.Cubes, 0.44, 0.2); cell.Z == cells[0].Z {
				c.quad(c.Palette.Socket, vector(lattice.Center(cell)).plus(vector{2: 1}, -0.5), vector{0: 1}, vector{1: 1}, [4]float64{reach, reach, reach, reach})
			}
		}
	}
	s.paintBodies(c)
}

// paintBodies draws every cube or ball, the farthest first.
func (s scene) paintBodies(c camera) {
	type unit struct {
		body   *body
		cell   polyomino.Cell
		middle vector
	}
	var units []unit
	for i := range s.bodies {
		b := &s.bodies[i]
		for _, cell := range b.cells {
			units = append(units, unit{b, cell, vector(s.shape.Grid().Center(cell)).plus(b.from, b.away)})
		}
	}
	slices.SortStableFunc(units, func(a, b unit) int { return cmp.Compare(c.project(a.middle)[2], c.project(b.middle)[2]) })
	for _, u := range units {
		if s.shape.Grid() == polyomino.Cubes {
			c.cube(u.body, u.cell, u.middle)
			continue
		}
		t, at, side := u.body.tile, c.pixel(u.middle), int(c.scale)+1
		t.Finish, t.Inset = paint.Ball, -paint.Gap
		c.Tile(image.Rect(0, 0, side, side).Add(image.Pt(int(at[0])-side/2, int(at[1])-side/2)), t)
	}
}

// cube draws the faces that look towards the eye. An edge is bold where the piece ends, and fine where it goes on.
func (c camera) cube(b *body, cell polyomino.Cell, middle vector) {
	const half, boldEdge, fineEdge = 0.5, 0.045, 0.01
	goesOn := func(way vector, sign float64) bool {
		return slices.Contains(b.cells, polyomino.Cell{X: cell.X + int(way[0]*sign), Y: cell.Y + int(way[1]*sign), Z: cell.Z + int(way[2]*sign)})
	}
	axes := [...]vector{{0: 1}, {1: 1}, {2: 1}}
	for i, normal := range axes {
		if c.project(normal)[2] < 0 {
			normal = vector{}.plus(normal, -1)
		}
		if goesOn(normal, 1) {
			continue
		}
		// The light comes from above, and from the left of the eye.
		fill := theme.Mix(b.tile.Fill, theme.Ink, float32(0.2+0.17*c.project(normal)[0]))
		if normal[2] > 0 {
			fill = theme.Mix(b.tile.Fill, theme.White, 0.12)
		}
		u, v, face := axes[(i+1)%3], axes[(i+2)%3], middle.plus(normal, half)
		inner := func(way vector, sign float64) float64 {
			return half - page.If(goesOn(way, sign), fineEdge, boldEdge)
		}
		c.quad(theme.Mix(fill, theme.Ink, 0.5), face, u, v, [4]float64{half, half, half, half})
		c.quad(fill, face, u, v, [4]float64{inner(u, -1), inner(u, 1), inner(v, -1), inner(v, 1)})
		if at, seen := c.pixel(face), c.project(normal)[2]; b.tile.Text != "" && seen > 0.5 {
			c.Text(b.tile.Text, image.Pt(int(at[0]), int(at[1])), int(c.scale*0.3), theme.InkOn(fill))
		}
	}
}
