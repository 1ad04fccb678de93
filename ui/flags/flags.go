// Package flags reads the command line of the app.
package flags

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"hirameki/model/puzzleid"
	"hirameki/resources/words"
	"hirameki/ui"
)

// Parse reads the command line, or ends the program. It uses the standard
// library and not kong, which would be dead weight in the browser's download.
func Parse(args []string, version string) (o ui.Options, puzzle string) {
	o.Version = version
	screens, languages := ui.ScreenNames(), []string{string(words.English), string(words.Japanese)}
	flags := flag.NewFlagSet("hirameki", flag.ExitOnError)
	flags.Func("screen", "", oneOf(&o.Screen, screens))
	flags.Func("lang", "", oneOf(&o.Language, languages))
	flags.StringVar(&o.DataDir, "data-dir", "", "")
	flags.BoolFunc("version", "", func(string) error {
		fmt.Println("hirameki", version)
		os.Exit(0)
		return nil
	})
	flags.Usage = func() {
		fmt.Fprintf(os.Stderr, "Usage: hirameki [--screen %s] [--lang %s] [--data-dir DIR] [--version] [FILE|ID]\n",
			strings.Join(screens, "|"), strings.Join(languages, "|"))
	}
	// Flags may stand on either side of the puzzle. Parse exits on an error.
	for _ = flags.Parse(args); flags.NArg() > 0; _ = flags.Parse(flags.Args()[1:]) {
		if puzzle != "" {
			fmt.Fprintln(os.Stderr, "hirameki: only one FILE or ID can be opened")
			os.Exit(2)
		}
		puzzle = flags.Arg(0)
	}
	if puzzle != "" && o.Screen == "" {
		o.Screen = "solver"
	}
	return o, puzzle
}

func oneOf(choice *string, choices []string) func(string) error {
	return func(value string) error {
		if !slices.Contains(choices, value) {
			return errors.New("choose one of " + strings.Join(choices, ", "))
		}
		*choice = value
		return nil
	}
}

// ReadPuzzle returns an id itself, or else enough of a file to tell if it is too large.
func ReadPuzzle(arg string) ([]byte, error) {
	f, err := os.Open(arg)
	if err != nil && puzzleid.Is(arg) {
		return []byte(arg), nil
	}
	var data []byte
	if err == nil {
		defer f.Close()
		data, err = io.ReadAll(io.LimitReader(f, ui.InputLimit+1))
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, words.M("app.cannotRead", words.Text("File", fmt.Sprintf("%.80q", arg)), words.Text("Cause", pathErr.Err.Error()))
	}
	return data, err
}
