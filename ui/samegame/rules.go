package samegame

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hirameki/model/samegame/play"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/page"
	"hirameki/ui/scaffold"
)

// mostGroup is the largest smallest group that samegame.Variant takes.
const mostGroup = 255

// gameChoices returns a card for each named set of rules, which starts that game's usual kind of board. The standard rules come first.
func gameChoices(current samegame.Variant, start func(play.Kind)) (choices []scaffold.Choice) {
	for _, game := range samegame.Presets() {
		first, _ := samegame.PresetOf(game.Variant)
		if game.Name != "swellfoop" && first.Name != game.Name || game.Name == "standard" || game.Sizes == nil {
			continue // Swell Foop's board stands for all games with the standard rules.
		}
		size := game.Sizes[0]
		k := play.Kind{Width: size.Width, Height: size.Height, Colors: (size.MinColors + size.MaxColors + 1) / 2}.WithRules(game.Variant)
		c := scaffold.Choice{Title: gameName(game), Caption: sizeName(k.Width, k.Height), Picture: sample(k), Current: game.Variant == current, Start: func() { start(k) }}
		if first.Name != game.Name {
			c.Title, c.Caption = words.Plain("Swell Foop, KSame"), gameName(first)
		} else if game.Relaxed {
			c.Caption = words.Plain(game.Title)
		}
		choices = append(choices, c)
	}
	return choices
}

// rulesForm is the rules while they are being chosen. They are always valid.
type rulesForm struct {
	env   *page.Env
	rules samegame.Variant
	// picked is the number that the keypad types into, and typed is what it has typed there.
	picked int
	typed  string
}

func newRulesForm(e *page.Env, rules samegame.Variant) *rulesForm {
	return &rulesForm{env: e, rules: rules}
}

// page returns a form of some parts and then the rules, which hands those to use.
func (f *rulesForm) page(title, confirm words.Message, use func(samegame.Variant), parts ...*page.Part) *page.Page {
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
		numbers = append(numbers, page.CaptionButton(func() words.Message { return f.shown(i) }, func() words.Message { return name }, func() page.Action {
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
	explanation := page.Live(page.LiveText(page.Caption, func() words.Message { return explainScoring(f.rules.Scoring) }))
	return page.Section(words.M("samegame.scoring"), page.Tight(numbers...), page.High(36, explanation), page.Tight(keys[:6]...), page.Tight(keys[6:]...))
}

func numbersOf(v *samegame.Variant) [5]*int { return [...]*int{&v.A, &v.B, &v.C, &v.Bonus, &v.Decay} }

func (f *rulesForm) value(number int) string { return strconv.Itoa(*numbersOf(&f.rules)[number]) }

func (f *rulesForm) shown(number int) words.Message {
	return words.Plain(strings.Replace(page.If(number == f.picked && f.typed == "-", "-", f.value(number)), "-", "−", 1))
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
	text := f.value(f.picked)
	f.enter(text[:len(text)-1])
}
