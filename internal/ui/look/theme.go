package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hirameki/internal/model"
	"hirameki/internal/resources"
)

var (
	regularFont = fyne.NewStaticResource("Mplus1-Medium.otf", resources.RegularFont)
	boldFont    = fyne.NewStaticResource("Mplus1-Bold.otf", resources.BoldFont)
)

// Theme is the app's Fyne theme.
type Theme struct{ Choice model.Theme }

// Palette returns the colours to use while the system prefers the given variant.
func (t Theme) Palette(system fyne.ThemeVariant) *Palette {
	if t.variant(system) == theme.VariantLight {
		return &light
	}
	return &dark
}

func (t Theme) variant(system fyne.ThemeVariant) fyne.ThemeVariant {
	switch {
	case t.Choice == model.LightTheme, t.Choice == model.SystemTheme && system == theme.VariantLight:
		return theme.VariantLight
	default:
		return theme.VariantDark
	}
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	p := t.Palette(system)
	switch name {
	case theme.ColorNameBackground:
		return p.Background
	case theme.ColorNameMenuBackground, theme.ColorNameOverlayBackground:
		return p.Card
	case theme.ColorNameButton, theme.ColorNameInputBackground, theme.ColorNameSeparator:
		return p.Control
	case theme.ColorNameForeground:
		return p.Text
	case theme.ColorNamePlaceHolder, theme.ColorNameDisabled: // A menu writes its shortcuts in the latter.
		return p.Muted
	case theme.ColorNamePrimary:
		return Accent
	case theme.ColorNameForegroundOnPrimary:
		return Ink
	case theme.ColorNameHyperlink:
		return p.AccentText
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return Fade(Accent, 0.45)
	case theme.ColorNameSuccess:
		return p.Good
	case theme.ColorNameError:
		return p.Bad
	case theme.ColorNameShadow:
		return Fade(Ink, 0.12)
	}
	return theme.DefaultTheme().Color(name, t.variant(system))
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Symbol:
		return theme.DefaultTheme().Font(style)
	case style.Bold:
		return boldFont
	}
	return regularFont
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return 13
	case theme.SizeNameInnerPadding:
		return 6
	case theme.SizeNameInputBorder:
		return 2 // A slider's track is twice this.
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return 8
	}
	return theme.DefaultTheme().Size(name)
}
