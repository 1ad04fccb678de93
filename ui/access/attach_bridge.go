//go:build accessibility && !js

package access

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"hirameki/ui/window"
)

// Attach feeds the window's pages to Fyne's accessibility bridge, which reads the window's content after each frame.
func Attach(view *window.Window, w fyne.Window) {
	describer, layer := NewDescriber(view, w.Canvas()), container.NewWithoutLayout()
	w.SetContent(container.NewStack(layer, w.Content()))
	follow(view, func() {
		layer.Objects = Proxies(describer.Tree(), layer.Size(), view.Language())
		canvas.Refresh(layer)
	})
}
