package play

import (
	"fmt"
	"slices"
	"strings"

	"hirameki/model/packing/board"
	"hirameki/model/puzzleid"
)

const (
	mostRungs = len(board.Pentominoes) - board.LeastPieces + 1
	mostStars = 3
)

// ladders gives the pieces of each ladder's first rung, and after the + the one
// that each later rung adds. No two rungs are alike but the full box. The I is
// never added, as it would just fill the new column, and only eleven sets of
// eleven pieces hold it: so eleven ladders reach the full box, and the rest end
// below it. Saves refer to ladders by number, so new ones go at the end.
var ladders = [...]string{
	"LPV+YNUFTZW", "PUY+FTLVWNX", "NPU+LZYVFWX", "LTY+PWNVUZX", "FPU+LWYNZTX", "LNV+ZUTYPXF",

	"LPWY+NVFTZXU", "FIPUY+TNZVX", "ILPTY+VXUNF", "FILUY+ZNTXP", "LPYZ+WVTUFX", "NPUY+VFTZWX", "FLUY+ZVNTWX",

	"ILPVY+ZNUFWTX", "INPUY+VLFTWXZ", "ILPVZ+TYNFUXW", "IPTVW+YFLUZXN", "ILNPU+YTVZWXF", "ILPTV+NFWUZXY",
	"FILTY+PZNWUXV", "ILPYZ+WTFVXNU", "IPUVZ+YNWFTXL", "ILUVY+FNXZPWT", "INTVY+FWLUZXP",
}

// Ladders is the number of ladders.
const Ladders = len(ladders)

// LadderGroups holds the last ladder of each group: those that start with three
// pieces, those that start higher, and those that end with the full box. Within a
// group they run from the most solutions to the fewest, measured as the product
// of the rungs' distinct solutions. A test recounts them.
var LadderGroups = [...]int{6, 13, Ladders}

// Rungs returns the number of boards on a ladder. Ladders and rungs count from 1.
func Rungs(ladder int) int {
	_, added, _ := strings.Cut(ladders[ladder-1], "+")
	return 1 + len(added)
}

func rungLetters(ladder, rung int) string {
	first, added, _ := strings.Cut(ladders[ladder-1], "+")
	return first + added[:rung-1]
}

// Newcomer returns the letter of the piece that a rung above the first adds.
func Newcomer(ladder, rung int) rune {
	letters := rungLetters(ladder, rung)
	return rune(letters[len(letters)-1])
}

// Rung returns one of a ladder's deals.
func Rung(ladder, rung int) Deal {
	return Deal{ID: puzzleid.Packing(board.Box(rungLetters(ladder, rung))), Mode: OnLadder, Ladder: ladder}
}

// RungOf returns which rung a deal is, or 0 away from the ladders. A save may hold a board that the
// ladder no longer has. That counts as the rung that it was: the first with three pieces, and so on.
func RungOf(d Deal) int {
	if d.Mode != OnLadder {
		return 0
	}
	p, _ := board.Parse(d.ID) // It was laid out before.
	pieces := len(p.Pieces)
	if rung := pieces - len(rungLetters(d.Ladder, 1)) + 1; rung >= 1 && rung <= Rungs(d.Ladder) && Rung(d.Ladder, rung) == d {
		return rung
	}
	return min(pieces-board.LeastPieces+1, Rungs(d.Ladder))
}

// Climb is how far a ladder has been solved.
type Climb struct {
	// Rungs counts the solved rungs, from the foot.
	Rungs int `json:"rungs"`
	// Stars holds each rung's best. A solved rung that has none here has one.
	Stars []int `json:"stars,omitempty"`
}

func (c *Climb) record(rung, stars int) {
	best := make([]int, max(rung, len(c.Stars))) // Snapshots share the old list.
	copy(best, c.Stars)
	best[rung-1] = max(best[rung-1], stars)
	c.Rungs, c.Stars = max(c.Rungs, rung), best
}

func validateClimbs(climbs []Climb) error {
	for i, c := range climbs {
		if i >= Ladders || c.Rungs < 0 || c.Rungs > mostRungs || len(c.Stars) > c.Rungs ||
			slices.ContainsFunc(c.Stars, func(stars int) bool { return stars < 0 || stars > mostStars }) {
			return fmt.Errorf("impossible record %+v of ladder %d", c, i+1)
		}
	}
	return nil
}

// Climbed returns how many of a ladder's rungs are solved.
func (g *Game) Climbed(ladder int) int { return min(g.climbs[ladder-1].Rungs, Rungs(ladder)) }

// Reached returns a ladder's highest rung that can be played.
func (g *Game) Reached(ladder int) int { return min(g.Climbed(ladder)+1, Rungs(ladder)) }

// RungStars returns the most stars that a rung has earned.
func (g *Game) RungStars(ladder, rung int) int {
	switch c := g.climbs[ladder-1]; {
	case rung > c.Rungs:
		return 0
	case rung > len(c.Stars):
		return 1
	default:
		return max(c.Stars[rung-1], 1)
	}
}

// Progress adds up some ladders.
type Progress struct{ Rungs, Solved, Stars int }

// Progress adds up the ladders from first to last.
func (g *Game) Progress(first, last int) Progress {
	var p Progress
	for ladder := first; ladder <= last; ladder++ {
		p.Rungs, p.Solved = p.Rungs+Rungs(ladder), p.Solved+g.Climbed(ladder)
		for rung := range g.Climbed(ladder) {
			p.Stars += g.RungStars(ladder, rung+1)
		}
	}
	return p
}

// LadderDeal returns where a ladder was left: at its highest rung, or in a game that was begun in that rung's place.
func (g *Game) LadderDeal(ladder int) Deal {
	rung := g.Reached(ladder)
	for _, kept := range g.KeptGames() {
		if d := kept.Deal; d.Mode == OnLadder && d.Ladder == ladder && len(kept.Moves) > 0 && RungOf(d) == rung {
			return d
		}
	}
	return Rung(ladder, rung)
}

// Next returns the rung above this one. From the top of a ladder or from
// another board, it is where the next unfinished ladder was left.
func (g *Game) Next() (ladder, rung int) {
	from := 0
	if rung := RungOf(g.Deal()); rung > 0 {
		if from = g.Deal().Ladder; rung < Rungs(from) {
			return from, rung + 1
		}
	}
	for i := range Ladders {
		if ladder := (from+i)%Ladders + 1; g.Climbed(ladder) < Rungs(ladder) {
			return ladder, g.Reached(ladder)
		}
	}
	return 1, 1
}
