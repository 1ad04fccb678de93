package page

import (
	"image"

	"hirameki/model"
	"hirameki/resources/words"
	"hirameki/ui/paint"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// Volume is the volume slider, between a quiet label and a button that plays a sound.
func Volume(settings *model.Settings, feedback *Feedback) *Part {
	return row(2,
		Fixed(50, silent(Text(Caption, words.M("app.volume")))),
		Slider(words.M("app.volume"), model.MaxVolume, Field(&settings.Volume)),
		Fixed(26, silent(LiveText(Caption.Centered(), func() words.Message { return Number(settings.Volume) }))),
		Fixed(76, Button(Action{Label: words.M("app.test"), Icon: theme.Speaker, Style: Tool, Do: func() { feedback.Play(sound.Clear) }})),
	)
}

// PreviewCheck is the setting that makes a first tap show what a second would do.
func PreviewCheck(settings *model.Settings) *Part {
	return Check(words.M("settings.previewTap"), Field(&settings.PreviewTap))
}

// MaxStars is what a perfect game earns.
const MaxStars = 3

// Stars shows a row of stars, of which so many are earned.
func Stars(height float32, earned func() int) *Part {
	stars := LivePicture(height, earned, func(c *paint.Canvas) {
		side := min(c.Image.Rect.Dy(), c.Image.Rect.Dx()/MaxStars)
		corner := c.Image.Rect.Size().Sub(image.Pt(MaxStars*side, side)).Div(2)
		for i := range MaxStars {
			at := corner.Add(image.Pt(i*side, 0))
			ink := If(i < earned(), theme.Accent, theme.Fade(c.Palette.Faint, 0.45))
			// An unearned star is smaller too, as colour is never the only cue.
			c.Tile(image.Rectangle{Min: at, Max: at.Add(image.Pt(side, side))}, paint.Tile{Symbol: paint.Star, Ink: ink, Inset: If[float32](i < earned(), -0.56, -0.3)})
		}
	})
	return Described(func() words.Message { return words.M("app.stars", words.Count(earned())) }, stars)
}

// StarsOf says how many stars were earned, of so many.
func StarsOf(earned, most int) words.Message {
	return words.M("records.stars", words.Count(earned), words.Int("Most", most))
}

// RecordLine is a line of a game's card on the Records page: a name in the given font, and its figure.
func RecordLine(font widgets.Font, name, figure words.Message) *Part {
	return Row(Text(font, name), Text(Small.Right(), figure))
}

// Named returns a puzzle's name as a sentence, which says if the player had help.
func Named(name words.Message, help model.Help) words.Message {
	if help != model.Unhelped {
		name = words.M("app.helped", words.Nested("Name", name))
	}
	return words.M("app.sentence", words.Nested("Text", name))
}
