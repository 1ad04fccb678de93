package page

import "fyne.io/fyne/v2"

// ShelfGap lies between the parts of a Shelf.
const ShelfGap = 4

// Shelf shares between the parts that are shown the height that the window can
// spare: what the board has no use for, or what is left beside it. others is the
// height of the page's other controls. least returns the height that it takes in
// any case, and columns chooses how many parts stand in a row.
func Shelf(others float32, least func() float32, columns func(size fyne.Size, shown int) int, parts ...*Part) *Part {
	var host Host
	shelf := table(ShelfGap, parts, func(width float32, shown []fyne.CanvasObject) (int, float32) {
		if host == nil || len(shown) == 0 {
			return 1, 0
		}
		height := max(host.SpareHeight(others), least())
		n := columns(fyne.NewSize(width, height), len(shown))
		return n, (height+ShelfGap)/float32((len(shown)+n-1)/n) - ShelfGap
	})
	shelf.Update = func(c Context) { host = c.Host }
	return shelf
}
