package cells

import (
	"math"
	"slices"

	"hirameki/model/boardimage/internal/num"
)

// Class is a kind of cell: one of a game's colours, or of its backgrounds.
type Class struct {
	Look   Look
	Center Shade
	spread float64 // most members are within this of look
	Size   int
	// halves are the larger and the smaller part of a class that may be two, or nil.
	halves Palette
}

// ClassOf returns the mean of at least one site.
func ClassOf(members []*Site) Class {
	c := Class{Size: len(members)}
	for _, m := range members {
		num.AddScaled(c.Look[:], m.Look[:], 1/float64(len(members)))
		num.AddScaled(c.Center[:], m.Center[:], 1/float64(len(members)))
	}
	distances := make([]float64, len(members))
	for i, m := range members {
		distances[i] = m.Look.Distance(&c.Look)
	}
	c.spread = num.Quantile(distances, .8)
	return c
}

// Palette is the classes of a board.
type Palette []Class

// subsample returns at most n of the sites, evenly spread.
func subsample(sites []*Site, n int) []*Site {
	if len(sites) <= n {
		return sites
	}
	few := make([]*Site, n)
	for i := range few {
		few[i] = sites[i*len(sites)/n]
	}
	return few
}

// Match is how a look compares with a palette.
type Match struct {
	Best, second         int // classes; second is -1 in a palette of one
	toBest, toSecondBest float64
}

// Match finds the two classes nearest to a look.
func (p Palette) Match(l *Look) Match {
	m := Match{-1, -1, math.Inf(1), math.Inf(1)}
	for i := range p {
		if d := l.Distance(&p[i].Look); d < m.toBest {
			m = Match{i, m.Best, d, m.toBest}
		} else if d < m.toSecondBest {
			m.second, m.toSecondBest = i, d
		}
	}
	return m
}

// Clearances returns the distance from each class to the nearest other.
func (p Palette) Clearances() []float64 {
	gaps := slices.Repeat([]float64{math.Inf(1)}, len(p))
	for i := range p {
		for j := range i {
			d := p[i].Look.Distance(&p[j].Look)
			gaps[i], gaps[j] = min(gaps[i], d), min(gaps[j], d)
		}
	}
	return gaps
}

// spread is the spread of a typical cell's class.
func (p Palette) spread() float64 {
	sum, n := 0., 0
	for i := range p {
		sum, n = sum+p[i].spread*float64(p[i].Size), n+p[i].Size
	}
	return sum / float64(n)
}

// WithRareClasses adds classes for the sites that are like no class so far, the
// strangest first, until there are most. A site must be as far from its nearest
// class as share of the least distance between classes.
func (p Palette) WithRareClasses(sites []*Site, most int, share float64) Palette {
	const (
		minSpreads, slack = 2.5, 1.5 * Faint
		maxClearance      = 90
	)
	least := minSpreads*p.spread() + slack
	if len(p) > 1 {
		least = max(least, share*min(slices.Min(p.Clearances()), maxClearance))
	}
	if share == 0 {
		least = 2*p.spread() + Faint
	}
	for len(p) < most {
		distances := make([]float64, len(sites))
		for i, s := range sites {
			distances[i] = p.Match(&s.Look).toBest
		}
		strangest := num.Argmax(distances)
		if distances[strangest] < least {
			break
		}
		p = append(p, ClassOf(sites[strangest:strangest+1]))
	}
	return p
}
