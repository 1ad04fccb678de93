package packing

import (
	"fmt"

	"hirameki/model/packing/play"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

var setNames = map[string]words.Message{
	"pentominoes": words.M("pentomino.setPentominoes"), "one-sided": words.M("pentomino.setOneSided"),
	"tetrominoes": words.M("pentomino.setTetrominoes"), "calendar": words.M("pentomino.setCalendar"),
	"beads": words.M("pentomino.setBeads"), "box": words.M("pentomino.setBox"),
}

// piecesSheet chooses the editor's pieces: a set, or drawn ones, and how many of each.
func (p *playPage) piecesSheet() *page.Sheet {
	g := p.game
	return &page.Sheet{Title: words.M("pentomino.pieces"), Body: func() *page.Part {
		var sets, kinds []*page.Part
		for _, set := range polyomino.Sets() {
			if _, offered := setNames[set.Name]; !offered {
				continue
			}
			sets = append(sets, page.Button(page.Action{Label: setNames[set.Name], Do: func() { p.dealt(g.ChooseSet(set)) }, Selected: func() bool { return g.HasSet(set) }}))
		}
		for kind := range puzzle.AppLimits().Pieces {
			kinds = append(kinds, page.When(func() bool { return kind < len(g.Set().Kinds) }, p.copiesStepper(kind)))
		}
		// Undo can leave the editor while the sheet is open.
		return page.When(p.in(play.Editing), page.Column(
			page.Flow(140, []int{2}, sets...),
			page.Row(
				page.Button(page.Action{Label: words.M("pentomino.chooseNone"), Icon: theme.Trash, Do: func() { p.dealt(g.ChooseSet(polyomino.Set{Flip: g.Position().Flip})) }}),
				page.Button(page.Action{Label: words.M("pentomino.drawPiece"), Icon: theme.Pencil, Do: func() { p.goTo(sketching) }}),
			),
			page.Check(words.M("pentomino.mayFlip"), page.Value[bool]{Get: func() bool { return g.Position().Flip }, Set: func(on bool) { p.dealt(g.SetFlip(on)) }}),
			page.Flow(140, []int{2}, kinds...),
			page.Check(words.M("pentomino.loose"), page.Value[bool]{Get: func() bool { return g.Position().Loose }, Set: func(on bool) { p.dealt(g.SetLoose(on)) }}),
		))
	}}
}

// copiesStepper sets how many there are of a kind of piece.
func (p *playPage) copiesStepper(kind int) *page.Part {
	g := p.game
	first := func() int { return g.Set().Kinds[kind][0] }
	look := func() slot {
		tile := pieceTiles(g.Position(), g.Set())[first()]
		return slot{tile: tile, rest: play.Flat(g.Position().Pieces[first()]), left: len(g.Set().Kinds[kind])}
	}
	button := func(icon theme.Icon, label func(words.Arg) words.Message, change func() error) *page.Part {
		return page.Fixed(widgets.Touch, page.LiveButton(func() page.Action {
			return page.Action{Label: label(words.Text("Piece", g.Set().Letter(first()))), Icon: icon, Style: page.Bare, Do: func() { p.dealt(change()) }}
		}))
	}
	picture := page.LivePicture(widgets.Touch+widgets.Gap, func() string { return fmt.Sprint(look()) }, func(c *paint.Canvas) {
		if kind < len(g.Set().Kinds) {
			look().paint(c, int(11*c.Scale))
		}
	})
	return page.Tight(
		button(theme.Minus, func(piece words.Arg) words.Message { return words.M("pentomino.oneFewer", piece) }, func() error { return g.RemovePiece(kind) }),
		page.Described(func() words.Message { return look().spoken() }, picture),
		button(theme.Plus, func(piece words.Arg) words.Message { return words.M("pentomino.oneMore", piece) }, func() error { return g.AddPiece(g.Position().Pieces[first()]) }),
	)
}
