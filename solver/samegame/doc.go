// Package samegame holds the rules of SameGame, deals boards and solves them.
//
// A tap removes a group of joined tiles of one colour. The tiles above fall,
// and empty columns close. Positions count from the bottom left. A Variant holds
// the rest of the rules: the scoring, the smallest group, and the side to which
// columns close.
//
// # Method
//
// Solve runs beam searches on bitboards. A beam has a layer for each number of
// tiles left, and keeps the positions of each layer that a small neural network
// rates best. The networks were fitted by self-play on random boards. Simulated
// annealing then improves the beams' games, in rounds that each drop the worse
// half. Given a deadline, all this is sized to end just before it.
//
// A beam that was wide enough to drop nothing but exact duplicates, and
// positions whose upper bound cannot beat the best game, is a proof. Every
// answer is replayed through the plain rules, which give its score.
//
// # Cost and limits
//
// The game is NP-complete, so proofs are for small boards and endgames, of
// about 40 tiles or fewer. A beam's time grows with its width and with the
// square of the number of tiles. Options.Memory caps its width, and by default
// a search stays under 1 GB. Boards go up to 50x50 in nine colours.
package samegame
