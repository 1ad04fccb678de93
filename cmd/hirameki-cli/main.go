// Command hirameki-cli solves and generates Lights Out, packing and SameGame
// puzzles for scripts. It needs no display and no cgo. docs/command-line.md is
// its manual.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"
)

// version is set for a release by -ldflags "-X main.version=…".
var version string

// status is an exit status. Scripts rely on the numbers.
type status int

const (
	answered status = iota
	noSolution
	badInput
	unfinished
)

// A stop is an error that ends the command with another status than badInput.
type stop struct {
	status status
	reason string // for stderr; empty when the result has said it all
}

func (s stop) Error() string { return s.reason }

const description = `Solves and generates Lights Out, packing and SameGame puzzles.

BOARD is a file (text, or a picture of Lights Out or SameGame), - for standard input, a puzzle id, or a board typed in place, such as 101/010/101. Sizes are WxH, columns first.

Exit status: 0 answered, 1 proven to have no solution, 2 bad input or usage, 3 time ran out with no answer or with an unfinished count. Ctrl+C prints the best answer so far.`

type commandLine struct {
	commonFlags
	Version kong.VersionFlag `help:"Print the version."`

	Lights struct {
		Solve    lightsSolve    `cmd:"" help:"Find the shortest solution, or a proof that there is none."`
		Generate lightsGenerate `cmd:"" help:"Make a board whose shortest solution has exactly N moves."`
	} `cmd:"" help:"Lights Out: press cells until every light is off."`

	Pack struct {
		Solve packSolve `cmd:"" help:"Find a tiling, or a reason why there is none."`
		Count packCount `cmd:"" help:"Count the tilings."`
		List  packList  `cmd:"" help:"Print every tiling, as JSON lines."`
		Trace packTrace `cmd:"" help:"Print each step of the search, up to the first tiling, as JSON lines."`

		Generate packGenerate `cmd:"" help:"Make a challenge: some pieces given, and one way to place the rest."`
	} `cmd:"" aliases:"pentomino" help:"Packing: fill a shape with pentominoes, or any other pieces."`

	SameGame struct {
		Solve    sameGameSolve    `cmd:"" help:"Search for the best score, or for a way to clear the board."`
		Replay   sameGameReplay   `cmd:"" help:"Play a list of moves and score it."`
		Generate sameGameGenerate `cmd:"" help:"Deal a board."`
	} `cmd:"" name:"samegame" help:"SameGame: remove groups of tiles of one colour."`

	Read readCommand `cmd:"" help:"Read a Lights Out or SameGame board from a screenshot or photo."`

	Completion completionCommand `cmd:"" help:"Print the script that lets a shell complete commands and flags."`
	Man        manCommand        `cmd:"" help:"Print the manual page, for man -l -."`
}

func main() {
	outliveClosedPipe()
	os.Exit(int(run(context.Background(), os.Args[1:], systemConsole())))
}

// run carries out one command line. Cancelling ctx acts like Ctrl+C.
func run(ctx context.Context, args []string, c *console) status {
	var cli commandLine
	helped := false
	parser := kong.Must(&cli,
		kong.Name("hirameki-cli"), kong.Description(description),
		kong.Vars{"version": "hirameki-cli " + currentVersion(), "patterns": patternNames()},
		kong.Writers(c.out, c.errors),
		kong.ConfigureHelp(kong.HelpOptions{WrapUpperBound: 100}),
		kong.Help(printHelp),
		kong.WithHyphenPrefixedParameters(true),
		kong.Exit(func(int) { helped = true }),
		kong.IgnoreFields(otherGames(args)...),
	)
	if complete(parser) {
		return c.finish(nil)
	}
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:len(args):len(args)], "--help")
	}
	parsed, err := parser.Parse(args)
	switch {
	case helped:
		return c.finish(nil)
	case err != nil:
		c.complain(err.Error())
		fmt.Fprintf(c.errors, "Run %q for the usage.\n", helpCommand(err))
		return badInput
	}
	j := &job{console: c, commonFlags: cli.commonFlags, parent: ctx, start: time.Now()}
	if command, ok := parsed.Selected().Target.Addr().Interface().(batchCommand); ok && command.batched() {
		return c.finish(j.runBatch(parsed.Selected().Positional[0].Target.String(), command))
	}
	return c.finish(j.writeDrawing(parsed.Run(j)))
}

// otherGames returns patterns for the fields of commandLine that hold games other
// than the one that args begin with, if any. Building the parser of every command
// takes longer than most answers do.
func otherGames(args []string) (patterns []string) {
	games := []string{"lights", "pack", "samegame"}
	if len(args) == 0 || !slices.Contains(games, args[0]) {
		return nil
	}
	for _, game := range games {
		if game != args[0] {
			patterns = append(patterns, `(?i)^commandLine\.`+game+`$`)
		}
	}
	return patterns
}

// helpCommand returns the command that explains as much as was understood.
func helpCommand(err error) string {
	command := "hirameki-cli"
	if failed, ok := errors.AsType[*kong.ParseError](err); ok && failed.Context != nil {
		for _, step := range failed.Context.Path {
			if step.Command != nil {
				command += " " + step.Command.Name
			}
		}
	}
	return command + " --help"
}

func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "(development build)"
}
