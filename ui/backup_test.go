package ui

import (
	"testing"

	"fyne.io/fyne/v2"
)

const (
	oneLamp  = "lights1-2x2-c2-1000"
	twoLamps = "lights1-2x2-c2-1100"
)

func TestImportAsksFirstAndCanBeUndone(t *testing.T) {
	from := play(t, "solver")
	from.paste(oneLamp)
	from.keys(fyne.KeyReturn)
	from.settle()
	data, err := from.env.Tasks.Store.Export()
	want(from, "the error", err, nil)

	p := play(t, "") // Its solver has never been saved.
	untouched := p.app.screens["solver"].ID()
	p.view.Act(p.app.ShowSettings)
	want(p, "an offer to undo", p.find("Undo the last import"), nil)
	p.app.Import(data, nil)
	p.wantText("After: " + p.view.Say(from.app.games[0].Solve.Progress()))
	p.tap("Cancel")
	want(p, "the board after Cancel", p.app.screens["solver"].ID(), untouched)

	p.app.Import(data, nil)
	p.tap("Replace")
	want(p, "the imported board", p.app.screens["solver"].ID(), oneLamp)
	p.reopen()
	p.view.Act(p.app.ShowSettings)
	p.tap("Undo the last import", "Replace")
	want(p, "the board after undoing", p.app.screens["solver"].ID(), untouched)
}

func TestASecondWindowGoesOnFromTheFirst(t *testing.T) {
	first := play(t, "solver")
	first.paste(oneLamp)
	second := playWith(t, first.options)
	second.need("Dismiss")
	first.app.receive([]byte(twoLamps), nil)
	first.app.Close()
	second.until(func() bool { return second.find("Dismiss") == nil })
	want(second, "the board", second.copy(), twoLamps)
	second.paste(oneLamp)
	second.reopen()
	want(second, "the saved board", second.copy(), oneLamp)
}

func TestEachScreenHasAnAddressAndBackLeadsOutOfIt(t *testing.T) {
	p := play(t, "")
	for address := range p.app.addresses() {
		p.app.openAddress(address)
		p.settle()
		if p.view.Page().Board != nil {
			p.view.Act(p.view.Input.Help)
		}
		place, backs := p.app.location(), 0
		want(p, "the address", place.Address, address)
		for p.view.Nav.Back() {
			backs++
		}
		if backs > place.Depth {
			t.Errorf("%q is %d deep, but took %d steps to leave", address, place.Depth, backs)
		}
	}
	p.app.openAddress(oneLamp)
	want(p, "the address of a link's puzzle", p.app.location().Address, "solver")
}
