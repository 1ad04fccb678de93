package polyomino

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"hirameki/internal/shareddata"
)

func cpu() float64 {
	var r syscall.Rusage
	syscall.Getrusage(0, &r)
	return float64(r.Utime.Nano()) / 1e9
}

func zp(row map[string]string) Puzzle {
	g, _ := GridNamed(row["grid"])
	return Puzzle{Shape: must(g.ParseShape(row["shape"])), Pieces: pieces(row["pieces"])}
}

func TestZBuild(t *testing.T) {
	for _, row := range shareddata.Table(t, "solids/counts.tsv") {
		p := zp(row)
		t0 := cpu()
		_, ok, _ := Solve(t.Context(), p, Options{})
		t1 := cpu()
		h, err := Hint(t.Context(), p, 0, Options{})
		t2 := cpu()
		var c Counts
		if p.Shape.Area() < 40 {
			c, _ = Count(t.Context(), p, Options{})
		}
		fmt.Printf("%s %v %.3f hint %.3f %v ordered %v side %d %v %v want %s\n", row["name"], ok, t1-t0, t2-t1, h.Action, h.Answer.Ordered, h.Answer.Sideways(p.Shape.grid), err, c, row["total"])
	}
}

func TestZSample(t *testing.T) {
	every, _ := strconv.Atoi(os.Getenv("EVERY"))
	for _, row := range shareddata.Table(t, "solids/counts.tsv") {
		if !strings.Contains("beads-pyramid-5 pentominoes-5x4x3 thirteen-4x4x4 twelve-4x4x4", row["name"]) {
			continue
		}
		s, _ := newSearch(t.Context(), zp(row), Options{})
		e := newExactSearch(t.Context(), s.matrix)
		jobs := divide(s.openings, 8000, e.branches)
		t0 := cpu()
		for i := 0; i < len(jobs); i += every {
			e.run(jobs[i])
		}
		fmt.Printf("%s rows %d openings %d jobs %d est %.1fs nodes %.1fM\n", row["name"], len(s.matrix.rowMoves), len(s.openings), len(jobs), (cpu()-t0)*float64(every), float64(e.steps)*float64(every)/1e6)
	}
}
