package samegame

import (
	"errors"

	"hirameki/model/skin"
	"hirameki/ui/page"
)

func (s *screen) Picker() *page.Page { return &page.Page{Body: page.Column()} }

func (*screen) Bring(skin.Board) error { return errors.ErrUnsupported }
