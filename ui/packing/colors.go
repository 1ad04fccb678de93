package packing

import (
	"image/color"

	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/scaffold"
	"hirameki/ui/theme"
)

const paletteIcon theme.Icon = "M12 3C0 3 0 21 12 21C16 21 12 15 17 15C24 15 22 3 12 3ZM7.5 13V13.1M9 8V8.1M15 8V8.1"

// toyColors are those that the pieces of toys are made in.
var toyColors = []struct {
	name words.Message
	rgb  uint32
}{
	{words.M("pentomino.red"), 0xE5383B},
	{words.M("pentomino.darkRed"), 0x9B1B30},
	{words.M("pentomino.orange"), 0xFF8A1F},
	{words.M("pentomino.yellow"), 0xFFD930},
	{words.M("pentomino.lightGreen"), 0xA4DE4B},
	{words.M("pentomino.green"), 0x1FA24F},
	{words.M("pentomino.mint"), 0x9BE3CF},
	{words.M("pentomino.teal"), 0x14A8A8},
	{words.M("pentomino.lightBlue"), 0x7CCBF5},
	{words.M("pentomino.blue"), 0x2456D6},
	{words.M("pentomino.purple"), 0x7B3FBF},
	{words.M("pentomino.magenta"), 0xF0489F},
	{words.M("pentomino.pink"), 0xFFC0CF},
	{words.M("pentomino.brown"), 0x86532B},
	{words.M("pentomino.wood"), 0xDDB47E},
	{words.M("pentomino.white"), 0xFAF7EF},
	{words.M("pentomino.grey"), 0x9A9EA8},
	{words.M("pentomino.black"), 0x3A3C44},
}

// colorsPage gives each piece the colour that it has in the person's own box.
func (s *solveScreen) colorsPage() *page.Page {
	const swatchHeight = 34
	g, chosen := s.game, 0
	pieces := &tray{tap: func(kind int) { chosen = kind }, list: func() []slot {
		slots := s.board.look().slots(nil)
		slots[chosen].chosen = true
		return slots
	}}
	var swatches []*page.Part
	for _, c := range toyColors {
		fill := theme.RGB(c.rgb)
		picture := page.Picture(swatchHeight, func(canvas *paint.Canvas) {
			r := canvas.Image.Rect
			r.Min.X += (r.Dx() - r.Dy()) / 2
			r.Max.X = r.Min.X + r.Dy()
			canvas.Tile(r, paint.Tile{Fill: fill, Finish: paint.Ball})
		})
		swatches = append(swatches, page.ContentButton(5, picture, func() page.Action {
			return page.Action{
				Label: c.name, Style: page.Panel, Selected: func() bool { return s.board.look().slots(nil)[chosen].tile.Fill == fill },
				Do: func() {
					kinds := g.State().Set.Kinds
					g.SetColors(map[int]color.NRGBA{kinds[chosen][0]: fill})
					chosen = (chosen + 1) % len(kinds)
				},
			}
		}))
	}
	return scaffold.Form(s.env, words.M("pentomino.colors"), done(func() {}),
		page.Text(page.Body, words.M("pentomino.colorsHelp")), pieces.part(0), page.Flow(44, []int{5, 6}, swatches...),
		page.Button(page.Action{Label: words.M("pentomino.usualColors"), Icon: theme.Restart, Do: g.ResetColors}),
	)
}
