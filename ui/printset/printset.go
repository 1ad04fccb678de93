// Package printset is the page that prints a set of puzzles, for any game that has worksheet.Styles.
package printset

import (
	"image"
	"image/color"

	"hirameki/model/drawing"
	"hirameki/model/puzzle"
	"hirameki/model/worksheet"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/scaffold"
	"hirameki/ui/theme"
)

const (
	usualCount = 12
	pageWidth  = 480
)

// Choice returns the picker's card that leads to the page.
func Choice(e *page.Env, kind puzzle.Kind) scaffold.Choice {
	return scaffold.Choice{
		Title: words.M("worksheet.title"), Caption: words.Plain("PDF"), Picture: paintSheet,
		Open: func() *page.Page { return newPage(e, kind) },
	}
}

func newPage(e *page.Env, kind puzzle.Kind) *page.Page {
	order, dealt := worksheet.Order{Kind: kind, Count: usualCount, Paper: drawing.A4}, 0
	printing := e.Tasks.Executor.NewRunner(e.Tasks.Refresh)
	save := func() {
		order.Seed, order.Language, dealt = e.Tasks.Seed(), e.Nav.Language(), 0
		worksheet.PrintSet(printing, order, func(n int) { dealt = n }, page.SaveDrawing(e, string(kind)+"-set", drawing.PDF))
	}
	mainAction := func() page.Action {
		if printing.Busy() {
			return page.Action{Label: words.M("worksheet.cancel"), Icon: theme.Stop, Do: printing.Cancel}
		}
		return page.Action{Label: words.M("worksheet.save"), Icon: theme.Import, Style: page.Primary, Do: save}
	}
	styles := page.Radio[int]{Label: words.M("worksheet.style"), Value: page.Field(&order.Style)}
	for i, style := range worksheet.Styles[kind] {
		styles.Options = append(styles.Options, page.Option[int]{Value: i, Label: style.Name})
	}
	difficulty := page.Radio[worksheet.Difficulty]{Label: words.M("worksheet.difficulty"), Value: page.Field(&order.Difficulty), Options: []page.Option[worksheet.Difficulty]{
		{Value: worksheet.EasyToHard, Label: words.M("worksheet.easyToHard")},
		{Value: worksheet.Easy, Label: words.M("worksheet.easy")},
		{Value: worksheet.Medium, Label: words.M("worksheet.medium")},
		{Value: worksheet.Hard, Label: words.M("worksheet.hard")},
	}}
	answers := page.Value[bool]{
		Get: func() bool { return order.Content == drawing.Both },
		Set: func(on bool) { order.Content = page.If(on, drawing.Both, drawing.PuzzleOnly) },
	}
	progress := page.LiveText(page.Caption.Centered(), func() words.Message {
		return page.If(printing.Busy(), words.M("worksheet.dealt", words.Count(dealt)), words.M("worksheet.help"))
	})
	return &page.Page{
		Title: words.M("worksheet.title"), BodyWidth: pageWidth,
		Body: page.Column(
			page.Card(styles.Stacked(), difficulty.Stacked()),
			page.Card(
				page.Stepper(words.M("worksheet.count"), 1, puzzle.AppLimits().Worksheet, page.Field(&order.Count)),
				page.PaperChoice(&order.Paper), page.Check(words.M("worksheet.answers"), answers),
			),
		),
		Controls: []*page.Part{progress, page.LiveButton(mainAction)},
		Enter:    func() { mainAction().Do() },
		Back: func() {
			printing.Cancel()
			e.Nav.Pop()
		},
	}
}

// paintSheet draws a page with six small boards on it.
func paintSheet(c *paint.Canvas) {
	const columns, rows, side = 2, 3, 3
	// The page is measured in cells: a board has three, with one between boards and around them.
	extent := image.Pt(columns*(side+1)+1, rows*(side+1)+1)
	cell := min(c.Image.Rect.Dx()/extent.X, c.Image.Rect.Dy()/extent.Y)
	corner := c.Image.Rect.Size().Sub(extent.Mul(cell)).Div(2)
	c.Box(image.Rectangle{Max: extent.Mul(cell)}.Add(corner).Inset(-1), cell/2, c.Palette.Faint)
	c.Box(image.Rectangle{Max: extent.Mul(cell)}.Add(corner), cell/2, color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0xFF})
	for i := range extent.X * extent.Y {
		if at := image.Pt(i%extent.X, i/extent.X); at.X%(side+1) > 0 && at.Y%(side+1) > 0 {
			shade := page.If[uint8](i*i%7 < 2, 0x40, 0xC8) // no pattern that the eye can follow
			c.Box(image.Rect(0, 0, cell-1, cell-1).Add(corner.Add(at.Mul(cell))), 0, color.NRGBA{R: shade, G: shade, B: shade, A: 0xFF})
		}
	}
}
