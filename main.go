// Hirameki is a box of puzzles to play and to solve: Lights Out, packing and SameGame.
package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"hirameki/resources"
	"hirameki/resources/words"
	"hirameki/ui"
	"hirameki/ui/flags"
	"hirameki/ui/platform"
	"hirameki/ui/sound"
	"hirameki/ui/window"
)

// version is set by the linker in packages.
var version = "dev"

func main() {
	options, puzzle := flags.Parse(os.Args[1:], version)

	app.SetMetadata(fyne.AppMetadata{
		ID: "app.hirameki.Hirameki", Name: "Hirameki", Version: version,
		Icon:       fyne.NewStaticResource("icon.png", resources.Icon),
		Migrations: map[string]bool{"fyneDo": true},
	})
	a := app.New()
	w := a.NewWindow("Hirameki")
	w.SetPadded(false)
	w.Resize(fyne.NewSize(1040, 700))

	options.DataDir = cmp.Or(options.DataDir, platform.DataDir(a))
	hirameki := ui.New(a, w, window.World{
		Sound:    sound.Speaker(),
		Executor: platform.NewExecutor(),
		Now:      platform.Now,
		InputAge: platform.InputAge,
		Seed:     rand.Uint64,
		Language: words.Language(platform.Language()),
	}, options)
	defer hirameki.Close()

	a.Lifecycle().SetOnExitedForeground(hirameki.Background)
	a.Lifecycle().SetOnStarted(sync.OnceFunc(func() { // Android starts again with each new activity.
		if puzzle != "" {
			if err := hirameki.Open(flags.ReadPuzzle(puzzle)); err != nil {
				fmt.Fprintln(os.Stderr, "hirameki:", err)
			}
		}
		hirameki.FollowAddress()
		platform.Ready()
	}))
	w.ShowAndRun()
}
