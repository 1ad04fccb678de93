package eval

import (
	"math"
	"math/rand/v2"
	"testing"

	"hirameki/solver/samegame/internal/packed"
)

func TestLayerIsAWeightedSum(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	in, rows := make([]float32, Inputs), make([]Row, 1+Inputs)
	for i := range len(rows) * Units {
		in[i%Inputs], rows[i/Units][i%Units] = float32(random.NormFloat64()), float32(random.NormFloat64())
	}
	for _, floor := range []float32{0, Linear} {
		var native, portable Row
		Layer(&native, in, rows, floor)
		layerPortable(&portable, in, rows, floor)
		for u := range Units {
			want := float64(rows[0][u])
			for i, x := range in {
				want += float64(x) * float64(rows[1+i][u])
			}
			want = max(want, float64(floor))
			if math.Abs(float64(native[u])-want) > 1e-3 || math.Abs(float64(portable[u])-want) > 1e-3 {
				t.Errorf("unit %d is %v, and %v in portable code; want %v", u, native[u], portable[u], want)
			}
		}
	}
}

func near(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-3 }

func TestMixScalesEachHalfOfItsRows(t *testing.T) {
	rows := make([]Row, 3)
	for u := range Units {
		rows[0][u], rows[1][u], rows[2][u] = 1, 1000, float32(u)
	}
	picks := []Pick{{2, [2]float32{1, -1}}, {0, [2]float32{-4, 10}}, {0, [2]float32{0, 10}}}
	for _, floor := range []float32{0, Linear} {
		var native, portable Row
		Mix(&native, picks, rows, floor)
		mixPortable(&portable, picks, rows, floor)
		for u := range Units {
			want := max([...]float32{float32(u - 4), float32(20 - u)}[u/16], floor)
			if !near(native[u], want) || !near(portable[u], want) {
				t.Errorf("unit %d is %v, and %v in portable code; want %v", u, native[u], portable[u], want)
			}
		}
	}
}

func TestSumAndScatterTakeEachIndexedRow(t *testing.T) {
	indexes := []uint16{2, 0, 2}
	for name, kernels := range map[string][2]func(*Row, []uint16, []Row){"native": {Sum, Scatter}, "portable": {sumPortable, scatterPortable}} {
		rows := make([]Row, 3)
		for u := range Units {
			rows[0][u], rows[1][u], rows[2][u] = -9, 1000, float32(u)
		}
		var sum Row
		kernels[0](&sum, indexes, rows)
		kernels[1](&sum, indexes, rows)
		for u := range Units {
			want := max(float32(2*u-9), 0)
			if sum[u] != want || rows[0][u] != want-9 || rows[1][u] != 1000 || rows[2][u] != float32(u)+2*want {
				t.Errorf("%s: unit %d sums to %v, and the rows hold %v and %v", name, u, sum[u], rows[0][u], rows[2][u])
			}
		}
	}
}

func TestTheSparseRunnerAgreesWithTheNetwork(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, features := range []FeatureSet{Tallies, Reserve, Columns} {
		n := &Network{FeatureSet: features}
		for i := range PatternRows * Units {
			n.Rows[i/Units][i%Units] = float32(random.NormFloat64()) / 6
		}
		var runner sparseRunner
		var dense, sparse Activations
		for range 300 {
			for range 60 {
				dense.Input[random.IntN(Inputs)] = float32(random.NormFloat64())
			}
			sparse.Input = dense.Input
			n.Run(&dense)
			runner.run(n, &sparse)
			for u := range RemainingOutput + 1 {
				if !near(dense.Out[u], sparse.Out[u]) {
					t.Fatalf("with %d inputs, output %d is %v, want %v", features, u, sparse.Out[u], dense.Out[u])
				}
			}
		}
	}
}

func TestScaleIsNearItsLogarithms(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var in [slots]packed.Tally
	var given [counts]float64
	for i := range given {
		count := random.Uint64N(1 << random.IntN(16))
		given[i] = float64(count)
		in[i/16][i%16/4] |= count << (i % 4 * 16)
	}
	var native, portable [Inputs]float32
	scale(&native, &in)
	scalePortable(&portable, &in)
	for i, count := range given {
		want := math.Log2(1+count)/2 - math.Log2(1+given[i/16*16])*3/8
		if math.Abs(float64(native[i]-portable[i])) > 1e-5 || math.Abs(float64(native[i])-want) > 0.05 {
			t.Errorf("input %d is %v, and %v in portable code; want %v", i, native[i], portable[i], want)
		}
	}
}

func TestSigmoidIsNearTheLogisticCurve(t *testing.T) {
	for x := -200.0; x < 200; x += 0.37 {
		if got, want := Sigmoid(float32(x)), 1/(1+math.Exp2(-x)); !(math.Abs(float64(got)-want) < 0.02) {
			t.Errorf("Sigmoid(%v) = %v, want about %v", x, got, want)
		}
	}
}

func TestNetworkSurvivesEncoding(t *testing.T) {
	for _, features := range []FeatureSet{Tallies, Reserve, Columns} {
		n := Network{FeatureSet: features}
		n.Rows[0][1], n.Rows[features.Rows()-1][Units-1] = 0.25, -3
		if got, err := Decode(n.Encode()); err != nil || *got != n {
			t.Errorf("the network with %d inputs changed, with error %v", features, err)
		}
		if _, err := Decode(n.Encode()[4:]); err == nil {
			t.Error("a short file was accepted")
		}
	}
}
