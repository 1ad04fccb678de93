//go:build !js && (mobile || android || ios)

package platform

import (
	"path/filepath"

	"fyne.io/fyne/v2"
)

// HasMenu is whether windows have a menu bar here.
const HasMenu = false

// searchMemory is about the most bytes that a search may hold here; 0 leaves it to the solver.
const searchMemory = 80 << 20

// DataDir returns a phone's storage for the app, and "" elsewhere.
func DataDir(a fyne.App) string { return filepath.Join(a.Storage().RootURI().Path(), "saves") }
