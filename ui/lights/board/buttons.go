package board

import (
	"image"
	"image/color"

	"hirameki/model/lights/layout"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// paintSwitch draws a key with its name over a map of the lights that it steps.
func (d painter) paintSwitch(button int, r image.Rectangle) {
	d.Tile(r, paint.Tile{Fill: theme.Switch, Finish: paint.Glossy, Inset: 0.04 + d.dip(Spot{Cell: None, Button: button})})
	name := paint.Tile{Text: layout.SwitchName(button), Ink: theme.Ink, Small: true}
	if d.count(button) != 0 {
		d.Tile(r.Add(image.Pt(0, -d.Cell/4)), name)
		d.paintCount(button, r.Inset(d.Cell/12).Add(image.Pt(0, d.Cell/7)))
		return
	}
	if max(d.Board.Width, d.Board.Height) > mapSide {
		d.Tile(r, name)
		return
	}
	d.Tile(r.Add(image.Pt(0, -d.Cell/5)), name)
	d.reachMap(button, image.Rect(r.Min.X+d.Cell/6, r.Min.Y+d.Cell*47/100, r.Max.X-d.Cell/6, r.Max.Y-d.Cell/5), theme.Switch)
}

// mapSide is the most lights across that a map of a button's reach shows.
const mapSide = 9

// reachMap draws a tiny map of the lights that a button steps: the whole board,
// or the part around the button. It is left out where it would be a blur.
func (d painter) reachMap(button int, r image.Rectangle, ground color.NRGBA) {
	b := d.Board
	view := image.Rect(0, 0, b.Width, b.Height)
	if max(b.Width, b.Height) > mapSide {
		view = square(d.ButtonPoint(button), 1).Inset(-2).Intersect(view)
	}
	dot := min(r.Dx()/view.Dx(), r.Dy()/view.Dy())
	if dot < 2 {
		return
	}
	origin, ink := r.Min.Add(r.Size().Sub(view.Size().Mul(dot)).Div(2)), theme.InkOn(ground)
	draw := func(at image.Point, opacity float32) {
		if at.In(view) && !b.IsHole(at.Y*b.Width+at.X) {
			d.Tile(square(origin.Add(at.Sub(view.Min).Mul(dot)), dot), paint.Tile{Fill: theme.Fade(ink, opacity)})
		}
	}
	for i := range view.Dx() * view.Dy() {
		draw(view.Min.Add(image.Pt(i%view.Dx(), i/view.Dx())), 0.16)
	}
	for _, cell := range b.Reach(button) {
		draw(d.CellPoint(cell), 0.9)
	}
}
