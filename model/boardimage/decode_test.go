package boardimage_test

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"hirameki/internal/fakegame"
	"hirameki/internal/shareddata"
	"hirameki/model/boardimage"
	"hirameki/resources/words"
)

const lopsided = "11010/01001/10000/00111"

// webp is plain(lopsided), as Go has no encoder of that format.
//
//go:embed testdata/lopsided.webp
var webp []byte

func encode(t testing.TB, img image.Image, format imaging.Format) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := imaging.Encode(&file, img, format); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// tiff is Exif data that gives an orientation.
func tiff(orientation byte) string {
	return "MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00"
}

// turned returns a JPEG that lies on its side, and whose Exif data says so after some XMP.
func turned(t *testing.T, img image.Image) []byte {
	const xmp = "\xff\xe1\x00\x23http://ns.adobe.com/xap/1.0/\x00<x/>"
	return slices.Insert(encode(t, imaging.Rotate90(img), imaging.JPEG), 2, []byte(xmp+"\xff\xe1\x00\x22Exif\x00\x00"+tiff(6))...)
}

func TestEveryOrientation(t *testing.T) {
	img := plain(lopsided)
	want := boardimage.NewPicture(img).Preview()
	for i, lay := range []func(image.Image) *image.NRGBA{
		imaging.Clone, imaging.FlipH, imaging.Rotate180, imaging.FlipV, imaging.Transpose, imaging.Rotate90, imaging.Transverse, imaging.Rotate270,
	} {
		const afterHeader = 33
		body := []byte("eXIf" + tiff(byte(i+1)))
		chunk := binary.BigEndian.AppendUint32(append([]byte{0, 0, 0, byte(len(body) - 4)}, body...), crc32.ChecksumIEEE(body))
		picture, err := boardimage.Decode(slices.Insert(encode(t, lay(img), imaging.PNG), afterHeader, chunk...), boardimage.AppBytes)
		if err != nil || picture.Size() != img.Rect.Max || !bytes.Equal(picture.Preview().Pix, want.Pix) {
			t.Errorf("orientation %d is not undone: %v", i+1, err)
		}
	}
}

func TestAWebPIsTurned(t *testing.T) {
	size := plain(lopsided).Rect.Max
	extended := []byte{8, 0, 0, 0, byte(size.X - 1), byte((size.X - 1) >> 8), 0, byte(size.Y - 1), byte((size.Y - 1) >> 8), 0}
	body := slices.Concat([]byte("WEBPVP8X\x0a\x00\x00\x00"), extended, webp[12:], []byte("EXIF\x1a\x00\x00\x00"+tiff(6)))
	picture, err := boardimage.Decode(append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(body))), body...), boardimage.AppBytes)
	if err != nil || picture.Size() != image.Pt(size.Y, size.X) {
		t.Errorf("it is not turned: %v", err)
	}
}

func TestFilesFromOtherEncoders(t *testing.T) {
	for _, name := range []string{"lossless-with-profile.webp", "sixteen-colours.bmp", "xmp-before-exif.jpg"} {
		picture, err := boardimage.Decode(shareddata.Read(t, "faults/"+name), boardimage.AppBytes)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if r, err := picture.Read(t.Context(), boardimage.Hints{}); err != nil || r.Size() != image.Pt(12, 8) {
			t.Errorf("%s: read %s, %v", name, fakegame.Text(r.Rows()), err)
		}
	}
}

func TestWhatIsNotSupportedIsNamed(t *testing.T) {
	for name, start := range map[string]string{
		"PDF": "%PDF-1.7\n", "TIFF": "II*\x00\x08\x00\x00\x00", "SVG": "<svg width='1'/>",
		"HEIC": "\x00\x00\x00\x18ftypheic", "AVIF": "\x00\x00\x00\x1cftypavif", "MOV": "\x00\x00\x00\x14ftypqt  ",
		"Animated WebP": "RIFF\x00\x10\x00\x00WEBPVP8X\x0a\x00\x00\x00\x12\x00\x00\x00",
	} {
		if err := boardimage.Check([]byte(start), 1<<20); err == nil || !strings.Contains(err.Error(), name) || !boardimage.IsPicture([]byte(start)) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestFormats(t *testing.T) {
	img := plain(lopsided)
	cutOut := imaging.AdjustFunc(img, func(c color.NRGBA) color.NRGBA {
		if c.B == 255 {
			return color.NRGBA{}
		}
		return c
	})
	for name, file := range map[string][]byte{
		"PNG": encode(t, img, imaging.PNG), "transparent PNG": encode(t, cutOut, imaging.PNG),
		"JPEG": encode(t, img, imaging.JPEG), "JPEG on its side": turned(t, img),
		"GIF": encode(t, img, imaging.GIF), "BMP": encode(t, img, imaging.BMP), "WebP": webp,
	} {
		picture, err := boardimage.Decode(file, boardimage.AppBytes)
		if err != nil || !boardimage.IsPicture(file[:boardimage.SniffBytes]) {
			t.Fatalf("%s: %v", name, err)
		}
		r, err := picture.Read(t.Context(), boardimage.Hints{})
		if got := text(t, r, err); got != fakegame.Text(parse(lopsided)) || picture.Size() != img.Rect.Max || picture.Preview().RGBAAt(2, 2).G < 250 {
			t.Errorf("%s of %v reads as %s", name, picture.Size(), got)
		}
	}
}

// claiming returns a PNG whose header gives another size.
func claiming(t *testing.T, width, height uint32) []byte {
	file := encode(t, plain(lopsided), imaging.PNG)
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

func TestRefusalsNameTheCauseAndCostLittle(t *testing.T) {
	png, jpeg := encode(t, plain(lopsided), imaging.PNG), encode(t, plain(lopsided), imaging.JPEG)
	for _, c := range []struct {
		file []byte
		want string
	}{
		{nil, "boardimage.empty"},
		{[]byte("BM/MB/BM/MB/BM/MB/BM"), "boardimage.notPicture"}, // a typed SameGame
		{[]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic"), "boardimage.unsupported"},
		{png[:20], "boardimage.damaged"},
		{png[:len(png)/2], "boardimage.damaged"},
		{jpeg[:len(jpeg)/2], "boardimage.damaged"},
		{claiming(t, 8000, 8000)[:200], "boardimage.damaged"},
		{claiming(t, 9000, 8000), "boardimage.limitPixels"},
		{claiming(t, 1<<26, 1), "boardimage.limitSide"},
		{append(png, make([]byte, 1<<20)...), "boardimage.limitBytes"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := boardimage.Decode(c.file, 1<<20)
		runtime.ReadMemStats(&after)
		if spent := after.TotalAlloc - before.TotalAlloc; err == nil || words.Of(err).Key() != c.want || spent > 4<<20 {
			t.Errorf("got %v after %d bytes, want %s", err, spent, c.want)
		}
		if is := boardimage.IsPicture(c.file); is != (c.want != "boardimage.notPicture" && c.file != nil) {
			t.Errorf("%s: IsPicture is %v", c.want, is)
		}
	}
}

// FuzzRead feeds the reader small pictures of any pixels, magnified into cells.
func FuzzRead(f *testing.F) {
	f.Add([]byte("a board of five by five.."), uint8(5), uint8(12))
	f.Add([]byte{0, 255, 0, 255, 255, 0, 0, 0, 255, 90, 90, 0}, uint8(1), uint8(7))
	f.Fuzz(func(t *testing.T, greys []byte, width, cell uint8) {
		w, k := int(width%16)+1, int(cell%24)+1
		if len(greys) < w || len(greys) > 16*w {
			t.Skip()
		}
		small := &image.Gray{Pix: greys, Stride: w, Rect: image.Rect(0, 0, w, len(greys)/w)}
		r, err := boardimage.NewPicture(imaging.Resize(small, w*k, 0, imaging.NearestNeighbor)).Read(t.Context(), boardimage.Hints{})
		text(t, r, err)
		for _, cell := range slices.Concat(r.Cells...) {
			if min(cell.Color, cell.Second) < boardimage.Empty || max(cell.Color, cell.Second) >= len(r.Colors) {
				t.Fatalf("%+v among %d colours", cell, len(r.Colors))
			}
		}
	})
}
