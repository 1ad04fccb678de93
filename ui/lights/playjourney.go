package lights

import (
	"image"

	"hirameki/model"
	"hirameki/model/lights/journey"
	"hirameki/model/lights/play"
	"hirameki/resources/words"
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

// firstTips are each about one board of the first chapter, from its second on.
var firstTips = [journey.ChapterLength - 1]words.Message{
	words.M("journey.tip2"), words.M("journey.tip3"), words.M("journey.tip4"), words.M("journey.tip5"),
	words.M("journey.tip6"), words.M("journey.tip7"), words.M("journey.tip8"), words.M("journey.tip9"),
	words.M("journey.tip10"), words.M("journey.tip11"), words.M("journey.tip12"),
}

func (s *playScreen) journeyTip() words.Message {
	g := s.game
	chapter, place := journey.Locate(g.Deal().Level)
	switch {
	case g.MovesLeft() <= 0 && g.Help() == model.Unhelped:
		return words.M("journey.pastFewest")
	case g.Guide() != nil:
		return chapterTexts[chapter].idea
	case chapter == journey.FirstLights && place > 1 && g.Deal() == play.JourneyDeal(place):
		return firstTips[place-2]
	case chapter == journey.Chasing && !g.Chaseable():
		return words.M("journey.topRowTip")
	}
	return chapterTexts[chapter].tip
}

// chapterStrip is a bar with a segment for each board of the chapter, filled as far as its stars.
func (s *playScreen) chapterStrip() *page.Part {
	key := func() [2]int { return [2]int{s.game.Deal().Level, s.game.StarsIn(1, journey.Length)} }
	return page.LivePicture(10, key, func(c *paint.Canvas) {
		chapter, place := journey.Locate(max(s.game.Deal().Level, 1))
		size, rim := c.Image.Rect.Size(), max(int(2*c.Scale), 1)
		for i := range journey.ChapterLength {
			r := image.Rect(i*size.X/journey.ChapterLength, 0, (i+1)*size.X/journey.ChapterLength, size.Y)
			if i+1 == place {
				c.Box(r, size.Y, c.Palette.Text)
			}
			r = r.Inset(rim)
			c.Box(r, size.Y, c.Palette.Plate)
			r.Max.X = r.Min.X + r.Dx()*s.game.JourneyStars(chapter.Number(i+1))/play.MaxStars
			c.Box(r, size.Y, theme.Accent)
		}
	})
}

func chapterName(c journey.Chapter) words.Message {
	return words.M("journey.chapter", words.Int("Number", int(c)+1), words.Nested("Name", chapterTexts[c].name))
}

// chapterOpenedEarly returns the next chapter's first board, if that is open and untried before this chapter's end.
func (s *playScreen) chapterOpenedEarly() (first int, opened bool) {
	chapter, place := journey.Locate(s.game.Deal().Level)
	first = (chapter + 1).Number(1)
	return first, s.onJourney() && place < journey.ChapterLength && s.game.JourneyOpen(first) && s.game.JourneyStars(first) == 0
}

// journeyAhead says what lies beyond the board that has been cleared.
func (s *playScreen) journeyAhead() words.Message {
	chapter, place := journey.Locate(s.game.Deal().Level)
	first, opened := s.chapterOpenedEarly()
	switch name := words.Nested("Name", play.At(chapterTexts[:], int(chapter)+1).name); {
	case place == journey.ChapterLength:
		return words.M("journey.chapterOver", name)
	case opened:
		return words.M("journey.opened", name)
	case first <= journey.Length && !s.game.JourneyOpen(first):
		return words.M("journey.toOpen", words.Count(first-s.game.JourneyReached()), name)
	}
	return words.M("lights.nextFree")
}

func (s *playScreen) starsOf(first, boards int) words.Message {
	return page.StarsOf(s.game.StarsIn(first, boards), boards*play.MaxStars)
}

func (s *playScreen) Progress() words.Message {
	chapter, _ := journey.Locate(s.game.JourneyReached())
	switch stars := s.game.StarsIn(1, journey.Length); {
	case !s.game.OnJourney():
		return words.M("lights.classicLevel", words.Int("Level", s.game.Reached()))
	case stars == 0:
		return words.M("journey.begin")
	default:
		return words.M("journey.progress", words.Int("Number", int(chapter)+1), words.Count(stars))
	}
}

// Records lists the stars of each chapter reached, and how far Classic has come.
func (s *playScreen) Records() *page.Part {
	lines := []*page.Part{page.RecordLine(page.Strong, words.M("journey.title"), s.starsOf(1, journey.Length))}
	reached, _ := journey.Locate(s.game.JourneyReached())
	for c := range reached + 1 {
		lines = append(lines, page.RecordLine(page.Caption, chapterName(c), s.starsOf(c.Number(1), journey.ChapterLength)))
	}
	classic := words.M("lights.classicRecord", words.Int("Level", s.game.Reached()), words.Count(s.game.CleanLevels()))
	return page.Column(page.Lines(lines...), page.RecordLine(page.Strong, words.M("lights.classic"), classic))
}
