//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	downloads "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	emulated "github.com/chromedp/chromedp/device"
)

// site is what `make dist-web` builds, and subPath where the tests serve it.
const (
	site    = "../dist/web"
	subPath = "/games/hirameki/"
)

var phone = emulated.Info{
	Width: 390, Height: 844, Scale: 1, Mobile: true, Touch: true,
	UserAgent: "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36",
}

// browser is a tab of headless Chromium, as a phone, with a server of the web app.
type browser struct {
	t      *testing.T
	tab    context.Context
	server *httptest.Server
	// lastTapped is the role of what tapOn tapped last.
	lastTapped string
}

func newBrowser(t *testing.T) *browser {
	if _, err := os.Stat(site); err != nil {
		t.Fatalf("run make dist-web first: %v", err)
	}
	return newBrowserOn(t, http.FileServer(http.Dir(site)))
}

func newBrowserOn(t *testing.T, files http.Handler) *browser {
	server := httptest.NewServer(http.StripPrefix(subPath, files))
	t.Cleanup(server.Close)

	// A test machine may have no graphics card. chromedp turns the sandbox off for root alone.
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.StartTimeout(patience), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("mute-audio", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	chromium, quit := chromedp.NewExecAllocator(t.Context(), options...)
	t.Cleanup(quit)
	tab, closeTab := chromedp.NewContext(chromium)
	t.Cleanup(closeTab)
	b := &browser{t, tab, server, ""}
	b.must(chromedp.Do(tab, chromedp.Emulate(phone)))
	b.prefer("light")
	b.watchConsole()
	return b
}

// watchConsole fails the test on an uncaught exception, a panic or a complaint of the toolkit.
func (b *browser) watchConsole() {
	messages, done := chromedp.Console(b.tab), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.IsException() || strings.Contains(m.Text, "Fyne error") || strings.HasPrefix(m.Text, "panic:") {
				b.t.Error("console:", m)
				return
			}
		}
	}()
	b.t.Cleanup(func() { <-done })
}

func (b *browser) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func run[T any](b *browser, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.tab, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	b.must(err)
	return result
}

func call[P, R any](b *browser, command cdp.Command[P, R], params P) {
	b.t.Helper()
	_, err := chromedp.Call(b.tab, command, params)
	b.must(err)
}

// prefer sets the phone to its light or dark mode.
func (b *browser) prefer(scheme string) {
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
}

// chooseFile taps a button that asks for a file, and answers with one.
func (b *browser) chooseFile(button, path string) {
	b.t.Helper()
	call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	b.tapOn(b.find("button", button))
	run(b, chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{path}))
}

// download taps a button that offers a file, and returns where that went.
func (b *browser) download(button string) string {
	b.t.Helper()
	folder := b.t.TempDir()
	call(b, downloads.SetDownloadBehavior, downloads.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	b.tapOn(b.find("button", button))
	var files []string
	player{b.t, b}.until(func() (err error) {
		files, err = filepath.Glob(filepath.Join(folder, "hirameki*"))
		files = slices.DeleteFunc(files, func(name string) bool { return filepath.Ext(name) == ".crdownload" }) // unfinished
		return errors.Join(err, expect(len(files) == 1, "the downloads are %q", files))
	})
	return files[0]
}

// visit loads the app anew, at an address that ends so, and waits for it to start.
func (b *browser) visit(ending string) player {
	b.t.Helper()
	run(b, chromedp.Navigate("about:blank"))
	run(b, chromedp.Navigate(b.server.URL+subPath+ending))
	return b.started()
}

func (b *browser) reload() {
	b.t.Helper()
	run(b, chromedp.Reload())
	b.started()
}

func (b *browser) started() player {
	b.t.Helper()
	return b.await(`!!document.querySelector("canvas") && !document.getElementById("loader")`)
}

// await waits for a JavaScript expression to be true.
func (b *browser) await(expression string) player {
	b.t.Helper()
	p := player{b.t, b}
	p.until(func() error { return expect(run(b, chromedp.Evaluate[bool](expression)), "not true: %s", expression) })
	return p
}

// tap also fails if the focus is where a phone would bring up its keyboard.
func (b *browser) tap(at image.Point) {
	b.t.Helper()
	run(b, chromedp.TapXY(float64(at.X), float64(at.Y)))
	if run(b, chromedp.Evaluate[bool](`document.activeElement.matches("input:not([type=range]), textarea, [contenteditable]")`)) {
		b.t.Fatalf("a text field has the focus after a tap at %v", at)
	}
}

func (b *browser) screenshot() picture {
	decoded, err := png.Decode(bytes.NewReader(run(b, chromedp.CaptureScreenshot())))
	b.must(err)
	p := picture{image.NewRGBA(decoded.Bounds())}
	draw.Draw(p.RGBA, p.Rect, decoded, image.Point{}, draw.Src)
	return p
}

func (b *browser) file(name string) []byte {
	return []byte(run(b, chromedp.Evaluate[string](fmt.Sprintf(`localStorage.getItem(%q) ?? ""`, "hirameki/"+name))))
}
