// Train fits one of the SameGame solver's networks from nothing, by self-play on
// random boards, on one thread. From solver/samegame:
//
//	go run ./internal/train -network taps -out internal/eval/taps.weights
//
// With no other flag, that makes the weights that are shipped.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log" //nolint:depguard // A developer's command, which no solver imports.
	"math/rand/v2"
	"os" //nolint:depguard // As above.

	"hirameki/solver/samegame/internal/eval"
)

// recipe is how one network is made.
type recipe struct {
	aim        eval.Aim
	features   eval.FeatureSet
	millions   float64   // of positions to learn from
	usual      boardType // the board on which progress is reported
	usualShare float64   // of the games
}

var recipes = map[string]recipe{
	"score": {eval.Score, eval.Columns, 30, classic, 0.6},
	"broad": {eval.Score, eval.Reserve, 6, classic, 0.5},
	"taps":  {eval.Taps, eval.Tallies, 6, classic, 0.2},
}

func main() {
	name := flag.String("network", "score", "score, broad or taps")
	out := flag.String("out", "out.weights", "where to write the weights")
	millions := flag.Float64("millions", 0, "positions to learn from, in millions; 0 for the usual number")
	seed := flag.Uint64("seed", 1, "seed for the first weights and the boards")
	flag.Parse()
	r, ok := recipes[*name]
	if !ok {
		log.Fatalf("there is no network %q", *name)
	}
	r.millions = cmp.Or(*millions, r.millions)
	network := train(r, *seed, func(line string) { log.Print(line) })
	if err := os.WriteFile(*out, network.Encode(), 0o600); err != nil {
		log.Fatal(err)
	}
}

// train follows a recipe, and reports its progress now and then.
func train(r recipe, seed uint64, report func(line string)) *eval.Network {
	const (
		beamShare = 0.15 // of boards, of up to 400 cells, that get a beam and not one greedy game
		beamWidth = 4
		rate      = 0.0014 // of learning, at the start; it falls evenly to 0
		reports   = 10
	)
	random := rand.New(rand.NewPCG(seed, 0))
	network := randomNetwork(random, r.features)
	total := r.millions * 1e6
	l := &learner{aim: r.aim, network: network, random: random, poolSize: int(min(1<<17, total/16))}
	p := &player{aim: r.aim, network: network, random: random}
	for part := 1.0; part <= reports; part++ {
		games, reward := 0, 0
		for float64(l.taught) < total*part/reports {
			progress := float64(l.taught) / total
			l.rate = float32(rate * (1 - progress))
			t := r.pickType(random)
			width, large := 1, t.width*t.height > 400
			p.reserve = r.aim == eval.Score && (large || progress < 0.2 && l.taught < 1e6)
			if !large && random.Float64() < beamShare {
				width = beamWidth
			}
			if best := p.play(t, width, l.teach); t == r.usual && width == 1 {
				games, reward = games+1, reward+best
			}
		}
		report(fmt.Sprintf("%d positions: mean reward %.1f of a greedy game on %v", l.taught, float64(reward)/float64(games), r.usual))
	}
	return network
}
