package main

import (
	"math"
	"math/rand/v2"

	"hirameki/solver/samegame/internal/judge"
	"hirameki/solver/samegame/internal/packed"
)

const (
	outputs   = judge.BurdenOutput + 1
	batchSize = 128
)

// lesson is what the network should have said of one position.
type lesson struct {
	input          [judge.Inputs]float32
	target, weight [outputs]float32
	sketch         sketch
}

// learner fits a network to lessons by Adam, on the cross-entropy of each share.
type learner struct {
	aim      judge.Aim
	network  *judge.Network
	random   *rand.Rand
	rate     float32
	optimism float32 // the weight of a pleasant surprise; the rest of 1 is that of a bad one
	taught   int

	// Lessons wait in a pool and leave it at random, so that a batch mixes games.
	poolSize         int
	pool             []lesson
	batch            []lesson
	mean, meanSquare judge.Weights
	whitener         *whitener
	columns          columnBatch
	updates          int
}

// teach queues the lesson that p, just judged, has that outcome.
func (l *learner) teach(j *judge.Judge, p packed.Position, outcome *judge.Forecast, pleasant bool) {
	next := lesson{input: j.Input, sketch: newSketch(j, p)}
	next.target[judge.ClearOutput], next.target[judge.BurdenOutput] = outcome.Clear, outcome.Burden/j.Left
	next.weight[judge.BurdenOutput] = 1
	switch l.aim {
	case judge.Score:
		total := float32(judge.Bonus)
		for _, stake := range j.Stakes {
			total += stake
		}
		for color, points := range outcome.Points {
			if points > 0 {
				next.target[j.Rank(color)] += points / j.Stakes[j.Rank(color)]
			}
		}
		for rank, stake := range j.Stakes {
			next.weight[rank] = stake / total
		}
		next.weight[judge.ClearOutput], next.weight[judge.BurdenOutput] = judge.Bonus/total*0.5, 0.1
	case judge.Clear:
		next.weight[judge.ClearOutput] = 0.3
	case judge.Taps:
	}
	if j.Doomed {
		next.weight[judge.ClearOutput] = 0
	}
	surprise := 1 - l.optimism
	if pleasant {
		surprise = l.optimism
	}
	for i := range next.weight {
		next.weight[i] *= surprise
	}
	l.queue(&next)
}

func (l *learner) queue(next *lesson) {
	l.taught++
	if len(l.pool) < l.poolSize {
		l.pool = append(l.pool, *next)
		return
	}
	old := &l.pool[l.random.IntN(l.poolSize)]
	l.batch = append(l.batch, *old)
	*old = *next
	if len(l.batch) == batchSize {
		l.descend(l.gradient())
		l.batch = l.batch[:0]
	}
}

// batchRows holds a row for each lesson after a row of zeros, as judge.Layer
// takes its weights.
type batchRows [1 + batchSize]judge.Row

// gradient returns the slope of the batch's loss, by back-propagation.
func (l *learner) gradient() *judge.Weights {
	var (
		passes             [batchSize]judge.Pass
		first, second, out batchRows
		slope              judge.Weights
	)
	backLast, backSecond := l.transposed(judge.LastLayer), l.transposed(judge.SecondLayer)
	backPooled := l.transposed(judge.FirstLayer + judge.Pooled)
	l.columns.reset()
	for b := range l.batch {
		lesson, pass := &l.batch[b], &passes[b]
		pass.Input = lesson.input
		l.columns.forward((*judge.Row)(pass.Input[judge.Pooled:]), l.network, lesson.sketch)
		l.network.Run(pass)
		for i := range outputs {
			out[b+1][i] = lesson.weight[i] * (judge.Share(pass.Out[i]) - lesson.target[i])
		}
		passBack(&second[b+1], &out[b+1], &pass.Second, backLast)
		passBack(&first[b+1], &second[b+1], &pass.First, backSecond)
		var pooled judge.Row
		judge.Layer(&pooled, first[b+1][:], backPooled, judge.Linear)
		l.columns.backward(&pooled)
	}
	sumSlopes(slope[judge.FirstLayer:judge.TraitRows], &first, func(b int) []float32 { return passes[b].Input[:] })
	sumSlopes(slope[judge.SecondLayer:judge.FirstLayer], &second, func(b int) []float32 { return passes[b].First[:] })
	sumSlopes(slope[judge.LastLayer:judge.SecondLayer], &out, func(b int) []float32 { return passes[b].Second[:] })
	l.columns.sumSlopes(slope[judge.TraitRows:])
	return &slope
}

// transposed returns the weights of the inputs whose rows follow the given one,
// as judge.Layer takes them to go backwards.
func (l *learner) transposed(layer int) []judge.Row {
	rows := make([]judge.Row, 1+judge.Units)
	for i := range judge.Units {
		for u := range judge.Units {
			rows[1+u][i] = l.network.Rows[layer+1+i][u]
		}
	}
	return rows
}

// passBack carries a layer's error to the units before it that were active.
func passBack(before, after, activity *judge.Row, transposed []judge.Row) {
	judge.Layer(before, after[:], transposed, judge.Linear)
	for u, a := range activity {
		if a == 0 {
			before[u] = 0
		}
	}
}

// sumSlopes fills one layer's rows of the slope from its errors and inputs.
func sumSlopes(rows []judge.Row, errors *batchRows, input func(lesson int) []float32) {
	var columns [1 + judge.Inputs][batchSize]float32
	for b := range batchSize {
		columns[0][b] = 1
		for i, x := range input(b) {
			columns[1+i][b] = x
		}
	}
	for i := range rows {
		judge.Layer(&rows[i], columns[i][:], errors[:], judge.Linear)
	}
}

// descend takes one step of Adam, using up the slope.
func (l *learner) descend(slope *judge.Weights) {
	// The pooled inputs drift as the traits are learnt.
	const rewhiten, sample = 4000, 1 << 13
	if l.updates%rewhiten == 0 {
		l.whitener = newWhitener(l.pool[:min(len(l.pool), sample)])
	}
	multiply(&l.whitener.mix, slope)
	l.updates++
	rate := l.rate * min(1, float32(l.updates)/1000) // while the means fill up
	for i := range slope {
		if i == judge.TraitRows {
			rate *= 3 // each is met less often
		}
		mean, square := &l.mean[i], &l.meanSquare[i]
		for u, g := range &slope[i] {
			g += 1e-12 // keeps the means of idle weights clear of slow subnormal numbers
			mean[u] += 0.1 * (g - mean[u])
			square[u] += 0.002 * (g*g - square[u])
			slope[i][u] = rate * mean[u] / (float32(math.Sqrt(float64(square[u]))) + 1e-6)
		}
	}
	multiply(&l.whitener.unmix, slope)
	for i := range slope {
		for u, change := range &slope[i] {
			l.network.Rows[i][u] -= change
		}
	}
}

// randomNetwork returns a network to start from, which expects little.
func randomNetwork(r *rand.Rand, sight judge.Sight) *judge.Network {
	var n judge.Weights
	for i := range n {
		for u := range n[i] {
			switch {
			case i == judge.LastLayer:
				n[i][u] = -2
			case i < judge.SecondLayer:
				n[i][u] = float32(r.NormFloat64()) * 0.03
			default:
				n[i][u] = float32(r.NormFloat64()) * 0.15
			}
		}
	}
	return &judge.Network{Rows: n, Sight: sight}
}
