//go:build e2e

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/net/websocket"
)

// firefoxPreferences keep it off the network, and let it draw with no graphics card.
const firefoxPreferences = `user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("webgl.force-enabled", true);
user_pref("dom.w3c_touch_events.enabled", 1);
user_pref("media.volume_scale", "0.0");`

// object is a JSON object of the WebDriver BiDi protocol.
type object = map[string]any

// firefox is a window of Firefox under Xvfb. Its keys are real, and the rest goes by WebDriver BiDi.
type firefox struct {
	*window
	socket *websocket.Conn
	tab    string
}

func newFirefox(t *testing.T, ending string) *firefox {
	if _, err := exec.LookPath("firefox-esr"); err != nil {
		t.Skip("firefox-esr is not installed")
	}
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	t.Cleanup(server.Close)
	f := &firefox{window: newWindow(t)}
	f.must(os.WriteFile(filepath.Join(f.folder, "user.js"), []byte(firefoxPreferences), 0o600))
	process := f.command("firefox-esr", "--profile", f.folder, "--width", "1000", "--height", "760",
		"--remote-debugging-port", "0", "--remote-allow-origins", server.URL, "about:blank")
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	output, err := process.StderrPipe()
	f.must(err)
	f.must(process.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-process.Process.Pid, syscall.SIGKILL) // Its helpers too, which write to the profile.
		_ = process.Wait()
	})
	for lines := bufio.NewScanner(output); f.socket == nil && lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); ok {
			f.socket, err = websocket.Dial(address+"/session", "", server.URL)
			f.must(err)
		}
	}
	if f.socket == nil {
		t.Fatal("Firefox did not start")
	}
	go func() { _, _ = io.Copy(io.Discard, output) }()

	var tabs struct{ Contexts []struct{ Context string } }
	f.send("session.new", object{"capabilities": object{}})
	f.must(json.Unmarshal(f.send("browsingContext.getTree", object{}), &tabs))
	f.tab = tabs.Contexts[0].Context
	f.send("browsingContext.navigate", object{"context": f.tab, "url": server.URL + "/" + ending, "wait": "complete"})
	f.await(`document.querySelector("canvas") && !document.getElementById("loader")`)
	return f
}

func (f *firefox) send(method string, params object) json.RawMessage {
	f.t.Helper()
	f.must(f.socket.SetDeadline(time.Now().Add(2 * patience)))
	f.must(websocket.JSON.Send(f.socket, object{"id": 1, "method": method, "params": params}))
	var reply struct {
		Result  json.RawMessage
		Message string
	}
	if f.must(websocket.JSON.Receive(f.socket, &reply)); reply.Result == nil {
		f.t.Fatalf("%s: %s", method, reply.Message)
	}
	return reply.Result
}

// evaluate returns an expression's value as JSON, or "" if it throws.
func (f *firefox) evaluate(expression string) string {
	f.t.Helper()
	var reply struct{ Result struct{ Value string } }
	f.must(json.Unmarshal(f.send("script.evaluate", object{
		"expression": fmt.Sprintf("(async () => JSON.stringify(%s))()", expression), "target": object{"context": f.tab}, "awaitPromise": true,
	}), &reply))
	return reply.Result.Value
}

func (f *firefox) await(expression string, args ...any) {
	f.t.Helper()
	expression = fmt.Sprintf(expression, args...)
	player{f.t, f.window}.until(func() error { return expect(f.evaluate("!!("+expression+")") == "true", "not true: %s", expression) })
}

// control is JavaScript for the element of a name in the page's mirror.
func control(name string) string {
	return fmt.Sprintf(`[...document.querySelectorAll("[role=button], [role=checkbox]")].find((e) => e.textContent === %q)`, name)
}

// pointAt taps or clicks the middle of a control.
func (f *firefox) pointAt(pointerType, name string) {
	f.t.Helper()
	f.await("%s", control(name))
	var box struct{ X, Y, Width, Height float64 }
	f.must(json.Unmarshal([]byte(f.evaluate(control(name)+".getBoundingClientRect()")), &box))
	time.Sleep(doubleTap)
	f.send("input.performActions", object{"context": f.tab, "actions": []object{{
		"type": "pointer", "id": pointerType, "parameters": object{"pointerType": pointerType},
		"actions": []object{
			{"type": "pointerMove", "x": int(box.X + box.Width/2), "y": int(box.Y + box.Height/2)},
			{"type": "pointerDown", "button": 0},
			{"type": "pointerUp", "button": 0},
		},
	}}})
}

// activate waits for Firefox's accessibility tree to have a node, and presses it as a screen reader would.
func (f *firefox) activate(role, name string) {
	f.t.Helper()
	var found struct{ Nodes []struct{ SharedID string } }
	player{f.t, f.window}.until(func() error {
		f.must(json.Unmarshal(f.send("browsingContext.locateNodes", object{
			"context": f.tab, "locator": object{"type": "accessibility", "value": object{"role": role, "name": name}},
		}), &found))
		return expect(len(found.Nodes) > 0, "there is no %s %q", role, name)
	})
	f.send("script.callFunction", object{
		"functionDeclaration": "function () {" + readerPress + "}", "this": object{"sharedId": found.Nodes[0].SharedID},
		"target": object{"context": f.tab}, "awaitPromise": false,
	})
}

// offer puts data of a MIME type on the X server's clipboard.
func (w *window) offer(kind string, data string) {
	owner := w.command("xclip", "-selection", "clipboard", "-t", kind)
	owner.Stdin = strings.NewReader(data)
	w.must(owner.Run())
}

func TestFirefox(t *testing.T) {
	f := newFirefox(t, "")
	f.pointAt("touch", "Settings")
	f.await(`location.hash === "#settings"`)
	f.pointAt("mouse", "Symbols on colours")
	f.await(`localStorage["hirameki/settings.json"].includes('"symbols":true')`)

	f.xdotool("mousemove", "20", "600", "click", "1")
	f.offer("UTF8_STRING", "010\n111\n010")
	f.xdotool("key", "ctrl+v")
	f.await(`location.hash === "#solver" && localStorage["hirameki/solver.json"].includes(%q)`, cross)
	f.xdotool("key", "Return")
	f.await(`document.body.textContent.includes("1 move")`)
	f.xdotool("key", "question")
	f.await(`history.state === 2`)
	f.xdotool("key", "alt+Left")
	f.await(`history.state === 1 && !%s`, control("Close"))
	f.xdotool("key", "ctrl+c")
	f.await(`document.body.textContent.includes("Copied a link")`)
	f.await(`navigator.serviceWorker.controller`)

	f.activate("gridcell", "row 2, column 2, red, press once")
	f.await(`document.activeElement.textContent === "row 2, column 2, black"`)
	f.await(`document.querySelector("[role=status]").textContent.includes("checks out")`)
	f.activate("button", "More")
	f.await(`document.activeElement.textContent === "Close"`)
	f.send("script.evaluate", object{"expression": axeSource(t), "target": object{"context": f.tab}, "awaitPromise": false})
	if violations := f.evaluate("await " + axeRun); violations != "[]" {
		t.Error("axe-core finds", violations)
	}

	f.offer("image/png", string(lightsScreenshot(t)))
	f.xdotool("key", "ctrl+v")
	f.await("%s", control("Looks right"))

	// Only a worker that has heard Stop can answer this.
	f.await(`JSON.parse(await %s).answer.Score > 0`, stoppedSearch())
}
