// Package scan finds a board in a person's picture, and has them check it. It
// ends at a puzzle and a skin, which that game's Solve screen takes. The reading
// is saved, with a tile of each colour or a tray's colours, and the picture is not.
package scan

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/jpeg"
	"slices"

	"hirameki/model"
	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
	"hirameki/model/skin"
)

// Stage is how far a picture has come.
type Stage uint8

// The stages, in their usual order.
const (
	Waiting  Stage = iota // for a picture
	Reading               // by the reader
	Framing               // the person places the board's corners
	Checking              // the person checks the reading
)

// Game is a picture on its way to a puzzle.
type Game struct {
	*model.Core[State, Deal, Move]
	// Photo is nil before the first picture, and after the app is reopened.
	Photo *Photo
	// Frame is what the picture is read again with.
	Frame Frame

	framing  bool
	answered []Answered
}

// Photo is the last picture.
type Photo struct {
	// Whole is the picture, and Straight its board alone, or nil if none was found.
	Whole, Straight image.Image

	file   []byte // Whole, to read again
	deal   Deal   // what was read, if anything
	frame  Frame  // where that lies
	byHand bool   // the person placed it
}

// Frame is where a person says that the board is.
type Frame struct {
	// Game, Set and Colors are zero to leave them to the reader.
	Game    puzzle.Kind
	Set     string
	Colors  int
	Corners [4]boardimage.Point
	Size    image.Point
}

// Saved is a Game as it is stored.
type Saved struct {
	model.SavedCore[Deal, Move]
	Answered []Answered `json:"answered,omitempty"`
}

// First returns the save of a player who has brought no picture yet.
func First() Saved { return Saved{SavedCore: model.FirstCore[Deal, Move](Deal{})} }

// Restore replays a save, and fails unless all of it is good.
func Restore(s Saved) (*Game, error) {
	core, err := model.RestoreCore[State](s.SavedCore)
	for _, a := range s.Answered {
		_, boardErr := a.board()
		err = cmp.Or(err, boardErr)
	}
	if err != nil {
		return nil, err
	}
	g := &Game{Core: core, answered: s.Answered}
	g.OnMove(func() { g.framing = false })
	return g, nil
}

// Saved returns a snapshot.
func (g *Game) Saved() Saved { return Saved{g.SavedCore(), g.answered} }

// HandOver passes on the boards of a save in format 2, the one that was on show
// last. One that is not taken stays in the save.
func (g *Game) HandOver(bring func(skin.Board) error) {
	g.answered = slices.DeleteFunc(slices.Clone(g.answered), func(a Answered) bool {
		b, _ := a.board() // Restore has checked it.
		return bring(b) == nil
	})
}

// Stage returns how far the picture has come.
func (g *Game) Stage() Stage {
	switch {
	case g.Dealing.Busy():
		return Reading
	case g.framing:
		return Framing
	case g.Deal() == Deal{}:
		return Waiting
	}
	return Checking
}

// OnPhoto reports whether the reading on show is that of the Photo.
func (g *Game) OnPhoto() bool {
	return g.Photo != nil && g.Photo.Straight != nil && g.Photo.deal == g.Deal()
}

// Read reads a picture file. If that fails, or is cancelled, all stays as it was.
func (g *Game) Read(file []byte, done func(error)) { g.scan(Photo{}, scanOrder{File: file}, done) }

// ChooseGame says which game the picture is of, and has it read as that if it still can be.
func (g *Game) ChooseGame(kind puzzle.Kind, done func(error)) {
	if kind == g.State().Game || !g.OnPhoto() {
		done(g.Do(Move{Game: kind}))
		return
	}
	g.Frame.Expect(kind, "")
	if s := g.State(); s.AskGame || g.Photo.byHand || !s.IsTray() && kind != puzzle.Packing {
		g.ReadFrame(done)
		return
	}
	// A tray that was taken for another game, or the reverse, is seldom in the right place.
	g.scan(*g.Photo, scanOrder{File: g.Photo.file, Hints: boardimage.Hints{Game: &kind}, Again: true}, done)
}

// ReadFrame reads the picture again, within the Frame.
func (g *Game) ReadFrame(done func(error)) {
	f := g.Frame
	if g.OnPhoto() && f == g.Photo.frame {
		g.framing = false
		return
	}
	hints := boardimage.Hints{Corners: &f.Corners, Size: f.Size, Colors: f.Colors, Set: f.Set}
	if f.Game != "" {
		hints.Game = &f.Game
	}
	g.scan(*g.Photo, scanOrder{File: g.Photo.file, Hints: hints, Again: true}, done)
}

func (g *Game) scan(photo Photo, order scanOrder, done func(error)) {
	photo.byHand = photo.byHand || order.Again && g.framing
	model.RunTask(g.Dealing, scanJob, 0, order, func(s scan, err error) {
		if err == nil && s.Whole != nil {
			photo.file = s.Whole
			photo.Whole, err = jpeg.Decode(bytes.NewReader(s.Whole))
		}
		if err == nil && s.Reading.Cells != nil {
			err = g.lay(&photo, s, order)
		} else if err == nil {
			photo.frame, g.framing = middleFrame(photo.Whole.Bounds().Size()), true
		}
		if err == nil && order.Hints.Game != nil {
			photo.frame.Game, photo.frame.Set = *order.Hints.Game, order.Hints.Set
		}
		if err == nil {
			g.Photo, g.Frame = &photo, photo.frame
		}
		done(err)
	})
}

// lay starts a reading. One of the same picture and size keeps the person's mends.
func (g *Game) lay(photo *Photo, s scan, order scanOrder) (err error) {
	if photo.Straight, err = jpeg.Decode(bytes.NewReader(s.Straight)); err != nil {
		return err
	}
	before, mends := g.State(), g.mends()
	photo.deal = dealOf(s.Reading, s.Skin)
	photo.frame = Frame{Colors: order.Hints.Colors, Corners: s.Reading.Corners, Size: s.Reading.Size()}
	again := order.Again && g.OnPhoto() && before.Size() == s.Reading.Size() && before.Set.Name == photo.deal.Set
	if err = g.Start(photo.deal); err != nil || !again || len(mends) == 0 {
		return err
	}
	for cell, class := range mends {
		if was, ok := before.Skin.Color(class); ok && !before.IsTray() {
			mends[cell] = nearest(was, s.Reading.Colors)
		}
	}
	return g.Do(Move{Classes: mends})
}

func (g *Game) mends() map[int]int {
	mends := map[int]int{}
	read, _ := g.Deal().Lay() // It was laid before.
	if set := g.State().Set.Name; set != read.Set.Name {
		read, _, _ = read.inSet(set)
	}
	for i, cell := range g.State().cells {
		if cell.Color != read.cells[i].Color {
			mends[i] = cell.Color
		}
	}
	return mends
}

func nearest(to color.NRGBA, among []boardimage.Color) int {
	distance := func(c boardimage.Color) int {
		r, g, b := int(c.RGBA.R)-int(to.R), int(c.RGBA.G)-int(to.G), int(c.RGBA.B)-int(to.B)
		return r*r + g*g + b*b
	}
	return slices.Index(among, slices.MinFunc(among, func(a, b boardimage.Color) int { return distance(a) - distance(b) }))
}

// middleFrame is the frame to start from, in a picture where no board was found.
func middleFrame(size image.Point) Frame {
	x, y, half := float64(size.X)/2, float64(size.Y)/2, float64(min(size.X, size.Y))*0.35
	return Frame{Size: image.Pt(5, 5), Corners: [4]boardimage.Point{
		{X: x - half, Y: y - half}, {X: x + half, Y: y - half}, {X: x + half, Y: y + half}, {X: x - half, Y: y + half},
	}}
}

// Reframe goes to Framing, or leaves it and puts the Frame back where it was.
func (g *Game) Reframe(begin bool) { g.framing, g.Frame = begin, g.Photo.frame }

// MoveCorner puts a corner of the Frame as near a point as the picture allows.
func (g *Game) MoveCorner(corner int, to boardimage.Point) {
	size := g.Photo.Whole.Bounds().Size()
	g.Frame.Corners[corner] = boardimage.Point{X: min(max(to.X, 0), float64(size.X)), Y: min(max(to.Y, 0), float64(size.Y))}
}

// Mend gives a cell its next colour, which for a doubtful one is its second
// guess. With erase, it takes the cell away, or brings it back.
func (g *Game) Mend(at image.Point, erase bool) error {
	s := g.State()
	cell := s.At(at)
	class := (cell.Color + 1) % s.Classes()
	switch {
	case erase && cell.Color != boardimage.Empty:
		class = boardimage.Empty
	case cell.Doubtful && cell.Second != cell.Color && cell.Second != boardimage.Empty:
		class = cell.Second
	}
	return g.Do(Move{Classes: map[int]int{at.Y*s.width + at.X: class}})
}
