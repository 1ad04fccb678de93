package main

import (
	"context"
	"encoding/json"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"hirameki/internal/shareddata"
	"hirameki/solver/lights"
)

func TestBroughtLightsBoards(t *testing.T) {
	checked := 0
	for _, row := range shareddata.Table(t, "brought/expected.tsv") {
		args := strings.Fields(row["command"])
		if args[0] != "lights" || row["exit"] != "0" {
			continue
		}
		var want map[string]json.RawMessage
		if err := json.Unmarshal([]byte(row["answer"]), &want); err != nil {
			t.Fatal(err)
		}
		want["optimal"] = json.RawMessage("true")
		got, s := callJSON[map[string]json.RawMessage](t, "", append(args, shareddata.Path(t, "brought/"+row["file"]))...)
		for name, value := range want {
			if string(got[name]) != string(value) || strconv.Itoa(int(s)) != row["exit"] {
				t.Errorf("%s: status %d and %s %s, want %s", row["file"], s, name, got[name], value)
			}
		}
		checked++
	}
	if checked == 0 {
		t.Error("no Lights Out board was listed")
	}
}

func TestARefusalNamesTheLimitThatApplies(t *testing.T) {
	const cells, sides = "10000 cells", "2000x2000"
	row := strings.Repeat("0", 10_001)
	for i, c := range []struct{ board, flag, limit string }{
		{row, "--wrap", cells},
		{row, "--pattern=#.#", cells},
		{"_" + row, "--json", cells},
		{strings.Repeat("0\n", 20_000), "--wrap", cells},
		{row, "--json", sides},
		{strings.Repeat("0\n", 20_000), "--json", sides},
		{`{"board":"0","buttons":[[]` + strings.Repeat(",[]", 10_000) + "]}", "--json", "buttons than the limit of 10000"},
	} {
		if _, stderr, s := call(t.Context(), console{}, c.board, "lights", "solve", "-", c.flag); s != badInput || !strings.Contains(stderr, c.limit) {
			t.Errorf("case %d: status %d, %q, want %q", i, s, stderr, c.limit)
		}
	}
}

// endsAfter is a context that ends after some calls of Err.
type endsAfter struct {
	context.Context
	polls atomic.Int64
}

func (c *endsAfter) Err() error {
	if c.polls.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestAStoppedDiagnosisKeepsTheWitness(t *testing.T) {
	b := lights.NewBoard(lights.Rules{Width: 100, Height: 100, Colors: 10, Locked: make([]bool, 10_000)})
	for cell := range b.Locked {
		b.Locked[cell] = true
	}
	b.Cells[0] = 1
	// The witness and the alternatives take some tens of polls, the slips over a thousand.
	ctx := &endsAfter{Context: t.Context()}
	ctx.polls.Store(300)
	j := &job{}
	r, err := solveLights(j, &search{Context: ctx}, b)
	if err != nil {
		t.Fatal(err)
	}
	text, err := json.Marshal(r.unsolvableJSON(lightsContext{Notes: j.notes}))
	if got := string(text); err != nil || !strings.Contains(got, `"witness":[[5,0,`) || strings.Contains(got, "corrections") || !strings.Contains(got, "stopped before") {
		t.Errorf("%v: %.60s…%s", err, got, got[max(0, len(got)-200):])
	}
}
