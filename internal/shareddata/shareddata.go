// Package shareddata lets tests read the reference answers in ../shared/data,
// a folder beside the checkout that is no part of the project.
package shareddata

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Path returns the place of a reference file, named like "lights/cases.tsv".
// It skips the test, saying so, where the folder is absent.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for !exists(filepath.Join(dir, "go.mod")) && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	data := filepath.Join(dir, "..", "shared", "data")
	if !exists(data) {
		tb.Skip("skipped: the reference data in ../shared/data is absent")
	}
	return filepath.Join(data, filepath.FromSlash(name))
}

// Read returns the contents of a reference file.
func Read(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(Path(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// Table returns the rows of a TSV file, each keyed by the names in its header.
func Table(tb testing.TB, name string) []map[string]string {
	tb.Helper()
	lines := strings.Split(strings.TrimRight(string(Read(tb, name)), "\n"), "\n")
	if len(lines) < 2 {
		tb.Fatalf("%s has no rows", name)
	}
	header := strings.Split(lines[0], "\t")
	rows := make([]map[string]string, len(lines)-1)
	for i, line := range lines[1:] {
		rows[i] = map[string]string{}
		for column, value := range strings.SplitN(line, "\t", len(header)) {
			rows[i][header[column]] = value
		}
	}
	return rows
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
