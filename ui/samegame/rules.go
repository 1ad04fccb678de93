package samegame

import (
	"strconv"
	"strings"

	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/page"
	"hirameki/ui/samegametext"
	"hirameki/ui/theme"
)

// mostGroup is the largest smallest group that samegame.Variant takes.
const mostGroup = 255

// rulesButton opens the rules: those of the player's own board, or else of the next deal.
func (s *screen) rulesButton() *page.Part {
	current := func() samegame.Variant {
		return page.If(s.game.OwnBoard(), s.game.Rules(), s.game.Choices.Kind.Rules())
	}
	return page.LiveButton(func() page.Action {
		return page.Action{Label: words.M("samegame.rulesAre", words.Nested("Name", samegametext.Name(current()))), Icon: theme.Book, Do: func() {
			s.form = rulesForm{rules: current(), changed: func(v samegame.Variant) { s.game.Choices.Kind = s.game.Choices.Kind.WithRules(v) }}
			s.env.Sheets.Toggle(s.rulesSheet())
		}}
	})
}

// useRules is the action that ends the choice of rules.
func (s *screen) useRules() page.Action {
	if !s.game.OwnBoard() {
		return s.dealThis()
	}
	return page.Action{Label: words.M("samegame.useRules"), Icon: theme.Check, Do: func() { s.dealt(s.game.ChangeRules(s.form.rules)) }}
}

func (s *screen) rulesSheet() *page.Sheet {
	f := &s.form
	return &page.Sheet{Title: words.M("samegame.ruleSet"), Confirm: s.useRules(), Body: func() *page.Part {
		return page.Column(
			samegametext.Presets(words.M("samegame.scoring"), page.Value[string]{Get: func() string { return f.rules.Name() }, Set: f.choosePreset}).Bare(),
			page.High(36, f.explanation()),
			page.Row(page.Fixed(112, page.Check(words.M("samegame.relaxed"), field(f, &f.rules.Relaxed))), page.Text(page.Caption, words.M("samegame.relaxedRules"))),
			page.Button(page.Action{Label: words.M("samegame.ownScoring"), Icon: theme.Pencil, Do: func() { s.env.Sheets.Toggle(s.scoringSheet()) }}),
			page.Stepper(words.M("samegame.minGroup"), 1, mostGroup, field(f, &f.rules.MinGroup)),
			page.Radio[samegame.Side]{Label: words.M("samegame.close"), Value: field(f, &f.rules.Close), Options: []page.Option[samegame.Side]{
				{Value: samegame.Left, Label: words.M("samegame.left")}, {Value: samegame.Right, Label: words.M("samegame.right")},
			}}.Inline(),
		)
	}}
}

// scoringSheet takes the numbers of a scoring from a keypad, or from the keyboard.
func (s *screen) scoringSheet() *page.Sheet {
	f := &s.form
	f.pick(0)
	s.keypad = &page.Sheet{Title: words.M("samegame.ownScoring"), Confirm: s.useRules(), Body: func() *page.Part {
		var numbers, keys []*page.Part
		spoken := []words.Message{words.M("samegame.saySquare"), words.M("samegame.sayLinear"), {}, {}, words.M("samegame.sayDecay")}
		for i, name := range []words.Message{words.Plain("× n²"), words.Plain("× n"), words.M("samegame.constant"), words.M("samegame.bonusName"), words.Plain("× −m²")} {
			numbers = append(numbers, page.CaptionButton(func() words.Message { return f.shown(i) }, func() words.Message { return name }, func() page.Action {
				return page.Action{Label: name, Spoken: spoken[i], Do: func() { f.pick(i) }, Selected: func() bool { return f.picked == i }}
			}))
		}
		key := func(label string, spoken words.Message, do func()) {
			keys = append(keys, page.Button(page.Action{Label: words.Plain(label), Spoken: spoken, Do: do}))
		}
		for n := 1; n <= 10; n++ {
			key(strconv.Itoa(n%10), words.M("samegame.digit", words.Int("Number", n%10)), func() { s.typeDigit(n % 10) })
			if n == 5 {
				key("±", words.M("samegame.negate"), func() { s.env.Feedback.Fail(f.negate()) })
			}
		}
		key("←", words.M("samegame.erase"), s.erase)
		return page.Column(page.Tight(numbers...), page.High(36, f.explanation()), page.Tight(keys[:6]...), page.Tight(keys[6:]...))
	}}
	return s.keypad
}

// rulesForm is the rules while they are being chosen. They are always valid.
type rulesForm struct {
	rules   samegame.Variant
	changed func(samegame.Variant)
	// picked is the number that the keypad types into, and typed is what it has typed there.
	picked int
	typed  string
}

// field ties a control to one of the form's rules.
func field[T comparable](f *rulesForm, p *T) page.Value[T] {
	return page.Value[T]{Get: func() T { return *p }, Set: func(v T) {
		*p = v
		f.changed(f.rules)
	}}
}

func (f *rulesForm) explanation() *page.Part {
	return page.Live(page.LiveText(page.Caption, func() words.Message { return samegametext.Scoring(f.rules.Scoring) }))
}

func (f *rulesForm) choosePreset(name string) {
	preset, _ := samegame.VariantNamed(name) // Only presets are offered.
	preset.Relaxed = f.rules.Relaxed
	field(f, &f.rules).Set(preset)
}

func numbersOf(v *samegame.Variant) [5]*int { return [...]*int{&v.A, &v.B, &v.C, &v.Bonus, &v.Decay} }

func (f *rulesForm) pick(number int) { f.picked, f.typed = number, "" }

func (f *rulesForm) value(number int) string { return strconv.Itoa(*numbersOf(&f.rules)[number]) }

func (f *rulesForm) shown(number int) words.Message {
	return words.Plain(strings.Replace(page.If(number == f.picked && f.typed == "-", "-", f.value(number)), "-", "−", 1))
}

// enter makes a text the picked number, unless that is out of range.
func (f *rulesForm) enter(text string) error {
	rules := f.rules
	*numbersOf(&rules)[f.picked], _ = strconv.Atoi(text) // Nothing, or a sign alone, is 0.
	if rules.Validate() != nil {
		return words.M("samegame.outOfRange", words.Text("Number", text))
	}
	f.typed = text
	field(f, &f.rules).Set(rules)
	return nil
}

// digit types a digit. The first one replaces the number.
func (f *rulesForm) digit(n int) error { return f.enter(f.typed + strconv.Itoa(n)) }

// negate changes the number's sign. Before any digit, it begins a negative number.
func (f *rulesForm) negate() error {
	digits, negative := strings.CutPrefix(f.typed, "-")
	return f.enter(page.If(negative, digits, "-"+digits))
}

func (f *rulesForm) erase() error {
	text := f.value(f.picked)
	return f.enter(text[:len(text)-1])
}
