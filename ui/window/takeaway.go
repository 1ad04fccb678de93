package window

import (
	"hirameki/model/drawing"
	"hirameki/model/worksheet"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/theme"
)

func (f *frame) takeAwaySheet() *page.Sheet {
	w := f.window
	content, format, paper := drawing.Both, drawing.PNG, drawing.A4
	printing := w.Env.Tasks.Executor.NewRunner(w.Env.Tasks.Refresh)
	answered := func() bool { return f.page.Figure().HasAnswer() }
	save := func() {
		figure := f.page.Figure()
		done := page.SaveDrawing(w.Env, figure.Name, format)
		if format != drawing.PDF {
			done(figure.Render(format, content, w.Language()))
		} else if pages, err := figure.Document(content, paper, w.Language()); err != nil {
			done(nil, err)
		} else {
			worksheet.PrintPages(printing, pages, done)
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
					{Value: drawing.PNG, Label: words.Plain("PNG")}, {Value: drawing.SVG, Label: words.Plain("SVG")}, {Value: drawing.PDF, Label: words.Plain("PDF")},
				}}.Inline(),
				page.When(func() bool { return format == drawing.PDF }, page.PaperChoice(&paper)),
				page.Text(page.Caption, words.M("drawing.paper")),
			)
		},
	}
}
