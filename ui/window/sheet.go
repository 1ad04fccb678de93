package window

import (
	"fyne.io/fyne/v2"

	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// sheets implements page.Sheets, for the page on show.
type sheets struct{ window *Window }

func (s sheets) Toggle(sheet *page.Sheet) {
	if f := s.window.frame; f.open == sheet {
		s.Close()
	} else {
		f.open = sheet
		f.sheet.fill(s.window, sheet)
	}
}

func (s sheets) Close() { s.window.frame.open = nil }

func (s sheets) Open() *page.Sheet { return s.window.frame.open }

func (s sheets) Action(icon theme.Icon, sheet *page.Sheet) page.Action {
	return s.action(sheet.Title, icon, func() *page.Sheet { return sheet })
}

func (s sheets) More() page.Action {
	return s.action(words.M("app.more"), theme.Options, func() *page.Sheet { return s.window.frame.more })
}

func (s sheets) TakeAway() page.Action {
	return s.action(words.M("drawing.takeAway"), theme.Import, func() *page.Sheet { return s.window.frame.takeAway })
}

func (s sheets) action(label words.Message, icon theme.Icon, sheet func() *page.Sheet) page.Action {
	return page.Action{
		Label: label, Icon: icon, Opens: true,
		Do: func() { s.Toggle(sheet()) }, Selected: func() bool { return s.Open() == sheet() },
	}
}

// enterAction returns what Enter does: an open sheet's prominent button comes before the page's.
func (f *frame) enterAction() func() {
	if f.open == nil || f.open.Confirm.Do == nil {
		return f.page.Enter
	}
	return page.If(f.open.Confirm.Applies(), f.open.Confirm.Do, nil)
}

func (f *frame) moreSheet() *page.Sheet {
	e := f.window.Env
	return &page.Sheet{Title: words.M("app.more"), Body: func() *page.Part {
		takeAway := e.Sheets.TakeAway()
		takeAway.Enabled = func() bool { return f.page.Figure != nil && f.page.Figure().Name != "" }
		return page.Column(
			page.Tools(
				page.Action{Label: words.M("app.copy"), Icon: theme.Copy, Do: e.Shell.Copy},
				page.Action{Label: words.M("app.paste"), Icon: theme.Paste, Do: e.Shell.Paste},
				page.Action{Label: words.M("app.open"), Icon: theme.Folder, Do: e.Shell.OpenFile},
				page.Action{Label: words.M("settings.title"), Icon: theme.Gear, Do: e.Shell.ShowSettings},
			),
			page.Row(page.Button(e.Sheets.Action(theme.Help, f.help)), page.Offer(takeAway)),
			page.Column(f.page.More...),
			page.Unless(f.volume.Shown, page.Volume(e.Settings, e.Feedback)),
		)
	}}
}

// helpSheet gives the rules, and the keys where there is a keyboard.
func (f *frame) helpSheet() *page.Sheet {
	return &page.Sheet{Title: words.M("app.howToPlay"), Body: func() *page.Part {
		if fyne.CurrentDevice().IsMobile() && !f.window.Input.keysOn {
			return f.page.Rules()
		}
		return page.Column(f.page.Rules(), page.Section(words.M("keys.title"), KeyList(f.page.Keys)))
	}}
}

// sheetPanel shows the open sheet: its title and buttons above a scrolling body.
type sheetPanel struct {
	*page.Part
	inside    *fyne.Container
	close     *page.Part
	bar, foot *page.Part
	body      *scroller
	title     words.Message
}

func newSheetPanel(w *Window) *sheetPanel {
	s := &sheetPanel{close: page.IconButton(page.Action{Label: words.M("app.close"), Icon: theme.Close, Do: w.Env.Sheets.Close})}
	s.bar = page.Tight(
		page.WithRole(page.HeadingRole, page.LiveText(page.Strong, func() words.Message { return s.title })),
		pagers(func() *scroller { return s.body }),
		s.close,
	)
	s.inside = (&widgets.Layout{
		Height: func(width float32) float32 { return touch + s.body.HeightFor(width) + s.foot.HeightFor(width) },
		Arrange: func(size fyne.Size) {
			rest := area{0, 0, size.Width, size.Height}
			area{pad, 0, size.Width - pad, rest.cutTop(touch).height}.put(s.bar)
			rest.cutTop(rest.height - s.foot.HeightFor(size.Width)).put(s.body.Part)
			rest.padded().put(s.foot)
		},
	}).Of()
	s.Part = page.Inset(0, &page.Part{Object: s.inside})
	s.fill(w, &page.Sheet{Body: func() *page.Part { return page.Column() }})
	return s
}

func (s *sheetPanel) fill(w *Window, sheet *page.Sheet) {
	s.title, s.body, s.foot = sheet.Title, newScroller(w, page.Lines(sheet.Body(), page.Space(pad))), page.Column()
	if confirm := sheet.Confirm; confirm.Do != nil {
		confirm.Style = page.Primary
		s.foot = page.Lines(page.Space(4), page.Button(confirm), page.Space(gap))
	}
	s.Children = []*page.Part{s.bar, s.body.Part, s.foot}
	s.inside.Objects = []fyne.CanvasObject{s.bar.Object, s.body.Object, s.foot.Object}
}

func (s *sheetPanel) closeButton() fyne.Focusable {
	button, _ := s.close.Describe().Control.(fyne.Focusable)
	return button
}

// scroller is a part that may be taller than its room.
type scroller struct {
	*page.Part
	view *widgets.Scroll
}

func newScroller(w *Window, content *page.Part) *scroller {
	s := widgets.NewScroll(content.Object, w.Refresh)
	return &scroller{&page.Part{Object: s.Object, Children: []*page.Part{content}}, s}
}

// pagers are buttons that scroll, and that show that there is more to see.
func pagers(current func() *scroller) *page.Part {
	pager := func(label words.Message, icon theme.Icon, direction float32) *page.Part {
		return page.IconButton(page.Action{
			Label: label, Icon: icon,
			Do: func() { current().view.Turn(direction) }, Enabled: func() bool { return current().view.CanTurn(direction) },
		})
	}
	return page.When(func() bool { return current().view.Overflows() },
		page.Fixed(2*touch+2, page.Tight(pager(words.M("app.up"), theme.Up, -1), pager(words.M("app.down"), theme.Down, 1))))
}
