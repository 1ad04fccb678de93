package fakegame

import (
	"image"
	"image/color"
	"strconv"
)

// covered is a Minesweeper's cell that has not been opened. Any other holds its number, or 0 for none.
const covered = -1

// drawNumberPuzzle draws a Minesweeper or a sudoku, which have a grid and classes of cells, but are no boards.
func drawNumberPuzzle(r random) image.Image {
	side, margin := r.between(22, 52), r.between(10, 70)
	paper := pick(r, white, shaded(white, -.25), hsv(r.Float64(), .2, .9), shaded(black, .15))
	lid, raised, height := pick(r, paper, hsv(r.Float64(), .6, .7)), r.chance(.5), int(float64(side)*r.within(.7, .95))
	sudoku, colored, rows := r.chance(.4), r.chance(.8), minesweeper(r)
	if sudoku {
		rows, colored = sudokuRows(r), false
	}
	img := image.NewRGBA(image.Rect(0, 0, len(rows[0])*side+2*margin, len(rows)*side+2*margin))
	fill(img, img.Rect, against(paper, r.within(0, .3)))
	for y, row := range rows {
		for x, n := range row {
			box := image.Rect(0, 0, side, side).Add(image.Pt(margin+x*side, margin+y*side))
			fill(img, box, against(paper, .45))
			inner := box.Inset(1)
			if sudoku { // Thicker lines part the blocks.
				inner.Min = inner.Min.Add(image.Pt((2-x%3)/2, (2-y%3)/2))
			}
			fill(img, inner, paper)
			switch ink := against(paper, .9); {
			case n == covered && (raised || lid == paper):
				sprite := image.NewRGBA(image.Rect(0, 0, side, side))
				stamp(sprite, roundedSquare(0), 1, func(x, y, depth float64) color.RGBA { return bevelled.shade(lid, x, y, depth) })
				paste(img, box.Min, sprite)
			case n == covered:
				fill(img, inner, lid)
			case n > 0:
				if colored {
					ink = mix(hsv(1-.33*float64(n)+3, 1, .8), ink, .2)
				}
				write(img, box.Min.Add(image.Pt(side-height*7/13, side-height).Div(2)), height, strconv.Itoa(n), ink)
			}
		}
	}
	return img
}

func sudokuRows(r random) [][]int {
	digits, given, rows := r.Perm(9), pick(r, r.within(.3, .8), r.within(.3, .8), 1), make([][]int, 9)
	for y := range rows {
		rows[y] = make([]int, 9)
		for x := range rows[y] {
			if r.chance(given) {
				rows[y][x] = 1 + digits[(x+3*y+y/3)%9]
			}
		}
	}
	return rows
}

// minesweeper opens the safe cells on one side of a slanting line.
func minesweeper(r random) [][]int {
	size := pick(r, image.Pt(8, 8), image.Pt(9, 9), image.Pt(10, 10), image.Pt(16, 16), image.Pt(24, 14))
	mines, slant, share := map[image.Point]bool{}, r.within(-.6, .6), r.within(.4, 1.1)
	for range size.X * size.Y * r.between(12, 20) / 100 {
		mines[image.Pt(r.IntN(size.X), r.IntN(size.Y))] = true
	}
	rows := make([][]int, size.Y)
	for y := range rows {
		rows[y] = make([]int, size.X)
		for x := range rows[y] {
			for i := range 9 {
				if mines[image.Pt(x+i%3-1, y+i/3-1)] {
					rows[y][x]++
				}
			}
			if mines[image.Pt(x, y)] || float64(x)+slant*float64(y-size.Y/2) > share*float64(size.X) {
				rows[y][x] = covered
			}
		}
	}
	return rows
}
