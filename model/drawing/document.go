package drawing

import (
	"image/color"
	"reflect"
	"slices"
	"strconv"

	"hirameki/resources/words"
)

// Paper is a size of paper, by its name on the command line.
type Paper string

// The sizes of paper.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// Points returns the paper's width and height, in 72nds of an inch.
func (p Paper) Points() (width, height float64) {
	if p == Letter {
		return 612, 792
	}
	return 595.28, 841.89
}

const (
	// textWidthOnPaper is the width between the margins, unless a picture needs more.
	textWidthOnPaper = 640.0
	// marginShare is a margin, as a share of the paper's width: 15 mm of A4.
	marginShare = 0.07
)

// Document is pages that are ready to be written as a PDF. Each is to be scaled to the paper's width.
type Document struct {
	Title string
	Paper Paper
	Pages []Scene
}

// addPages starts a page, and fills as many as the rows need. Each begins with the header.
func (d *Document) addPages(header Scene, rows []Scene, width float64) {
	paperWidth, paperHeight := d.Paper.Points()
	tallness := (paperHeight/paperWidth - 2*marginShare) / (1 - 2*marginShare) // of what lies within the margins
	for _, row := range rows {
		width = max(width, row.Width, (header.Height+row.Height)/tallness)
	}
	pageWidth := width / (1 - 2*marginShare)
	for len(rows) > 0 {
		body := stack([]Scene{header, rows[0]})
		for rows = rows[1:]; len(rows) > 0 && body.Height+rows[0].Height <= width*tallness; rows = rows[1:] {
			body.add(rows[0], 0, body.Height)
		}
		page := Scene{Width: pageWidth, Height: pageWidth * paperHeight / paperWidth}
		page.add(body, pageWidth*marginShare, pageWidth*marginShare)
		d.Pages = append(d.Pages, page)
	}
}

// Document sets the figure on as many pages as it needs.
func (f Figure) Document(content Content, paper Paper, lang words.Language) (Document, error) {
	d := Document{Title: f.title.In(lang), Paper: paper}
	if err := f.Check(); err != nil {
		return d, err
	}
	rows, width := f.rows(content, false, lang)
	d.addPages(Scene{}, rows, width)
	return d, nil
}

// Worksheet sets at least one numbered puzzle in black and white. Unless the content
// is PuzzleOnly, the answers follow, from a new page.
func Worksheet(figures []Figure, content Content, paper Paper, lang words.Language) (Document, error) {
	for _, f := range figures {
		if err := f.Check(); err != nil {
			return Document{}, err
		}
	}
	const width = textWidthOnPaper
	d := Document{Title: figures[0].title.In(lang), Paper: paper}
	// What all the puzzles have in common is said once a page.
	rules, ownRules := shared(figures, func(f Figure, width float64) []Scene {
		return slices.Concat(paragraph(f.Rules.In(lang), textSize, width, ink), paragraph(f.howTo.In(lang), textSize-2, width, grey))
	})
	legend, ownLegend := shared(figures, func(f Figure, width float64) []Scene { return f.legendRows(legendCell, width, lang) })
	puzzles := cards(figures, puzzleCards, lang, func(f Figure, width float64) ([]panel, words.Message, []Scene) {
		return append([]panel{f.puzzle}, f.goal...), f.Level, slices.Concat(ownRules(f, width), ownLegend(f, width))
	})
	d.addPages(stack(slices.Concat(paragraph(d.Title, titleSize, width, ink), rules, legend, space(gap/4))), puzzles, width)
	if content != PuzzleOnly && slices.ContainsFunc(figures, Figure.HasAnswer) {
		answers := cards(figures, answerCards, lang, func(f Figure, width float64) (_ []panel, _ words.Message, below []Scene) {
			if f.sequence != nil {
				below = paragraph(f.sequence(lang), textSize-2, width, ink)
			}
			return f.answer, words.Message{}, below
		})
		d.addPages(stack(append(paragraph(words.M("drawing.answers").In(lang), titleSize, width, ink), space(gap/2)...)), answers, width)
	}
	for _, page := range d.Pages {
		for i, b := range page.Boxes {
			page.Boxes[i].Fill = grayscale(b.Fill)
		}
		for i, l := range page.Labels {
			page.Labels[i].Ink = grayscale(l.Ink)
		}
	}
	return d, nil
}

func grayscale(c color.NRGBA) color.NRGBA {
	y := color.GrayModel.Convert(c).(color.Gray).Y
	return color.NRGBA{R: y, G: y, B: y, A: c.A}
}

// shared returns a part's rows across the page if they are the same for every figure.
// Otherwise each figure has its own.
func shared(figures []Figure, part func(f Figure, width float64) []Scene) (all []Scene, own func(Figure, float64) []Scene) {
	all = part(figures[0], textWidthOnPaper)
	if slices.ContainsFunc(figures, func(f Figure) bool { return !reflect.DeepEqual(part(f, textWidthOnPaper), all) }) {
		return nil, part
	}
	return all, func(Figure, float64) []Scene { return nil }
}

// A cardStyle sizes the puzzles of a page. There are as many columns as leave a cell its least side.
type cardStyle struct{ columns, leastCell, mostCell float64 }

// A puzzle's cells, at 6 to 8 mm, have room to write in.
var (
	puzzleCards = cardStyle{columns: 3, leastCell: 22, mostCell: 27}
	answerCards = cardStyle{columns: 6, leastCell: 12, mostCell: 18}
)

// cards sets each figure's number and label, its panels, and what stands below them.
func cards(figures []Figure, style cardStyle, lang words.Language, parts func(Figure, float64) ([]panel, words.Message, []Scene)) []Scene {
	const cardGap = 14
	widest := 1.0
	for _, f := range figures {
		widest = max(widest, f.puzzle.width)
	}
	columns := min(max(float64(int((textWidthOnPaper+cardGap)/(widest*style.leastCell+cardGap))), 1), style.columns)
	width := (textWidthOnPaper+cardGap)/columns - cardGap
	blocks := make([]Scene, len(figures))
	for i, f := range figures {
		panels, label, below := parts(f, width)
		rows := paragraph(strconv.Itoa(i+1)+". "+label.In(lang), textSize, width, ink)
		for n, p := range panels {
			if n > 0 {
				rows = append(rows, paragraph(p.caption.In(lang), textSize-2, width, grey)...)
			}
			rows = append(rows, p.picture(min(width/max(widest, p.width), style.mostCell)), Scene{Height: 4})
		}
		blocks[i] = stack(append(rows, below...))
		blocks[i].Width = width
	}
	return flow(blocks, textWidthOnPaper, cardGap)
}
