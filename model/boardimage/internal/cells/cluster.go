package cells

import (
	"cmp"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/num"
)

// merge is one step of agglomerative clustering.
type merge struct {
	a, b    int     // a member of each of the two clusters
	height  float64 // the mean distance between them
	smaller int     // the size of the smaller one
}

// dendrogram holds the merges that join all members, lowest first.
type dendrogram []merge

// agglomerate clusters by average linkage, with the nearest-neighbour chain.
func agglomerate(looks []*Look) dendrogram {
	n := len(looks)
	between, size := make([]float32, n*n), slices.Repeat([]int{1}, n)
	for i := range n {
		for j := range i {
			d := float32(looks[i].Distance(looks[j]))
			between[i*n+j], between[j*n+i] = d, d
		}
	}
	var tree dendrogram
	var chain []int
	for len(tree) < n-1 {
		if len(chain) == 0 {
			chain = append(chain, slices.IndexFunc(size, func(s int) bool { return s > 0 }))
		}
		a, previous := chain[len(chain)-1], -1
		if len(chain) > 1 {
			previous = chain[len(chain)-2]
		}
		b := previous
		for j := range n {
			if j != a && size[j] > 0 && (b < 0 || between[a*n+j] < between[a*n+b]) {
				b = j
			}
		}
		if b != previous {
			chain = append(chain, b)
			continue
		}
		tree = append(tree, merge{a, b, float64(between[a*n+b]), min(size[a], size[b])})
		share := float32(size[b]) / float32(size[a]+size[b])
		for j := range n {
			d := between[a*n+j] + share*(between[b*n+j]-between[a*n+j])
			between[a*n+j], between[j*n+a] = d, d
		}
		size[a], size[b], chain = size[a]+size[b], 0, chain[:len(chain)-2]
	}
	slices.SortStableFunc(tree, func(a, b merge) int { return cmp.Compare(a.height, b.height) })
	return tree
}

// cut returns the members of each cluster that the merges below height make.
func (d dendrogram) cut(height float64) [][]int {
	parent := make([]int, len(d)+1)
	for i := range parent {
		parent[i] = i
	}
	root := func(i int) int {
		for parent[i] != i {
			i = parent[i]
		}
		return i
	}
	for _, m := range d {
		if m.height < height {
			parent[root(m.b)] = root(m.a)
		}
	}
	clusters := make([][]int, len(parent))
	for i := range parent {
		clusters[root(i)] = append(clusters[root(i)], i)
	}
	return slices.DeleteFunc(clusters, func(c []int) bool { return c == nil })
}

// levels returns, highest first, the heights at which clusters of at least
// smallest members merge, and lastly the height of mere noise. A cut between
// levels k-2 and k-1 leaves k such clusters.
func (d dendrogram) levels(smallest int) []float64 {
	var levels, all []float64
	for _, m := range slices.Backward(d) {
		if all = append(all, m.height); m.smaller >= smallest {
			levels = append(levels, m.height)
		}
	}
	if len(levels) == 0 {
		return []float64{num.Quantile(all, .5)}
	}
	if smallest == 1 {
		return append(levels, min(levels[len(levels)-1], Faint))
	}
	return append(levels, min(levels[len(levels)-1], num.Quantile(all, .5)))
}

// Faint is a distance between looks that a player would hardly notice.
const Faint = 7

// clearestCount returns the number of clusters after which the levels drop most
// steeply, above some noise and times the weight of each number. It is 1 if they never do.
func clearestCount(levels []float64, noise float64, most int, weight func(count int) float64) int {
	const minDrop = 1.25
	best, steepest := 1, math.Log(minDrop)
	for count := 2; count <= min(most, len(levels)); count++ {
		above, below := levels[count-2], levels[count-1]
		if drop := weight(count) * math.Log((above+noise)/(below+noise)); drop > steepest && above > Faint {
			best, steepest = count, drop
		}
	}
	return best
}
