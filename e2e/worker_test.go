//go:build e2e

package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

// countWorkers has the page count the Web Workers that it starts and ends.
const countWorkers = `window.workers = { started: 0, ended: 0 };
	window.Worker = class extends Worker {
		constructor(script) { super(script); workers.started++; }
		terminate() { super.terminate(); workers.ended++; }
	};
	Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });`

// hardBoard is a SameGame that no search can prove.
func hardBoard() string {
	tiles, random := make([]byte, 15*15), rand.New(rand.NewPCG(1, 1))
	for i := range tiles {
		tiles[i] = byte('0' + random.IntN(5))
	}
	return "samegame1-15x15-" + string(tiles)
}

// solveHardBoard opens it on SameGame's Solve screen, where a link stays while that is on show.
func (b *browser) solveHardBoard() {
	b.t.Helper()
	b.visit("#samegame-solver")
	b.do(`location.hash = %q`, hardBoard())
	b.holds("samegame", hardBoard())
}

// stoppedSearch is JavaScript for the promise of the reply to a search that has
// no time limit, and is stopped a second after its first answer.
func stoppedSearch() string {
	return fmt.Sprintf(`(() => {
		const input = new TextEncoder().encode(JSON.stringify({ id: %q }));
		const search = hirameki.search("samegame.solve", input, 0, () => setTimeout(search.stop, 1000));
		return search.reply;
	})()`, hardBoard())
}

func TestSearchesRunInWorkersAndStop(t *testing.T) {
	b := newBrowser(t)
	b.pretend(countWorkers)
	b.solveHardBoard()
	b.press("Enter")
	b.holds("samegame", `"searching":true`)
	b.await(`workers.started - workers.ended >= 2`)
	b.press("Ctrl+,")
	b.find("button", "Export") // The page is free meanwhile.

	if score := script[int](b, `%s.then((reply) => JSON.parse(reply).answer.Score)`, stoppedSearch()); score == 0 {
		t.Error("the stopped search has no plan")
	}
}

func TestASearchSaysThatItsProgramIsMissingAndTriesAgain(t *testing.T) {
	var reachable atomic.Bool
	b := newBrowserOn(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "worker.wasm" && !reachable.Load() {
			http.NotFound(w, r)
		} else {
			http.FileServer(http.Dir(site)).ServeHTTP(w, r)
		}
	}))
	b.visit("#" + cross)
	b.use("Solve")
	b.read("The search could not run")
	reachable.Store(true)
	b.use("Solve")
	b.read("1 move")
}

func TestEveryWaitingSearchHearsOfABrokenWorkerAndTheNextTriesAgain(t *testing.T) {
	var ending atomic.Value // of worker.js
	ending.Store(`throw new Error("no start")`)
	b := newBrowserOn(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "worker.js" {
			http.FileServer(http.Dir(site)).ServeHTTP(w, r)
			return
		}
		source, _ := os.ReadFile(filepath.Join(site, "worker.js")) // Without it, no search gives what is wanted below.
		fmt.Fprintf(w, "%s;%s", source, ending.Load())
	}))
	b.pretend(`window.Worker = class extends Worker {
		constructor(script) { super(script); this.addEventListener("error", (event) => event.preventDefault()); }
	}`)
	b.visit("")
	searches := func(want string, jobs ...string) {
		t.Helper()
		for _, got := range script[[]string](b, `Promise.all(%q.split(" ").map((job) =>
			hirameki.search(job, new Uint8Array(), 1, () => {}).reply.catch(String)))`, strings.Join(jobs, " ")) {
			if !strings.Contains(got, want) {
				t.Errorf("a search ends with %q, want %q", got, want)
			}
		}
	}
	searches("no start", "a", "b", "c")
	ending.Store(`const handle = onmessage; onmessage = (event) => { if (event.data.job === "fatal") throw new Error("died"); handle(event); }`)
	searches("died", "fatal", "fatal")
	searches("there is no job", "a")
}
