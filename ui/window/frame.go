package window

import (
	"slices"

	"fyne.io/fyne/v2"

	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// frame is a page with what surrounds every page: the title bar, the status area and the sheets.
type frame struct {
	*page.Part
	window                *Window
	page                  *page.Page
	back, header, warning *page.Part
	// body scrolls the page's Body or its Controls, and footer stays below a Body.
	body   *scroller
	footer *page.Part
	// theme is the one that the frame's widgets were last drawn in.
	theme frameTheme

	// The rest is for a page with a board.
	board, status, zoom, volume, rules *page.Part
	sheet                              *sheetPanel
	open, more, help, takeAway         *page.Sheet
	// overlay holds what a drag carries, above everything else.
	overlay   *page.Part
	tall      bool      // the controls are below the board
	chosenFor fyne.Size // the size of the window when that was decided
}

type frameTheme struct {
	palette *theme.Palette
	zoom    float32
}

func newFrame(w *Window, p *page.Page) *frame {
	f := &frame{window: w, page: p, overlay: p.Carrier.Overlay(w.host), zoom: page.Column(), theme: frameTheme{theme.Colors(), theme.Zoom()}}
	f.back = page.IconButton(page.Action{Label: words.M("app.back"), Icon: theme.Back, Do: w.Nav.leavePage})
	f.back.Show(!p.IsHome)
	f.zoom.Show(false)
	var parts []*page.Part
	if p.Board == nil {
		above, below := noticeLine(w.Env.Feedback), page.Column()
		if len(p.Controls) > 0 {
			above, below = below, above // A notice must not push down the button that it answers.
		}
		f.body, f.footer = newScroller(w, page.Lines(above, p.Body, page.Space(pad))), page.Lines(page.Column(p.Controls...), below)
		parts = append(parts, f.body.Part, f.footer)
	} else {
		f.board = &page.Part{
			Object:   p.Board,
			Update:   func(c page.Context) { p.Board.Name = c.Say(words.M("app.theBoard")) },
			Describe: func() page.Element { return page.Element{Role: page.BoardRole, Name: p.Board.Name, Control: p.Board} },
		}
		f.status, f.zoom, f.rules = f.newStatusArea(), f.zoomButton(), page.Card(p.Rules())
		f.volume = page.Volume(w.Env.Settings, w.Env.Feedback)
		f.body = newScroller(w, page.Column(p.Controls...))
		f.sheet, f.more, f.help, f.takeAway = newSheetPanel(w), f.moreSheet(), f.helpSheet(), f.takeAwaySheet()
		f.sheet.When = func() bool { return f.open != nil }
		parts = append(parts, f.board, f.status, f.body.Part, f.volume, f.rules, f.sheet.Part, f.overlay)
	}
	f.header, f.warning = f.newHeader(), w.Warnings.part()
	f.Part = page.Group(&widgets.Layout{Arrange: f.arrange}, slices.Concat([]*page.Part{f.back, f.header, f.warning}, parts)...)
	return f
}

func (f *frame) windowTitle() words.Message {
	return page.If(f.page.IsHome, f.page.Title, words.M("app.windowTitle", words.Nested("Screen", f.page.Title)))
}

// noticeLine shows a notice on a page that has no status area.
func noticeLine(f *page.Feedback) *page.Part {
	notice := page.WithRole(page.StatusRole, page.LiveText(page.Body, func() words.Message { return f.Notice().Detail }))
	return page.When(f.HasNotice, page.Lines(page.Space(gap/2), page.Card(notice), page.Space(gap)))
}

func (f *frame) newHeader() *page.Part {
	p := f.page
	title := page.High(page.If[float32](p.IsHome, touch, 26), page.WithRole(page.HeadingRole, page.Text(page.If(p.IsHome, page.Banner, page.Heading), p.Title)))
	if p.Pick != nil {
		// A screen reader gets the title too, where the puzzle's name takes its place.
		heading := page.WithRole(page.HeadingRole, page.Described(func() words.Message { return p.Title }, page.Space(0)))
		title = page.Lines(heading, page.LiveButton(func() page.Action {
			return page.Action{Label: p.Name(), Spoken: words.M("app.pick", words.Nested("Name", p.Name())), Icon: theme.Down, Style: page.Menu, Do: p.Pick}
		}))
	}
	parts := []*page.Part{title, f.zoom, pagers(func() *scroller { return f.body })}
	for _, a := range p.Header {
		parts = append(parts, page.IconButton(a))
	}
	return page.Tight(parts...)
}

// zoomButton stands in the title bar. It zooms in until a cell fits a finger, and then all the
// way out. A board that is zoomed in scrolls by a drag, the wheel or the arrows.
func (f *frame) zoomButton() *page.Part {
	board := f.page.Board
	return page.Fixed(touch, page.LiveButton(func() page.Action {
		if board.Zoomed() && board.FitsAFinger() {
			return page.Action{Label: words.M("app.zoomOut"), Icon: theme.ZoomOut, Style: page.Bare, Do: board.ShowAll}
		}
		return page.Action{Label: words.M("app.zoomIn"), Icon: theme.ZoomIn, Style: page.Bare, Do: func() { board.Zoom(1) }}
	}))
}

// scrolling returns the panel that keys scroll.
func (f *frame) scrolling() *scroller {
	if f.open != nil {
		return f.sheet.body
	}
	return f.body
}

// settle ends the board's animation, if there is one.
func (f *frame) settle() {
	if f.page.Board != nil {
		f.page.Board.Settle()
	}
}

// refresh reads the model and lays the page out. What has room depends on what
// is shown and the other way round, so it goes again until that settles.
func (f *frame) refresh() {
	size := f.window.size()
	for range 3 {
		before := f.decisions()
		f.Sync(page.Context{Host: f.window.host})
		area{0, 0, size.Width, size.Height}.put(f.Part)
		if slices.Equal(before, f.decisions()) {
			break
		}
	}
	if now := (frameTheme{theme.Colors(), theme.Zoom()}); now != f.theme {
		f.theme = now
		f.Object.Refresh()
	}
	if f.page.Board != nil {
		f.page.Board.Refresh()
	}
}

// decisions returns what a layout decides and a sync depends on.
func (f *frame) decisions() []bool {
	all := []bool{f.scrolling().view.Overflows(), f.zoom.Shown()}
	for _, p := range f.Children {
		all = append(all, p.Shown())
	}
	return all
}
