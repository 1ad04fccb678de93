package worksheet

import (
	"context"
	"fmt"

	"hirameki/model"
	"hirameki/model/drawing"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/resources"
	"hirameki/solver/lights"
	"hirameki/solver/polyomino"
	"hirameki/solver/polyomino/challenge"
)

const (
	setJob   model.Job[withFont[Order], int, []byte]        = "print.set"
	pagesJob model.Task[withFont[drawing.Document], []byte] = "print.pages"
)

// withFont takes the font to a job, so that a browser does not fetch it a second time, inside the worker.
type withFont[T any] struct {
	Input T
	Font  []byte
}

// PrintSet makes a set's PDF file, and meanwhile tells how many puzzles it has dealt.
func PrintSet(r *model.Runner, o Order, dealt func(int), done func(file []byte, err error)) {
	model.RunJob(r, setJob, 0, withFont[Order]{o, resources.BoldFont}, dealt, done)
}

// PrintPages makes the PDF file of a document.
func PrintPages(r *model.Runner, d drawing.Document, done func(file []byte, err error)) {
	model.RunTask(r, pagesJob, 0, withFont[drawing.Document]{d, resources.BoldFont}, done)
}

// Handlers returns the work behind this package's jobs, given pdf.Write.
func Handlers(write func(d drawing.Document, font []byte) ([]byte, error)) model.Handlers {
	return model.Handlers{
		model.HandleTask(pagesJob, func(_ context.Context, in withFont[drawing.Document]) ([]byte, error) {
			return write(in.Input, in.Font)
		}),
		model.HandleJob(setJob, func(ctx context.Context, in withFont[Order], dealt func(int)) ([]byte, error) {
			o := in.Input
			figures, err := o.deal(ctx, dealt)
			if err != nil {
				return nil, err
			}
			d, err := drawing.Worksheet(figures, o.Content, o.Paper, o.Language)
			if err != nil {
				return nil, err
			}
			return write(d, in.Font)
		}),
	}
}

// A dealer makes one puzzle of a style, with its answer.
type dealer func(ctx context.Context, s Style, level int, seed uint64) (id string, f drawing.Figure, err error)

// deal returns the set's puzzles. One comes twice only where its level has few.
func (o Order) deal(ctx context.Context, dealt func(int)) (figures []drawing.Figure, err error) {
	const tries = 8
	if o.Style < 0 || o.Style >= len(Styles[o.Kind]) || o.Count < 1 || o.Count > puzzle.AppLimits().Worksheet {
		return nil, fmt.Errorf("there is no set of %d puzzles in style %d of %q", o.Count, o.Style, o.Kind)
	}
	style, deal := Styles[o.Kind][o.Style], map[puzzle.Kind]dealer{puzzle.Lights: dealLights, puzzle.Packing: dealChallenge}[o.Kind]
	from, to := style.levels(o.Difficulty)
	seen := map[string]bool{}
	for seed, repeats := o.Seed, 0; len(figures) < o.Count; seed++ {
		id, f, err := deal(ctx, style, Rising(from, to, len(figures), o.Count), seed)
		if err != nil {
			return nil, err
		}
		if repeats++; !seen[id] || repeats == tries {
			figures, seen[id], repeats = append(figures, f), true, 0
			dealt(len(figures))
		}
	}
	return figures, nil
}

func dealLights(ctx context.Context, s Style, moves int, seed uint64) (string, drawing.Figure, error) {
	solver, err := lights.NewSolver(ctx, s.Lights)
	if err != nil {
		return "", drawing.Figure{}, err
	}
	board, answer, err := solver.Generate(ctx, moves, seed)
	if err != nil {
		return "", drawing.Figure{}, err
	}
	return puzzleid.Lights(board), drawing.LightsAnswer(board, answer), nil
}

func dealChallenge(ctx context.Context, s Style, level int, seed uint64) (string, drawing.Figure, error) {
	set, err := polyomino.SetNamed(s.Set)
	if err != nil {
		return "", drawing.Figure{}, err
	}
	made, err := challenge.Deal(ctx, challenge.OnToy(set, seed), challenge.Level(level))
	if err != nil {
		return "", drawing.Figure{}, err
	}
	return puzzleid.Packing(made.Puzzle), drawing.Challenge(made), nil
}
