// Package scan takes a person from a picture of another program's board
// to its answer: reading it, mending the reading, choosing the rules, and
// following the answer move by move. The board is saved, and the picture is not.
package scan

import (
	"fmt"
	"image"
	"time"

	"hirameki/model"
	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
	"hirameki/model/samegame/play"
	"hirameki/solver/samegame"
)

// Stage is how far a picture has come.
type Stage uint8

// The stages, in their usual order.
const (
	Waiting   Stage = iota // for a picture
	Scanning               // it is being read
	Framing                // the person places the board's corners
	Reviewing              // the person checks the reading
	Ruling                 // the person chooses the rules
	Solving
	Following // the answer is on show
)

// SolvingTimes are the lengths of a search that can be chosen, in seconds.
var SolvingTimes = [...]int{3, 15, 60}

// Game is a picture on its way to an answer, and the answer being followed.
type Game struct {
	*model.Core[State, Deal, Move]
	// Photo is nil before the first picture, and after the app is reopened.
	Photo *Photo
	// Frame is what the picture is read again with.
	Frame Frame
	// Seconds is one of SolvingTimes.
	Seconds int
	// Best is the score of the search so far.
	Best int
	// Remedy is set while the lights under the chosen rules have no solution.
	Remedy *Remedy

	stage    Stage // Waiting, where the deal decides
	answered Deal  // what the photo led to
}

// Frame is where a person says that the board is.
type Frame struct {
	Game    puzzle.Kind
	Corners [4]boardimage.Point
	Size    image.Point
	// Colors is 0 to leave their number to the reader.
	Colors int
}

// Saved is a Game as it is stored.
type Saved = model.SavedCore[Deal, Move]

// First returns the save of a player who has brought no picture yet.
func First() Saved { return model.FirstCore[Deal, Move](Deal{}) }

// Restore replays a save, and fails unless all of it is good.
func Restore(s Saved) (*Game, error) {
	core, err := model.RestoreCore[State](s)
	if err != nil {
		return nil, err
	}
	g := &Game{Core: core, Seconds: SolvingTimes[0]}
	g.OnMove(func() { g.stage = Waiting })
	return g, nil
}

// Saved returns a snapshot.
func (g *Game) Saved() Saved { return g.SavedCore() }

// Stage returns how far the picture has come.
func (g *Game) Stage() Stage {
	switch {
	case g.Dealing.Busy():
		return Scanning
	case g.Solving.Busy():
		return Solving
	case g.stage == Waiting && g.Deal() != Deal{}:
		return Following
	}
	return g.stage
}

// OnPhoto reports whether the board on show is that of the Photo.
func (g *Game) OnPhoto() bool {
	return g.Photo != nil && (g.stage != Waiting || g.Deal() == g.answered && g.answered != Deal{})
}

// Read reads a picture file. If that fails, or is cancelled, all stays as it was.
func (g *Game) Read(file []byte, done func(error)) {
	g.scan(&Photo{}, scanOrder{File: file}, done)
}

// ReadFrame reads the picture again, within the Frame.
func (g *Game) ReadFrame(done func(error)) {
	f := g.Frame
	hints := boardimage.Hints{Corners: &f.Corners, Size: f.Size, Colors: f.Colors}
	if g.Photo.Cells != nil { // Before a first reading, the game is still to be guessed.
		hints.Game = &f.Game
	}
	g.scan(new(*g.Photo), scanOrder{File: g.Photo.file, Hints: hints, Again: true}, done)
}

func (g *Game) scan(photo *Photo, order scanOrder, done func(error)) {
	g.Solving.Cancel()
	model.RunTask(g.Dealing, scanJob, 0, order, func(s scan, err error) {
		if err == nil {
			err = photo.take(s)
		}
		if err == nil {
			g.show(photo, order.Hints)
		}
		done(err)
	})
}

// show offers a photo's reading, or where it has none, corners to place.
func (g *Game) show(photo *Photo, hints boardimage.Hints) {
	g.Photo, g.Remedy, g.answered = photo, nil, Deal{}
	if photo.Cells != nil {
		g.stage, g.Frame = Reviewing, Frame{photo.Game, photo.Corners, photo.Size(), hints.Colors}
		return
	}
	size := photo.Whole.Bounds().Size()
	x, y, half := float64(size.X)/2, float64(size.Y)/2, float64(min(size.X, size.Y))*0.35
	g.stage, g.Frame = Framing, Frame{Size: image.Pt(5, 5), Corners: [4]boardimage.Point{
		{X: x - half, Y: y - half}, {X: x + half, Y: y - half}, {X: x + half, Y: y + half}, {X: x - half, Y: y + half},
	}}
}

// GoTo goes to Framing, Reviewing or Ruling. The last two need a reading.
func (g *Game) GoTo(stage Stage) {
	g.Solving.Cancel()
	g.stage, g.Remedy = stage, nil
}

// KeepReading leaves Framing, and puts the Frame back where the reading is.
func (g *Game) KeepReading() {
	g.Frame.Corners, g.Frame.Size = g.Photo.Corners, g.Photo.Size()
	g.GoTo(Reviewing)
}

// MoveCorner puts a corner of the Frame as near a point as the picture allows.
func (g *Game) MoveCorner(corner int, to boardimage.Point) {
	size := g.Photo.Whole.Bounds().Size()
	g.Frame.Corners[corner] = boardimage.Point{X: min(max(to.X, 0), float64(size.X)), Y: min(max(to.Y, 0), float64(size.Y))}
}

// Solve searches for the answer to the Photo, and lays it out to be followed.
// If there is none, it sets Remedy.
func (g *Game) Solve(done func(error)) {
	deal, p, err := g.Photo.deal()
	if err != nil {
		g.GoTo(Reviewing)
		done(err)
		return
	}
	finish := func(v verdict, err error) {
		if err == nil && v.Remedy == nil {
			deal.Answer, deal.Proven = v.Answer, v.Proven
			g.answered, err = deal, g.Start(deal)
		} else if err == nil {
			g.Remedy = v.Remedy
		}
		done(err)
	}
	g.Best, g.Remedy = 0, nil
	limit := time.Duration(g.Seconds) * time.Second
	if p.Kind == puzzle.SameGame {
		play.Search(g.Solving, p.SameGame, p.Rules, limit, func(a samegame.Answer) { g.Best = a.Score }, func(a samegame.Answer, err error) {
			finish(tapsOf(p.SameGame, a), err)
		})
		return
	}
	q := question{Board: p.Lights}
	for _, at := range g.Photo.Doubtful() {
		q.Doubtful = append(q.Doubtful, at.Y*g.Photo.Size().X+at.X)
	}
	model.RunTask(g.Solving, lightsJob, limit, q, finish)
}

func tapsOf(b samegame.Board, a samegame.Answer) verdict {
	v := verdict{Proven: a.Optimal}
	for _, m := range a.Moves {
		v.Answer += fmt.Sprint((b.Height()-1-m.Y)*b.Width()+m.X, " ")
	}
	return v
}

// SlipCell returns the cell of the Remedy's Slip.
func (g *Game) SlipCell() image.Point {
	return image.Pt(g.Remedy.Slip.Cell%g.Photo.Size().X, g.Remedy.Slip.Cell/g.Photo.Size().X)
}

// RemedyOrder returns the Remedy's Order as classes of the Photo.
func (g *Game) RemedyOrder() (classes []int) {
	for _, value := range g.Remedy.Order {
		classes = append(classes, g.Photo.Class(value))
	}
	return classes
}

// ApplyRemedy changes the doubtful light, the order of the colours or the goal, and solves again.
func (g *Game) ApplyRemedy(done func(error)) {
	switch slip := g.Remedy.Slip; {
	case slip != nil:
		at, class := g.SlipCell(), g.Photo.Class(int(slip.Value))
		g.Photo.Cells[at.Y][at.X] = boardimage.Cell{Color: class, Second: class}
	case g.Remedy.Order != nil:
		g.Photo.Order = g.RemedyOrder()
	default:
		g.Photo.AimAt(g.Photo.Class(int(g.Remedy.Goal)))
	}
	g.Solve(done)
}
