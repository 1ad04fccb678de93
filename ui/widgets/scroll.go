package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hirameki/ui/theme"
)

// Scroll shows an object that may be taller than its room.
type Scroll struct {
	// Object is what to put on a page.
	Object  *fyne.Container
	view    *container.Scroll
	content fyne.CanvasObject
	height  float32 // of the content, in Fyne's units
}

// NewScroll returns a scroller with a margin left and right, where the scroll bar goes.
func NewScroll(content fyne.CanvasObject, scrolled func()) *Scroll {
	s := &Scroll{content: content}
	inner := &fyne.Container{Layout: (*scrolledLayout)(s), Objects: []fyne.CanvasObject{content}}
	s.view = container.NewVScroll(inner)
	s.view.OnScrolled = func(fyne.Position) { scrolled() }
	heightFor := func(width float32) float32 { return HeightFor(content, width-2*Pad) }
	s.Object = (&Layout{Height: heightFor, Arrange: func(size fyne.Size) {
		before, height := s.height, heightFor(size.Width)
		s.height = height * theme.Zoom()
		Place(s.view, 0, 0, size.Width, size.Height)
		Place(content, Pad, 0, size.Width-2*Pad, height)
		if s.height != before {
			s.view.Base.Refresh() // Its own Refresh would redraw all the content too.
		}
	}}).Of(s.view)
	return s
}

// scrolledLayout tells Fyne's scroller how tall the content is.
type scrolledLayout Scroll

func (*scrolledLayout) Layout([]fyne.CanvasObject, fyne.Size) {}

func (l *scrolledLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, l.height) }

func (s *Scroll) slack() float32 { return max(s.height-s.view.Size().Height, 0) }

// Overflows reports whether there is anything to scroll.
func (s *Scroll) Overflows() bool { return s.Object.Visible() && s.slack() > 1 }

// CanTurn reports whether there is more below (1) or above (-1).
func (s *Scroll) CanTurn(direction float32) bool {
	return direction < 0 && s.view.Offset.Y > 1 || direction > 0 && s.view.Offset.Y < s.slack()-1
}

// Turn scrolls most of a page down (1) or up (-1).
func (s *Scroll) Turn(direction float32) { s.to(s.view.Offset.Y + direction*s.view.Size().Height*0.8) }

func (s *Scroll) to(y float32) { s.view.ScrollToOffset(fyne.NewPos(0, min(max(y, 0), s.slack()))) }

// Reveal scrolls to an object, if it is inside.
func (s *Scroll) Reveal(o fyne.CanvasObject) {
	if at, inside := Places(s.content)[o]; inside {
		s.to(min(max(s.view.Offset.Y, at.Y+o.Size().Height+2*Pad-s.view.Size().Height), at.Y-2*Pad))
	}
}

// Position returns where an object is in its window, in Fyne's units.
func Position(o fyne.CanvasObject) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(o)
}
