package page

import (
	"image"

	"fyne.io/fyne/v2/canvas"

	"hirameki/resources/words"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// Picture is a drawing of a set height, which follows only the theme and
// settings. With height 0 it fills a ContentButton.
func Picture(height float32, draw func(*paint.Canvas)) *Part {
	return High(height, raster(unchanging, draw))
}

// LivePicture is a Picture that is drawn again whenever key changes.
func LivePicture[K comparable](height float32, key func() K, draw func(*paint.Canvas)) *Part {
	return High(height, raster(key, draw))
}

// ScaledPicture is a Picture whose height is a share of its width.
func ScaledPicture(share float32, draw func(*paint.Canvas)) *Part {
	return sized(func(width float32) float32 { return width * share }, raster(unchanging, draw))
}

// Glyph is a quiet icon.
func Glyph(icon theme.Icon) *Part {
	var drawn *theme.Palette
	glyph := &canvas.Image{FillMode: canvas.ImageFillContain}
	return High(18, &Part{Object: glyph, Update: func(Context) {
		if drawn != theme.Colors() {
			drawn, glyph.Resource = theme.Colors(), icon.In(theme.Colors().Muted)
			glyph.Refresh()
		}
	}})
}

// Described gives a picture the words that stand for it to someone who cannot see it.
func Described(message func() words.Message, picture *Part) *Part {
	var name string
	picture.Update = func(w Context) { name = w.Say(message()) }
	picture.Describe = func() Element { return Element{Role: PictureRole, Name: name} }
	return picture
}

// Tappable tells where along its width a picture is tapped, from 0 to 1. Keys
// and screen readers cannot do that, so buttons must offer the same.
func Tappable(picture *Part, tap func(share float32)) *Part {
	a := widgets.NewTapArea(tap)
	return stack(picture.HeightFor, picture, &Part{Object: a, Update: func(w Context) { a.Host = w.Host }})
}

func unchanging() struct{} { return struct{}{} }

func raster[K comparable](key func() K, draw func(*paint.Canvas)) *Part {
	var c paint.Canvas
	var drawn K
	r := &canvas.Raster{}
	r.Generator = func(width, height int) image.Image {
		c.Reset(width, height, widgets.Unzoomed(r.Size()).Width)
		draw(&c)
		return c.Image
	}
	return &Part{Object: r, Update: func(w Context) {
		palette, symbols, now := c.Palette, c.Symbols, key()
		w.Prepare(&c)
		if palette != c.Palette || symbols != c.Symbols || now != drawn {
			drawn = now
			r.Refresh()
		}
	}}
}
