package window

import (
	"hirameki/model/drawing"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/theme"
)

func (f *frame) takeAwaySheet() *page.Sheet {
	w := f.window
	content, format := drawing.Both, drawing.PNG
	answered := func() bool { return f.page.Figure().HasAnswer() }
	save := func() {
		figure := f.page.Figure()
		if file, err := figure.Render(format, content, w.Language()); err != nil {
			w.Env.Feedback.Fail(err)
		} else {
			w.Env.Shell.SaveFile("hirameki-"+figure.Name+string(format), file)
		}
	}
	copyText := func() {
		w.Env.Shell.CopyText(words.Plain(f.page.Figure().Text(w.Language())), words.M("drawing.copied"))
	}
	return &page.Sheet{
		Title:   words.M("drawing.takeAway"),
		Confirm: page.Action{Label: words.M("drawing.save"), Icon: theme.Import, Do: save},
		Body: func() *page.Part {
			return page.Lines(
				page.Unless(answered, page.Text(page.Caption, words.M("drawing.noAnswerYet"))),
				page.When(answered, page.Column(
					page.Button(page.Action{Label: words.M("drawing.copy"), Icon: theme.Copy, Do: copyText}),
					page.Radio[drawing.Content]{Label: words.M("drawing.show"), Value: page.Field(&content), Options: []page.Option[drawing.Content]{
						{Value: drawing.Both, Label: words.M("drawing.both")},
						{Value: drawing.PuzzleOnly, Label: words.M("drawing.puzzle")},
						{Value: drawing.AnswerOnly, Label: words.M("drawing.answer")},
					}}.Inline(),
				)),
				page.Radio[drawing.Format]{Label: words.M("drawing.format"), Value: page.Field(&format), Options: []page.Option[drawing.Format]{
					{Value: drawing.PNG, Label: words.Plain("PNG")}, {Value: drawing.SVG, Label: words.Plain("SVG")},
				}}.Inline(),
				page.Text(page.Caption, words.M("drawing.paper")),
			)
		},
	}
}
