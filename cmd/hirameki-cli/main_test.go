package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"hirameki-cli": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("GORACE", "atexit_sleep_ms=0") // or each command waits a second at its exit
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": wantStatus},
	})
}

// wantStatus is the script command "status N ARGS…".
func wantStatus(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	err := ts.Exec("hirameki-cli", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// call runs a command in this process, with c's terminals.
func call(ctx context.Context, c console, input string, args ...string) (stdout, stderr string, s status) {
	var out, errs strings.Builder
	c.in, c.out = strings.NewReader(input), bufio.NewWriter(&out)
	if c.errors == nil {
		c.errors = &errs
	}
	s = run(ctx, args, &c)
	return out.String(), errs.String(), s
}

func callJSON[T any](t *testing.T, input string, args ...string) (result T, s status) {
	t.Helper()
	stdout, stderr, s := call(t.Context(), console{}, input, append([]string{"--json", "--time", "1m"}, args...)...)
	if err := json.Unmarshal([]byte(stdout), &result); err != nil {
		t.Fatalf("%v on %q: %v\n%s%s", args, input, err, stdout, stderr)
	}
	return result, s
}

func TestColorOnlyAddsStyles(t *testing.T) {
	squeeze := func(text string) string {
		return strings.Join(strings.Fields(regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(text, "")), " ")
	}
	for _, command := range []string{"lights solve -", "pentomino solve --size 5x3", "samegame replay - --moves 0,0"} {
		bare, _, _ := call(t.Context(), console{}, "012/011", strings.Fields(command)...)
		colored, _, _ := call(t.Context(), console{color: true}, "012/011", strings.Fields(command)...)
		if strings.Contains(bare, "\x1b") || !strings.Contains(colored, "48;5;") || squeeze(bare) != squeeze(colored) {
			t.Errorf("%s:\n%s\n%q", command, bare, colored)
		}
	}
}

func TestErrorsHoldNoTerminalCodes(t *testing.T) {
	const code = "\x1b[2J"
	for _, args := range [][]string{{code}, {"lights", "solve", code}, {"lights", "solve", "-"}, {"lights", "solve", "-", "--" + code}} {
		if _, stderr, s := call(t.Context(), console{}, "1 "+code, args...); s != badInput || strings.Contains(stderr, "\x1b") {
			t.Errorf("%q: status %d, %q", args, s, stderr)
		}
	}
}

func TestOversizedInputIsRefused(t *testing.T) {
	_, stderr, s := call(t.Context(), console{}, strings.Repeat("1", 16<<20+1), "lights", "solve", "-")
	if s != badInput || !strings.Contains(stderr, "16 MiB") {
		t.Errorf("status %d, %q", s, stderr)
	}
}

func TestTimeRunningOutIsStatus3(t *testing.T) {
	for command, want := range map[string]string{
		"pentomino count --size 10x6 --json": `"unfinished":true`,
		"pentomino trace --size 10x6":        "",
		"lights solve - --json":              "",
	} {
		stdout, stderr, s := call(t.Context(), console{}, litBoard(300), append(strings.Fields(command), "--time", "1ns")...)
		if s != unfinished || !strings.Contains(stderr, "time ran out") || !strings.Contains(stdout, want) {
			t.Errorf("%s: status %d, %q, %q", command, s, stdout, stderr)
		}
	}
}

func litBoard(side int) string { return strings.Repeat(strings.Repeat("1", side)+"\n", side) }

// impatient is a terminal whose user presses Ctrl+C on seeing an answer.
type impatient struct {
	seen      strings.Builder
	interrupt func()
}

func (w *impatient) Write(text []byte) (int, error) {
	if w.seen.Write(text); strings.Contains(string(text), "best found") {
		w.interrupt()
	}
	return len(text), nil
}

func TestInterruptPrintsTheBestSoFar(t *testing.T) {
	deal, _, _ := call(t.Context(), console{}, "", "samegame", "generate", "--size", "20x20", "--seed", "1")
	// An all-lit 79x79 board has 2^64 solutions, too many to rule out.
	for puzzle, board := range map[string]string{"lights": litBoard(79), "samegame": deal} {
		ctx, cancel := context.WithCancel(t.Context())
		terminal := &impatient{interrupt: cancel}
		stdout, _, s := call(ctx, console{errors: terminal, progress: true}, board, puzzle, "solve", "-", "--time", "2m")
		if s != answered || ctx.Err() == nil || !strings.Contains(stdout, "Best found") || strings.Contains(strings.ToLower(stdout), "shortest") {
			t.Errorf("%s: status %d\n%s", puzzle, s, stdout)
		}
		if !strings.HasSuffix(terminal.seen.String(), "\r\x1b[K") {
			t.Errorf("%s: progress was left on the screen: %q", puzzle, terminal.seen.String())
		}
		cancel()
	}
}

func TestClosedPipeEndsTraceQuietly(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	reader.Close()
	var stderr strings.Builder
	command := exec.Command("hirameki-cli", "pentomino", "trace", "--size", "20x3")
	command.Stdout, command.Stderr = writer, &stderr
	if err := command.Run(); err != nil || stderr.Len() > 0 {
		t.Errorf("got %v, %q", err, stderr.String())
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestLostOutputIsAnError(t *testing.T) {
	var stderr strings.Builder
	c := &console{out: bufio.NewWriter(fullDisk{}), errors: &stderr}
	if s := run(t.Context(), []string{"samegame", "generate"}, c); s != badInput || !strings.Contains(stderr.String(), "cannot write") {
		t.Errorf("status %d, %q", s, stderr.String())
	}
}
