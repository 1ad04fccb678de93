//go:build race

package lights

const raceDetector = true
