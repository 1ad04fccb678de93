package window

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hirameki/ui/page"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

const (
	detailHeight = 58
	badgeWidth   = 124
	badgeHeight  = 26
)

// newStatusArea returns the status area. It has one height whatever it says,
// so that nothing jumps, and larger type where there is room.
func (f *frame) newStatusArea() *page.Part {
	p := f.page
	headline, detail, bar := widgets.NewLabel(), widgets.NewLabel(), &canvas.Rectangle{}
	detail.AtTop = true
	var status page.Status
	badge := page.Column()
	if p.Badge != nil {
		badge = p.Badge(badgeHeight)
	}
	window := f.window.size
	roomy := func() bool { return !f.tall && window().Height >= 600 }
	scoreboard := func() bool { return p.Scoreboard && window().Width >= 1000 && window().Height >= 680 }
	heights := func() (headline, detail float32) {
		if scoreboard() {
			return 72, page.If[float32](roomy(), detailHeight+12, 52)
		}
		return page.If[float32](roomy(), 40, 26), page.If[float32](roomy(), detailHeight+12, detailHeight)
	}
	layout := &widgets.Layout{
		Height: func(float32) float32 {
			top, rest := heights()
			return top + rest
		},
		Arrange: func(size fyne.Size) {
			top, _ := heights()
			headline.Font = widgets.Font{Size: page.If[float32](roomy(), 26, 18), Bold: true}
			detail.Font = widgets.Font{Size: page.If[float32](roomy(), 15, 13)}
			if scoreboard() {
				headline.Font.Size, detail.Font.Size = 52, 15
			}
			widgets.Place(badge.Object, size.Width-badgeWidth, (top-badgeHeight)/2, badgeWidth, badgeHeight)
			widgets.Place(headline.Object, 0, 0, size.Width-page.If[float32](p.Badge != nil, badgeWidth+4, 0), top)
			widgets.Place(detail.Object, 0, top, size.Width, size.Height-top-5)
			widgets.Place(bar, 0, size.Height-5, size.Width*min(status.Progress, 1), 3)
		},
	}
	return &page.Part{
		Object: layout.Of(headline.Object, detail.Object, bar, badge.Object), Children: []*page.Part{badge},
		Update: func(page.Context) {
			w, colors := f.window, theme.Colors()
			status = w.Status()
			headline.Text, headline.Color = w.Say(status.Headline), status.Tone.Color(colors.Text)
			detail.Text, detail.Color = w.Say(status.Detail), w.Env.Feedback.Notice().Tone.Color(colors.Muted)
			widgets.Tint(bar, 1.5, page.If(status.Progress > 0, theme.Accent, color.NRGBA{}), color.NRGBA{})
		},
		Describe: func() page.Element {
			return page.Element{Role: page.StatusRole, Name: strings.TrimSpace(headline.Text + "\n" + detail.Text)}
		},
	}
}
