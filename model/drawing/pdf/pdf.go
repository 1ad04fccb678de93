// Package pdf writes a drawing's pages as a PDF file. It stands apart so that the
// web app's page does not link it.
package pdf

import (
	"bytes"

	"codeberg.org/go-pdf/fpdf"

	"hirameki/model/drawing"
)

// Write returns the file. Its text is set in a TrueType font, of which it holds the glyphs that it uses.
func Write(d drawing.Document, font []byte) ([]byte, error) {
	const family = "text"
	width, height := d.Paper.Points()
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: fpdf.UnitPoint, Size: fpdf.SizeType{Wd: width, Ht: height}})
	doc.SetTitle(d.Title, true)
	doc.AddUTF8FontFromBytes(family, "", bytes.Clone(font)) // fpdf writes to it.
	doc.SetFont(family, "", 1)
	for _, page := range d.Pages {
		doc.AddPage()
		k := width / page.Width
		for _, b := range page.Boxes {
			doc.SetFillColor(int(b.Fill.R), int(b.Fill.G), int(b.Fill.B))
			var corners []fpdf.PointType
			for _, c := range b.Corners {
				corners = append(corners, fpdf.PointType{X: (b.X + c[0]) * k, Y: (b.Y + c[1]) * k})
			}
			switch {
			case corners != nil:
				doc.Polygon(corners, "F")
			case b.Radius > 0:
				doc.RoundedRect(b.X*k, b.Y*k, b.Width*k, b.Height*k, min(b.Radius, b.Width/2, b.Height/2)*k, "1234", "F")
			default:
				doc.Rect(b.X*k, b.Y*k, b.Width*k, b.Height*k, "F")
			}
		}
		for _, l := range page.Labels {
			doc.SetTextColor(int(l.Ink.R), int(l.Ink.G), int(l.Ink.B))
			doc.SetFontSize(l.Size * k)
			x := l.X * k
			if l.Centered {
				x -= doc.GetStringWidth(l.Text) / 2
			}
			doc.Text(x, l.Y*k, l.Text)
		}
	}
	var file bytes.Buffer
	err := doc.Output(&file)
	return file.Bytes(), err
}
