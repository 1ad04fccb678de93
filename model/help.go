package model

// Help is how much of the answer the player has asked to see in one attempt.
type Help uint8

// The degrees of help, least first.
const (
	Unhelped Help = iota
	Hinted
	Revealed
)

// Attempt is what outlasts Undo and Restart.
type Attempt struct {
	Help Help `json:"help,omitempty"`
	// Retries counts the times that the deal was begun again.
	Retries int `json:"retries,omitempty"`
}

// Help returns how much help the current attempt has had.
func (c *Core[S, D, M]) Help() Help { return c.history.Game().Help }

// Retries returns how often the current deal was begun again.
func (c *Core[S, D, M]) Retries() int { return c.history.Game().Retries }

// MarkHelped records that the player asked to see part of the current deal's
// answer. It marks every game of that deal which Undo or Redo could reach, and
// never lowers the degree.
func (c *Core[S, D, M]) MarkHelped(help Help) {
	c.history.markHelped(help)
	c.keep()
}

// Restart lays out the deal again within the same attempt, and reports whether
// that changed anything. It can be undone.
func (c *Core[S, D, M]) Restart() bool { return c.CanRestart() && c.retry(c.Help()) }

// KeepsHelp reports whether help outlasts TryAgain, as it does on a daily puzzle.
func (c *Core[S, D, M]) KeepsHelp() bool { return c.Deal().Place().Kind == dayKind }

// TryAgain begins a new attempt at the deal, which has had no help unless it KeepsHelp.
func (c *Core[S, D, M]) TryAgain() bool {
	if c.KeepsHelp() {
		return c.Restart()
	}
	return c.retry(Unhelped)
}

func (c *Core[S, D, M]) retry(help Help) bool {
	return c.played(c.history.Begin(Game[D, M]{Deal: c.Deal(), Attempt: Attempt{help, c.Retries() + 1}})) == nil
}
