package page

import (
	"fmt"
	"strconv"

	"hirameki/resources/words"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// The fonts.
var (
	Body    = widgets.Body
	Strong  = widgets.Strong
	Small   = widgets.Small
	Caption = widgets.Caption
	Heading = widgets.Heading
	Banner  = widgets.Banner
	// CardTitle is for the name on a picker's card.
	CardTitle = widgets.Font{Size: 13, Bold: true}.Centered()
)

// Text shows a message, wrapped.
func Text(font widgets.Font, m words.Message) *Part {
	return LiveText(font, func() words.Message { return m })
}

// LiveText shows a message that follows the model.
func LiveText(font widgets.Font, message func() words.Message) *Part {
	l := widgets.NewLabel()
	return &Part{
		Object:   l.Object,
		Describe: func() Element { return Element{Role: TextRole, Name: l.Text} },
		Update: func(w Context) {
			p := theme.Colors()
			l.Text, l.Font, l.Color = w.Say(message()), font, If(w.dimmed, p.Faint, If(font.Muted, p.Muted, p.Text))
		},
	}
}

// Number is a number as a message.
func Number(n int) words.Message { return words.Plain(strconv.Itoa(n)) }

// Fraction is "n / of" as a message.
func Fraction(n, of int) words.Message { return words.Plain(fmt.Sprintf("%d / %d", n, of)) }

// Join returns one sentence after another. Any may be empty.
func Join(sentences ...words.Message) words.Message { return words.Join("app.joined", sentences...) }

// If chooses between two values.
func If[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// Title is the heading of a card.
func Title(m words.Message) *Part { return heading(Text(Heading, m)) }
