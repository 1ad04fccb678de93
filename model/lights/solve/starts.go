package solve

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"hirameki/model"
	"hirameki/model/lights/play"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/model/skin"
	"hirameki/solver/lights"
)

// Start is where a puzzle came from: a kind that people meet in other games, a text or a picture.
type Start string

// The starts.
const (
	Classic       Start = "classic"
	Ring          Start = "ring"
	RowAndColumn  Start = "lines"
	NeighborsOnly Start = "neighbors"
	Honeycomb     Start = "honeycomb"
	MagicSquare   Start = "merlin"
	Switches      Start = "switches"
	Statues       Start = "statues"
	FromText      Start = "text"
	FromPicture   Start = "picture"
)

const merlinSide = 3

// starts has each start's rules, at a size that is common.
var starts = map[Start]lights.Board{
	Classic:       {Rules: play.PlainBoard().Rules},
	Ring:          {Rules: lights.Rules{Width: 5, Height: 1, Wrap: true}, AnyColor: true},
	RowAndColumn:  {Rules: lights.Rules{Width: 4, Height: 4, Pattern: lights.Lines}},
	NeighborsOnly: {Rules: lights.Rules{Width: 4, Height: 4, Drawing: "###/#.#/###"}},
	Honeycomb:     {Rules: lights.Rules{Width: 3, Height: 3, Pattern: lights.Hex, Holes: hexagonHoles(2)}},
	MagicSquare:   {Rules: lights.Rules{Width: merlinSide, Height: merlinSide, Pattern: lights.Merlin}, Target: []uint8{1, 1, 1, 1, 0, 1, 1, 1, 1}},
	Switches:      {Rules: lights.Rules{Width: 3, Height: 1, Buttons: make([][]int, 3)}},
	Statues: {
		Rules:    lights.Rules{Width: 4, Height: 1, Colors: 4, Attached: true, Steps: slices.Repeat([][]int{make([]int, 4)}, 4)},
		AnyColor: true, Face: lights.Arrow,
	},
}

// Board returns the start's dark board.
func (s Start) Board() lights.Board {
	b := starts[s]
	b.Colors, b.Cells = max(b.Colors, play.MinColors), make([]uint8, b.Width*b.Height)
	return b
}

// InitialBoard is the deal of one of the person's puzzles, before any edit.
type InitialBoard struct {
	Board string `json:"board"`
	// Start and Number name the puzzle. The one board of an earlier save has neither.
	Start  Start `json:"start,omitempty"`
	Number int   `json:"number,omitempty"`
	// Brought is false for a blank start, which is not worth keeping until it is edited.
	Brought bool          `json:"brought,omitempty"`
	Assumed puzzle.Aspect `json:"assumed,omitempty"`
	Skin    skin.Skin     `json:"skin,omitzero"`
	// Doubtful has a "?" for each light that may have been misread.
	Doubtful string `json:"doubtful,omitempty"`
}

func firstBoard() InitialBoard {
	return InitialBoard{Board: puzzleid.Lights(Classic.Board()), Start: Classic, Number: 1}
}

// Lay implements model.Deal.
func (i InitialBoard) Lay() (Draft, error) {
	p, err := puzzleid.ParseSaved(i.Board, puzzle.Lights)
	d := Draft{Entered: p.Lights, Order: i.Skin.Order}
	if i.Start == Statues && isUnwired(d.Entered) {
		d.Trials = allTrials(d.Entered)
	}
	return d, err
}

// Place implements model.CoreDeal.
func (i InitialBoard) Place() model.Place {
	if i.Brought {
		return model.OwnPlace(string(i.Start))
	}
	return model.Place{Kind: "start"}
}

// SkinOf returns how a draft of this puzzle looks.
func (i InitialBoard) SkinOf(d Draft) skin.Skin {
	i.Skin.Order = d.Order
	return i.Skin
}

// Puzzles returns the person's puzzles, the latest first.
func (e *Editor) Puzzles() []model.Kept[Draft, InitialBoard, Edit] {
	e.Reopen(e.Deal()) // That keeps the one on show as it stands.
	return slices.DeleteFunc(e.KeptGames(), func(k model.Kept[Draft, InitialBoard, Edit]) bool { return !k.Deal.Brought && !k.Unfinished() })
}

// add turns to a new puzzle, numbered after the others of its start.
func (e *Editor) add(deal InitialBoard, b lights.Board) error {
	deal.Board, deal.Number = puzzleid.Lights(b), 1
	for _, kept := range e.Puzzles() {
		if deal.Brought && kept.Deal.Board == deal.Board && kept.Deal.Skin == deal.Skin && len(kept.Moves) == 0 {
			return e.Start(kept.Deal) // It was brought before, and is as it came.
		}
		if kept.Deal.Start == deal.Start {
			deal.Number = max(deal.Number, kept.Deal.Number+1)
		}
	}
	return e.Start(deal)
}

// Begin turns to a new puzzle of a start.
func (e *Editor) Begin(s Start) error {
	deal := InitialBoard{Start: s}
	if s == Statues {
		deal.Assumed = puzzle.Goal // As many games want one direction in particular.
	}
	return e.add(deal, s.Board())
}

// BeginAnother turns to a new, dark puzzle with the rules and look of this one.
func (e *Editor) BeginAnother() error {
	b, deal := e.Entered(), e.Deal()
	b.Cells = make([]uint8, len(b.Cells))
	return e.add(InitialBoard{Start: cmp.Or(deal.Start, FromText), Assumed: e.assumed(), Skin: deal.SkinOf(e.State())}, b)
}

// Forget removes a puzzle for good. If it is on show, the latest of the others takes over.
func (e *Editor) Forget(deal InitialBoard) error {
	instead := firstBoard()
	if i := slices.IndexFunc(e.Puzzles(), func(k model.Kept[Draft, InitialBoard, Edit]) bool { return k.Deal != deal }); i >= 0 {
		instead = e.Puzzles()[i].Deal
	}
	return e.Remove(deal, instead)
}

// BringPicture turns to a new puzzle that was read from a picture.
func (e *Editor) BringPicture(from skin.Board) error {
	b, deal := from.Puzzle.Lights, InitialBoard{Start: FromPicture, Brought: true, Skin: from.Skin}
	doubtful, presses := []byte(strings.Repeat(" ", len(b.Cells))), make([]uint8, len(b.Cells))
	for cell := range b.Cells {
		at := image.Pt(cell%b.Width, cell/b.Width)
		if slices.Contains(from.Doubtful, at) {
			doubtful[cell] = '?'
		}
		presses[cell] = uint8(len(from.Answer) - len(slices.DeleteFunc(slices.Clone(from.Answer), at.Eq)))
	}
	if deal.Doubtful = strings.TrimRight(string(doubtful), " "); !from.Puzzle.FromID {
		deal.Assumed = puzzle.Moves
	}
	if err := e.add(deal, b); err != nil || from.Answer == nil {
		return err
	}
	// The board is what must not be lost. An answer that does not fit it is searched for anew.
	_ = e.Do(Edit{Op: opAnswer, Answer: &Answer{Presses: presses, Shortest: from.Proven}})
	for _, at := range from.Played {
		_ = e.Do(Edit{Op: Press, Cell: at.Y*b.Width + at.X})
	}
	return nil
}

// assumed returns the rules that the deal left open, unless they have been confirmed since.
func (e *Editor) assumed() puzzle.Aspect {
	if e.State().Confirmed {
		return 0
	}
	return e.Deal().Assumed
}

// Puzzle returns the entered board. A rule is marked as assumed while nothing has given, changed or confirmed it.
func (e *Editor) Puzzle() puzzle.Puzzle {
	p := puzzle.Puzzle{Kind: puzzle.Lights, Lights: e.Entered(), Assumed: e.assumed()}
	pattern := p.Lights.Rules
	pattern.Reversible, pattern.Stops, pattern.LitOnly = false, false, false // None of them says what a press reaches.
	if !play.Familiar(pattern) {
		p.Assumed &^= puzzle.Moves
	}
	if play.GoalOf(p.Lights) != play.GoalOf(starts[e.Deal().Start]) {
		p.Assumed &^= puzzle.Goal
	}
	return p
}
