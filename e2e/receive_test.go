//go:build e2e

package e2e

import (
	"bytes"
	"encoding/base64"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"hirameki/internal/fakegame"
	"hirameki/model/puzzle"
)

// lightsScreenshot returns a PNG of a 1080p desktop with a Lights Out game on it.
func lightsScreenshot(t *testing.T) []byte {
	for seed := uint64(1); ; seed++ {
		if p := fakegame.Draw(fakegame.Desktop, seed); p.Game == puzzle.Lights {
			var file bytes.Buffer
			if err := png.Encode(&file, p.Image); err != nil {
				t.Fatal(err)
			}
			return file.Bytes()
		}
	}
}

func TestAPictureArrivesByPasteAndFromTheCamera(t *testing.T) {
	screenshot := lightsScreenshot(t)
	b := newBrowser(t)
	b.allowClipboard("granted")
	b.visit("")
	b.do(`fetch("data:image/png;base64,%s").then((r) => r.blob()).then((png) => navigator.clipboard.write([new ClipboardItem({ "image/png": png })]))`,
		base64.StdEncoding.EncodeToString(screenshot))
	began := time.Now()
	b.pasteKey()
	b.find("button", "Looks right")
	t.Log("from Ctrl+V to the reading of a 1080p screenshot:", time.Since(began))
	b.use("Looks right", "Solve")
	b.see("the answer, or that there is none", func(t tree) bool { return t.says("gridcell", ", press ") || t.says("paragraph", "No solution") })

	// A phone offers its camera to a file input that accepts pictures.
	path := filepath.Join(t.TempDir(), "photo.png")
	b.must(os.WriteFile(path, screenshot, 0o600))
	call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	b.press("Ctrl+5")
	b.use("Choose a picture")
	run(b, chromedp.SetUploadFiles(chromedp.CSS(`input[type=file][accept="image/*"]`), []string{path}))
	b.find("button", "Looks right")
}

func TestWindowTakesAPastedPicture(t *testing.T) {
	w := newWindow(t)
	p := w.launch()
	w.offer("image/png", string(lightsScreenshot(t)))
	w.xdotool("mousemove", "--window", w.id, "5", "300")
	p.until(func() error {
		w.xdotool("key", "ctrl+v") // A window that has only just opened may miss it.
		time.Sleep(doubleTap)
		return expect(bytes.Contains(w.file("settings.json"), []byte(`"screen":"picture"`)), "the picture has not arrived")
	})
}

func TestAFileArrivesByDropPasteAndSharing(t *testing.T) {
	const transfer = `const transfer = new DataTransfer(); transfer.items.add(new File([%q], "board.txt", { type: "text/plain" }));`
	b := newBrowser(t)
	b.allowClipboard("granted")
	b.visit("")
	b.do(`{`+transfer+`document.body.dispatchEvent(new DragEvent("drop", { dataTransfer: transfer, bubbles: true })) }`, "10\n00")
	b.holds("solver", "2x2-c2-1000")
	b.do(`{`+transfer+`document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData: transfer, bubbles: true })) }`, "11\n00")
	b.holds("solver", "2x2-c2-1100")
	b.do(`navigator.clipboard.writeText("11/10")`)
	b.use("More", "Paste")
	b.holds("solver", "2x2-c2-1110")

	// This is the request that a phone makes of the manifest's share_target.
	b.await(`navigator.serviceWorker.controller?.state === "activated"`)
	b.do(`(async () => {`+transfer+`
		const { action, method, enctype, params } = (await (await fetch("manifest.json")).json()).share_target;
		const form = Object.assign(document.createElement("form"), { action, method, enctype });
		form.append(Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name, files: transfer.files }));
		document.body.append(form);
		setTimeout(() => form.submit());
	})()`, "11\n11")
	b.holds("solver", "2x2-c2-1111")
	if script[bool](b, `caches.match("shared").then(Boolean)`) {
		t.Error("what was shared is still kept")
	}
}
