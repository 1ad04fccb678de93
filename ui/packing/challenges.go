package packing

import (
	"slices"

	"hirameki/model/packing/board"
	"hirameki/model/packing/play"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/solver/polyomino/challenge"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/scaffold"
	"hirameki/ui/theme"
)

// levelTexts name each level, and say what it needs.
var levelTexts = [...]struct{ name, needs words.Message }{
	challenge.OnlyFit:       {words.M("challenge.onlyFit"), words.M("challenge.onlyFitNeeds")},
	challenge.RuleOut:       {words.M("challenge.ruleOut"), words.M("challenge.ruleOutNeeds")},
	challenge.LookAhead:     {words.M("challenge.lookAhead"), words.M("challenge.lookAheadNeeds")},
	challenge.FollowFar:     {words.M("challenge.followFar"), words.M("challenge.followFarNeeds")},
	challenge.TrialAndError: {words.M("challenge.trial"), words.M("challenge.trialNeeds")},
}

// toyPictures are a challenge of each toy.
var toyPictures = map[string]string{
	"pentominoes": "pentomino1-10x6-FILNPTUVWXYZ-W11111LLLLWW11F1111LYWW1FFF111YUU11FX111YYUPPXXX11YUUPPPX111",
	"beads":       "pack1-11x5-flip-beads-a1.1.3.4.c7-a5.1.0.3.7a-a6.2.1.3.5d-a7.6.1.4.f2-a9.6.2.2.f-a10.0.0.2.e8-a11.0.3.2.b-1111111111111111111111111111111111111111111111111111111",
	"beads2":      "pack1-11x5-flip-beads2-a1.0.0.2.ab-a2.0.3.4.3e-a4.3.2.2.dc-a8.1.0.2.ac-a9.9.2.2.74-a10.5.0.3.cc-a11.5.3.2.7-1111111111111111111111111111111111111111111111111111111",
	"pegs":        "pack1-6x6-flip-pegs-a1.0.1.1.c-a3.0.4.2.d-a6.4.1.2.74-a7.3.0.3.78-111011110111110111011111110110011111",
}

func levelArg(level challenge.Level) words.Arg { return words.Int("Level", int(level)) }

func challengeName(d play.Deal) words.Message {
	return words.M("challenge.name", levelArg(d.Series.Level), words.Int("Number", d.Number))
}

func seriesOf(toys ...string) (all []play.Series) {
	for _, toy := range toys {
		for level := challenge.OnlyFit; level <= challenge.TrialAndError; level++ {
			all = append(all, play.Series{Toy: toy, Level: level})
		}
	}
	return all
}

// solvedCount is empty until one is solved.
func (s *playScreen) solvedCount(series ...play.Series) words.Message {
	solved, _ := s.game.Tally(series...)
	return page.If(solved > 0, words.M("challenge.solved", words.Count(solved)), words.Message{})
}

func (s *playScreen) toyPicture(toy string) func(*paint.Canvas) {
	p, _ := board.Parse(toyPictures[toy]) // A test reads them all.
	return s.thumbnail(p)
}

func (s *playScreen) challengesChoice() scaffold.Choice {
	return scaffold.Choice{Title: words.M("challenge.title"), Caption: s.solvedCount(seriesOf(challenge.Toys()...)...), Picture: s.toyPicture("beads"), Open: s.toysPage}
}

func (s *playScreen) toysPage() *page.Page {
	all := scaffold.Group{Extra: page.Text(page.Body, words.M("challenge.about"))}
	for _, toy := range challenge.Toys() {
		solved := s.solvedCount(seriesOf(toy)...)
		all.Choices = append(all.Choices, scaffold.Choice{
			Title: setNames[toy], Caption: page.If(solved.Key() == "", beadCaptions[toy], solved), Picture: s.toyPicture(toy),
			Current: s.game.Deal().Series.Toy == toy, Open: func() *page.Page { return s.levelsPage(toy) },
		})
	}
	return scaffold.Picker(s.env, words.M("challenge.title"), func() []scaffold.Group { return []scaffold.Group{all} })
}

// levelsPage is a list and not cards, as each level has a sentence.
func (s *playScreen) levelsPage(toy string) *page.Page {
	const width, inset, countWidth = 480, 10, 84
	var rows []*page.Part
	for _, series := range seriesOf(toy) {
		text, solved := levelTexts[series.Level], s.solvedCount(series)
		label := words.M("challenge.level", levelArg(series.Level))
		heading := words.M("challenge.levelNamed", levelArg(series.Level), words.Nested("Name", text.name))
		rows = append(rows, page.ContentButton(inset, page.Lines(
			page.Row(page.Text(page.Strong, heading), page.Fixed(countWidth, page.Text(page.Caption, solved))), page.Text(page.Caption, text.needs),
		), func() page.Action {
			return page.Action{
				Label: label, Spoken: page.Join(heading, text.needs, solved), Style: page.Panel,
				Selected: page.If(s.game.Deal().Series == series, func() bool { return true }, nil),
				Do: func() {
					s.env.Nav.PopAll()
					s.game.PlayChallenge(series, s.dealt)
				},
			}
		}))
	}
	return &page.Page{Title: setNames[toy], BodyWidth: width, Body: page.Column(rows...)}
}

// dealt follows a job that deals a board, which may be of another shape.
func (s *playScreen) dealt(err error) {
	s.board.changed(err)
	s.env.Nav.Rearrange()
}

func (s *playScreen) inChallenge() bool { return s.game.Deal().Mode == play.Challenge }

func (s *playScreen) nextChallenge(label words.Message) page.Action {
	return page.Action{Label: label, Icon: theme.Play, Enabled: s.inChallenge, Do: func() {
		s.env.Sheets.Close()
		s.game.NextChallenge(s.dealt)
	}}
}

// afterChallenge returns the step after a solved challenge. Three stars for the first time at a level lead to the next.
func (s *playScreen) afterChallenge() (page.Action, words.Message) {
	g, harder := s.game, s.game.Deal().Series
	if harder.Level++; harder.Level > challenge.TrialAndError || play.Stars(g.Result()) < page.MaxStars || g.NextNumber(harder) > 1 {
		return s.nextChallenge(words.M("challenge.next")), words.Message{}
	}
	label := words.M("challenge.level", levelArg(harder.Level))
	return page.Action{Label: label, Icon: theme.Play, Do: func() { g.PlayChallenge(harder, s.dealt) }},
		words.M("pentomino.nextIs", words.Nested("Name", levelTexts[harder.Level].name))
}

// challengeRecords has a line for each toy that has been played, with its counts by level.
func (s *playScreen) challengeRecords() []*page.Part {
	solved, stars := s.game.Tally(seriesOf(challenge.Toys()...)...)
	lines := []*page.Part{page.RecordLine(page.Strong, words.M("challenge.title"), words.M("challenge.record", words.Int("Solved", solved), words.Count(stars)))}
	for _, toy := range challenge.Toys() {
		var counts []words.Arg
		for i, series := range seriesOf(toy) {
			solved, _ := s.game.Tally(series)
			counts = append(counts, words.Int(string(rune('A'+i)), solved))
		}
		if solved, _ := s.game.Tally(seriesOf(toy)...); solved > 0 {
			lines = append(lines, page.RecordLine(page.Caption, setNames[toy], words.M("challenge.byLevel", counts...)))
		}
	}
	return lines
}

// paintPadlocks marks the pieces that cannot be moved, each on the cell that is farthest from its letter.
func (l look) paintPadlocks(f *grid.Frame, fixed []polyomino.Placement) {
	for _, p := range fixed {
		lock := paint.Tile{Symbol: paint.Padlock, Ink: theme.InkOn(l.tiles[p.Piece].Fill)}
		if len(p.Cells) == 1 {
			lock.Text = " " // That moves it to a corner, beside the letter.
		}
		outwards := slices.SortedStableFunc(slices.Values(p.Cells), board.BySpread(p.Cells))
		f.Tile(l.rect(f, outwards[len(outwards)-1]), lock)
	}
}
