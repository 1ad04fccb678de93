package drawing

import (
	"cmp"
	"image/color"
	"maps"
	"math"
	"slices"
	"strconv"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

// addAssembly adds a tiling of a solid to its figure: the whole, and a step for each piece.
func (f *Figure) addAssembly(p polyomino.Puzzle, tiling []polyomino.Placement) {
	a, letters := p.Assemble(tiling), p.Letters()
	if f.summary = words.M("drawing.assembly"); !a.Ordered {
		f.summary = words.M("drawing.assemblyUnordered")
	}
	f.answer = []panel{solidPanel(words.M("drawing.answer"), p.Shape, paintPieces(letters, a.Tiling))}
	var captions []words.Message
	for i := len(p.Placed); i < len(a.Tiling); i++ {
		piece := a.Tiling[i]
		caption := words.M("drawing.insert", words.Int("Number", i-len(p.Placed)+1), words.Text("Piece", string(letters[piece.Piece])))
		if a.Ordered {
			caption = words.M("drawing.insertFrom", words.Nested("Step", caption), words.Nested("From", puzzle.Approach(p.Shape.Grid(), a.From[i])))
		}
		paints := paintPieces(letters, a.Tiling[:i+1])
		for c, paint := range paints {
			if paint.piece != piece.Piece {
				paint.fill, paint.letter = earlier, ""
				paints[c] = paint
			}
		}
		captions, f.steps = append(captions, caption), append(f.steps, solidPanel(caption, p.Shape, paints))
	}
	f.text = func(lang words.Language) (lines []string) {
		for _, layer := range puzzle.PackingLayers(p, tiling) {
			lines = slices.Concat(lines, []string{""}, layer)
		}
		lines = append(lines, "")
		for _, caption := range captions {
			lines = append(lines, caption.In(lang))
		}
		return lines
	}
}

// earlier is the colour of the pieces that a step builds on.
var earlier = rgb(0xEDEDF0)

// solidPanel shows a solid from the front, and under that its layers by their
// numbers. Where no cell is painted, the view is of the empty shape.
func solidPanel(caption words.Message, s polyomino.Shape, paints map[polyomino.Cell]paint) panel {
	const widestRow, between, numberHeight = 18, 0.6, 1.1
	v := newView(s.Grid(), s.Cells())
	corners := make([][2]float64, s.Depth())
	x, y, width, height := 0.0, v.height+between, v.width, v.height
	for z := range corners {
		w, h := puzzle.LayerSize(s, z)
		if x > 0 && x+float64(w) > widestRow {
			x, y = 0, height+between
		}
		corners[z] = [2]float64{x, y}
		x, width, height = x+float64(w)+between, max(width, x+float64(w)), max(height, y+numberHeight+float64(h))
	}
	return panel{caption, width + between, height, func(whole pen) {
		shown := paints
		if len(paints) == 0 {
			shown = map[polyomino.Cell]paint{}
			for _, c := range s.Cells() {
				shown[c] = paint{fill: paper}
			}
		}
		v.draw(whole.at((width-v.width)/2, 0), shown)
		for z, corner := range corners {
			whole.text(corner[0]+0.5, corner[1]+numberHeight/2, min(0.7, textSize/whole.cell), strconv.Itoa(z+1), grey)
			drawLayer(whole.at(corner[0], corner[1]+numberHeight), s, z, paints)
		}
	}}
}

// piecePanel shows one piece of a solid puzzle.
func piecePanel(caption words.Message, grid polyomino.Grid, cells []polyomino.Cell, fill color.NRGBA) panel {
	v, paints := newView(grid, cells), map[polyomino.Cell]paint{}
	for _, c := range cells {
		paints[c] = paint{fill: fill}
	}
	return panel{caption, v.width, v.height, func(pen pen) { v.draw(pen, paints) }}
}

func (p pen) at(x, y float64) pen { return pen{p.scene, p.x + x*p.cell, p.y + y*p.cell, p.cell} }

// A view projects some cells onto the page, as seen from above the front right.
type view struct {
	grid                     polyomino.Grid
	left, top, width, height float64
}

// project returns a point's place on the page, and how near it is to the eye.
func project(at [3]float64) (x, y, near float64) {
	const azimuth, elevation = 25 * math.Pi / 180, 32 * math.Pi / 180
	forward := at[1]*math.Cos(azimuth) + at[0]*math.Sin(azimuth)
	return at[0]*math.Cos(azimuth) - at[1]*math.Sin(azimuth),
		forward*math.Sin(elevation) - at[2]*math.Cos(elevation),
		forward*math.Cos(elevation) + at[2]*math.Sin(elevation)
}

func newView(grid polyomino.Grid, cells []polyomino.Cell) view {
	const reach = 0.8 // from a cell's centre to its outline, at most
	if len(cells) == 0 {
		return view{grid: grid}
	}
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, c := range cells {
		x, y, _ := project(grid.Center(c))
		left, top, right, bottom = min(left, x-reach), min(top, y-reach), max(right, x+reach), max(bottom, y+reach)
	}
	return view{grid, left, top, right - left, bottom - top}
}

// visibleFaces are a cube's top, front and right: the step across each, two along it, and how light it is.
var visibleFaces = [...]struct {
	out, u, v polyomino.Cell
	light     float64
}{
	{polyomino.Cell{Z: 1}, polyomino.Cell{X: 1}, polyomino.Cell{Y: 1}, 1},
	{polyomino.Cell{Y: 1}, polyomino.Cell{X: 1}, polyomino.Cell{Z: 1}, 0.88},
	{polyomino.Cell{X: 1}, polyomino.Cell{Y: 1}, polyomino.Cell{Z: 1}, 0.74},
}

// draw paints the furthest cells first.
func (v view) draw(pen pen, paints map[polyomino.Cell]paint) {
	nearness := func(c polyomino.Cell) float64 { _, _, near := project(v.grid.Center(c)); return near }
	cells := slices.SortedFunc(maps.Keys(paints), func(a, b polyomino.Cell) int { return cmp.Or(cmp.Compare(nearness(a), nearness(b)), a.Compare(b)) })
	line := 1 / pen.cell
	for _, c := range cells {
		x, y, _ := project(v.grid.Center(c))
		x, y, fill := x-v.left, y-v.top, paints[c].fill
		if v.grid == polyomino.Pyramid {
			pen.square(x, y, 1, 0.5, grey)
			pen.square(x, y, 1-2*line, 0.5, shaded(fill, 0.86))
			pen.square(x-0.06, y-0.08, 0.72-2*line, 0.5, fill)
			continue
		}
		for _, face := range visibleFaces {
			if _, hidden := paints[polyomino.Cell{X: c.X + face.out.X, Y: c.Y + face.out.Y, Z: c.Z + face.out.Z}]; !hidden {
				pen.polygon(x, y, faceCorners(face.out, face.u, face.v, 0.5+line/2), grey)
				pen.polygon(x, y, faceCorners(face.out, face.u, face.v, 0.5-line/2), shaded(fill, face.light))
			}
		}
	}
}

// faceCorners returns a square of that half side on a cube's face, as seen from the cube's centre.
func faceCorners(out, u, v polyomino.Cell, half float64) (corners [][2]float64) {
	normal, across, along := polyomino.Cubes.Center(out), polyomino.Cubes.Center(u), polyomino.Cubes.Center(v)
	for _, sign := range [...][2]float64{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		var at [3]float64
		for i := range at {
			at[i] = normal[i]/2 + half*(sign[0]*across[i]+sign[1]*along[i])
		}
		x, y, _ := project(at)
		corners = append(corners, [2]float64{x, y})
	}
	return corners
}

func shaded(c color.NRGBA, light float64) color.NRGBA {
	return color.NRGBA{R: uint8(float64(c.R) * light), G: uint8(float64(c.G) * light), B: uint8(float64(c.B) * light), A: c.A}
}
