// Package jobs is the table of every search that the app runs. Only a program
// that does the searching imports it, so one that hands its jobs to another
// does not link the solvers' searches.
package jobs

import (
	"slices"

	"hirameki/model"
	"hirameki/model/drawing/pdf"
	lightsplay "hirameki/model/lights/play"
	lightsedit "hirameki/model/lights/solve"
	packingboard "hirameki/model/packing/board"
	packingplay "hirameki/model/packing/play"
	samegameplay "hirameki/model/samegame/play"
	pictureplay "hirameki/model/scan"
	"hirameki/model/worksheet"
)

// PhoneMemory is the memory for a search on a phone, and in a browser, where several workers may search at once.
const PhoneMemory = 80 << 20

// Handlers returns the work behind every job. memory is about the most bytes
// that one search may hold, or 0 for what suits a desktop.
func Handlers(memory int) model.Handlers {
	return slices.Concat(
		lightsplay.Handlers(),
		lightsedit.Handlers(memory),
		packingboard.Handlers(),
		packingplay.Handlers(),
		samegameplay.Handlers(memory),
		pictureplay.Handlers(),
		worksheet.Handlers(pdf.Write),
	)
}
