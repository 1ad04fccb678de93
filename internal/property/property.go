// Package property runs property tests from a fixed seed, so that a commit
// passes or fails them the same way every time.
//
// RAPID_SEED or -rapid.seed gives another seed, and 0 a random one.
package property

import (
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"
)

func init() {
	if _, given := os.LookupEnv("RAPID_SEED"); given {
		return
	}
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}

// Check fails the test on a case for which holds fails.
func Check(t *testing.T, holds func(*rapid.T)) {
	t.Helper()
	rapid.Check(t, holds) //nolint:forbidigo // This is the seeded way in.
}
