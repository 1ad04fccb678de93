package scan

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"slices"

	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/solver/samegame"
)

// Photo is a person's picture, with the board that was read from it and the
// rules that a picture cannot tell. It is never saved.
type Photo struct {
	// Whole is the picture, and Straight its board alone; nil until one is read.
	Whole, Straight image.Image
	// Reading is as the person has mended it.
	boardimage.Reading

	// Order lists the classes of Reading.Colors as presses step through them, from
	// the goal on. A class past the end of Colors does not show in the picture.
	Order   []int
	Pattern lights.Pattern
	Wrap    bool
	// Scoring names a samegame.Preset.
	Scoring string

	file []byte // Whole, to read again
}

func (p *Photo) take(s scan) (err error) {
	if s.Whole != nil {
		p.file = s.Whole
		if p.Whole, err = jpeg.Decode(bytes.NewReader(s.Whole)); err != nil {
			return err
		}
	}
	if s.Reading.Cells == nil {
		return nil
	}
	p.Reading, p.Order = s.Reading, nil
	p.SetColors(2)
	p.Scoring = p.likelyScoring()
	p.Straight, err = jpeg.Decode(bytes.NewReader(s.Straight))
	return err
}

// SetColors says how many colours the lights have, which is at least as many as
// were seen. A board of one colour is not solved yet, so its goal is another.
func (p *Photo) SetColors(n int) {
	n = max(n, len(p.Colors))
	p.Order = slices.DeleteFunc(p.Order, func(class int) bool { return class >= n })
	first := len(p.Order) == 0
	for len(p.Order) < n {
		p.Order = append(p.Order, len(p.Order))
	}
	if first && len(p.Colors) == 1 {
		p.AimAt(1)
	}
}

// AimAt makes a class the goal, and keeps the cycle of colours.
func (p *Photo) AimAt(class int) {
	i := slices.Index(p.Order, class)
	p.Order = slices.Concat(p.Order[i:], p.Order[:i])
}

// NextOrder goes on to the next order of the colours that follow the goal, and so through them all.
func (p *Photo) NextOrder() { nextPermutation(p.Order[1:]) }

// nextPermutation rearranges distinct numbers into their next lexicographic order, and the last into the first.
func nextPermutation(list []int) {
	i := len(list) - 2
	for i >= 0 && list[i] > list[i+1] {
		i--
	}
	slices.Reverse(list[i+1:])
	if i >= 0 {
		j := i + 1 + slices.IndexFunc(list[i+1:], func(n int) bool { return n > list[i] })
		list[i], list[j] = list[j], list[i]
	}
}

// likelyScoring guesses the game from the side where the tiles lie, or from the sizes that it deals.
func (p *Photo) likelyScoring() string {
	floor := p.Cells[len(p.Cells)-1]
	switch size := p.Size(); {
	case floor[0].Color == boardimage.Empty && floor[len(floor)-1].Color != boardimage.Empty, size == image.Pt(11, 12):
		return "jawbreaker"
	case size == image.Pt(10, 10) && len(p.Colors) == 5:
		return "popstar"
	case slices.Contains([]image.Point{{5, 5}, {10, 5}, {15, 10}, {20, 15}}, size):
		return "tatham"
	}
	return "standard"
}

// Mend gives a cell its next colour. A doubtful one goes to its second guess first.
func (p *Photo) Mend(at image.Point) {
	cell := &p.Cells[at.Y][at.X]
	classes := len(p.Colors)
	if p.Game == puzzle.Lights {
		classes = len(p.Order)
	}
	switch {
	case cell.Doubtful && cell.Second != cell.Color:
		cell.Color = cell.Second
	case cell.Color == classes-1:
		cell.Color = boardimage.Empty
	default:
		cell.Color++
	}
	cell.Doubtful = false
}

// ColorOf returns the mean colour of a class. One that the picture lacks gets a
// grey that stands out from the first.
func (p *Photo) ColorOf(class int) color.RGBA {
	if class < len(p.Colors) {
		return p.Colors[class].RGBA
	}
	level := uint8(40 + 45*(class-len(p.Colors)))
	if len(p.Colors) > 0 && color.GrayModel.Convert(p.Colors[0].RGBA).(color.Gray).Y < 100 {
		level = 255 - level
	}
	return color.RGBA{level, level, level, 0xFF}
}

// Class returns the class behind a colour of the puzzle.
func (p *Photo) Class(value int) int {
	if p.Game == puzzle.Lights && value != boardimage.Empty {
		return p.Order[value]
	}
	return value
}

// deal returns the puzzle as it stands, and a deal of it with no answer yet.
func (p *Photo) deal() (d Deal, board puzzle.Puzzle, err error) {
	colors := len(p.Order)
	if p.Game == puzzle.Lights {
		d.ID = puzzleid.Lights(p.lights())
	} else {
		d.ID, err = p.sameGameID()
		colors = len(p.Colors)
	}
	for value := range colors {
		d.Colors += hexOf(p.ColorOf(p.Class(value)))
	}
	if err == nil {
		board, err = puzzleid.Parse(d.ID, puzzle.AppLimits())
	}
	return d, board, err
}

func (p *Photo) lights() lights.Board {
	size := p.Size()
	b := lights.NewBoard(lights.Rules{Width: size.X, Height: size.Y, Colors: len(p.Order), Pattern: p.Pattern, Wrap: p.Wrap})
	b.Holes = make([]bool, len(b.Cells))
	for i, class := range slices.Concat(p.Rows()...) {
		b.Cells[i], b.Holes[i] = uint8(max(slices.Index(p.Order, class), 0)), class == boardimage.Empty
	}
	return b
}

// sameGameID closes up the empty columns, as the game would.
func (p *Photo) sameGameID() (string, error) {
	variant, _ := samegame.VariantNamed(p.Scoring) // The name is always a preset's.
	rows := p.Rows()
	for y, row := range rows {
		var filled, empty []int
		for x, class := range row {
			switch {
			case y > 0 && class == boardimage.Empty && p.Cells[y-1][x].Color != boardimage.Empty:
				return "", words.M("picture.floating", words.Int("Row", y), words.Int("Column", x+1))
			case p.Cells[len(rows)-1][x].Color == boardimage.Empty:
				empty = append(empty, samegame.Empty)
			default:
				filled = append(filled, class)
			}
		}
		if rows[y] = slices.Concat(filled, empty); variant.Close == samegame.Right {
			rows[y] = slices.Concat(empty, filled)
		}
	}
	b, err := variant.NewBoard(rows)
	if err != nil {
		return "", puzzle.Invalid(err)
	}
	return puzzleid.SameGame(b, variant), nil
}

// Sample returns a cell that shows a class in the picture, if any does.
func (p *Photo) Sample(class int) (image.Point, bool) {
	if class >= 0 && class < len(p.Colors) {
		return p.Colors[class].Sample, true
	}
	for y, row := range p.Cells {
		if x := slices.IndexFunc(row, func(c boardimage.Cell) bool { return c.Color == class }); x >= 0 {
			return image.Pt(x, y), true
		}
	}
	return image.Point{}, false
}

// StraightCell returns where a cell lies in Straight.
func (p *Photo) StraightCell(at image.Point) image.Rectangle {
	side := float64(p.Straight.Bounds().Dx()) / (float64(p.Size().X) + 2*Margin)
	edge := func(cells int) int { return int((float64(cells) + Margin) * side) }
	return image.Rect(edge(at.X), edge(at.Y), edge(at.X+1), edge(at.Y+1))
}
