package main

import (
	"fmt"
	"maps"
	"os"
	"strings"

	"github.com/alecthomas/kong"
	mangokong "github.com/alecthomas/mango-kong"
	"github.com/muesli/mango"
	"github.com/muesli/roff"
	"github.com/willabides/kongplete"
)

// completionScripts hand the line that is being typed to this program in COMP_LINE,
// and offer files where it has nothing to offer.
var completionScripts = map[string]string{
	"bash": `complete -o default -C hirameki-cli hirameki-cli`,
	"zsh": `#compdef hirameki-cli
_hirameki-cli() { compadd -- ${(f)"$(COMP_LINE="${words[1,CURRENT]}" hirameki-cli)"} || _files }
if [[ $funcstack[1] == _hirameki-cli ]]; then _hirameki-cli; else compdef _hirameki-cli hirameki-cli; fi`,
	"fish": `complete -c hirameki-cli -a '(env COMP_LINE=(commandline -cp) hirameki-cli)'`,
}

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (c *completionCommand) Run(j *job) error {
	j.println(completionScripts[c.Shell])
	return nil
}

// complete answers a shell that asks for completions, and reports whether one did.
func complete(parser *kong.Kong) (asked bool) {
	if os.Getenv("COMP_LINE") != "" {
		kongplete.Complete(parser, kongplete.WithExitFunc(func(int) { asked = true }))
	}
	return asked
}

type manCommand struct{}

func (manCommand) Run(j *job, parsed *kong.Context) error {
	page := mangokong.NewManPage(6, parsed.Model)
	for _, command := range parsed.Model.Leaves(false) {
		if fields := strings.TrimSpace(describeForms(command)); fields != "" {
			// To package roff, a line is a paragraph, and one that starts with * is an item of a list.
			page.WithSection("JSON of "+commandName(command), strings.NewReplacer("\n  - ", "\n* ", "\n\n", "\n").Replace(fields))
		}
	}
	page.WithSection("See also", "hirameki(6)")
	page.Root.Commands = runnable(&page.Root)
	fmt.Fprintln(j.out, page.Build(roff.NewDocument()))
	return nil
}

// runnable lists the commands under a group side by side, each with all its help
// below its name, which reads better than mango's nested lists.
func runnable(group *mango.Command) map[string]*mango.Command {
	commands := map[string]*mango.Command{}
	for name, command := range group.Commands {
		if len(command.Commands) > 0 {
			maps.Copy(commands, runnable(command))
			continue
		}
		command.Short, command.Usage = strings.Join(strings.Fields(command.Short+" "+command.Usage), " "), ""
		commands[name] = command
	}
	return commands
}
