package scan

import (
	"fmt"
	"image"

	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
	"hirameki/model/scan"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lightsboard"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/samegametext"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// stageHeight is the room for a stage's own controls, so that the main button never moves.
const stageHeight = 100

func (s *screen) controls(history page.HistoryActions) []*page.Part {
	e := s.env
	another := page.Action{Label: words.M("picture.another"), Icon: theme.Camera, Do: e.Shell.OpenPicture}
	paste := page.Action{Label: words.M("app.paste"), Icon: theme.Paste, Do: e.Shell.Paste}
	ruling := func(kind puzzle.Kind) func() bool {
		return func() bool { return s.in(scan.Ruling, scan.Solving)() && s.game.Photo.Game == kind }
	}
	return []*page.Part{
		page.High(stageHeight, page.Lines(
			page.When(s.in(scan.Waiting), page.Column(
				page.High(44, page.Text(page.Caption, words.M("picture.private"))),
				page.Tools(history.Undo, history.Redo, e.Sheets.More()),
			)),
			page.When(s.in(scan.Framing), page.Column(s.stepper(words.M("app.width"), &s.game.Frame.Size.X), s.stepper(words.M("app.height"), &s.game.Frame.Size.Y))),
			page.When(s.in(scan.Reviewing), page.Column(s.gameChoice(), page.Tools(another, paste, e.Sheets.More()))),
			page.When(ruling(puzzle.Lights), s.lightsRules()),
			page.When(ruling(puzzle.SameGame), s.scoringChoice()),
			page.When(s.in(scan.Following), page.Column(
				page.Tools(history.Undo, history.Redo, history.Restart, another, e.Sheets.More()),
				page.Row(page.Button(e.Sheets.TakeAway()), page.LiveButton(func() page.Action {
					label := page.If(s.game.State().Kind == puzzle.Lights, words.M("picture.toSolver"), words.M("picture.toGame"))
					return page.Action{Label: label, Do: s.openElsewhere}
				})),
			)),
		)),
		page.Row(
			page.Unless(s.in(scan.Framing), page.LiveButton(func() page.Action { return s.sideAction(paste) })),
			page.When(s.in(scan.Framing), page.Fixed(5*widgets.Touch+8, s.nudges(another))),
			page.Wide(1.2, page.LiveButton(s.mainAction)),
		),
	}
}

func (s *screen) goTo(stage scan.Stage) func() { return func() { s.game.GoTo(stage) } }

func (s *screen) readFrame() { s.game.ReadFrame(s.env.Feedback.Fail) }

func (s *screen) mainAction() page.Action {
	g, a := s.game, page.Action{Style: page.Primary}
	switch stage := g.Stage(); {
	case stage == scan.Scanning:
		a.Label, a.Style, a.Do = words.M("picture.cancel"), page.Normal, g.Dealing.Cancel
	case stage == scan.Framing:
		a.Label, a.Icon, a.Do = words.M("picture.read"), theme.Check, s.readFrame
	case stage == scan.Reviewing:
		a.Label, a.Icon, a.Do = words.M("picture.confirm"), theme.Check, s.goTo(scan.Ruling)
	case stage == scan.Ruling && g.Remedy != nil && g.Remedy.Found():
		a.Label, a.Do = words.M("picture.remedy"), func() { g.ApplyRemedy(s.solved) }
	case stage == scan.Ruling:
		a.Label, a.Icon, a.Do = words.M("app.solve"), theme.Spark, func() { g.Solve(s.solved) }
	case stage == scan.Solving:
		a.Label, a.Icon, a.Do = words.M("app.stop"), theme.Stop, g.Solving.Stop
	case stage == scan.Following && !g.State().Over():
		a.Label, a.Icon, a.Do = words.M("picture.next"), theme.Step, func() { s.follow(g.State().Next()[0]) }
	default:
		a.Label, a.Icon, a.Do = words.M("picture.choose"), theme.Camera, s.env.Shell.OpenPicture
	}
	return a
}

// sideAction leads one stage back, or where there is none, to another picture.
func (s *screen) sideAction(paste page.Action) page.Action {
	switch stage := s.game.Stage(); {
	case stage == scan.Reviewing:
		return page.Action{Label: words.M("picture.frame"), Do: s.goTo(scan.Framing)}
	case stage == scan.Ruling, stage == scan.Solving:
		return page.Action{Label: words.M("picture.review"), Do: s.goTo(scan.Reviewing)}
	case stage == scan.Following && s.game.OnPhoto():
		return page.Action{Label: words.M("picture.changeRules"), Do: s.goTo(scan.Ruling)}
	}
	return paste
}

func (s *screen) stepper(label words.Message, side *int) *page.Part {
	return page.Stepper(label, 1, puzzle.AppLimits().LightsSide, page.Field(side))
}

// nudges move the chosen corner a little, for keys and for a finger that hides what it points at.
// Before them stands the way out: back to the reading, or where there is none, to another picture.
func (s *screen) nudges(another page.Action) *page.Part {
	read := func() bool { return s.game.Photo.Cells != nil }
	nudge := func(label words.Message, icon theme.Icon, by image.Point) *page.Part {
		return page.IconButton(page.Action{Label: label, Icon: icon, Do: func() {
			at, step := s.game.Frame.Corners[s.corner], s.pixelsPerCell()/16
			s.game.MoveCorner(s.corner, boardimage.Point{X: at.X + step*float64(by.X), Y: at.Y + step*float64(by.Y)})
		}})
	}
	return page.Tight(
		page.When(read, page.IconButton(page.Action{Label: words.M("picture.cancel"), Icon: theme.Close, Do: s.game.KeepReading})),
		page.Unless(read, page.IconButton(another)),
		nudge(words.M("picture.left"), theme.Back, image.Pt(-1, 0)), nudge(words.M("picture.up"), theme.Up, image.Pt(0, -1)),
		nudge(words.M("picture.down"), theme.Down, image.Pt(0, 1)), nudge(words.M("picture.right"), theme.Forward, image.Pt(1, 0)),
	)
}

func (s *screen) gameChoice() *page.Part {
	return page.Radio[puzzle.Kind]{
		Label:   words.M("picture.game"),
		Options: []page.Option[puzzle.Kind]{{Value: puzzle.Lights, Label: words.M("lights.title")}, {Value: puzzle.SameGame, Label: words.M("samegame.title")}},
		Value: page.Value[puzzle.Kind]{Get: func() puzzle.Kind { return s.game.Photo.Game }, Set: func(k puzzle.Kind) {
			s.game.Frame.Game = k
			s.readFrame()
		}},
	}.Inline()
}

// rule ties a control to a field of the photo. A change makes a verdict out of date.
func rule[T comparable](s *screen, field func(*scan.Photo) *T) page.Value[T] {
	return page.Value[T]{Get: func() T { return *field(s.game.Photo) }, Set: func(v T) {
		*field(s.game.Photo) = v
		s.game.GoTo(scan.Ruling)
	}}
}

func (s *screen) scoringChoice() *page.Part {
	return samegametext.Presets(words.M("picture.scoring"), rule(s, func(p *scan.Photo) *string { return &p.Scoring })).Bare()
}

// lightsRules offers the goal in swatches cut from the picture, and the order of three colours or more.
func (s *screen) lightsRules() *page.Part {
	photo := func() *scan.Photo { return s.game.Photo }
	change := func(do func()) func() {
		return func() {
			do()
			s.game.GoTo(scan.Ruling)
		}
	}
	swatches := []*page.Part{page.Fixed(48, page.Text(page.Body, words.M("picture.goal")))}
	for class := range puzzle.AppLimits().LightsColors {
		picture := page.LivePicture(0, func() image.Image { return photo().Straight }, func(c *paint.Canvas) { s.paintSwatch(c, c.Image.Rect, class) })
		swatches = append(swatches, page.When(func() bool { return class < len(photo().Order) }, page.Fixed(46, page.ContentButton(5, picture, func() page.Action {
			return page.Action{
				Label: words.M("picture.colour", words.Int("Number", class+1)), Do: change(func() { photo().AimAt(class) }),
				Selected: func() bool { return photo().Order[0] == class },
			}
		}))))
	}
	order := page.LivePicture(28, func() string { return fmt.Sprintf("%p%v", photo(), photo().Order) }, s.paintOrder)
	return page.Column(page.Tight(swatches...), page.Row(
		page.When(func() bool { return len(photo().Order) > 2 }, page.Wide(2.5, page.ContentButton(6, order, func() page.Action {
			return page.Action{Label: words.M("picture.order"), Do: change(func() { photo().NextOrder() })}
		}))),
		page.Button(s.env.Sheets.Action(theme.Options, s.pressSheet())),
	))
}

// pressSheet holds the rules of Lights Out that are seldom other than usual.
func (s *screen) pressSheet() *page.Sheet {
	return &page.Sheet{Title: words.M("picture.otherRules"), Body: func() *page.Part {
		pattern := page.Radio[lights.Pattern]{Label: words.M("lights.pattern"), Value: rule(s, func(p *scan.Photo) *lights.Pattern { return &p.Pattern })}
		for _, p := range lights.Patterns() {
			if size := s.game.Photo.Size(); p.Fits(size.X, size.Y) {
				pattern.Options = append(pattern.Options, page.Option[lights.Pattern]{Value: p, Label: lightsboard.PatternName(p)})
			}
		}
		colors := page.Value[int]{Get: func() int { return len(s.game.Photo.Order) }, Set: func(n int) {
			s.game.Photo.SetColors(n)
			s.game.GoTo(scan.Ruling)
		}}
		return page.Column(
			page.Colors(colors, nil).Inline(), pattern.Stacked(),
			page.Check(words.M("lights.wrap"), rule(s, func(p *scan.Photo) *bool { return &p.Wrap })),
		)
	}}
}

func (s *screen) more() []*page.Part {
	seen := page.Value[int]{Get: func() int { return len(s.game.Photo.Colors) }, Set: func(n int) {
		s.game.Frame.Colors = n
		s.readFrame()
	}}
	seconds := page.Radio[int]{Label: words.M("picture.time"), Value: page.Field(&s.game.Seconds)}
	for _, n := range scan.SolvingTimes {
		seconds.Options = append(seconds.Options, page.Option[int]{Value: n, Label: words.M("picture.seconds", words.Count(n))})
	}
	return []*page.Part{page.When(s.in(scan.Reviewing), page.Colors(seen, nil).Inline()), seconds.Stacked()}
}
