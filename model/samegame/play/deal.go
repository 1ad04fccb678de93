// Package play is a SameGame of ours in progress: its deals, hints, results and review.
package play

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"hirameki/model"
	"hirameki/model/puzzleid"
	"hirameki/model/samegame/position"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
)

// The smallest board that is dealt.
const (
	MinSide   = 2
	MinColors = 2
)

// Kind is a type of random board. Each has a record of its own.
type Kind struct {
	Width     int  `json:"width"`
	Height    int  `json:"height"`
	Colors    int  `json:"colors"`
	Relaxed   bool `json:"relaxed"`
	Clearable bool `json:"clearable"`
	// Variant is the rules apart from Relaxed, or zero for the standard ones.
	// Rules and WithRules keep it so, for equal kinds to compare equal.
	Variant samegame.Variant `json:"variant,omitzero"`
}

// The presets.
var (
	Classic = Kind{Width: 25, Height: 6, Colors: 4}
	Square  = Kind{Width: 15, Height: 15, Colors: 5}
	Upright = Kind{Width: 9, Height: 12, Colors: 4}
)

func (k Kind) validate() error {
	if min(k.Width, k.Height) < MinSide || max(k.Width, k.Height) > position.MaxSide || k.Colors < MinColors || k.Colors > position.MaxColors {
		return fmt.Errorf("impossible kind of board %+v", k)
	}
	return k.Rules().Validate()
}

// Rules returns the rules that boards of this kind are played by.
func (k Kind) Rules() samegame.Variant {
	rules := cmp.Or(k.Variant, samegame.Standard())
	rules.Relaxed = k.Relaxed
	return rules
}

// WithRules returns the kind under other rules.
func (k Kind) WithRules(rules samegame.Variant) Kind {
	k.Relaxed, k.Variant = rules.Relaxed, rules
	if k.Variant.Relaxed = false; k.Variant == samegame.Standard() {
		k.Variant = samegame.Variant{}
	}
	return k
}

// Mode is where a board came from.
type Mode string

// The modes.
const (
	Random Mode = "random"
	Daily  Mode = "daily"
	WarmUp Mode = "warmUp" // one of the small boards that a new player is dealt first
	Own    Mode = "own"    // brought by the player
)

// Deal is a board laid out to be played. Its ID holds the rules too.
type Deal struct {
	ID   string     `json:"id"`
	Mode Mode       `json:"mode"`
	Kind Kind       `json:"kind,omitzero"` // of a random board
	Day  model.Date `json:"day,omitempty"`
}

// Lay implements model.Deal.
func (d Deal) Lay() (position.Position, error) {
	if !slices.Contains([]Mode{Random, Daily, WarmUp, Own}, d.Mode) || d.Mode == Random && d.Kind.validate() != nil || d.Mode == Daily && d.Day.Validate() != nil {
		return position.Position{}, fmt.Errorf("impossible deal %+v", d)
	}
	return position.Parse(d.ID)
}

// Place implements model.CoreDeal.
func (d Deal) Place() model.Place {
	if d.Mode == Daily {
		return model.DayPlace(d.Day)
	}
	return model.Place{Kind: "mode", Name: string(d.Mode)}
}

// warmUps grow towards a full board. Careless play earns little on them, and saving the commonest
// colour earns much. The first three pay no bonus, which would drown the difference on so few tiles.
var warmUps = [...]string{
	"samegame1-5x4-tatham-11201112112202221111",
	"samegame1-6x6-tatham-221022221101020121121222112002122220",
	"samegame1-7x7-tatham-0221031313330313032301030303022231320301220232303",
	"samegame1-7x7-1110101211211212100102102021111000110001122202020",
	"samegame1-8x10-33311033331330330313000333101303311203003201033232321300131322021220332303313101",
}

// WarmUps is the number of warm-up boards.
const WarmUps = len(warmUps)

// WarmUpDeal returns a warm-up, counted from 1.
func WarmUpDeal(number int) Deal { return Deal{ID: warmUps[number-1], Mode: WarmUp} }

// WarmUpNumber returns which warm-up the deal is, from 1, or 0 if it is none of this release.
func (d Deal) WarmUpNumber() int {
	if d.Mode != WarmUp {
		return 0
	}
	return slices.Index(warmUps[:], d.ID) + 1
}

// RandomDeal deals a board of a kind that has at least one move.
func RandomDeal(ctx context.Context, k Kind, seed uint64) (Deal, error) {
	const tries = 500
	rules := k.Rules()
	for try := range uint64(tries) {
		b, err := samegame.Deal(k.Width, k.Height, k.Colors, seed+try)
		if k.Clearable {
			b, err = rules.DealClearable(ctx, k.Width, k.Height, k.Colors, seed+try)
		}
		if ctx.Err() != nil && err != nil {
			return Deal{}, err
		} else if err != nil {
			break
		}
		if !rules.Over(b) {
			return Deal{ID: puzzleid.SameGame(b, rules), Mode: Random, Kind: k}, nil
		}
	}
	return Deal{}, words.M("samegame.noDeal", words.Count(rules.MinGroup))
}

// DailyDeal returns the day's puzzle, which is the same for everyone and can be cleared.
func DailyDeal(ctx context.Context, day model.Date) (Deal, error) {
	deal, err := RandomDeal(ctx, Kind{Width: 11, Height: 11, Colors: 4, Clearable: true}, day.Seed("samegame"))
	return Deal{ID: deal.ID, Mode: Daily, Day: day}, err
}

const (
	randomJob model.Task[dealRequest, Deal] = "samegame.random"
	dailyJob  model.Task[model.Date, Deal]  = "samegame.daily"
)

type dealRequest struct {
	Kind Kind
	Seed uint64
}

// Handlers returns the work behind both screens' jobs. memory is samegame.Options.Memory.
func Handlers(memory int) model.Handlers {
	return model.Handlers{
		position.Handler(memory),
		model.HandleTask(randomJob, func(ctx context.Context, r dealRequest) (Deal, error) { return RandomDeal(ctx, r.Kind, r.Seed) }),
		model.HandleTask(dailyJob, DailyDeal),
	}
}
