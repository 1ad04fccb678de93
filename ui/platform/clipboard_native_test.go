//go:build !js

package platform

import (
	"os"
	"path/filepath"
	"testing"
)

func TestACopiedFileIsPastedAndNotItsIcon(t *testing.T) {
	picture := func(int) []byte { return []byte("an icon") }
	for _, name := range []string{"shot.png", "board.txt"} {
		file := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(file, []byte("contents"), 0o600); err != nil {
			t.Fatal(err)
		}
		if data, err := pastedOnDesktop(name, file, picture, 99); string(data) != "contents" {
			t.Errorf("%s pastes as %q (%v)", name, data, err)
		}
	}
	if data, _ := pastedOnDesktop("shot.png", "", picture, 99); string(data) != "an icon" {
		t.Errorf("a picture beside its name pastes as %q", data)
	}
}
