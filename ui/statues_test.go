package ui

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"hirameki/internal/shareddata"
	lightslayout "hirameki/model/lights/layout"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/solver/lights"
)

// gamer has a puzzle in a video game, knows nothing of its wiring, and counts their taps in the app.
type gamer struct {
	*player
	game lights.Board
	// steps are those that a thing was seen to turn or stand at.
	taps, steps int
}

func (g *gamer) use(labels ...string) {
	g.tb.Helper()
	g.tap(labels...)
	g.taps += len(labels)
}

// show taps each thing from where it stood to where it stands, the shorter way round.
func (g *gamer) show(before []uint8) {
	g.tb.Helper()
	for _, sign := range []int{1, -1} {
		var cells []int
		for cell, now := range g.game.Cells {
			steps := sign * (int(now) - int(before[cell]))
			if !g.game.Stops {
				steps = (steps + g.game.Colors) % g.game.Colors
			}
			if steps > 0 && (g.game.Stops || 2*steps < g.game.Colors+max(sign, 0)) {
				cells = append(cells, slices.Repeat([]int{cell}, steps)...)
			}
		}
		if sign < 0 && cells != nil {
			g.use("Taps turn back")
		}
		for _, cell := range cells {
			g.tapCell(cell, 0)
		}
		g.taps, g.steps = g.taps+len(cells), g.steps+len(cells)
	}
}

// teach works each control once, forwards if the game lets it.
func (g *gamer) teach() {
	g.tb.Helper()
	g.show(make([]uint8, len(g.game.Cells)))
	g.use("Next")
	for button := range g.game.Steps {
		before, name := g.game.Cells, lightslayout.SwitchName(button)
		g.wantStatus(name + " in your game")
		var allowed bool
		if g.game, allowed = g.game.Play(lights.Move{Button: button}); !allowed {
			g.game, _ = g.game.Play(lights.Move{Button: button, Backward: true})
			g.use("I worked it backwards")
		}
		g.show(before)
		g.shot(fmt.Sprint("dials-trial", g.game.Colors))
		g.use(name + " is done")
	}
}

// follow makes the answer's moves in the game and in the app, and fails unless that wins in the fewest.
func (g *gamer) follow() {
	g.tb.Helper()
	g.wantStatus(fmt.Sprintf("Shortest: %d move", g.shortest(g.game).Moves))
	g.shot(fmt.Sprint("dials-answer", g.game.Colors))
	for g.find("Next move") != nil {
		m := g.solver().State().Next()
		var allowed bool
		g.game, allowed = g.game.Play(m)
		want(g.player, "the game allows the move", allowed, true)
		at := lightslayout.Of(g.game.Rules).ButtonPoint(m.Button)
		g.tapCell(at.X, at.Y)
	}
	want(g.player, "the game is won", g.game.Solved(), true)
	g.wantStatus("The goal is reached")
}

func lightsBoard(tb testing.TB, id string) lights.Board {
	tb.Helper()
	p, err := puzzleid.Parse(id, puzzle.AppLimits())
	if err != nil {
		tb.Fatal(err)
	}
	return p.Lights
}

// The first wiring turns something back in every trial, which costs the most.
func TestFourStatuesTakeATapAStepAndAtMostFifteenMore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, wiring := range []string{"s1.n1.0.0-s0.1.n1.0-s0.2.1.n1-sn1.0.0.2", "s1.1.0.0-s1.1.1.0-s0.1.1.1-s0.0.1.1"} {
		g := &gamer{player: play(t, ""), game: lightsBoard(t, "lights1-4x1-c4-"+wiring+"-attached-arrows-any-0000")}
		for range 9 {
			g.game = g.game.Press(random.IntN(4))
		}
		g.window.Resize(phone)
		g.use("Solve Lights Out", "Statues and dials")
		g.shot("dials-form")
		g.use("Done")
		g.teach()
		g.wantText("to all alike (assumed)")
		g.use("Solve")
		if t.Logf("%d taps for %d steps", g.taps, g.steps); g.taps > g.steps+15 {
			t.Errorf("that is over 15 more")
		}
		g.follow()
	}
}

func TestSlidersOnLeversAreLearnedAndFollowedInOrder(t *testing.T) {
	g := &gamer{player: play(t, "solver"), game: lightsBoard(t, "lights1-3x1-c7-s1.n1.0-s0.1.1-s0.0.1-reversible-stops-t333-026")}
	g.window.Resize(phone)
	g.pick("Statues and dials", "How many: 1 less", "Positions: 1 more", "Positions: 1 more", "Positions: 1 more", "Separate levers work them")
	g.tap("A control works backwards too", "They stop at their ends")
	g.choose("Each one shows", "Numbers")
	g.choose("Where they must all end", "3")
	g.tap("Done")
	g.teach()
	g.reload()
	g.tap("Solve")
	g.wantStatus("Keep to the order")
	next := g.solver().State().Next()
	g.tap("Next move")
	g.game, _ = g.game.Play(next)

	slip := lights.Move{Button: next.Button, Backward: !next.Backward}
	if slip.Backward != (g.solver().State().Turns()[slip.Button] < 0) {
		g.tap("Tap the other way")
	}
	g.tapCell(slip.Button, 1)
	g.game, _ = g.game.Play(slip)
	g.wantStatus("from your last slip")
	g.reload()
	g.follow()
}

func TestATrialIsPutOffTakenBackAndNeverPassedByADoubleTap(t *testing.T) {
	p := play(t, "solver")
	p.pick("Statues and dials", "Done", "Next")
	p.keys("H")
	p.wantStatus("First show what each control does")
	p.tapCell(0, 0)
	p.tap("Try A later")
	p.wantStatus("Hit B")
	want(p, "the statues after a trial was put off", fmt.Sprintf("%d", p.solver().Board().Cells), "[0 0 0 0]")
	p.tapCell(1, 0)
	p.doubleTap("B is done")
	p.reload()
	p.wantStatus("Hit C")
	p.undo()
	p.wantStatus("Hit B")
	p.rules("How many: 1 more", "Done")
	p.wantStatus("How do they stand?")
}

func TestASlipIntoADeadEndSaysSo(t *testing.T) {
	p := play(t, "solver")
	p.paste("lights1-2x1-c3-s1.0-s1.1-stops-t22-00")
	p.tap("Solve")
	p.wantStatus("Shortest: 2 moves")
	p.tapCell(0, 1)
	p.wantStatus("No way on from here")
	p.keys("H", "Return")
	p.tapCell(0, 1)
	p.tapCell(0, 1)
	p.wantStatus("do not allow that move")
	p.reload()
	p.settle()
	p.undo()
	p.undo()
	p.tap("Next move", "Next move")
	p.wantStatus("The goal is reached")
}

func TestDialsOpenInSolveEvenFromPlay(t *testing.T) {
	for _, id := range []string{
		"lights1-3x3-c2-litonly-110100001", "lights1-3x3-c10-reversible-910800003", "lights1-3x1-c8-s2.n1.0-s0.1.1-s1.0.0-attached-arrows-t123-705",
	} {
		g := &gamer{player: play(t, "lights"), game: lightsBoard(t, id)}
		g.window.Resize(phone)
		g.paste(id)
		want(g.player, "the screen", g.env.Settings.Screen, "solver")
		g.wantStatus("Play has no such rules")
		g.tap("One hint")
		g.wantStatus("Next: ")
		g.tap("More")
		want(g.player, "Play it", g.find("Play it"), nil)
		g.tap("Close", "Solve")
		g.follow()
	}
}

func TestKnownDialsGetTheirKnownAnswers(t *testing.T) {
	for name, status := range map[string]string{
		"dials-steps": "Shortest: 3 moves", "dials-lever": "Shortest: 7 moves", "dials-reversible": "Shortest: 3 moves",
		"sliders": "Shortest: 14 moves", "dials-impossible": "No solution",
	} {
		file, err := os.ReadFile(shareddata.Path(t, "rules/"+name+".json"))
		p := play(t, "")
		want(p, "the error", p.app.Open(file, err), nil)
		p.tap("Solve")
		p.wantStatus(status)
	}
}
