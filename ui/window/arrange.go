package window

import (
	"fyne.io/fyne/v2"

	"hirameki/ui/page"
	"hirameki/ui/widgets"
)

const (
	touch = widgets.Touch
	gap   = widgets.Gap
	pad   = widgets.Pad

	// leastSheet is the height under which a sheet takes the place of the controls.
	leastSheet = 380
	// widestColumn keeps controls from stretching across a tall tablet.
	widestColumn = 520
)

// area is a rectangle that layout cuts pieces from.
type area struct{ x, y, width, height float32 }

func (a *area) cutTop(height float32) area {
	top := area{a.x, a.y, a.width, height}
	a.y, a.height = a.y+height, a.height-height
	return top
}

// narrowed returns the middle of the area, at most so wide.
func (a area) narrowed(width float32) area {
	if width < a.width {
		a.x, a.width = a.x+(a.width-width)/2, width
	}
	return a
}

func (a area) padded() area { return a.narrowed(a.width - 2*pad) }

func (a area) put(p *page.Part) { widgets.Place(p.Object, a.x, a.y, a.width, a.height) }

// stack puts a part at the top of the area, with a gap after it.
func (a *area) stack(p *page.Part) {
	a.cutTop(p.HeightFor(a.padded().width)).padded().put(p)
	a.cutTop(gap)
}

// needs returns how much of the area stack would take.
func (a area) needs(p *page.Part) float32 { return p.HeightFor(a.padded().width) + gap }

func isUpright(size fyne.Size) bool { return size.Width < 560 || size.Width < size.Height*1.1 }

func (f *frame) arrange(size fyne.Size) {
	rest := area{0, 0, size.Width, size.Height}
	rest.put(f.overlay)
	switch {
	case f.page.Board == nil:
		rest = rest.narrowed(f.page.BodyWidth + 2*pad)
		if f.page.IsHome && !f.warning.Shown() {
			// Spare height goes above the title as well as below the cards.
			rest.cutTop(max(rest.height-touch-gap-f.body.HeightFor(rest.width), 0) * 0.4)
		}
		f.arrangeTop(&rest)
		footer := f.footer.HeightFor(rest.padded().width)
		rest.cutTop(min(rest.height-footer-page.If[float32](footer > 0, 2*gap, 0), f.body.HeightFor(rest.width))).put(f.body.Part)
		rest.cutTop(gap)
		rest.stack(f.footer)
	case f.chooseTall(size):
		f.arrangeTop(&rest)
		f.arrangeTall(rest)
	default:
		f.arrangeWide(rest)
	}
}

// chooseTall reports whether the controls go below the board: in an upright
// window, and for a board so long that it is much larger that way. The choice
// holds until the window is resized or the page is left, so that no change of
// board moves the controls from under the hand. Only a board that would be much
// too small above them, such as a daily after a long one, sends them to the side.
func (f *frame) chooseTall(size fyne.Size) bool {
	if fresh := size != f.chosenFor; fresh || f.tall && f.open == nil {
		const muchLarger, statusHeight = 1.3, 84
		aspect := 1 / f.page.Board.HeightFor(1)
		beside := min(size.Width-sideWidth(size.Width)-2*pad-touch, size.Height*aspect)
		below := min(size.Width-2*pad, (size.Height-2*touch-statusHeight-f.body.HeightFor(widestColumn))*aspect)
		f.tall, f.chosenFor = isUpright(size) || below > muchLarger*beside || !fresh && beside <= muchLarger*below, size
	}
	return f.tall
}

func sideWidth(window float32) float32 { return min(max(window*0.36, 344), 400) }

func (f *frame) arrangeTop(rest *area) {
	bar := rest.cutTop(touch + 4)
	indent := float32(pad)
	area{2, bar.y + 2, touch, touch}.put(f.back) // It keeps to the window's corner, wherever the title is.
	if !f.page.IsHome {
		indent = max(indent, touch+2-bar.x)
	}
	area{bar.x + indent, bar.y + 2, bar.width - indent - 2, touch}.put(f.header)
	if f.page.Pick != nil {
		rest.cutTop(4) // Unlike a title, a button fills the bar's height.
	}
	if f.warning.Shown() {
		rest.stack(f.warning)
	}
}

// arrangeTall puts the controls below the board, at a place that depends on
// the window alone. The rules get only height that the board has no use for.
func (f *frame) arrangeTall(rest area) {
	wanted := f.page.Board.HeightFor(rest.padded().width)
	if f.page.Board.NeedsZoom(fyne.NewSize(rest.padded().width, wanted)) {
		wanted = rest.height
	}
	panel := rest.narrowed(widestColumn)
	controls := f.body.HeightFor(panel.width)
	room := rest.height - gap - f.status.HeightFor(panel.width)
	if f.body.Show(f.open == nil) {
		room -= controls + gap
	} else {
		room = min(wanted, max(room*0.34, room-leastSheet))
	}
	if f.volume.Show(f.open == nil && f.page.KeepsVolume) {
		room -= panel.needs(f.volume) - gap
	}
	if height := panel.needs(f.rules); f.rules.Show(f.open == nil && room-height >= wanted) {
		panel.stack(f.rules)
		rest.cutTop(height)
		room -= height
	}

	room = max(room, rest.height*0.2)
	f.arrangeBoard(rest.cutTop(room).padded())
	panel.cutTop(room + gap)
	f.arrangeStatus(&panel)
	if f.open != nil {
		panel.height -= gap
		panel.narrowed(panel.width - gap).put(f.sheet.Part)
		return
	}
	panel.cutTop(min(controls, panel.height-page.If(f.page.KeepsVolume, panel.needs(f.volume)-gap, 0))).put(f.body.Part)
	panel.stack(f.volume)
}

// arrangeStatus gives the status area its place, unless a sheet is short of
// room. More never takes it, because Copy and Paste answer there, and nor does
// any sheet while there is a notice to read.
func (f *frame) arrangeStatus(panel *area) {
	height := f.status.HeightFor(panel.width)
	if f.status.Show(f.open == nil || f.open == f.more || f.window.Env.Feedback.HasNotice() || panel.height-height >= leastSheet-2*pad) {
		panel.cutTop(height).padded().put(f.status)
	}
}

// arrangeWide puts the title and controls beside the board.
func (f *frame) arrangeWide(rest area) {
	width := sideWidth(rest.width)
	margin := min(max(rest.height*0.03, gap), 24)
	f.arrangeBoard(area{touch + 4, margin, rest.width - width - margin - touch - 4, rest.height - 2*margin})

	panel := area{rest.width - width - margin + gap, margin - gap, width, rest.height - 2*margin + gap}
	f.arrangeTop(&panel)
	f.arrangeStatus(&panel)
	panel.cutTop(4)
	controls := f.body.HeightFor(panel.width)
	kept := float32(0)
	if f.open != nil {
		kept = leastSheet - touch
	}
	volume := page.If(f.page.KeepsVolume, panel.needs(f.volume), 0)
	if f.body.Show(f.open == nil || panel.height-controls-volume >= kept) {
		panel.cutTop(min(controls, panel.height-volume)).put(f.body.Part)
		panel.cutTop(gap)
	}
	if f.volume.Show(f.body.Shown() && f.page.KeepsVolume) {
		panel.stack(f.volume)
	}
	if f.rules.Show(f.open == nil && panel.height >= panel.needs(f.rules)) {
		panel.cutTop(gap)
		panel.stack(f.rules)
	}
	if f.open != nil {
		panel = panel.padded()
		panel.cutTop(min(panel.height, f.sheet.HeightFor(panel.width))).put(f.sheet.Part)
	}
}

// arrangeBoard gives the board an area, and offers zoom if that is too small.
// An upright window's sheet leaves too little for zoom to be of use.
func (f *frame) arrangeBoard(a area) {
	squeezed := f.open != nil && f.tall
	f.zoom.Show(!squeezed && f.page.Board.NeedsZoom(fyne.NewSize(a.width, a.height)))
	a.put(f.board)
}

// spareHeight returns the height that nothing needs, if the controls take so much.
func (f *frame) spareHeight(controls float32) float32 {
	const mostBelow, mostBeside = 220, 340
	if f.page.Board == nil {
		return 0
	}
	size := f.window.size()
	spare := size.Height - controls - f.status.HeightFor(size.Width) - touch - 3*gap - page.If[float32](f.page.KeepsVolume, touch+gap, 0)
	if f.warning.Shown() {
		spare -= f.warning.HeightFor(size.Width) + gap
	}
	if !f.tall {
		return min(spare-4*gap, mostBeside)
	}
	board := fyne.NewSize(size.Width-2*pad, f.page.Board.HeightFor(size.Width-2*pad))
	if f.page.Board.NeedsZoom(board) {
		spare -= 2 * touch // for the larger cells
	}
	return min(spare-board.Height, mostBelow)
}
