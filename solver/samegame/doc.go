// Package samegame holds the rules of SameGame, deals boards and solves them.
//
// A tap removes a group of joined tiles of one colour. The tiles above fall,
// and empty columns close. Positions count from the bottom left. A Variant holds
// the rest of the rules: the scoring, the smallest group, and the side to which
// columns close, if they do. Presets lists the well-known games.
//
// # Method
//
// Solve runs beam searches on bitboards, guided by a small neural network, and
// anneals the games that they find. Every answer is replayed through the plain
// rules, which give its score. The parts are under internal: packed (bitboards),
// eval (bounds and networks), beam, anneal, exact (proofs of the fewest taps)
// and train (the command that fits the networks).
//
// A pass of the beam has a layer for each number of tiles left. A move that it
// has met before is ranked by what it did to the value then, so the network runs
// about twice for each position kept. A lossy table drops repeated positions.
// Noise, and a limit on the descendants of one ancestor, keep a wide beam from
// sharing the hidden flaws of one position.
//
// The network cannot tell a few points apart, but one move played earlier or later
// often joins two groups, which annealing finds. How good a game will become shows
// only then, so the time is shared by successive halving: 2% for quick passes, then
// 13% for up to 128 narrow passes and 87% for ever cooler rounds of annealing, each
// with the better half of the games. Without a deadline such runs triple in size.
// On up to 64 tiles, and for the goal Clear, a wide pass may well end the search, so
// the passes just triple in width. All of this was tuned on random boards alone.
//
// # Other rules
//
// An²+Bn+C is A(n−2)², plus B+4A for each tile, plus an amount for each move. The
// networks forecast the first two and the chance of the bonus, so one network serves
// every scoring under which the commonest colour is best reserved for one move. Under
// the others, each tile that can be removed counts at the best rate of a small group.
// The networks learnt with groups of two and columns that close, and guide play
// less well under other rules.
//
// # Proofs
//
// A pass is a proof if it dropped only duplicates, compared tile by tile, and
// positions whose upper bound cannot beat the best game. For score, the bound is the
// most that each colour could make if it could be split into groups at will, plus
// the bonus for leaving only the colours that are too few for a group. For taps it
// is one for each colour or, where columns never close, for each run of columns that
// hold a colour. There, on up to 64 cells, 16 columns and 10 rows, narrow passes take
// turns with the much stronger search of package exact.
//
// # The networks
//
// Each has two hidden layers of 32 rectified units. On amd64 with AVX2 they run in
// assembly; other targets, and -tags purego, use Go code that is tested against it.
//
//	Name   Inputs  Used for
//	score  168     reserving a colour, on up to 400 tiles and 20 rows in four colours or more
//	broad  136     other boards and scorings, and the goal Clear
//	taps   96      relaxed rules
//
// This makes one from nothing, by self-play on random boards with TD(λ) targets:
//
//	go run ./internal/train -network score -out internal/eval/score.weights
//
// On amd64 with AVX2 it gives the shipped file byte for byte, in 17 minutes for
// score and 2 for each of the others. Other processors round differently.
//
// # Cost and limits
//
// The game is NP-complete, so proofs of the score are for small boards and endgames,
// of about 40 tiles or fewer. A beam's time grows with its width and with the
// square of the number of tiles. Options.Memory caps its width, and by default
// a search stays under 1 GB. Boards go up to 50x50 in nine colours.
package samegame
