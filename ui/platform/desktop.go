//go:build !js && !mobile && !android && !ios

package platform

import "fyne.io/fyne/v2"

// HasMenu is whether windows have a menu bar here.
const HasMenu = true

// searchMemory is about the most bytes that a search may hold here; 0 leaves it to the solver.
const searchMemory = 0

// DataDir returns a phone's storage for the app, and "" elsewhere.
func DataDir(fyne.App) string { return "" }
