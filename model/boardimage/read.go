package boardimage

import (
	"context"
	"image"
	"math"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/grid"
	"hirameki/model/boardimage/internal/raster"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
)

// Hints are what is known of a board. Whatever is left zero is worked out.
type Hints struct {
	Game    *puzzle.Kind
	Corners *[4]Point   // clockwise from the top left
	Size    image.Point // columns and rows
	Colors  int         // of Lights Out or SameGame
	Set     string      // one of TraySets, which says that the game is Packing
}

// MaxColors is the most that a board in a picture may have.
const MaxColors = 10

// NoBoard is the key of the message with which Read says that it found none.
const NoBoard = "boardimage.noBoard"

// Read finds the board and reads its cells. Given corners, it always finds one.
func (p *Picture) Read(ctx context.Context, hints Hints) (r Reading, err error) {
	if err := hints.check(p.size); err != nil {
		return Reading{}, err
	}
	s := grid.NewScene(p.colors)
	if !hints.wantsTray() {
		if r, err = p.readTiles(ctx, s, hints); err != nil {
			return Reading{}, err
		}
	}
	if hints.allowsTray() {
		r = p.withTray(ctx, s, hints, r)
	}
	switch {
	case ctx.Err() != nil:
		return Reading{}, ctx.Err()
	case r.Cells == nil:
		return Reading{}, words.M(NoBoard)
	case hints.Corners != nil:
		r.Corners = *hints.Corners
	}
	return r, nil
}

// readTiles reads a board of one of the games, whose cells fall into classes. If there
// is none, the result has no cells.
func (p *Picture) readTiles(ctx context.Context, s grid.Scene, hints Hints) (Reading, error) {
	const minGrainyPixels, minBlurredMargin = 400_000, .1
	var found finalists
	var err error
	if hints.Corners != nil {
		found, err = readFramed(ctx, s, p.inWorking(*hints.Corners), hints)
	} else {
		found, err = search(ctx, s, hints)
	}
	shrink := p.shrink
	if err == nil && found == nil && len(p.colors[0].Pix) > minGrainyPixels && s.Grainy() {
		// A photo's grain, or a screen's own pixels, can hide the cells' edges. Blurring
		// them away also wipes a keypad's labels, so then the colours must mingle.
		s, shrink = grid.NewScene(raster.NewPyramid(p.colors[1].Softened())), 2*shrink
		if found, err = search(ctx, s, hints); found != nil && (found[0].Mixing() < minMixing || found[0].Margin() < minBlurredMargin) {
			found = nil
		}
	}
	if err != nil || found == nil {
		return Reading{}, err
	}
	r := found.decide(s, hints)
	for i := range r.Corners {
		r.Corners[i] = r.Corners[i].Mul(float64(shrink))
	}
	return r, nil
}

func (h Hints) check(picture image.Point) error {
	if err := h.checkTray(); h.wantsTray() && err != nil {
		return err
	}
	switch {
	case len(h.allowed()) == 0 && !h.wantsTray():
		return words.M("boardimage.game")
	case h.Size != image.Point{} && !h.Size.In(image.Rect(1, 1, grid.LongestSide+1, grid.LongestSide+1)):
		return words.M("boardimage.size", words.Size("Size", h.Size.X, h.Size.Y), words.Size("Limit", grid.LongestSide, grid.LongestSide))
	case h.Colors < 0 || h.Colors > MaxColors:
		return words.M("boardimage.colors", words.Int("Colors", h.Colors), words.Int("Limit", MaxColors))
	case h.Corners == nil:
		return nil
	}
	const overhang = .25 // of the picture
	c, size := h.Corners, geom.PointOf(picture)
	for i, p := range c {
		if !(math.Abs(p.X/size.X-.5) <= .5+overhang && math.Abs(p.Y/size.Y-.5) <= .5+overhang) {
			return words.M("boardimage.cornersOutside", words.Size("Size", picture.X, picture.Y))
		}
		if c[(i+1)%4].Sub(p).Cross(c[(i+3)%4].Sub(p)) < 1 {
			return words.M("boardimage.cornersOrder")
		}
	}
	return nil
}
