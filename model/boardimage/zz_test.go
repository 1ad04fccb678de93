package boardimage_test

import (
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hirameki/internal/fakegame"
	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
)

func TestZZ(t *testing.T) {
	dir := os.Getenv("D")
	truth := map[string]string{}
	b, _ := os.ReadFile(dir + "/truth.tsv")
	for _, l := range strings.Split(string(b), "\n") {
		if f := strings.Split(l, "\t"); len(f) > 1 {
			truth[f[0]] = f[1]
		}
	}
	fs, _ := filepath.Glob(dir + "/*" + os.Getenv("F") + "*g")
	for _, f := range fs {
		d, _ := os.ReadFile(f)
		p, err := boardimage.Decode(d, 1<<26)
		if err != nil {
			t.Fatal(err)
		}
		var want [][]int
		for _, row := range strings.Split(truth[filepath.Base(f)], "/") {
			var w []int
			for _, c := range row {
				v := int(c)
				if c == '#' {
					v = -1
				} else if c == '.' {
					v = -2
				}
				w = append(w, v)
			}
			want = append(want, w)
		}
		for i, h := range []boardimage.Hints{{}, {Game: new(puzzle.Packing)}} {
			if e := os.Getenv("H"); e != "" && e != fmt.Sprint(i) {
				continue
			}
			t0 := time.Now()
			r, err := p.Read(t.Context(), h)
			got := fakegame.Text(r.Rows())
			if got == fakegame.Text(want) {
				got = "OK"
			}
			n := 0
			if err == nil {
				n = len(r.Doubtful())
			}
			fmt.Printf("%-22s %d %4dms %v %v %q %d %s %.0f\n", filepath.Base(f), i, time.Since(t0).Milliseconds(), r.Games, r.Sets, r.Doubt, n, got, r.Corners)
		}
	}
}

func TestZDraw(t *testing.T) {
	for _, s := range strings.Fields(os.Getenv("P")) {
		var n uint64
		a := strings.Split(s, ":")
		fmt.Sscan(a[1], &n)
		f, _ := os.Create("/tmp/trays/fake/" + a[0] + a[1] + ".png")
		png.Encode(f, fakegame.Draw(fakegame.Trial(a[0]), n).Image)
		f.Close()
	}
}
