package solve

import (
	"errors"
	"math/big"
	"slices"

	"hirameki/model/lights/play"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/lights"
)

// Draft is the editor after a move.
type Draft struct {
	// Entered is the board itself, since an id leaves out what lies under a hole.
	Entered lights.Board `json:"entered"`
	// Order is the order of the colours, as in skin.Skin.
	Order string `json:"order,omitempty"`
	// Uncut has the lights and then their goals, as they were before colours were taken away.
	Uncut []uint8 `json:"uncut,omitempty"`
	// Confirmed is set once the person has looked over the rules and accepted them.
	Confirmed bool `json:"confirmed,omitempty"`
	Trials
	Playback
}

// Answer is a solution: Presses, or for a board with dials, Moves in an order that its rules allow.
type Answer struct {
	Presses  []uint8 `json:"presses"`
	Moves    []Move  `json:"moves,omitempty"`
	Shortest bool    `json:"shortest"`
	// Solutions is nil or 0 where they were not counted.
	Solutions *big.Int `json:"solutions"`
}

func answerOf(b lights.Board, a lights.Answer) *Answer {
	answer := &Answer{Presses: a.Presses, Shortest: a.Optimal, Solutions: a.Solutions}
	if b.HasDials() {
		answer.Presses = nil
		for _, m := range a.List() {
			answer.Moves = append(answer.Moves, moveOf(m))
		}
	}
	return answer
}

// Length returns the number of moves.
func (a *Answer) Length() int { return play.Sum(a.Presses) + len(a.Moves) }

// ForDrawing returns the answer in the solver's terms.
func (a *Answer) ForDrawing() lights.Answer {
	answer := lights.Answer{Solvable: true, Presses: a.Presses, Moves: a.Length(), Optimal: a.Shortest}
	for _, m := range a.Moves {
		answer.Sequence = append(answer.Sequence, m.unpack())
	}
	return answer
}

// Move is a lights.Move in the least room: its button counted from 1, and negative for backwards.
type Move int

func moveOf(m lights.Move) Move { return Move(m.Sign() * (m.Button + 1)) }

func (m Move) unpack() lights.Move { return lights.Move{Button: int(max(m, -m)) - 1, Backward: m < 0} }

// Playback is an answer being followed. The zero value is none.
type Playback struct {
	Answer *Answer `json:"answer,omitempty"`
	// From has the lights that the answer begins with, if a slip has made them other than those entered.
	From []uint8 `json:"from,omitempty"`
	// Counts is what remains of the answer's Presses, and Rest of its Moves.
	Counts []uint8 `json:"counts,omitempty"`
	Rest   []Move  `json:"rest,omitempty"`
	// Hints shows the answer one move at a time.
	Hints bool `json:"hints,omitempty"`
	// Slipped is set from a wrong move until a search has found the way on. Meanwhile
	// the answer only makes up for that move, and with dials it is empty.
	Slipped bool `json:"slipped,omitempty"`

	cells []uint8 // after the moves that were made
}

// Left returns how many moves remain.
func (p Playback) Left() int { return play.Sum(p.Counts) + len(p.Rest) }

// Next returns the answer's next move. Some must be Left.
func (p Playback) Next() lights.Move {
	if len(p.Rest) > 0 {
		return p.Rest[0].unpack()
	}
	return lights.Move{Button: slices.IndexFunc(p.Counts, func(n uint8) bool { return n > 0 })}
}

// Turns returns, for a board with dials, how far each button can be worked now:
// all that remains, or where order matters only the next button's run.
func (d Draft) Turns() []int {
	if d.Rest == nil {
		return nil
	}
	turns := make([]int, d.Entered.ButtonCount())
	for _, m := range d.Rest {
		if d.Entered.OrderMatters() && m != d.Rest[0] {
			break
		}
		turns[m.unpack().Button] += m.unpack().Sign()
	}
	return turns
}

// Start returns the board that the answer is for, or else the entered one.
func (d Draft) Start() lights.Board { return withCells(d.Entered, d.From) }

// Board returns the board as it stands.
func (d Draft) Board() lights.Board { return withCells(d.Entered, d.cells) }

// End returns the board after the moves that are Left.
func (d Draft) End() lights.Board {
	b, _ := play.PressAll(d.Board(), d.Counts)
	for _, m := range d.Rest {
		b, _ = b.Play(m.unpack())
	}
	return b
}

func withCells(b lights.Board, cells []uint8) lights.Board {
	if cells != nil {
		b.Cells = cells
	}
	return b
}

// Over implements model.CoreState. A puzzle of the person's own stays after its end.
func (Draft) Over() bool { return false }

// Shortcut implements model.State.
func (d Draft) Shortcut() (Edit, bool) { return Edit{Snapshot: &d}, true }

// checked validates a draft that may come from a save, and works out where its moves have led.
func (d Draft) checked() (Draft, error) {
	b := d.Start()
	if err := errors.Join(d.Entered.Validate(), b.Validate(), puzzle.AppLimits().CheckLights(b.Rules), d.check(b)); err != nil || d.Answer == nil {
		d.Playback = Playback{}
		return d, err
	}
	var ok bool
	if b.HasDials() {
		b, ok = d.afterMoves(b)
	} else {
		b, ok = d.afterPresses(b)
	}
	if d.cells = b.Cells; !ok || d.Learning() {
		return d, errors.New("the answer is not for this board")
	}
	return d, nil
}

// afterPresses makes those of the answer's presses that do not remain, and reports whether it is an answer.
func (p Playback) afterPresses(b lights.Board) (lights.Board, bool) {
	end, legal := play.PressAll(b, p.Answer.Presses)
	if _, ok := play.PressAll(b, p.Counts); !ok || !legal || !end.Solved() || len(p.Rest)+len(p.Answer.Moves) > 0 {
		return b, false
	}
	made := make([]uint8, len(p.Counts))
	for button, left := range p.Counts {
		made[button] = (p.Answer.Presses[button] + uint8(b.Colors) - left) % uint8(b.Colors)
	}
	return play.PressAll(b, made)
}

// afterMoves is afterPresses for a board with dials.
func (p Playback) afterMoves(b lights.Board) (lights.Board, bool) {
	legal, toMake := len(p.Counts)+len(p.Answer.Presses) == 0, map[Move]int{}
	work := func(b lights.Board, m Move) lights.Board {
		b, allowed := b.Play(m.unpack())
		legal = legal && allowed
		return b
	}
	for _, m := range p.Answer.Moves {
		toMake[m]++
	}
	for _, m := range p.Rest {
		toMake[m]--
	}
	for _, m := range p.Answer.Moves {
		if toMake[m]--; toMake[m] >= 0 {
			b = work(b, m)
		}
	}
	end := b
	for _, m := range p.Rest {
		end = work(end, m)
	}
	return b, legal && (end.Solved() || p.Slipped && p.Rest == nil)
}

// follow makes a move, whether or not the answer has it.
func (d Draft) follow(m lights.Move) (Draft, error) {
	b, allowed := d.Board().Play(m)
	switch {
	case d.Board().Solved() || !b.CanPress(m.Button):
		return d, errors.New("there is no such move")
	case !allowed:
		return d, words.M("dials.notAllowed")
	}
	d.cells = b.Cells
	switch at := slices.Index(d.Rest, moveOf(m)); {
	case !b.HasDials():
		slip := d.Counts[m.Button] == 0
		if d.Counts = play.Stepped(d.Counts, m.Button, -1, b.Colors); slip {
			d.Answer, d.From, d.Slipped = &Answer{Presses: d.Counts, Solutions: d.Answer.Solutions}, d.cells, true
		}
	case at == 0 || at > 0 && !b.OrderMatters():
		d.Rest = slices.Delete(slices.Clone(d.Rest), at, at+1)
	default:
		d.Answer, d.From, d.Rest, d.Slipped = &Answer{}, d.cells, nil, true
	}
	return d, nil
}
