package parallel

import (
	"strings"
	"testing"
)

func TestAPanicReachesTheCallerOnceAllHaveEnded(t *testing.T) {
	var g Group
	finished := false
	defer func() {
		if cause, _ := recover().(string); !strings.HasPrefix(cause, "broken\n") || !finished {
			t.Errorf("recovered %q; the other goroutine finished: %v", cause, finished)
		}
	}()
	g.Go(func() { panic("broken") })
	g.Go(func() { finished = true })
	g.Wait()
}
