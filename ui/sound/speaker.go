package sound

import (
	"fmt"
	"math"
	"runtime"
	"sync"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/speaker"
)

const (
	bufferFrames = 2400 // 54 ms from tap to ear
	// Half goes to the browser, which over plain HTTP takes only a power of two.
	// On the way, beep's conversion to a duration and back loses one frame.
	browserFrames = 2 * (2048 + 1)
)

// maxVoices bounds the mix, even if the device has stopped taking from it.
const maxVoices = 8

// mix is an endless stream of the effects that are playing.
type mix struct{ beep.Mixer }

func (m *mix) add(samples []float64, gain float64) {
	if m.Len() >= maxVoices {
		return
	}
	m.Add(beep.StreamerFunc(func(out [][2]float64) (int, bool) {
		n := min(len(out), len(samples))
		for i, v := range samples[:n] {
			out[i] = [2]float64{v * gain, v * gain}
		}
		samples = samples[n:]
		return n, n > 0
	}))
}

// Stream bends the peaks of overlapping effects so that they never clip. A
// single effect passes unchanged.
func (m *mix) Stream(out [][2]float64) (int, bool) {
	const headroom = 0.98 - fullScale
	n, ok := m.Mixer.Stream(out)
	for i, frame := range out[:n] {
		if over := math.Abs(frame[0]) - fullScale; over > 0 {
			v := math.Copysign(fullScale+headroom*math.Tanh(over/headroom), frame[0])
			out[i] = [2]float64{v, v}
		}
	}
	return n, ok
}

// speakerDevice is the system's audio device.
type speakerDevice struct{ mix mix }

// initSpeaker runs once, as beep allows no more. In a browser it waits for the
// player's first tap or key.
var initSpeaker = sync.OnceValue(func() (err error) {
	defer func() {
		if r := recover(); r != nil { // A browser refuses by throwing.
			err = fmt.Errorf("opening the speaker: %v", r)
		}
	}()
	hushDrivers()
	if runtime.GOOS == "js" {
		return speaker.Init(sampleRate, browserFrames)
	}
	return speaker.Init(sampleRate, bufferFrames)
})

func (d *speakerDevice) open() error {
	if err := initSpeaker(); err != nil {
		return err
	}
	speaker.Play(&d.mix)
	return nil
}

// resume is what tells of a missing device: Init succeeds without one.
func (*speakerDevice) resume() error { return speaker.Resume() }

func (d *speakerDevice) add(samples []float64, gain float64) {
	speaker.Lock()
	defer speaker.Unlock()
	d.mix.add(samples, gain)
}

func (d *speakerDevice) suspend() {
	speaker.Lock()
	d.mix.Clear()
	speaker.Unlock()
	_ = speaker.Suspend() // A device that has failed says so again at resume.
}
