package cells

import (
	"slices"

	"hirameki/model/boardimage/internal/num"
)

// Sorting says how cells are to be sorted into classes.
type Sorting struct {
	Count    int // the number of classes, or 0 to find it
	Most     int
	Smallest int                     // fewer cells than this make no class
	Closest  float64                 // the least distance between classes, as a share of the greatest
	Weight   func(count int) float64 // how readily each number is believed
}

// sorter chooses where to cut the dendrogram of some sites.
type sorter struct {
	Sorting
	sites  []*Site
	tree   dendrogram
	levels []float64
	noise  float64 // a distance between looks that means nothing
}

// PaletteOf finds the classes among at least one site.
func PaletteOf(sites []*Site, how Sorting) Palette {
	const sample = 200
	s := newSorter(subsample(sites, sample), how)
	count := s.givenCount()
	if count == 0 {
		count = s.likeliestCount()
	}
	var p Palette
	for _, members := range s.split(count) {
		p = append(p, ClassOf(members))
	}
	if how.Count == 0 {
		s.markPossibleSplit(p, count)
	}
	return p
}

func newSorter(sites []*Site, how Sorting) sorter {
	const textureNoise = .12
	looks, textures := make([]*Look, len(sites)), make([]float64, len(sites))
	for i, s := range sites {
		looks[i], textures[i] = &s.Look, s.Look.Texture()
	}
	tree := agglomerate(looks)
	// A busy pattern differs from itself wherever the lattice is a little astray.
	return sorter{how, sites, tree, tree.levels(how.Smallest), Faint + textureNoise*num.Quantile(textures, .5)}
}

// gap returns the heights above and below the cut that leaves count classes, from 2.
func (s sorter) gap(count int) (above, below float64) { return s.levels[count-2], s.levels[count-1] }

func (s sorter) split(count int) (p Partition) {
	const aboveAll = 1.5
	height := aboveAll*s.levels[0] + Faint
	if count > 1 {
		above, below := s.gap(count)
		height = (above + below) / 2
	}
	for _, cluster := range s.tree.cut(height) {
		members := make([]*Site, len(cluster))
		for i, member := range cluster {
			members[i] = s.sites[member]
		}
		if len(members) >= s.Smallest {
			p = append(p, members)
		}
	}
	if p == nil {
		return Partition{s.sites}
	}
	return p
}

// givenCount is the number of classes that was asked for, less those of the
// game's colours that are not on the board.
func (s sorter) givenCount() int {
	const minGap = 1.1
	count := min(s.Count, len(s.levels))
	for ; count > 1; count-- {
		if above, below := s.gap(count); above >= max(Faint/2, minGap*below) {
			break
		}
	}
	return count
}

func (s sorter) likeliestCount() int {
	const (
		outlierRatio, maxWidest = 3, 4 * Faint
		boldRatio               = 3
		faintRatio              = 3
	)
	widest := s.levels[0]
	if len(s.tree) > 0 && s.tree[len(s.tree)-1].height > outlierRatio*widest && widest < maxWidest {
		return 1 // Beside one odd cell, all the others are alike.
	}
	count := clearestCount(s.levels, s.noise, s.Most, s.Weight)
	if count > 2 && widest < faintRatio*s.noise && s.split(count).followsPlace(s.split(1)) {
		return 1 // Faint classes that go by place are ornaments of one.
	}
	// Uneven light splits a colour in two, by place and not by much.
	for count > 2 && s.levels[count-2] < widest/2 && s.split(count).followsPlace(s.split(count-1)) {
		count--
	}
	// Some colours may be much closer than the rest, as two reds or two letters are.
	for finer := count + 1; finer <= min(s.Most, len(s.levels)); finer++ {
		above, below := s.gap(finer)
		if isCleanGap(above, below) && above > max(Faint/2, s.Closest*widest) &&
			(s.split(finer).improves(s.split(count)) || above > boldRatio*below && s.split(finer).isBold()) {
			count = finer
		}
	}
	return count
}

// markPossibleSplit gives its halves to a class that the next cut would have split with
// some reason, though not enough.
func (s sorter) markPossibleSplit(p Palette, count int) {
	const (
		minGap, minEvening = 1.1, .02
		minHeightDivisor   = 8
	)
	if count < 2 || count >= len(s.levels) {
		return
	}
	coarse, fine := s.split(count), s.split(count+1)
	above, below := s.gap(count + 1)
	clean, evener := isCleanGap(above, below), above > minGap*below && fine.unevenness() < coarse.unevenness()-minEvening
	if above < max(Faint/2, s.levels[0]/minHeightDivisor) || !clean && !evener || fine.followsPlace(coarse) {
		return
	}
	for i, members := range coarse {
		parts := slices.DeleteFunc(slices.Clone(fine), func(part []*Site) bool { return !slices.Contains(members, part[0]) })
		if len(parts) == 2 {
			slices.SortFunc(parts, func(a, b []*Site) int { return len(b) - len(a) })
			p[i].halves = Palette{ClassOf(parts[0]), ClassOf(parts[1])}
		}
	}
}

// FavorTwo is a weight for a number of classes where two is the rule.
func FavorTwo(count int) float64 {
	const more = .72
	if count == 2 {
		return 1
	}
	return more
}

// FavorThreeToSix is a weight for a number of classes where those are usual.
func FavorThreeToSix(count int) float64 {
	const two, rise, fall = .7, .06, .12
	if count == 2 {
		return two
	}
	return 1 + rise*float64(min(count, 6)-3) - fall*float64(max(count-6, 0))
}

// isCleanGap reports whether two levels of a dendrogram are well apart.
func isCleanGap(above, below float64) bool {
	const minRatio, slack = 1.4, 2
	return above > minRatio*below+slack
}
