package samegame

import (
	"image"
	"slices"
	"strconv"
	"time"

	"hirameki/model/boardtext"
	"hirameki/model/drawing"
	"hirameki/model/puzzle"
	"hirameki/model/samegame/position"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/sound"
	"hirameki/ui/widgets"
)

const removalTime = 240 * time.Millisecond

// board is a position in play, as both screens show it.
type board struct {
	env  *page.Env
	grid *grid.Grid
	save func()
	at   func() position.Position
	look func() look
	// hint returns the group that the solver points to, and why.
	hint func() position.Hint
	// move makes a move in the game, and won tells whether that has won it.
	move func(samegame.Move) error
	won  func() bool

	removal removal
	// previewed is the group that a first tap chose.
	previewed []samegame.Move
}

// Save implements page.Screen.
func (b *board) Save() { b.save() }

// Read implements page.ReadingScreen: a typed board has the rules on show, and may lie at their side.
func (b *board) Read(data []byte, o puzzle.Options) (puzzle.Puzzle, error) {
	o.Rules = b.at().Rules
	return boardtext.Read(data, o)
}

func (b *board) gridBoard() grid.Board {
	return grid.Board{
		Size:  func() (int, int) { return b.at().Board.Width(), b.at().Board.Height() },
		Paint: b.paint, Tap: b.tap, Point: func() {},
		Describe: func() grid.Description { return b.look().describe(b.at().Board, b.hint(), nil) },
		Won:      b.won,
	}
}

// page returns what the pages of both screens have alike.
func (b *board) page() page.Page {
	return page.Page{
		Title: words.M("samegame.title"), Board: b.grid, Scoreboard: true, More: []*page.Part{page.PreviewCheck(b.env.Settings)},
		Rules: page.LiveRules(func() words.Message { return page.Join(words.M("samegame.howTo"), explainRules(b.at().Rules)) }, func(c *paint.Canvas) { paintRules(c, b.at().Rules.Close) }),
	}
}

// moved follows any change of position, or of the marked group.
func (b *board) moved() {
	b.grid.Settle()
	b.previewed = nil
	reveal(b.grid, b.hint().Group)
}

// reveal brings a group into view on a zoomed board: all of it if it fits, and else its first tile.
func reveal(g *grid.Grid, group []samegame.Move) {
	for _, m := range slices.Backward(group) {
		g.Reveal(pointOf(m, g.Cells().Y))
	}
}

func (b *board) tap(cell image.Point, by widgets.Input) {
	at := b.at()
	move := moveAt(cell, at.Board.Height())
	switch group := at.Removable(move); {
	case group == nil:
		b.previewed = nil
		b.env.Feedback.Play(sound.Bad)
		if !at.Over() && at.Board.At(move.X, move.Y) != samegame.Empty {
			b.env.Feedback.Notify(page.Neutral, words.M("samegame.tooSmall", words.Count(at.Rules.MinGroup)))
		}
	case by == widgets.ByTap && b.env.Settings.PreviewTap && !slices.Contains(b.previewed, move):
		b.previewed = group
	default:
		b.play(move)
	}
}

// play makes a move, and shows it.
func (b *board) play(move samegame.Move) {
	before := b.at()
	if err := b.move(move); err != nil {
		b.env.Feedback.Fail(err)
		return
	}
	b.moved()
	if b.removal = (removal{before, before.Removable(move)}); b.won() {
		b.celebrate()
		return
	}
	b.grid.Animate(removalTime)
	b.env.Feedback.Play(sound.Click)
}

func (b *board) celebrate() {
	b.grid.Celebrate()
	b.env.Feedback.Play(sound.Clear)
}

// pointed returns the group that is previewed, or else under the mouse or cursor. That one would draw the eye from a marked group.
func (b *board) pointed() []samegame.Move {
	if cell, ok := b.grid.Pointer(); ok && b.previewed == nil && b.hint().Group == nil {
		return b.at().Removable(moveAt(cell, b.at().Board.Height()))
	}
	return b.previewed
}

func (b *board) paint(f *grid.Frame) {
	at, l := b.at(), b.look()
	if f.Time < 1 {
		b.removal.paint(f, l)
		return
	}
	l.rows(f, at.Board.Rows())
	hint, pointed := b.hint(), b.pointed()
	b.paintHint(f, hint)
	if len(pointed) > 0 && !slices.Contains(hint.Group, pointed[0]) {
		l.group(f, at.Board, pointed, page.If(at.Rules.Relaxed, 0, at.Rules.Points(len(pointed))))
	}
	if at.Rules.Bonus > 0 && at.Cleared() && !at.Rules.Relaxed {
		text := "+" + strconv.Itoa(at.Rules.Bonus)
		f.Text(text, f.Image.Rect.Size().Div(2), min(at.Board.Height()*f.Cell/3, at.Board.Width()*f.Cell/len(text)), f.Palette.Text)
	}
}

// status gives the score, and says what a tap would do, or else the advice.
func (b *board) status(advice words.Message) page.Status {
	at := b.at()
	score := scoreOf(at)
	switch group := b.pointed(); {
	case at.Cleared():
		return page.Status{Headline: words.M("samegame.cleared", words.Nested("Result", score)), Detail: advice, Tone: page.Good}
	case at.Finished():
		return page.Status{Headline: words.M("samegame.over", words.Nested("Result", score)), Detail: advice}
	case at.Over():
		return page.Status{Headline: words.M("samegame.noMoves"), Detail: words.M("samegame.tooSmall", words.Count(at.Rules.MinGroup))}
	case group != nil:
		size := words.Count(len(group))
		points := page.If(at.Rules.Relaxed, words.M("samegame.tiles", size), words.M("samegame.group", size, words.Text("Points", signed(at.Rules.Points(len(group))))))
		advice = page.If(b.previewed != nil, page.Join(points, words.M("samegame.tapAgain")), page.Join(advice, points))
	}
	return page.Status{Headline: score, Detail: advice}
}

// tally shows the tiles of each colour that are left.
func (b *board) tally() *page.Part {
	const side = 16
	var parts []*page.Part
	for color := range position.MaxColors {
		tile := page.LivePicture(side, b.look, func(c *paint.Canvas) { b.look().tile(c, c.Image.Rect, color, paint.Tile{}) })
		parts = append(parts, page.When(func() bool { return position.Count(b.at().Dealt)[color] > 0 }, page.Tight(
			page.Fixed(side, page.Described(func() words.Message { return b.look().colorName(color) }, tile)),
			page.High(24, page.LiveText(page.Small, func() words.Message { return page.Number(position.Count(b.at().Board)[color]) })),
		)))
	}
	return page.Tight(parts...)
}

// figure is a finished game from its deal, or else the board alone.
func (b *board) figure(proven bool) drawing.Figure {
	at := b.at()
	if at.Finished() {
		return drawing.SameGame(at.Dealt, at.Rules, at.Taps, proven)
	}
	return drawing.SameGame(at.Board, at.Rules, nil, false)
}

// describe tells each tile's colour, the size of its group, and whether the solver marks it or the player took it.
func (l look) describe(b samegame.Board, hint position.Hint, played []samegame.Move) grid.Description {
	notes, sizes := map[samegame.Move]words.Message{}, map[samegame.Move]int{}
	for _, m := range played {
		notes[m] = words.M("samegame.cellPlayed")
	}
	for _, m := range hint.Tiles {
		notes[m] = words.M("samegame.cellDotted")
	}
	for _, m := range hint.Group {
		notes[m] = words.M("samegame.cellMarked")
	}
	return func(at image.Point) words.Message {
		m := moveAt(at, b.Height())
		if sizes[m] == 0 {
			group := b.Group(m)
			for _, tile := range group {
				sizes[tile] = len(group)
			}
		}
		return list(l.colorName(b.At(m.X, m.Y)), page.If(sizes[m] > 1, words.M("samegame.cellGroup", words.Count(sizes[m])), words.Message{}), notes[m])
	}
}

// colorName names a colour of ours, and numbers one from a picture.
func (l look) colorName(color int) words.Message {
	if _, ok := l.skin.Color(color); ok {
		return words.M("samegame.brush", words.Int("Number", color+1))
	}
	return [...]words.Message{
		words.M("samegame.empty"), words.M("samegame.red"), words.M("samegame.green"), words.M("samegame.blue"),
		words.M("samegame.orange"), words.M("samegame.violet"), words.M("samegame.aqua"),
	}[color-samegame.Empty]
}
