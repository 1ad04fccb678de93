package page

import (
	"hirameki/model/drawing"
	"hirameki/resources/words"
)

// PaperChoice is the radio group for the size of a PDF's pages.
func PaperChoice(paper *drawing.Paper) *Part {
	return Radio[drawing.Paper]{Label: words.M("drawing.paperSize"), Value: Field(paper), Options: []Option[drawing.Paper]{
		{drawing.A4, words.Plain("A4")}, {drawing.Letter, words.M("drawing.letter")},
	}}.Inline()
}

// SaveDrawing returns the function that saves a drawing once it is made, or says why it was not.
func SaveDrawing(e *Env, name string, format drawing.Format) func([]byte, error) {
	return func(file []byte, err error) {
		if e.Feedback.Fail(err); err == nil {
			e.Shell.SaveFile("hirameki-"+name+string(format), file)
		}
	}
}
