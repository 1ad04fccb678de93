package ui

import (
	"hirameki/ui/page"
	"hirameki/ui/platform"
)

// FollowAddress gives each screen an address in a browser, and makes its Back
// the app's. It opens what the page's address names.
func (a *App) FollowAddress() {
	a.view.OnRefresh(platform.FollowHistory(platform.Navigation{Place: a.location, Back: a.view.Nav.Back, Open: a.openAddress}))
	a.view.Refresh()
}

// addresses returns the way to each place that has an address.
func (a *App) addresses() map[string]func() {
	ways := map[string]func(){"": a.Home, "settings": a.ShowSettings, "records": a.showRecords, "keys": a.ShowKeys}
	for name := range a.screens {
		ways[name] = func() { a.show(name) }
	}
	return ways
}

func (a *App) location() platform.Place {
	return platform.Place{
		Address: page.If(a.addresses()[a.view.Nav.Place()] != nil, a.view.Nav.Place(), ""),
		Depth:   a.view.Nav.Depth(),
	}
}

// openAddress goes to a screen, or opens the id of a puzzle.
func (a *App) openAddress(address string) {
	if way := a.addresses()[address]; way == nil {
		a.receive([]byte(address), nil)
	} else if address != a.view.Nav.Place() {
		a.view.Act(way)
	}
}
