// Package resources holds the files that are built into the app.
package resources

import _ "embed"

// Icon is the app's icon, a PNG drawn from icon.svg.
//
//go:embed icon.png
var Icon []byte

// RegularFont is a subset of M PLUS 1; fonts/subset.sh makes it.
//
//go:embed fonts/Mplus1-Medium.otf
var RegularFont []byte

// BoldFont is the bold of RegularFont. It has TrueType outlines, which a PDF can embed.
//
//go:embed fonts/Mplus1-Bold.ttf
var BoldFont []byte
