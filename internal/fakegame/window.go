package fakegame

import (
	"image"
	"image/color"
	"math"
	"strconv"
)

// drawWindow returns a game's window, and where its board begins.
func drawWindow(r random, s style, b board) (*image.RGBA, image.Point) {
	board := image.Rect(0, 0, b.size.X*s.cell.X, b.size.Y*s.cell.Y)
	margin, header, footer, sidebar := pick(r, 0, r.between(3, 20), r.between(10, 70)), pick(r, 0, 28, 64), pick(r, 0, 24, 56), pick(r, 0, 0, 170)
	img := image.NewRGBA(image.Rect(0, 0, board.Dx()+2*margin+sidebar, board.Dy()+2*margin+header+footer))
	board = board.Add(image.Pt(margin, margin+header))
	backdrop(r, img, s.background, pick(r, 0, 0, 0, .15), pick(r, 0, 0, 0, 0, .25))
	if r.chance(.3) {
		frame := board.Inset(-r.between(2, 8))
		fill(img, frame, against(s.background, r.within(.2, .7)))
		fill(img, frame.Inset(2), s.background)
	}
	if s.scenic {
		landscape(r, img, s.background)
	}
	s.drawBoard(img, board.Min, b)

	ink, bar, size := against(s.background, .8), hsv(r.Float64(), r.within(0, .6), r.within(.2, .9)), img.Rect.Max
	if header > 0 {
		fill(img, image.Rect(0, 0, size.X, 28), bar)
		write(img, image.Pt(8, 7), 13, "Game  Options  Help", against(bar, .9))
	}
	if header > 28 {
		write(img, image.Pt(margin+4, 32), 26, "Score "+strconv.Itoa(r.IntN(5000)), ink)
	}
	if footer > 24 {
		for i, label := range []string{"New", "Undo", "Hint"} {
			button(img, image.Rect(0, 0, 70, 34).Add(image.Pt(margin+80*i, size.Y-44)), label, bar)
		}
	} else if footer > 0 {
		write(img, image.Pt(6, size.Y-18), 13, "Moves: "+strconv.Itoa(r.IntN(99)), ink)
	}
	for i := range min(sidebar, 4) {
		button(img, image.Rect(0, 0, 130, 32).Add(image.Pt(size.X-150, header+12+44*i)), prose(r, 9), bar)
	}
	return img, board.Min
}

// backdrop fills img with a colour that fades downwards and is marbled, each by an amount.
func backdrop(r random, img *image.RGBA, base color.RGBA, fade, marbling float64) {
	tint, a, b := hsv(r.Float64(), .6, .6), r.within(.01, .05), r.within(.01, .05)
	for y := range img.Rect.Dy() {
		row := against(base, fade*float64(y)/float64(img.Rect.Dy()))
		fill(img, image.Rect(0, y, img.Rect.Dx(), y+1), row)
		for x := 0; marbling > 0 && x < img.Rect.Dx(); x++ {
			fx, fy := float64(x), float64(y)
			img.SetRGBA(x, y, mix(row, tint, marbling*(.5+.5*math.Sin(a*fx+4*math.Sin(b*fy+2*math.Sin(.013*fx))))))
		}
	}
}

func button(img *image.RGBA, box image.Rectangle, label string, face color.RGBA) {
	fill(img, box, against(face, .4))
	fill(img, box.Inset(1), face)
	write(img, box.Min.Add(box.Size().Sub(image.Pt(7*len(label), 13)).Div(2)), 13, label, against(face, .9))
}

func prose(r random, length int) string {
	const letters = "eeettaaoinnsshrdlucmfwypg     "
	text := make([]byte, length)
	for i := range text {
		text[i] = letters[r.IntN(len(letters))]
	}
	return string(text)
}

// drawDesktop draws things that repeat but are no boards: text, keypads, icons.
func drawDesktop(r random, size image.Point) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: size})
	backdrop(r, img, hsv(r.Float64(), .5, r.within(.2, .8)), .3, pick(r, 0, 0, .6))
	for i := range r.between(0, 12) {
		icon := image.NewRGBA(image.Rect(0, 0, 48, 48))
		stamp(icon, pick(r, symbols...), 1, solid(hsv(r.Float64(), .7, .9)))
		at := image.Pt(24+i/6*90, 20+i%6*90)
		paste(img, at, icon)
		write(img, at.Add(image.Pt(0, 52)), 13, prose(r, 7), white)
	}
	for range r.between(2, 5) {
		paper := pick(r, white, shaded(white, -.1), shaded(black, .1))
		window := image.NewRGBA(image.Rect(0, 0, r.between(240, 700), r.between(240, 520)))
		fill(window, window.Rect, paper)
		if r.chance(.6) {
			for y := 32; y < window.Rect.Dy(); y += 16 {
				write(window, image.Pt(6, y), 13, prose(r, r.between(5, window.Rect.Dx()/7)), against(paper, .9))
			}
		} else {
			key, columns := image.Pt(r.between(40, 64), r.between(32, 50)), r.between(3, 7)
			for i := range columns * r.between(4, 6) {
				at := image.Pt(10+i%columns*key.X, 40+i/columns*key.Y)
				button(window, image.Rectangle{at, at.Add(key)}.Inset(2), strconv.Itoa(i+1), against(paper, .15))
			}
		}
		fill(window, image.Rect(0, 0, window.Rect.Dx(), 26), hsv(.6, .4, .6))
		paste(img, image.Pt(r.IntN(size.X-200), r.IntN(size.Y-200)), window)
	}
	return img
}
