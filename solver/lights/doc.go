// Package lights holds the rules of Lights Out, solves it exactly and deals
// boards: 2 to 10 colours, any size, holes, locked lights, wrapping edges, named
// and drawn press patterns, patterns of a button's own, and buttons that stand
// apart from the lights. For statues, dials and sliders it has steps of any size
// and sign, buttons that work backwards, stops, and presses on lit cells only.
// The goal is any picture, or all lights in one colour.
//
// # One solution, or a witness
//
// Presses commute, so a solution is a vector x with Ax = b modulo the number of
// colours. [NewSolver] chases the lights symbolically. A light with one undecided
// button decides that button; where none does, buttons become seeds; and the
// lights that decide nothing are checks. That leaves one unknown a seed and one
// equation a check. A plain board's seeds are a line along its shorter side, or
// two with wrap. With [Rules.Steps], every button is a seed.
//
// The system is factored modulo each prime power in the number of colours.
// [Solver.Solve] then has one solution after two chases. An equation that cannot
// hold is chased backwards into a witness, and a correction is a change to one
// light that mends every such equation.
//
// # The shortest solution
//
// Solutions differ by quiet patterns, which change no light. Groups of them that
// share no cell are searched apart. A solution's weight is the sum of its presses,
// or with reversible buttons its Lee weight. It is proven shortest by
//
//   - weighing every solution with a fast transform: Walsh–Hadamard for two
//     colours, and one that counts cells for more;
//   - disjoint information sets, when it is short;
//   - counting steps, as a press steps no more lights than the widest button has.
//
// The first solution is reported at once. Most of the work then goes to the
// transform if its measured rate may finish by the deadline, and otherwise to a
// tabu search, which improves the answer. A finished transform always gives the
// same presses; the other proofs end at whichever shortest solution comes first.
//
// With [Board.AnyColor], each colour within reach has a search of its own. They
// take turns, and one drops out once it is proven unable to beat the leader.
//
// # Where order matters
//
// With stops or lit-only presses, a witness is still a proof, and is looked for
// first. Without one, a breadth-first search of the positions finds a shortest
// sequence, or ends having tried them all.
//
// # Dealing
//
// A shortest solution stays shortest when presses are taken away, so
// [Solver.Generate] looks for one of at least the moves asked for, and trims it.
// With up to 1,024 solutions a board it anneals all their lengths together, which
// reaches the largest minima of 5×5: 15, 24 and 45 in two, three and four colours.
// With more, it adds presses and solves again. It ends after a fixed count of
// work, never by the clock, so it can miss a board near the largest minimum.
//
// # Cost
//
// With c cells and s seeds, the set-up takes O(cs + s³) time, on 8 to 64
// numbers a word, and O(c + s²) memory; a plain board's takes O(c + s³). [Lines],
// and own patterns that cover much of the board, make nearly every button a seed.
// A first solution takes O(c + s²). The proof is linear in the number of solutions,
// which can be exponential in s: finding the shortest is NP-hard in general.
//
// # Limits
//
// A board has at most 2²⁴ cells, and the chase may leave a matrix of at most
// 2²⁷ entries. With [Lines] or a drawing, all buttons together may step as many
// lights. Any rules on up to 11,000 cells and buttons fit, but where order matters
// there are at most [MaxStates] and [MaxOrderedButtons]. Past a limit the error
// wraps [ErrTooLarge].
//
// Above 16,384 buttons the search keeps at most 96 MiB
// of quiet patterns, and if there are more it searches among those alone. An
// answer is Optimal only when that is proven.
package lights
