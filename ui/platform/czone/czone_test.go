//go:build unix && cgo

package czone

import "testing"

func TestNowFollowsTheSystemsZone(t *testing.T) {
	for zone, want := range map[string]int{"JST-9": 9 * 3600, "HST10": -10 * 3600, "NPT-5:45": 5*3600 + 45*60} {
		t.Setenv("TZ", zone)
		if _, offset := Now().Zone(); offset != want {
			t.Errorf("in %s the offset is %d s, want %d", zone, offset, want)
		}
	}
}
