package drawing

import (
	"fmt"
	"html"
	"image/color"
)

func (s Scene) svg(title string) []byte {
	hex := func(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
	out := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1].0f" height="%[2].0f" viewBox="0 0 %[1].0f %[2].0f"`+
		` font-family="'M PLUS 1', sans-serif" font-weight="bold">`+"\n<title>%s</title>\n"+`<rect width="100%%" height="100%%" fill="%s"/>`+"\n",
		s.Width, s.Height, html.EscapeString(title), hex(paper))
	for _, b := range s.Boxes {
		if b.Corners != nil {
			out = append(out, `<polygon points="`...)
			for _, c := range b.Corners {
				out = fmt.Appendf(out, "%.1f,%.1f ", b.X+c[0], b.Y+c[1])
			}
			out = fmt.Appendf(out, `" fill="%s"/>`+"\n", hex(b.Fill))
			continue
		}
		out = fmt.Appendf(out, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f" fill="%s"/>`+"\n", b.X, b.Y, b.Width, b.Height, b.Radius, hex(b.Fill))
	}
	for _, l := range s.Labels {
		anchor := ""
		if l.Centered {
			anchor = ` text-anchor="middle"`
		}
		out = fmt.Appendf(out, `<text x="%.1f" y="%.1f" font-size="%.1f" fill="%s"%s>%s</text>`+"\n",
			l.X, l.Y, l.Size, hex(l.Ink), anchor, html.EscapeString(l.Text))
	}
	return append(out, "</svg>\n"...)
}
