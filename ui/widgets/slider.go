package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Slider is Fyne's slider. A tap leaves the keys where they were.
type Slider struct {
	widget.Slider
	control
}

// NewSlider returns a slider over the whole numbers from 0 to most.
func NewSlider(most int, changed func(int)) *Slider {
	s := &Slider{}
	s.Max, s.Step, s.OnChanged = float64(most), 1, func(v float64) { changed(int(v)) }
	s.ExtendBaseWidget(s)
	return s
}

// HeightFor returns the slider's height, whatever its width.
func (*Slider) HeightFor(float32) float32 { return Touch }

// Tapped implements fyne.Tappable.
func (s *Slider) Tapped(e *fyne.PointEvent) { s.Dragged(&fyne.DragEvent{PointEvent: *e}) }

// Dragged implements fyne.Draggable.
func (s *Slider) Dragged(e *fyne.DragEvent) {
	s.Host.Activate(s, func() { s.Slider.Dragged(e) })
}

// TypedKey implements fyne.Focusable.
func (s *Slider) TypedKey(key *fyne.KeyEvent) {
	steps := map[fyne.KeyName]float64{fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyHome: -s.Max, fyne.KeyEnd: s.Max}
	if step, ok := steps[key.Name]; ok {
		s.Host.ActivateByKey(s, key.Name, func() { s.SetValue(s.Value + step) })
	} else {
		s.Host.TypedKey(key)
	}
}

// TypedRune implements fyne.Focusable.
func (s *Slider) TypedRune(r rune) { s.Host.TypedRune(r) }

// FocusGained implements fyne.Focusable.
func (s *Slider) FocusGained() {
	s.Slider.FocusGained()
	s.Host.Focused(s)
}
