package clipimage

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/image/bmp"
)

// startX11 gives the test an X server of its own.
func startX11(t *testing.T) {
	for _, program := range []string{"Xvfb", "xclip"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(program, "is not installed")
		}
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "16x16x24", "-noreset", "-nolisten", "tcp", "-extension", "GLX")
	ready, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(ready).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	t.Setenv("WAYLAND_DISPLAY", "")
}

// offer puts data on the clipboard, and waits until it is there.
func offer(t *testing.T, kind string, data []byte) {
	owner := exec.Command("xclip", "-selection", "clipboard", "-t", kind)
	owner.Stdin = bytes.NewReader(data)
	if err := owner.Run(); err != nil {
		t.Fatal(err)
	}
	for range 1000 {
		if kinds, _ := exec.Command("xclip", "-selection", "clipboard", "-o", "-t", "TARGETS").Output(); bytes.Contains(kinds, []byte(kind)) {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Fatal("xclip never offered", kind)
}

func TestPicturesOfAnySizeComeFromX11(t *testing.T) {
	startX11(t)
	if got := Read(1 << 20); got != nil {
		t.Errorf("an empty clipboard gives %d bytes", len(got))
	}
	offer(t, "UTF8_STRING", []byte("101/010"))
	if got := Read(1 << 20); got != nil {
		t.Errorf("text gives %d bytes", len(got))
	}
	large := make([]byte, 20<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(large)
	for kind, picture := range map[string][]byte{"image/jpeg": large[:1001], "image/png": large} {
		offer(t, kind, picture)
		if got := Read(32 << 20); !bytes.Equal(got, picture) {
			t.Errorf("%s of %d bytes arrives as %d others", kind, len(picture), len(got))
		}
	}
	offer(t, "image/webp", large)
	if got := Read(1 << 20); len(got) <= 1<<20 || len(got) > 4<<20 {
		t.Errorf("with a limit of 1 MiB, %d bytes were read", len(got))
	}
}

func TestAWindowsScreenshotBecomesAnOpaqueFile(t *testing.T) {
	for name, form := range map[string]struct{ header, masks, compression uint32 }{
		"plain": {40, 0, 0}, "with masks": {40, 12, 3}, "version 5": {124, 0, 3},
	} {
		dib := make([]byte, form.header+form.masks)
		for at, field := range map[int]uint32{0: form.header, 4: 1, 8: 1, 12: 1 | 32<<16, 16: form.compression} {
			binary.LittleEndian.PutUint32(dib[at:], field)
		}
		picture, err := bmp.Decode(bytes.NewReader(bitmapFile(append(dib, 3, 2, 1, 0))))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got := picture.At(0, 0); got != (color.NRGBA{1, 2, 3, 255}) {
			t.Errorf("%s: the pixel is %v", name, got)
		}
	}
	for _, damaged := range [][]byte{nil, bytes.Repeat([]byte{0xFF}, 60)} {
		if file := bitmapFile(damaged); file != nil {
			t.Errorf("% x gives a file", damaged)
		}
	}
}

func TestA5KScreenshotFromWindowsFitsTheLimit(t *testing.T) {
	const width, height, limit = 5120, 2880, 32 << 20
	dib := make([]byte, 40+4*width*height)
	for at, field := range map[int]uint32{0: 40, 4: width, 8: height, 12: 1 | 32<<16, 40: 0x010203} {
		binary.LittleEndian.PutUint32(dib[at:], field)
	}
	file := pictureFile(dib, limit)
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil || len(file) > limit {
		t.Fatalf("%d bytes: %v", len(file), err)
	}
	if corner := color.NRGBAModel.Convert(picture.At(0, height-1)); picture.Bounds().Dx() != width || corner != (color.NRGBA{1, 2, 3, 255}) {
		t.Errorf("the picture covers %v, and its corner is %v", picture.Bounds(), corner)
	}
	if cut := pictureFile(dib[:limit+99], limit); len(cut) <= limit {
		t.Errorf("a bitmap that was cut off passes as %d bytes", len(cut))
	}
}
