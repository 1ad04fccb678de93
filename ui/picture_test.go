package ui

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	lightslayout "hirameki/model/lights/layout"
	lightsplay "hirameki/model/lights/play"
	packingboard "hirameki/model/packing/board"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	samegamesolve "hirameki/model/samegame/solve"
	"hirameki/solver/lights"
	"hirameki/solver/samegame"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

func idOf(b lights.Board) string { return puzzleid.Lights(b) }

// picture returns a copy of the pixels of the board as it is drawn.
func (p *player) picture() []byte { return slices.Clone(p.view.Page().Board.Picture().Pix) }

// colourAt returns the pixel that lies a share of a cell below a cell's middle.
func (p *player) colourAt(cell image.Point, dy float32) color.RGBA {
	board := p.view.Page().Board
	at := board.Middle(cell)
	side := board.Middle(cell.Add(image.Pt(1, 0))).X - at.X
	return board.Picture().RGBAAt(int(at.X), int(at.Y+dy*side))
}

// nearest returns which of some colours a pixel is a shade of.
func nearest(pixel color.RGBA, colours []color.NRGBA) int {
	best, least := 0, math.MaxInt
	for i, c := range colours {
		dr, dg, db := int(pixel.R)-int(c.R), int(pixel.G)-int(c.G), int(pixel.B)-int(c.B)
		if d := dr*dr + dg*dg + db*db; d < least {
			best, least = i, d
		}
	}
	return best
}

// wantDrawn compares each cell in the picture of a screen with the saved model.
func (p *player) wantDrawn(screen string) {
	p.tb.Helper()
	p.window.Resize(fyne.NewSize(1500, 1100))
	p.goTo(screen)
	if screen == "lights" && (p.lights().Phase() == lightsplay.Waiting || lightslayout.Of(p.lights().Board().Rules).Arrangement != lightslayout.Rows) {
		p.paste("110/100/000") // Only a board in play, in plain rows, can be compared.
	}
	if screen == "solver" {
		if p.view.Act(p.env.Sheets.Close); p.find("Done") != nil {
			p.tap("Done") // A tool may show a goal or a pattern in the board's place.
		}
		if lightslayout.Of(p.solver().Board().Rules).Arrangement != lightslayout.Rows || p.solver().State().Order != "" {
			p.paste("lights1-3x3-c2-110100000")
		}
	}
	p.executor.CancelAll()
	p.view.Page().Board.Settle()
	p.view.Page().Board.HideCursor()
	p.view.Page().Board.ShowAll()
	p.view.Refresh()

	var width int
	var cells []int // an index into colours, or -1 for a cell that is not compared
	var colours []color.NRGBA
	switch screen {
	case "lights", "solver":
		var b lights.Board
		if screen == "lights" {
			b = p.lights().Board()
		} else {
			b = p.solver().Board()
		}
		width, colours = b.Width, append(theme.Lamps[:len(theme.Lamps):len(theme.Lamps)], theme.LampCase)
		for cell, value := range b.Cells {
			if b.IsHole(cell) {
				value = uint8(len(theme.Lamps))
			}
			cells = append(cells, int(value))
		}
	case "samegame", "samegame-solver":
		p.view.Act(p.env.Nav.PopAll)
		p.app.Save()
		at, rows := p.samegame().State(), p.samegame().State().Board.Rows()
		if g := p.samegameSolver(); screen == "samegame-solver" {
			if at, rows = g.State().Position, g.State().Draft(); g.Work().Mode != samegamesolve.Entering {
				rows = at.Board.Rows()
			}
		}
		if at.Cleared() {
			return // The bonus is written across a cleared board.
		}
		colours = append([]color.NRGBA{theme.Colors().Socket}, theme.Tiles[:]...)
		for _, row := range rows {
			for _, colour := range row {
				width, cells = len(row), append(cells, colour-samegame.Empty)
			}
		}
	case "pentomino":
		if letGo := p.view.Page().Escape; letGo != nil {
			p.view.Act(func() { letGo() })
		}
		// Other pieces have other colours, and an answer recolours cells.
		if s := p.packing(); !puzzle.IsClassic(s.Puzzle) || s.Answer != nil {
			p.paste("pentomino1-3x5-LPV-L11L11L11LL1111")
		}
		position := p.packing().Puzzle
		width, colours = position.Shape.Width(), append([]color.NRGBA{theme.Colors().Socket}, theme.Pieces[:]...)
		for i := range width * position.Shape.Height() {
			if cells = append(cells, 0); !position.Shape.Has(i%width, i/width) {
				cells[i] = -1
			}
		}
		for _, piece := range position.Placed {
			for _, c := range piece.Cells {
				cells[c.Y*width+c.X] = 1 + strings.IndexRune(packingboard.Pentominoes, position.Letters()[piece.Piece])
			}
		}
	}
	for i, colour := range cells {
		at := image.Pt(i%width, i/width)
		if got := nearest(p.colourAt(at, 0.31), colours); colour >= 0 && got != colour {
			p.tb.Fatalf("%s: cell %v is drawn in colour %d, but the model has %d; the status is %q", screen, at, got, colour, p.status())
		}
	}
}

func TestSymbolsTellColoursApartInGrey(t *testing.T) {
	for screen, board := range map[string]string{"lights": "lights1-6x1-c6-012345", "samegame": "012345"} {
		p := play(t, screen)
		p.env.Settings.Symbols = true
		p.paste(board)
		p.view.Page().Board.HideCursor()
		// Which points near each middle are dark: the symbol, whatever the hue.
		shapes := map[string]int{}
		for x := range 6 {
			middle, picture := p.view.Page().Board.Middle(image.Pt(x, 0)), p.view.Page().Board.Picture()
			step := int(p.view.Page().Board.Middle(image.Pt(x+1, 0)).X-middle.X) / 26
			var shape []byte
			for i := range 15 * 15 {
				grey, _ := color.GrayModel.Convert(picture.At(int(middle.X)+step*(i%15-7), int(middle.Y)+step*(i/15-7))).(color.Gray)
				shape = append(shape, min(grey.Y/70, 1))
			}
			if other, ok := shapes[string(shape)]; ok {
				t.Errorf("%s: colours %d and %d look alike in grey", screen, other, x)
			}
			shapes[string(shape)] = x
		}
	}
}

// wantTidy checks what a designer would: no small or stray controls, and no text that is cut off or unfilled.
func (p *player) wantTidy(where string) {
	p.tb.Helper()
	right := p.window.Canvas().Size().Width + 1
	for _, c := range p.controls() {
		at := widgets.Position(c.Control)
		if size := c.Control.Size(); size.Height < 43.9 || size.Width < 43.9 || at.X < 0 || at.X+size.Width > right {
			p.tb.Errorf("%s: %q is %v at %v", where, c.Label.Error(), size, at)
		}
	}
	for o := range widgets.Places(p.window.Content()) {
		parent, ok := o.(*fyne.Container)
		if !ok {
			continue
		}
		for _, child := range parent.Objects {
			if line, ok := child.(*canvas.Text); ok {
				end := line.Position().Add(line.Size())
				if line.TextSize < 10 || end.X > o.Size().Width+2 || end.Y > o.Size().Height+4 {
					p.tb.Errorf("%s: %q at size %v ends at %v in %v", where, line.Text, line.TextSize, end, o.Size())
				}
			}
		}
	}
}

func TestEveryPageAndSheetIsTidy(t *testing.T) {
	tours := map[string][]string{
		"":       {"Settings", "Back", "Records"},
		"lights": {"More", "Learn the method", "Back", "First lights, 1 of 12", "1. First lights", "Back", "Classic levels", "Back", "Free play", "Start", "Give up", "Give up now", "More", "How to play"},
		"solver": {"Classic 1", "Ring", "Rules", "One button's pattern", "Done", "More", "How to play"},
	}
	for _, language := range []string{"en", "ja"} {
		for _, size := range []fyne.Size{phone, {Width: 844, Height: 390}, monitor} {
			p := playWith(t, Options{DataDir: t.TempDir(), Language: language})
			p.window.Resize(size)
			for screen, tour := range tours {
				p.goTo(screen)
				p.wantTidy(language + " " + screen)
				for _, label := range tour {
					p.press(label)
					p.settle()
					p.wantTidy(language + " " + screen + " " + label)
				}
			}
			p.executor.CancelAll()
		}
	}
}
