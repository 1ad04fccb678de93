package ui

import (
	lightsview "hirameki/ui/lights"
	pentominoview "hirameki/ui/packing"
	"hirameki/ui/page"
	samegameview "hirameki/ui/samegame"
	pictureview "hirameki/ui/scan"
	"hirameki/ui/solverview"
)

// games is the list of screens, in the order of the home screen. A puzzle that
// the screen on show cannot take opens on the last one of its kind, which may pass it on.
var games = []page.Game{
	lightsview.Game,
	solverview.Game,
	pentominoview.Game,
	samegameview.Game,
	pictureview.Game,
}

// ScreenNames returns the names that Options.Screen takes.
func ScreenNames() []string {
	names := make([]string, len(games))
	for i, g := range games {
		names[i] = g.Name
	}
	return names
}
