package lights

import (
	"image"

	"hirameki/model"
	"hirameki/model/lights/journey"
	"hirameki/model/lights/play"
	"hirameki/resources/words"
	"hirameki/ui/lightsboard"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// chapterTexts hold each chapter's name, the idea that its first board shows, and a tip for the others.
var chapterTexts = [journey.Chapters]struct{ name, idea, tip words.Message }{
	journey.FirstLights:  {words.M("journey.first"), words.M("journey.firstIdea"), words.M("journey.firstTip")},
	journey.Chasing:      {words.M("journey.chasing"), words.M("journey.chasingIdea"), words.M("journey.chasingTip")},
	journey.Holes:        {words.M("journey.holes"), words.M("journey.holesIdea"), words.M("journey.holesTip")},
	journey.ThreeColors:  {words.M("journey.three"), words.M("journey.threeIdea"), words.M("journey.threeTip")},
	journey.Rings:        {words.M("journey.rings"), words.M("journey.ringsIdea"), words.M("journey.ringsTip")},
	journey.Wrapping:     {words.M("journey.wrapping"), words.M("journey.wrappingIdea"), words.M("journey.wrappingTip")},
	journey.RowAndColumn: {words.M("lights.lines"), words.M("journey.linesIdea"), words.M("journey.linesTip")},
	journey.Honeycomb:    {words.M("lights.hex"), words.M("journey.hexIdea"), words.M("journey.hexTip")},
	journey.Pictures:     {words.M("journey.pictures"), words.M("journey.picturesIdea"), words.M("journey.picturesTip")},
	journey.FourColors:   {words.M("journey.four"), words.M("journey.fourIdea"), words.M("journey.fourTip")},
}

const starsAChapter = journey.ChapterLength * play.MaxStars

func journeyName(number int) words.Message {
	chapter, place := journey.Locate(number)
	return words.M("journey.board", words.Nested("Name", chapterTexts[chapter].name), words.Int("Place", place), words.Int("Of", journey.ChapterLength))
}

func (s *gameScreen) journeyTip() words.Message {
	g := s.game
	chapter, _ := journey.Locate(g.Deal().Level)
	switch {
	case g.MovesLeft() <= 0 && g.Help() == model.Unhelped:
		return words.M("journey.pastFewest")
	case g.Guide() != nil:
		return chapterTexts[chapter].idea
	case g.IsTwin():
		return page.Join(words.M("journey.twin"), lightsboard.Goal(g.Board()))
	case chapter == journey.Chasing && !g.Chaseable():
		return words.M("journey.topRowTip")
	}
	return chapterTexts[chapter].tip
}

// chapterStrip is a bar with a segment for each board of the chapter, filled as far as its stars.
func (s *gameScreen) chapterStrip() *page.Part {
	type strip struct {
		stars [journey.ChapterLength]int
		place int
	}
	current := func() (now strip) {
		var chapter journey.Chapter
		chapter, now.place = journey.Locate(s.game.Deal().Level)
		for i := range now.stars {
			now.stars[i] = s.game.JourneyStars(chapter.Number(i + 1))
		}
		return now
	}
	return page.LivePicture(10, current, func(c *paint.Canvas) {
		now, size, rim := current(), c.Image.Rect.Size(), max(int(2*c.Scale), 1)
		for i, stars := range now.stars {
			r := image.Rect(i*size.X/len(now.stars), 0, (i+1)*size.X/len(now.stars), size.Y)
			if i+1 == now.place {
				c.Box(r, size.Y, c.Palette.Text)
			}
			r = r.Inset(rim)
			c.Box(r, size.Y, c.Palette.Plate)
			r.Max.X = r.Min.X + r.Dx()*stars/play.MaxStars
			c.Box(r, size.Y, theme.Accent)
		}
	})
}

// chaptersSheet shows a chapter's boards. Those still to come can be looked at.
func (s *gameScreen) chaptersSheet() *page.Sheet {
	return &page.Sheet{Title: words.M("journey.chapters"), Body: func() *page.Part {
		shown, _ := journey.Locate(page.If(s.onJourney(), s.game.Deal().Level, s.game.JourneyReached()))
		turn := func(label words.Message, icon theme.Icon, by journey.Chapter) *page.Part {
			return page.IconButton(page.Action{
				Label: label, Icon: icon, Do: func() { shown += by },
				Enabled: func() bool { return shown+by >= 0 && shown+by < journey.Chapters },
			})
		}
		buttons := make([]*page.Part, journey.ChapterLength)
		for i := range buttons {
			buttons[i] = s.boardButton(func() int { return shown.Number(i + 1) })
		}
		return page.Column(
			page.Row(
				turn(words.M("journey.earlier"), theme.Back, -1),
				page.Lines(
					page.Live(page.LiveText(page.Strong.Centered(), func() words.Message { return chapterName(shown) })),
					page.LiveText(page.Caption.Centered(), func() words.Message { return page.StarsOf(s.game.ChapterStars(shown), starsAChapter) }),
				),
				turn(words.M("journey.later"), theme.Forward, 1),
			),
			page.Flow(60, []int{4}, buttons...),
		)
	}}
}

func chapterName(c journey.Chapter) words.Message {
	return words.M("journey.chapter", words.Int("Number", int(c)+1), words.Nested("Name", chapterTexts[c].name))
}

func (s *gameScreen) boardButton(number func() int) *page.Part {
	open := func() bool { return number() <= s.game.JourneyReached() }
	padlock := page.Picture(16, func(c *paint.Canvas) {
		size := c.Image.Rect.Size()
		c.Tile(image.Rect((size.X-size.Y)/2, 0, (size.X+size.Y)/2, size.Y), paint.Tile{Symbol: paint.Padlock, Ink: c.Palette.Muted, Inset: -0.3})
	})
	content := page.Lines(
		page.LivePicture(48, number, func(c *paint.Canvas) {
			lightsboard.Picture{Board: play.JourneyCover(number())}.Paint(c, c.Image.Rect)
		}),
		page.When(open, page.Stars(16, func() int { return s.game.JourneyStars(number()) })),
		page.Unless(open, padlock),
	)
	return page.ContentButton(5, content, func() page.Action {
		return page.Action{
			Label: journeyName(number()), Do: func() { s.dealJourney(number()) }, Enabled: open,
			Selected: func() bool { return s.onJourney() && s.game.Deal().Level == number() },
		}
	})
}

func (s *gameScreen) Progress() words.Message {
	switch g := s.game; {
	case g.Course() == play.Levels:
		return words.M("lights.classicLevel", words.Int("Level", g.Reached()))
	case g.AllStars() == 0:
		return words.M("journey.begin")
	case g.JourneyDone():
		return page.StarsOf(g.AllStars(), journey.Length*play.MaxStars)
	default:
		chapter, _ := journey.Locate(g.JourneyReached())
		return words.M("journey.progress", words.Int("Number", int(chapter)+1), words.Count(g.AllStars()))
	}
}

// Records lists the stars of each chapter reached, and how far Classic has come.
func (s *gameScreen) Records() *page.Part {
	g := s.game
	lines := []*page.Part{page.RecordLine(page.Strong, words.M("journey.title"), page.StarsOf(g.AllStars(), journey.Length*play.MaxStars))}
	reached, _ := journey.Locate(g.JourneyReached())
	for c := range reached + 1 {
		lines = append(lines, page.RecordLine(page.Caption, chapterName(c), page.StarsOf(g.ChapterStars(c), starsAChapter)))
	}
	classic := words.M("lights.classicRecord", words.Int("Level", g.Reached()), words.Count(g.CleanLevels()))
	return page.Column(page.Lines(lines...), page.RecordLine(page.Strong, words.M("lights.classic"), classic))
}
