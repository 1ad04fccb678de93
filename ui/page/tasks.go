package page

import (
	"slices"
	"time"

	"hirameki/model"
	"hirameki/model/store"
)

// Tasks holds what a screen's model takes from outside, and paces its playback.
type Tasks struct {
	Executor *model.Executor
	Now      func() time.Time
	// Seed returns the seed for a new random puzzle.
	Seed  func() uint64
	Store *store.Store
	// Refresh redraws the page on show.
	Refresh func()

	tickers []*model.Ticker
	changes int
}

// Changed notes that a game may have changed by itself, as when a search reports.
func (t *Tasks) Changed() { t.changes++ }

// Changes counts the calls of Changed, as a key for what is too costly to build at each redraw.
func (t *Tasks) Changes() int { return t.changes }

// Today returns the local date.
func (t *Tasks) Today() model.Date { return model.DateOf(t.Now()) }

// NewTicker returns a ticker that redraws after each tick, and stops when the
// page changes. A screen makes its tickers once.
func (t *Tasks) NewTicker() *model.Ticker {
	ticker := t.Executor.NewTicker(t.Refresh)
	t.tickers = append(t.tickers, ticker)
	return ticker
}

// Busy reports whether any search or ticker is running.
func (t *Tasks) Busy() bool {
	return t.Executor.Busy() || slices.ContainsFunc(t.tickers, (*model.Ticker).Running)
}

// StopTickers stops all playback. Searches belong to their games, and go on.
func (t *Tasks) StopTickers() {
	for _, ticker := range t.tickers {
		ticker.Stop()
	}
}
