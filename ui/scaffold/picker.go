package scaffold

import (
	"slices"
	"strings"
	"unicode"

	"hirameki/model"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// Choice is a card of a picker.
type Choice struct {
	// Caption may be empty, and Picture nil.
	Title, Caption words.Message
	Picture        func(*paint.Canvas)
	// Stars above 0 are shown in the caption's place.
	Stars int
	// Current marks the puzzle on show.
	Current bool
	// Start begins the puzzle, once the picker has closed. Open builds a further
	// page, such as a picker or a Form. A choice with neither is locked.
	Start func()
	Open  func() *page.Page
	// Remove, if set, forgets the puzzle for good.
	Remove func() error
}

// Group is a part of a picker. One with neither choices nor an Extra is left out.
type Group struct {
	// Title may be empty.
	Title   words.Message
	Choices []Choice
	// Small fits more cards in a row, for numbered levels.
	Small bool
	// Most, if not 0, is how many choices are shown before All is asked for.
	Most int
	// Extra, if set, stands below the choices.
	Extra *page.Part
}

const (
	pickerWidth = 920
	formWidth   = 480
	// choicesAPage keeps a long list quick to build.
	choicesAPage = 24
	// recentChoices is one row on a phone.
	recentChoices = 3
)

// Picker returns a full-screen page of puzzles. It asks for the groups again after a removal.
func Picker(e *page.Env, title words.Message, groups func() []Group) *page.Page {
	p := &picker{env: e, groups: groups}
	return &page.Page{Title: title, BodyWidth: pickerWidth, Body: page.Dynamic(func() int { return p.removals }, func() *page.Part {
		var parts []*page.Part
		for i, g := range groups() {
			if len(g.Choices) > 0 || g.Extra != nil {
				parts = append(parts, p.group(i, g))
			}
		}
		return page.Column(parts...)
	})}
}

type picker struct {
	env      *page.Env
	groups   func() []Group
	removals int
}

func (p *picker) group(index int, g Group) *page.Part {
	const linkWidth = 92
	var parts, links []*page.Part
	link := func(label words.Message, build func() *page.Page) {
		links = append(links, page.Fixed(linkWidth, page.Button(page.Action{Label: label, Do: func() { p.env.Nav.Push(build()) }})))
	}
	if slices.ContainsFunc(g.Choices, func(c Choice) bool { return c.Remove != nil }) {
		link(words.M("picker.remove"), func() *page.Page { return p.removal(p.groups()[index]) })
	}
	shown := g.Choices
	if g.Most > 0 && len(shown) > g.Most {
		shown = shown[:g.Most]
		link(words.M("picker.all", words.Count(len(g.Choices))), func() *page.Page {
			return &page.Page{Title: g.Title, BodyWidth: pickerWidth, Body: cards(g.Choices, g.Small, p.choose)}
		})
	}
	if g.Title.Key() != "" {
		parts = append(parts, page.Lines(page.Space(4), page.Row(append([]*page.Part{page.Title(g.Title)}, links...)...)))
	}
	if len(shown) > 0 {
		parts = append(parts, cards(shown, g.Small, p.choose))
	}
	if g.Extra != nil {
		parts = append(parts, g.Extra)
	}
	return page.Column(parts...)
}

func (p *picker) choose(_ int, c Choice) page.Action {
	a := page.Action{Selected: page.If(c.Current, func() bool { return true }, nil)}
	if c.Open != nil {
		a.Do = func() { p.env.Nav.Push(c.Open()) }
	} else if c.Start != nil {
		a.Do = starting(p.env, c.Start)
	}
	return a
}

// starting closes every picker around a start, so that the page is laid out for the new board.
func starting(e *page.Env, start func()) func() {
	return func() {
		e.Nav.PopAll()
		start()
		e.Nav.Rearrange()
	}
}

// cards shows choices in rows, a page at a time.
func cards(choices []Choice, small bool, action func(int, Choice) page.Action) *page.Part {
	shown := 0
	// The titles in a row stand level, so all of the cards have room for a caption or none has.
	captioned := slices.ContainsFunc(choices, func(c Choice) bool { return c.Stars > 0 || c.Caption.Key() != "" })
	least := page.If[float32](small, 68, 96)
	return page.Column(page.Dynamic(func() int { return shown }, func() *page.Part {
		var parts []*page.Part
		for i := shown * choicesAPage; i < min((shown+1)*choicesAPage, len(choices)); i++ {
			a := action(i, choices[i])
			if a.Label, a.Style = choices[i].Title, page.Panel; !strings.ContainsFunc(a.Label.Error(), unicode.IsLetter) {
				a.Spoken = words.M("picker.puzzle", words.Nested("Name", a.Label))
			}
			parts = append(parts, page.ContentButton(6, card(choices[i], small, captioned), fixed(a)))
		}
		return page.Flow(least, page.If(small, []int{3, 4, 6, 8}, []int{2, 3, 4, 5, 6}), parts...)
	}), page.Pager(&shown, func() int { return (len(choices)-1)/choicesAPage + 1 }))
}

func card(c Choice, small, captioned bool) *page.Part {
	const captionHeight = 18
	var parts []*page.Part
	if c.Picture != nil {
		parts = append(parts, page.ScaledPicture(0.68, c.Picture), page.Space(4))
	}
	if !captioned {
		return page.Lines(append(parts, page.High(page.If[float32](small, 20+captionHeight, 34), page.Text(page.CardTitle, c.Title)))...)
	}
	parts = append(parts, page.High(page.If[float32](small, 20, 34), page.Text(page.CardTitle, c.Title)))
	if c.Stars > 0 {
		return page.Lines(append(parts, page.Stars(captionHeight, func() int { return c.Stars }))...)
	}
	return page.Lines(append(parts, page.High(captionHeight, page.Text(page.Caption.Centered(), c.Caption)))...)
}

// removal is the page on which a group's puzzles are ticked, and then removed together.
func (p *picker) removal(g Group) *page.Page {
	choices := slices.DeleteFunc(slices.Clone(g.Choices), func(c Choice) bool { return c.Remove == nil })
	ticked := map[int]Choice{}
	tick := func(i int, c Choice) page.Action {
		isTicked := func() bool { return ticked[i].Remove != nil }
		return page.Action{Selected: isTicked, Do: func() {
			if isTicked() {
				delete(ticked, i)
			} else {
				ticked[i] = c
			}
		}}
	}
	remove := func() page.Action {
		return page.Action{Label: words.M("picker.removeTicked", words.Count(len(ticked))), Icon: theme.Trash, Tone: page.Bad, NotByEnter: true, Do: func() {
			for _, c := range ticked {
				p.env.Feedback.Fail(c.Remove())
			}
			p.removals++
			p.env.Nav.Pop()
		}}
	}
	return &page.Page{
		Title: g.Title, BodyWidth: pickerWidth,
		Body:     page.Column(page.Text(page.Body, words.M("picker.removeHelp")), cards(choices, g.Small, tick)),
		Controls: []*page.Part{page.Slot(func() bool { return len(ticked) > 0 }, page.LiveButton(remove))},
	}
}

// Form returns a full-screen page of settings. Its one prominent button closes every picker, and is then taken.
func Form(e *page.Env, title words.Message, confirm page.Action, parts ...*page.Part) *page.Page {
	confirm.Style, confirm.Do = page.Primary, starting(e, confirm.Do)
	return &page.Page{
		Title: title, BodyWidth: formWidth, Body: page.Column(parts...),
		Controls: []*page.Part{page.Button(confirm)}, Enter: func() { take(confirm) },
	}
}

// Kept returns the group of those kept games for which describe has a choice, the latest first.
func Kept[S, D, M any](title words.Message, games []model.Kept[S, D, M], describe func(model.Kept[S, D, M]) (Choice, bool)) Group {
	g := Group{Title: title, Most: recentChoices}
	for _, kept := range games {
		if c, ok := describe(kept); ok {
			g.Choices = append(g.Choices, c)
		}
	}
	return g
}

// Ways returns the group that takes a picture, a paste or a file.
func Ways(e *page.Env) Group {
	return Group{Extra: page.Row(
		page.Button(page.Action{Label: words.M("picker.picture"), Icon: theme.Camera, Do: e.Shell.OpenPicture}),
		page.Button(page.Action{Label: words.M("app.paste"), Icon: theme.Paste, Do: e.Shell.Paste}),
		page.Button(page.Action{Label: words.M("app.open"), Icon: theme.Folder, Do: e.Shell.OpenFile}),
	)}
}

// Daily returns the choice of today's puzzle.
func Daily(e *page.Env, s page.PlayScreen, picture func(*paint.Canvas)) Choice {
	c := Choice{Title: words.M("daily.title"), Caption: words.Day(e.Tasks.Now()), Picture: picture, Start: s.PlayDaily}
	if result, done := s.Dailies()[e.Tasks.Today()]; done {
		c.Stars, _ = s.Rate(result)
		c.Caption = words.M("daily.finished") // That shows where it earned no star.
	}
	return c
}
