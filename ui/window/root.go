package window

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hirameki/model"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// host is the window as its parts, controls and boards see it. It implements page.Host.
type host struct {
	*Window
	*Input
	tiles paint.Cache
}

func (h *host) Prepare(c *paint.Canvas) {
	c.Palette, c.Symbols, c.Cache = theme.Colors(), h.Env.Settings.Symbols, &h.tiles
}

func (h *host) Motion() bool { return !h.Env.Settings.MotionOff }

func (h *host) SpareHeight(controls float32) float32 { return h.frame.spareHeight(controls) }

// root is the window's content. It shows the current frame.
type root struct {
	widget.BaseWidget
	window *Window
}

// applyTheme follows the player's choice of colours, and the size of the window.
func (r *root) applyTheme() {
	choice, settings := r.window.Env.Settings.Theme, fyne.CurrentApp().Settings()
	t := theme.Theme{Light: choice == model.LightTheme, Dark: choice == model.DarkTheme, Zoom: zoomFor(r.Size())}
	// Fyne's file dialog can crash when its text changes size, so it is waited for.
	if settings.Theme() != fyne.Theme(t) && r.window.fyne.Canvas().Overlays().Top() == nil {
		settings.SetTheme(t)
	}
}

// zoomFor returns how much larger a window is than the one that pages are
// designed for, lying or upright. It goes in eighths, as each change redraws all text.
func zoomFor(size fyne.Size) float32 {
	lying, upright := min(size.Width/1140, size.Height/700), min(size.Width/440, size.Height/800)
	return max(float32(math.Floor(float64(page.If(isUpright(size), upright, lying))*8))/8, 1)
}

func (r *root) CreateRenderer() fyne.WidgetRenderer { return rootRenderer{r.window} }

type rootRenderer struct{ window *Window }

func (rootRenderer) Destroy() {}

func (rootRenderer) MinSize() fyne.Size { return fyne.NewSize(320, 280) }

func (r rootRenderer) Objects() []fyne.CanvasObject {
	if r.window.frame == nil {
		return nil
	}
	return []fyne.CanvasObject{r.window.frame.Object}
}

func (r rootRenderer) Layout(fyne.Size) { r.Refresh() }

// Refresh is also how Fyne tells of a change in the system's theme.
func (r rootRenderer) Refresh() { r.window.Refresh() }
