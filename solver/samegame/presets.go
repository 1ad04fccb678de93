package samegame

import "slices"

// Preset is a well-known game of the SameGame family.
type Preset struct {
	Name  string // in small letters and digits
	Title string // as its players know it
	Variant
	Goal  Goal
	Sizes []Size // the boards that it deals, the most usual first
}

// Size is a kind of board that a game deals.
type Size struct{ Width, Height, MinColors, MaxColors int }

// Presets returns the named games, "standard" first.
//
// Where two deal the same boards, the one that loses least when it is the wrong
// guess comes first. A game that was played for the standard bonus gives up few
// points where there is none, but one that ignored the bonus often misses it.
func Presets() []Preset {
	scored := func(s Scoring, side Side) Variant { return Variant{Scoring: s, MinGroup: 2, Close: side} }
	former := Standard()
	former.Relaxed, former.Close = true, None
	return []Preset{
		{"standard", "Standard", Standard(), BestScore, []Size{{15, 15, 5, 5}, {25, 6, 4, 4}}},
		{"swellfoop", "Swell Foop", Standard(), BestScore, []Size{{15, 10, 2, 4}, {6, 5, 2, 4}, {20, 15, 2, 4}}},
		{"ksame", "KSame", Standard(), BestScore, []Size{{15, 10, 3, 3}}},
		// Klickety ranks games by the tiles left, as a point for each tile removed does.
		{"klickety", "Klickety", scored(Scoring{B: 1}, Left), Clear, []Size{{10, 16, 3, 6}}},
		{"tatham", "Tatham", scored(Scoring{A: 1, B: -4, C: 4}, Left), BestScore, []Size{{15, 10, 3, 4}, {5, 5, 3, 3}, {10, 5, 3, 3}, {20, 15, 4, 4}}},
		{"tatham1", "Tatham (n−1)²", scored(Scoring{A: 1, B: -2, C: 1}, Left), BestScore, nil},
		{"jawbreaker", "Jawbreaker", scored(Scoring{A: 1, B: -1}, Right), BestScore, []Size{{11, 12, 5, 5}}},
		{"popstar", "PopStar", scored(Scoring{A: 5, Bonus: 2000, Decay: 20}, Left), BestScore, []Size{{10, 10, 5, 5}}},
		{"former", "Former", former, Clear, []Size{{7, 9, 4, 4}}},
	}
}

func findPreset(match func(Preset) bool) (Preset, bool) {
	presets := Presets()
	if i := slices.IndexFunc(presets, match); i >= 0 {
		return presets[i], true
	}
	return Preset{}, false
}

// PresetNamed returns the game with that name, if there is one.
func PresetNamed(name string) (Preset, bool) {
	return findPreset(func(p Preset) bool { return p.Name == name })
}

// PresetOf returns the first game that has exactly those rules, if there is one.
func PresetOf(v Variant) (Preset, bool) {
	return findPreset(func(p Preset) bool { return p.Variant == v })
}

// VariantNamed returns the rules of the game with that name, if there is one.
func VariantNamed(name string) (Variant, bool) {
	p, ok := PresetNamed(name)
	return p.Variant, ok
}

// Name returns the name of the first preset that pays as s does, or "".
func (s Scoring) Name() string {
	p, _ := findPreset(func(p Preset) bool { return p.Scoring == s })
	return p.Name
}

// Suggest returns the games that deal a board of this size and number of colours,
// the safest guess first. There is always one: "standard" if no game does. The
// guess is settled if some game deals such a board, and all that do share their rules.
func Suggest(width, height, colors int) (games []Preset, settled bool) {
	dealing := func(fits func(Size) bool) []Preset {
		return slices.DeleteFunc(Presets(), func(p Preset) bool {
			return !slices.ContainsFunc(p.Sizes, func(s Size) bool { return s.Width == width && s.Height == height && fits(s) })
		})
	}
	if games = dealing(func(s Size) bool { return s.MinColors <= colors && colors <= s.MaxColors }); len(games) > 0 {
		return games, !slices.ContainsFunc(games, func(p Preset) bool { return p.Variant != games[0].Variant })
	}
	// A game in progress may have lost a colour. A fresh board of another program is as likely.
	games = slices.Concat(Presets()[:1], dealing(func(s Size) bool { return colors < s.MinColors }))
	return slices.CompactFunc(games, func(a, b Preset) bool { return a.Name == b.Name }), false
}
