package puzzle

import "hirameki/resources/words"

// Aspect is a set of the parts of a puzzle's rules that a bare grid leaves open.
type Aspect uint8

// The aspects.
const (
	Moves   Aspect = 1 << iota // what a press does, how a piece may lie, or how tiles settle
	Goal                       // what wins
	Pieces                     // what a shape is filled with
	Scoring                    // what a game pays
)

// marked returns the words for an aspect of the rules, marked if it was assumed.
func (p Puzzle) marked(aspect Aspect, rule words.Message) words.Message {
	if p.Assumed&aspect != 0 {
		return words.M("rules.assumed", words.Nested("Rule", rule))
	}
	return rule
}

// rulesLine joins the parts of a line of rules. Any may be empty.
func rulesLine(parts ...words.Message) words.Message { return words.Join("rules.line", parts...) }

// when returns the rule if it applies, and else the empty message.
func when(applies bool, rule words.Message) words.Message {
	if applies {
		return rule
	}
	return words.Message{}
}
