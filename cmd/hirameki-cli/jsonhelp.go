package main

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// jsonForms are the JSON objects that a command reads and prints. A printed
// field is described by its tag "help".
type jsonForms struct {
	reads  string
	prints []reflect.Type
}

func form[T any]() []reflect.Type { return []reflect.Type{reflect.TypeFor[T]()} }

var commandForms = map[string]jsonForms{
	"lights solve":      {lightsFields, slices.Concat(form[solvedLights](), form[unsolvableLights](), form[failedLine]())},
	"lights generate":   {"", form[generatedLights]()},
	"pack solve":        {packFields, slices.Concat(form[tilingResult](), form[failedLine]())},
	"pack count":        {packFields, slices.Concat(form[countResult](), form[failedLine]())},
	"pack list":         {packFields, form[tilingResult]()},
	"pack generate":     {packFields, form[generatedChallenge]()},
	"pack trace":        {packFields, form[traceLine]()},
	"samegame solve":    {sameGameFields, slices.Concat(form[solvedGame](), form[failedLine]())},
	"samegame replay":   {sameGameFields, form[replayedGame]()},
	"samegame generate": {"", form[generatedGame]()},
	"read":              {"", form[readResult]()},
}

const sameGameFields = `
  - board: Rows of colours, with null for an empty cell. Or id, a puzzle id.`

// traceLine describes the lines that a trace writes by hand.
type traceLine struct {
	Op    string  `json:"op" help:"place or remove; in a loose fit, skip or unskip; at the end, solved or exhausted."`
	Piece string  `json:"piece" help:"The letter of the piece."`
	Cells [][]int `json:"cells" help:"Where it is placed, from 0 at the top left."`
	Cell  []int   `json:"cell" help:"The cell that is left empty."`
}

// printHelp is kong's help, with the JSON fields.
func printHelp(options kong.HelpOptions, parsed *kong.Context) error {
	if command := parsed.Selected(); command != nil {
		command.Detail = strings.TrimSpace(command.Detail + describeForms(command))
	}
	return kong.DefaultHelpPrinter(options, parsed)
}

// describeForms lists a command's JSON fields, if it has any.
func describeForms(command *kong.Node) string {
	forms := commandForms[commandName(command)]
	return headed("As JSON, BOARD has:", forms.reads) + headed("JSON output has:", fieldList(forms.prints))
}

func commandName(command *kong.Node) string {
	if command.Parent.Type == kong.CommandNode {
		return command.Parent.Name + " " + command.Name
	}
	return command.Name
}

// fieldList returns a line for each field.
func fieldList(forms []reflect.Type) (list string) {
	var names []string
	for _, form := range forms {
		for _, field := range reflect.VisibleFields(form) {
			name := strings.TrimSuffix(field.Tag.Get("json"), ",omitzero")
			if name != "" && !slices.Contains(names, name) {
				names, list = append(names, name), list+fmt.Sprintf("\n  - %s: %s", name, field.Tag.Get("help"))
			}
		}
	}
	return list
}

func headed(heading, list string) string {
	if list == "" {
		return ""
	}
	return "\n\n" + heading + list
}
