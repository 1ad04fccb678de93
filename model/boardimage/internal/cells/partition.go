package cells

import (
	"image"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
)

// Partition is some sites, sorted into classes.
type Partition [][]*Site

// improves reports whether p is more like a game's colours than a coarser
// partition. Colours are dealt at random, so they are about equally common, and
// a cell's place says nothing of its colour.
func (p Partition) improves(coarser Partition) bool {
	const even = .04
	return p.unevenness() < max(coarser.unevenness(), even) && !p.followsPlace(coarser)
}

// isBold reports whether the classes are plainly colours, however they were dealt: all
// differ at their very centres, and none is one group, as a selection is.
func (p Partition) isBold() bool {
	const minDistance = 6 * Faint
	centers := make([]Shade, len(p))
	for i, class := range p {
		centers[i] = ClassOf(class).Center
		if Connected(class) || slices.ContainsFunc(centers[:i], func(other Shade) bool { return num.Distance(other[:], centers[i][:]) < minDistance }) {
			return false
		}
	}
	return true
}

// unevenness is how far the sizes of the classes are from equal, beyond what
// chance explains: their Kullback-Leibler divergence, less its expected value.
func (p Partition) unevenness() float64 {
	total, divergence := 0., 0.
	for _, class := range p {
		total += float64(len(class))
	}
	for _, class := range p {
		share := float64(len(class)) / total
		divergence += share * math.Log(share*float64(len(p)))
	}
	return divergence - float64(len(p)-1)/total
}

// followsPlace reports whether the way that p splits the coarser classes goes by
// column, row, chequer or neighbourhood, as rounding, backgrounds and lighting do.
func (p Partition) followsPlace(coarser Partition) bool {
	const minExcess, priorPairs = .4, 4
	relations := [...]func(apart image.Point) bool{
		func(image.Point) bool { return true },
		func(d image.Point) bool { return d.X == 0 },
		func(d image.Point) bool { return d.Y == 0 },
		func(d image.Point) bool { return (d.X+d.Y)%2 == 0 },
		func(d image.Point) bool { return d.X*d.X+d.Y*d.Y == 1 },
	}
	classOf := map[*Site]int{}
	for class, members := range p {
		for _, s := range members {
			classOf[s] = class
		}
	}
	var pairs, together [len(relations)]float64
	for _, members := range coarser {
		classes, split := make([]int, len(members)), false
		for i, s := range members {
			class, sorted := classOf[s]
			if classes[i] = class; !sorted {
				classes[i] = -1
			}
		}
		for i, a := range classes {
			for _, b := range classes[:i] {
				split = split || a != b && min(a, b) >= 0
			}
		}
		for i := 0; split && i < len(members); i++ {
			for j := range i {
				for k, related := range relations {
					if min(classes[i], classes[j]) >= 0 && related(members[i].Cell.Sub(members[j].Cell)) {
						if pairs[k]++; classes[i] == classes[j] {
							together[k]++
						}
					}
				}
			}
		}
	}
	chance := together[0] / pairs[0]
	for k := range relations {
		if together[k]-chance*pairs[k] > minExcess*(1-chance)*(pairs[k]+priorPairs) {
			return true
		}
	}
	return false
}

// Connected reports whether some sites make one group, side to side.
func Connected(sites []*Site) bool {
	unreached := map[image.Point]bool{}
	for _, s := range sites[1:] {
		unreached[s.Cell] = true
	}
	for queue := []image.Point{sites[0].Cell}; len(queue) > 0; queue = queue[1:] {
		for _, step := range geom.Beyond {
			if next := queue[0].Add(step); unreached[next] {
				delete(unreached, next)
				queue = append(queue, next)
			}
		}
	}
	return len(unreached) == 0
}
