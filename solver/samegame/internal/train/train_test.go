package main

import (
	"math/rand/v2"
	"path/filepath"
	"testing"

	"hirameki/solver/samegame/internal/judge"
)

func TestLearnerFitsASimpleRule(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	l := &learner{network: randomNetwork(random), random: random, rate: 0.02, poolSize: 256}
	draw := func() *lesson {
		next := &lesson{weight: [outputs]float32{1}}
		next.input[3] = float32(random.NormFloat64())
		next.target[0] = judge.Share(2 * next.input[3])
		return next
	}
	miss := func() (sum float32) {
		for range 100 {
			next := draw()
			pass := judge.Pass{Input: next.input}
			l.network.Run(&pass)
			off := judge.Share(pass.Out[0]) - next.target[0]
			sum += off * off
		}
		return sum
	}
	before := miss()
	for range 100 * batchSize {
		l.queue(draw())
	}
	if after := miss(); !(after < before/10) {
		t.Errorf("the squared error went from %v to %v", before, after)
	}
}

func TestTrainingResumesFromItsOwnFile(t *testing.T) {
	out := filepath.Join(t.TempDir(), "weights")
	for _, s := range []settings{{aim: "score", hoard: true}, {aim: "clear", from: out}, {aim: "taps", from: out}} {
		s.out, s.millions, s.width, s.classic = out, 0.0002, 2, 1
		if err := train(s); err != nil {
			t.Errorf("%s: %v", s.aim, err)
		}
	}
	if err := train(settings{aim: "win", width: 1}); err == nil {
		t.Error("an unknown aim was accepted")
	}
}
