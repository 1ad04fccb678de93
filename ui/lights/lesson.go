package lights

import (
	"hirameki/model"
	"hirameki/model/lights/play"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lights/board"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// A topic is one part of the lesson: a method, and a board on which to try it.
type topic interface {
	// deal lays out a new board, which is a little harder when the player is alone.
	deal(seed uint64, alone bool)
	// picture marks what the method presses next, if guided.
	picture(guided bool) board.Picture
	// press reports whether it made the press, and what is wrong with it if anything.
	press(button int, guided bool) (made bool, reason words.Message)
	step() (title, how words.Message)
}

// lessonPage teaches each topic: first with every press marked, then alone.
type lessonPage struct {
	env     *page.Env
	view    *board.View
	chasing *chasing
	reading *reading
	topic   topic
	// guided marks every press on this board, and hinted only the next.
	guided, hinted bool
}

func (s *playScreen) lessonAction() page.Action {
	return page.Action{Label: words.M("lesson.open"), Icon: theme.Book, Do: func() { s.env.Nav.Push(s.lesson()) }}
}

// lessonOffer applies once the player has gone over the limit unaided.
func (s *playScreen) lessonOffer() page.Action {
	a := s.lessonAction()
	a.Enabled = func() bool { return s.game.MovesLeft() < 0 && s.game.Help() != model.Revealed }
	return a
}

// lesson begins with chasing, except from Classic, whose limits chasing does not meet.
func (s *playScreen) lesson() *page.Page {
	l := &lessonPage{env: s.env, chasing: &chasing{fixes: play.Fixes()}, reading: new(reading), guided: true}
	l.topic = page.If[topic](s.game.Deal().Mode == play.Levels, l.reading, l.chasing)
	l.topic.deal(s.env.Tasks.Seed(), false)
	l.view = board.NewView(l.env.Boards, board.Source{
		Picture: func() board.Picture { return l.topic.picture(l.guided || l.hinted) }, Tap: l.tap, Won: l.done,
	})
	current := func() lights.Board { return l.topic.picture(false).Board }
	isChasing := func() bool { return l.topic == l.chasing }
	unaided := func() bool { return !l.guided && !l.done() }
	hint := func() { l.hinted = true }
	topics := page.Radio[topic]{
		Label:   words.M("lesson.title"),
		Options: []page.Option[topic]{{Value: l.chasing, Label: words.M("lesson.chasing")}, {Value: l.reading, Label: words.M("lesson.reading")}},
		Value:   page.Value[topic]{Get: func() topic { return l.topic }, Set: func(t topic) { l.begin(t, true) }},
	}
	return &page.Page{
		Title: words.M("lesson.title"), Board: l.view.Grid, Badge: board.Badge(current), Hint: hint,
		Status: func() page.Status {
			title, how := l.topic.step()
			return page.Status{Headline: title, Detail: how, Tone: page.If(l.done(), page.Good, page.Neutral)}
		},
		Controls: []*page.Part{
			topics.Bare(),
			page.Swap(isChasing, l.chasing.table(func() bool { return l.guided }), stepsKey()),
			page.Row(
				page.Button(page.Action{Label: words.M("app.hint"), Do: hint, Enabled: unaided}),
				page.Button(page.Action{Label: words.M("lesson.guided"), Do: func() { l.guided = true }, Enabled: unaided}),
				page.Wide(1.3, page.LiveButton(l.mainAction)),
			),
		},
		Rules: page.LiveRules(func() words.Message {
			return page.If(isChasing(), words.M("lesson.rules"), words.M("lesson.readingRules"))
		}, func(c *paint.Canvas) { board.Picture{Board: current()}.PaintPress(c) }),
		ID: func() string { return puzzleid.Lights(current()) },
		Enter: func() {
			if l.done() {
				l.mainAction().Do()
			}
		},
	}
}

func (l *lessonPage) done() bool { return l.topic.picture(false).Board.Solved() }

// mainAction leads from a guided board to one alone, and from that to the next topic.
func (l *lessonPage) mainAction() page.Action {
	switch {
	case !l.done() || l.guided:
		return page.Action{
			Label: page.If(l.guided, words.M("lesson.alone"), words.M("lesson.another")),
			Style: page.If(l.done(), page.Primary, page.Normal), Do: func() { l.begin(l.topic, false) },
		}
	case l.topic == l.chasing:
		return page.Action{Label: words.M("app.next"), Icon: theme.Play, Style: page.Primary, Do: func() { l.begin(l.reading, true) }}
	}
	return page.Action{Label: words.M("app.backToGame"), Style: page.Primary, Do: l.env.Nav.PopAll}
}

func (l *lessonPage) begin(t topic, guided bool) {
	l.topic, l.guided, l.hinted = t, guided, false
	t.deal(l.env.Tasks.Seed(), !guided)
	l.view.Moved()
}

func (l *lessonPage) tap(spot board.Spot, _ widgets.Input) {
	if l.done() {
		l.env.Feedback.Play(sound.Bad)
		return
	}
	made, reason := l.topic.press(spot.Button, l.guided)
	if !made {
		l.env.Feedback.Refuse(reason)
		return
	}
	l.hinted = false
	l.view.Moved()
	l.view.Pressed(spot)
	if l.done() {
		l.view.Celebrate()
	} else if reason.Key() != "" {
		l.env.Feedback.Notify(page.Bad, reason)
	}
	l.env.Feedback.Play(page.If(l.done(), sound.Clear, sound.Click))
}
