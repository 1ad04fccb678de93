//go:build !js && !accessibility

package access

import (
	"fyne.io/fyne/v2"

	"hirameki/ui/window"
)

// Attach does nothing: without the build tag accessibility, Fyne has no bridge to feed.
func Attach(*window.Window, fyne.Window) {}
