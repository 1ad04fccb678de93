package main

import (
	"encoding/json"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"hirameki/internal/shareddata"
)

func TestReferenceRules(t *testing.T) {
	for _, row := range shareddata.Table(t, "rules/expected.tsv") {
		args := append(strings.Fields(row["command"]), shareddata.Path(t, "rules/"+row["file"]), "--json")
		stdout, stderr, s := call(t.Context(), console{}, "", args...)
		var got, want map[string]json.RawMessage
		_ = json.Unmarshal([]byte(stdout), &got) // A refusal prints nothing.
		if err := json.Unmarshal([]byte(row["answer"]), &want); err != nil || strconv.Itoa(int(s)) != row["exit"] {
			t.Errorf("%v: status %d, want %s; %s %v", args, s, row["exit"], stderr, err)
		}
		for field, value := range want {
			if !reflect.DeepEqual(got[field], value) {
				t.Errorf("%v: %s is %s, want %s", args, field, got[field], value)
			}
		}
	}
}

func TestReferenceHeadersAreNamed(t *testing.T) {
	for _, file := range []string{"numbered-header.csv", "lettered-header.csv"} {
		if _, stderr, s := call(t.Context(), console{}, "", "samegame", "solve", shareddata.Path(t, "faults/"+file)); s != badInput || !strings.Contains(stderr, "header") {
			t.Errorf("%s: status %d, %q", file, s, stderr)
		}
	}
}

func TestHelpDescribesEveryCommandsJSON(t *testing.T) {
	for _, command := range kong.Must(&commandLine{}, kong.Vars{"patterns": "", "sets": ""}).Model.Leaves(false) {
		name := commandName(command)
		if name == "man" || name == "completion" {
			continue
		}
		help, _, _ := call(t.Context(), console{}, "", append(strings.Fields(name), "--help")...)
		if _, fields, found := strings.Cut(help, "JSON output has:"); !found || regexp.MustCompile(`(?m)^ +- \w+: *$`).MatchString(fields) {
			t.Errorf("%s leaves JSON fields undescribed: %s", name, fields)
		}
	}
}
