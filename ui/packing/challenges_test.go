package packing

import (
	"testing"

	"hirameki/model/packing/board"
	"hirameki/solver/polyomino/challenge"
)

func TestEveryToyHasItsNameAndPicture(t *testing.T) {
	for _, toy := range challenge.Toys() {
		if p, err := board.Parse(toyPictures[toy]); err != nil || board.ToyOf(p).Name != toy || setNames[toy].Key() == "" {
			t.Errorf("%s is pictured as %q: %v", toy, board.ToyOf(p).Name, err)
		}
	}
}
