//go:build linux

package packaging

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// installs returns the packages that need.sh asks apt-get for, on a system that
// has no packages and only the given programs, each a line of shell.
func installs(t *testing.T, group string, programs map[string]string) string {
	t.Helper()
	bin := t.TempDir()
	programs["apt-get"], programs["dpkg-query"], programs["id"] = `echo "apt-get $*"`, "exit 1", "echo 0"
	for name, line := range programs {
		if err := os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+line+"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Symlink("/usr/bin/env", filepath.Join(bin, "env")); err != nil {
		t.Fatal(err)
	}
	need := exec.CommandContext(t.Context(), "bash", "need.sh", group)
	need.Env = []string{"PATH=" + bin}
	out, err := need.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	_, packages, _ := strings.Cut(string(out), "--no-install-recommends")
	return strings.TrimSpace(packages)
}

func TestNeedTrustsNoProgramForItsNameAlone(t *testing.T) {
	const mingw = "x86_64-w64-mingw32-gcc"
	for _, c := range []struct {
		group    string
		programs map[string]string
		want     string
	}{
		{"windows", map[string]string{}, "gcc-mingw-w64-x86-64 zip"},
		{"windows", map[string]string{mingw: "exit 0", "zip": "exit 0"}, ""},
		{"windows", map[string]string{mingw: "exit 0", "zip": "exit 1"}, "zip"},
		{"images", map[string]string{"convert": "exit 0"}, "imagemagick"},
	} {
		if got := installs(t, c.group, c.programs); got != c.want {
			t.Errorf("%s with %v installs %q, want %q", c.group, c.programs, got, c.want)
		}
	}
}
