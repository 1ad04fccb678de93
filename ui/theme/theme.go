package theme

import (
	"image/color"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"hirameki/resources"
)

var (
	regularFont = fyne.NewStaticResource("Mplus1-Medium.otf", resources.RegularFont)
	boldFont    = fyne.NewStaticResource("Mplus1-Bold.ttf", resources.BoldFont)
)

// TextSize is the size of ordinary text, before Zoom.
const TextSize = 14

// Theme is the app's Fyne theme.
type Theme struct {
	// Light and Dark override the system's choice. At most one is set.
	Light, Dark bool
	// Zoom multiplies every size, so that the interface grows with the window. 0 means 1.
	Zoom float32
}

func current() Theme {
	t, _ := fyne.CurrentApp().Settings().Theme().(Theme) // Before ours is set, the zero Theme will do.
	return t
}

// Colors returns the palette in use.
func Colors() *Palette { return current().palette(fyne.CurrentApp().Settings().ThemeVariant()) }

// Zoom returns the factor by which the interface has grown.
func Zoom() float32 { return max(current().Zoom, 1) }

func (t Theme) palette(system fyne.ThemeVariant) *Palette {
	if t.variant(system) == fynetheme.VariantLight {
		return &light
	}
	return &dark
}

func (t Theme) variant(system fyne.ThemeVariant) fyne.ThemeVariant {
	if t.Light || !t.Dark && system == fynetheme.VariantLight {
		return fynetheme.VariantLight
	}
	return fynetheme.VariantDark
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	p := t.palette(system)
	switch name {
	case fynetheme.ColorNameBackground:
		return p.Background
	case fynetheme.ColorNameMenuBackground, fynetheme.ColorNameOverlayBackground:
		return p.Card
	case fynetheme.ColorNameButton, fynetheme.ColorNameInputBackground, fynetheme.ColorNameSeparator:
		return p.Control
	case fynetheme.ColorNameForeground:
		return p.Text
	case fynetheme.ColorNamePlaceHolder, fynetheme.ColorNameInputBorder:
		return p.Muted
	case fynetheme.ColorNameDisabled: // A menu writes its shortcuts in this too.
		return Mix(p.Faint, p.Muted, 0.25)
	case fynetheme.ColorNameDisabledButton:
		return Fade(p.Control, 0.5)
	case fynetheme.ColorNameHover:
		return Fade(p.Text, 0.07)
	case fynetheme.ColorNamePressed:
		return Fade(p.Text, 0.16)
	case fynetheme.ColorNamePrimary:
		return Accent
	case fynetheme.ColorNameForegroundOnPrimary:
		return Ink
	case fynetheme.ColorNameHyperlink:
		return p.AccentText
	case fynetheme.ColorNameFocus, fynetheme.ColorNameSelection:
		return Fade(Accent, 0.3)
	// Buttons of these three importances are tinted: a good result, a bad one, and a choice that is on.
	case fynetheme.ColorNameSuccess:
		return Mix(p.Card, p.Good, 0.2)
	case fynetheme.ColorNameError:
		return Mix(p.Card, p.Bad, 0.2)
	case fynetheme.ColorNameWarning:
		return Mix(p.Card, Accent, 0.2)
	case fynetheme.ColorNameForegroundOnSuccess, fynetheme.ColorNameForegroundOnError:
		return p.Text
	case fynetheme.ColorNameForegroundOnWarning:
		return p.AccentText
	case fynetheme.ColorNameShadow:
		return Fade(Ink, 0.12)
	}
	return fynetheme.DefaultTheme().Color(name, t.variant(system))
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Symbol:
		return fynetheme.DefaultTheme().Font(style)
	case style.Bold:
		return boldFont
	}
	return regularFont
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return fynetheme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	size, ok := sizes[name]
	if !ok {
		size = fynetheme.DefaultTheme().Size(name)
	}
	return size * max(t.Zoom, 1)
}

var sizes = map[fyne.ThemeSizeName]float32{
	fynetheme.SizeNameText:            TextSize,
	fynetheme.SizeNameInnerPadding:    6,
	fynetheme.SizeNameInlineIcon:      22,
	fynetheme.SizeNameInputBorder:     2, // A slider's track is twice this.
	fynetheme.SizeNameButtonRadius:    12,
	fynetheme.SizeNameInputRadius:     8,
	fynetheme.SizeNameSelectionRadius: 8,
}
