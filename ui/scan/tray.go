package scan

import (
	"image"
	"image/color"

	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
	"hirameki/model/scan"
	"hirameki/resources/words"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// sets are those that a tray can be said to hold.
var sets = []page.Option[string]{
	{Value: "beads", Label: words.M("picture.setBeads")},
	{Value: "beads2", Label: words.M("picture.setBeads2")},
	{Value: "pegs", Label: words.M("pentomino.setPegs")},
	{Value: "pentominoes", Label: words.M("pentomino.setPentominoes")},
	{Value: "box", Label: words.M("pentomino.setBox")},
}

func setName(name string) words.Message {
	for _, set := range sets {
		if set.Value == name {
			return set.Label
		}
	}
	return words.Plain(name)
}

// sheetButton shows the present choice among some, and opens a sheet of them all.
func sheetButton[T comparable](sheets page.Sheets, radio page.Radio[T]) *page.Part {
	sheet := &page.Sheet{Title: radio.Label, Body: func() *page.Part {
		var buttons []*page.Part
		for _, o := range radio.Options {
			buttons = append(buttons, page.Button(page.Action{Label: o.Label, Selected: func() bool { return radio.Get() == o.Value }, Do: func() {
				sheets.Close()
				radio.Set(o.Value)
			}}))
		}
		return page.Flow(130, []int{1, 2}, buttons...)
	}}
	return page.LiveButton(func() page.Action {
		a := sheets.Action(theme.Down, sheet)
		for _, o := range radio.Options {
			if o.Value == radio.Get() {
				a.Label = words.M("picture.choice", words.Nested("What", radio.Label), words.Nested("Choice", o.Label))
			}
		}
		return a
	})
}

// setChoice offers the two sets that the picture leaves open, or else all of them in a sheet.
func (s *Screen) setChoice() *page.Part {
	state := s.game.State
	choose := func(name string) { s.game.ChooseSet(name, s.read) }
	rivals := func() [2]string { return [2]string{state().Set.Name, state().OtherSet} }
	question := page.Dynamic(rivals, func() *page.Part {
		var buttons []*page.Part
		for _, name := range rivals() {
			buttons = append(buttons, page.Button(page.Action{Label: setName(name), Do: func() { choose(name) }}))
		}
		return page.Row(buttons...)
	})
	all := sheetButton(s.env.Sheets, page.Radio[string]{
		Label: words.M("picture.set"), Options: sets, Value: page.Value[string]{Get: func() string { return state().Set.Name }, Set: choose},
	})
	return page.When(func() bool { return state().IsTray() && !state().AskGame }, page.Swap(func() bool { return state().AsksSet() }, question, all))
}

// expectChoice says what lies between the corners.
func (s *Screen) expectChoice() *page.Part {
	type content struct {
		game puzzle.Kind
		set  string
	}
	frame := &s.game.Frame
	radio := page.Radio[content]{Label: words.M("picture.game"), Value: page.Value[content]{
		Get: func() content { return content{frame.Game, frame.Set} },
		Set: func(c content) { frame.Expect(c.game, c.set) },
	}}
	offer := func(c content, label words.Message) {
		radio.Options = append(radio.Options, page.Option[content]{Value: c, Label: label})
	}
	offer(content{}, words.M("picture.anyGame"))
	for _, kind := range scan.Games {
		offer(content{game: kind}, s.title(kind))
	}
	for _, set := range sets[:len(sets)-1] {
		offer(content{puzzle.Packing, set.Value}, set.Label)
	}
	return sheetButton(s.env.Sheets, radio)
}

func pieceLetter(state scan.State, piece int) string { return puzzle.PieceName(state.Letters[piece]) }

func trayCellName(state scan.State, class int) words.Message {
	switch class {
	case boardimage.Empty:
		return words.M("picture.empty")
	case boardimage.Peg:
		return words.M("pentomino.cellPeg")
	}
	return words.M("picture.piece", words.Text("Letter", pieceLetter(state, class)))
}

// markChoices are what the tapped cell can be said to hold.
func (s *Screen) markChoices() *page.Part {
	const side = 44
	state := s.game.State()
	mark := func(class int) page.Action {
		return page.Action{Label: trayCellName(state, class), Selected: func() bool { return state.At(s.marking).Color == class }, Do: func() {
			s.env.Sheets.Close()
			s.env.Feedback.Fail(s.game.Mark(s.marking, class))
		}}
	}
	var pieces []*page.Part
	for piece := range state.Set.Pieces {
		picture := page.Picture(side+10, func(c *paint.Canvas) { paintPiece(c, state, piece) })
		pieces = append(pieces, page.ContentButton(3, picture, func() page.Action { return mark(piece) }))
	}
	empty, peg := mark(boardimage.Empty), mark(boardimage.Peg)
	empty.Label, peg.Label = words.M("picture.markEmpty"), words.M("picture.markPeg")
	return page.Column(page.Row(page.Button(empty), page.Button(peg)), page.Flow(side, []int{5, 6, 7}, pieces...))
}

// paintPiece draws a piece of the set, in the colour that it has in the tray.
func paintPiece(c *paint.Canvas, state scan.State, piece int) {
	var cells []image.Point
	var size image.Point
	for _, cell := range state.Set.Pieces[piece].Cells() {
		cells, size = append(cells, image.Pt(cell.X, cell.Y)), image.Pt(max(size.X, cell.X+1), max(size.Y, cell.Y+1))
	}
	fill, down := state.PieceColor(piece)
	if !down {
		fill = theme.Mix(theme.Ink, theme.White, 0.6)
	}
	room, letter := c.Image.Rect.Size(), c.Image.Rect.Dy()/4
	room.Y -= letter
	side := min(room.X/max(size.X, 3), room.Y/max(size.Y, 3))
	corner := room.Sub(size.Mul(side)).Div(2)
	c.Text(pieceLetter(state, piece), image.Pt(room.X/2, room.Y+letter*6/10), letter*9/10, c.Palette.Text)
	c.Shape(cells, func(at image.Point) image.Rectangle {
		return image.Rect(0, 0, side, side).Add(corner.Add(at.Mul(side)))
	}, paint.Tile{Fill: fill, Finish: paint.Outlined})
}

// paintTray outlines and letters each piece, on the photo or else on the colours that were kept.
func (s *Screen) paintTray(f *grid.Frame) {
	state := s.game.State()
	if s.game.OnPhoto() {
		s.scaled.Draw(f.Image, f.Bounds(), s.game.Photo.Straight)
	} else {
		f.Plate(f.Palette.Plate)
		for at := range f.Cells() {
			fill, _ := state.Skin.Color(at.Y*state.Size().X + at.X)
			f.Tile(f.Rect(at), paint.Tile{Fill: fill, Finish: page.If(state.Set.Beads, paint.Disc, paint.Flat)})
		}
	}
	line := max(f.Cell/30, 1)
	paintOutlines(f, state, line+max(line/2, 1), theme.Ink)
	paintOutlines(f, state, line, theme.White)
	for at := range f.Cells() {
		switch class := state.At(at).Color; class {
		case boardimage.Empty:
		case boardimage.Peg:
			f.Tile(f.Rect(at), paint.Tile{Fill: theme.Ink, Finish: paint.Disc, Inset: 0.22, Text: "×", Ink: theme.White})
		default:
			fill, _ := state.PieceColor(class)
			f.Tile(f.Rect(at), paint.Tile{Fill: fill, Finish: paint.Disc, Inset: 0.16, Text: pieceLetter(state, class)})
		}
		if state.At(at).Doubtful {
			paintDoubt(f, at)
		}
	}
	if s.env.Sheets.Open() == s.markSheet {
		f.Tile(f.Rect(s.marking), paint.Tile{Fill: theme.Accent, Finish: paint.Cursor, Inset: -0.04})
	}
}

// paintOutlines draws a line wherever a piece ends, of so many pixels on each side.
func paintOutlines(f *grid.Frame, state scan.State, half int, ink color.NRGBA) {
	for at := range f.Cells() {
		r, class := f.Rect(at), state.At(at).Color
		for step, edge := range map[image.Point]image.Rectangle{
			{X: -1}: {r.Min, image.Pt(r.Min.X, r.Max.Y)}, {X: 1}: {image.Pt(r.Max.X, r.Min.Y), r.Max},
			{Y: -1}: {r.Min, image.Pt(r.Max.X, r.Min.Y)}, {Y: 1}: {image.Pt(r.Min.X, r.Max.Y), r.Max},
		} {
			if next := at.Add(step); class >= 0 && (!next.In(image.Rectangle{Max: state.Size()}) || state.At(next).Color != class) {
				f.Box(edge.Inset(-half), 0, ink)
			}
		}
	}
}

func trayHeadline(state scan.State) words.Message {
	down := 0
	for piece := range state.Set.Pieces {
		if _, ok := state.PieceColor(piece); ok {
			down++
		}
	}
	return words.M("picture.seenTray", words.Int("Width", state.Size().X), words.Int("Height", state.Size().Y), words.Count(down))
}
