package samegame

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hirameki/model/puzzle"
	"hirameki/model/samegame/position"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/page"
	"hirameki/ui/scaffold"
)

// mostGroup is the largest smallest group that samegame.Variant takes.
const mostGroup = 255

// rulesForm is the rules while they are being chosen. They are always valid.
type rulesForm struct {
	env   *page.Env
	rules samegame.Variant
	// picked is the number that the keypad types into, and typed is what it has typed there.
	picked int
	typed  string
}

// rulesPage returns a form of some parts and then the rules, which hands those to use.
func rulesPage(e *page.Env, title, confirm words.Message, rules samegame.Variant, use func(samegame.Variant), parts ...*page.Part) *page.Page {
	f := &rulesForm{env: e, rules: rules}
	games := page.Radio[samegame.Variant]{Label: words.M("samegame.ruleSet"), Value: page.Field(&f.rules)}
	for _, game := range samegame.Presets() {
		if first, _ := samegame.PresetOf(game.Variant); first.Name == game.Name {
			games.Options = append(games.Options, page.Option[samegame.Variant]{Value: game.Variant, Label: gameName(game)})
		}
	}
	sides := page.Radio[samegame.Side]{Label: words.M("samegame.close"), Value: page.Field(&f.rules.Close), Options: []page.Option[samegame.Side]{
		{Value: samegame.Left, Label: words.M("samegame.left")}, {Value: samegame.Right, Label: words.M("samegame.right")}, {Value: samegame.None, Label: words.M("samegame.never")},
	}}
	p := scaffold.Form(f.env, title, page.Action{Label: confirm, Do: func() { use(f.rules) }}, append(parts,
		games.Stacked(), sides.Stacked(),
		page.Stepper(words.M("samegame.minGroup"), 1, mostGroup, page.Field(&f.rules.MinGroup)),
		page.Check(words.M("samegame.relaxed"), page.Field(&f.rules.Relaxed)),
		page.Unless(func() bool { return f.rules.Relaxed }, f.keypad()),
	)...)
	p.Digit, p.Keys = f.digit, []page.Key{{Name: fyne.KeyBackspace, Do: f.erase}}
	return p
}

// keypad takes the numbers of a scoring.
func (f *rulesForm) keypad() *page.Part {
	var numbers, keys []*page.Part
	spoken := []words.Message{words.M("samegame.saySquare"), words.M("samegame.sayLinear"), {}, {}, words.M("samegame.sayDecay")}
	for i, name := range []words.Message{words.Plain("× n²"), words.Plain("× n"), words.M("samegame.constant"), words.M("samegame.bonusName"), words.Plain("× −m²")} {
		numbers = append(numbers, page.CaptionButton(func() words.Message { return words.Plain(strings.Replace(f.shown(i), "-", "−", 1)) }, func() words.Message { return name }, func() page.Action {
			return page.Action{Label: name, Spoken: spoken[i], Do: func() { f.picked, f.typed = i, "" }, Selected: func() bool { return f.picked == i }}
		}))
	}
	key := func(label string, spoken words.Message, do func()) {
		keys = append(keys, page.Button(page.Action{Label: words.Plain(label), Spoken: spoken, Do: do}))
	}
	for n := 1; n <= 10; n++ {
		key(strconv.Itoa(n%10), words.M("samegame.digit", words.Int("Number", n%10)), func() { f.digit(n % 10) })
		if n == 5 {
			key("±", words.M("samegame.negate"), f.negate)
		}
	}
	key("←", words.M("samegame.erase"), f.erase)
	explanation := page.Live(page.LiveText(page.Caption, func() words.Message { return explainRules(f.rules) }))
	return page.Section(words.M("samegame.scoring"), page.Tight(numbers...), page.High(36, explanation), page.Tight(keys[:6]...), page.Tight(keys[6:]...))
}

func numbersOf(v *samegame.Variant) [5]*int { return [...]*int{&v.A, &v.B, &v.C, &v.Bonus, &v.Decay} }

func (f *rulesForm) shown(number int) string {
	return page.If(number == f.picked && f.typed == "-", "-", strconv.Itoa(*numbersOf(&f.rules)[number]))
}

// enter makes a text the picked number, unless that is out of range.
func (f *rulesForm) enter(text string) {
	rules := f.rules
	*numbersOf(&rules)[f.picked], _ = strconv.Atoi(text) // Nothing, or a sign alone, is 0.
	if rules.Validate() != nil {
		f.env.Feedback.Refuse(words.M("samegame.outOfRange", words.Text("Number", text)))
		return
	}
	f.typed, f.rules = text, rules
}

// digit types a digit. The first one replaces the number.
func (f *rulesForm) digit(n int) { f.enter(f.typed + strconv.Itoa(n)) }

// negate changes the number's sign. Before any digit, it begins a negative number.
func (f *rulesForm) negate() {
	digits, negative := strings.CutPrefix(f.typed, "-")
	f.enter(page.If(negative, digits, "-"+digits))
}

func (f *rulesForm) erase() {
	text := f.shown(f.picked)
	f.enter(text[:len(text)-1])
}

// figure words what a game is measured by: its score, or under the relaxed rules its taps.
func figure(n int, relaxed bool) words.Message {
	return page.If(relaxed, words.M("samegame.tapCount", words.Count(n)), page.Number(n))
}

func scoreOf(at position.Position) words.Message {
	return page.If(at.Rules.Relaxed, figure(len(at.Taps), true), words.M("samegame.score", words.Int("Score", at.Score)))
}

func sizeName(width, height int) words.Message {
	return words.Plain(fmt.Sprintf("%d×%d", width, height))
}

func gameName(game samegame.Preset) words.Message {
	if game.Name == "standard" {
		return words.M("samegame.standard")
	}
	return page.If(game.Relaxed, words.M("samegame.fewestTaps"), words.Plain(game.Title))
}

// unusualRules names a set of rules by its game or else its scoring, and by what differs from that. It leaves the standard ones unsaid.
func unusualRules(v samegame.Variant) (name words.Message) {
	game, ok := samegame.PresetOf(v)
	if !ok {
		game, ok = samegame.PresetNamed(v.Name())
	}
	if !ok {
		game.Variant = samegame.Standard()
		name = list(words.Plain(puzzle.Formula(v.Scoring)), page.If(v.Bonus > 0, words.M("samegame.nameBonus", words.Text("Bonus", puzzle.BonusFormula(v.Scoring))), name))
	} else if game.Name != "standard" {
		name = gameName(game)
	}
	closing := [...]words.Message{words.M("samegame.nameLeft"), words.M("samegame.nameRight"), words.M("samegame.nameNone")}[v.Close]
	return list(name,
		page.If(v.MinGroup != game.MinGroup, words.M("samegame.nameGroup", words.Count(v.MinGroup)), words.Message{}),
		page.If(v.Close != game.Close, closing, words.Message{}),
		page.If(v.Relaxed != game.Relaxed, words.M("samegame.nameRelaxed"), words.Message{}),
	)
}

func explainRules(v samegame.Variant) words.Message {
	return words.M("app.sentence", words.Nested("Text", puzzle.UnnamedSameGameRules(puzzle.Puzzle{Rules: v})))
}

// list joins the parts of a name. Any may be empty.
func list(parts ...words.Message) words.Message { return words.Join("samegame.list", parts...) }
