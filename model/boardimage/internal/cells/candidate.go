package cells

import (
	"image"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/grid"
	"hirameki/model/boardimage/internal/num"
)

// Empty is the class of a cell with no tile.
const Empty = -1

// Candidate is one way to read a survey as a board. Its box is the board.
type Candidate struct {
	grid.Lattice
	Survey  *Survey
	Traits  Traits
	Palette Palette
	cells   []Label       // by rows
	Sockets []image.Point // empty cells that are drawn
	Doubt   Doubt
	// Confirmed says that the game's own rules bear the reading out.
	Confirmed bool
}

// Doubt is a reason to distrust a whole board, or "" for none.
type Doubt string

// The reasons.
const (
	Unclear    Doubt = "unclear"     // it is barely believable
	OtherBoard Doubt = "other-board" // the picture holds another as good
	Incomplete Doubt = "incomplete"  // cells like its own lie outside it
	Holes      Doubt = "holes"       // some of its cells may be none
	OtherGame  Doubt = "other-game"  // it may be of a game that is not read

	BrokenPieces Doubt = "broken-pieces" // a tray's colours do not make whole pieces of one set
	OtherExtent  Doubt = "other-extent"  // a tray reads nearly as well with other rows or columns
)

// Traits are all that sorting and rating know of the game that is being read.
type Traits struct {
	MaxColors int
	// TwoColored says that two colours are the rule, so that four may be their pairs.
	TwoColored bool
	// Piled says that cells may be missing from the top, and a group may be selected.
	Piled bool
	// MaxElongation is the usual limit of the longer side over the shorter.
	MaxElongation float64
}

// Label is what a cell is taken for.
type Label struct {
	Class, Second int     // in the palette, or Empty
	Certainty     float64 // from 0 to 1
	Outlier       bool    // something else sets it apart from its class
}

var emptyLabel = Label{Class: Empty, Second: Empty, Certainty: 1}

// Doubtful reports whether a person should check the cell.
func (v *Label) Doubtful() bool {
	const minCertainty = .45
	return v.Outlier || v.Certainty < minCertainty
}

// NewCandidate returns a board of empty cells.
func NewCandidate(v *Survey, game Traits, box image.Rectangle) *Candidate {
	cells := slices.Repeat([]Label{emptyLabel}, geom.Area(box))
	return &Candidate{Lattice: grid.Lattice{ToPicture: v.ToPicture, Box: box}, Survey: v, Traits: game, cells: cells}
}

// At returns a cell's label, to read or change. Outside the box it is empty.
func (c *Candidate) At(cell image.Point) *Label {
	if !cell.In(c.Box) {
		return new(emptyLabel)
	}
	return &c.cells[geom.IndexIn(c.Box, cell)]
}

// Classify gives each of the sites its nearest class.
func (c *Candidate) Classify(sites []*Site) {
	const (
		noise                    = 3
		usualQuantile            = .3
		minScale                 = 4 * Faint
		oddFactor, oddDivisor    = 3, 4
		loneCertainty, manySites = .5, 20
	)
	matches, misfits := make([]Match, len(sites)), make([]float64, len(sites))
	for i, s := range sites {
		matches[i] = c.Palette.Match(&s.Look)
		misfits[i] = matches[i].toBest
	}
	usual := num.Quantile(misfits, usualQuantile)
	for i, s := range sites {
		m, own := matches[i], &c.Palette[matches[i].Best]
		if m.second < 0 { // With one class, a cell is measured against the class's own pattern.
			m.second, m.toSecondBest = Empty, max(own.Look.Texture()/2, minScale)
		}
		v := Label{Class: m.Best, Second: m.second}
		if n := float64(own.Size); n > 1 {
			// A member drew the class's mean look towards itself.
			v.Certainty = max(0, 1-(m.toBest*n/(n-1)+noise)/(m.toSecondBest+noise))
			v.Outlier = m.toBest > max(oddFactor*usual+Faint/2, m.toSecondBest/oddDivisor) || own.halves.Match(&s.Look).Best == 1
		} else { // Nothing bears out a class of one.
			v.Certainty, v.Outlier = loneCertainty, len(sites) > manySites
		}
		*c.At(s.Cell) = v
	}
}

// Members returns the sites of each class.
func (c *Candidate) Members() [][]*Site {
	members := make([][]*Site, len(c.Palette))
	for cell := range geom.Cells(c.Box) {
		if class := c.At(cell).Class; class != Empty {
			members[class] = append(members[class], c.Survey.At(cell))
		}
	}
	return members
}

// ClassSizes returns the number of cells in each class that has any, largest last.
func (c *Candidate) ClassSizes() (sizes []int, total int) {
	for _, class := range c.Members() {
		if len(class) > 0 {
			sizes, total = append(sizes, len(class)), total+len(class)
		}
	}
	slices.Sort(sizes)
	return sizes, total
}

// surrounded reports whether none of the eight cells around one is empty.
func (c *Candidate) surrounded(cell image.Point) bool {
	for near := range geom.Cells(image.Rect(-1, -1, 2, 2).Add(cell)) {
		if c.At(near).Class == Empty {
			return false
		}
	}
	return true
}
