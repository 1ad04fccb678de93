package boardimage

import (
	"bytes"
	"encoding/hex"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"regexp"
	"slices"

	"github.com/bep/imagemeta"
	"github.com/jsummers/gobmp"
	"golang.org/x/image/webp"

	"hirameki/resources/words"
)

// The largest picture that is read.
const (
	AppBytes     = 32 << 20
	CommandBytes = 64 << 20
	// MaxMegapixels are millions of pixels. A camera's "64 megapixels" are a little more.
	MaxMegapixels = 64
	maxPixels     = MaxMegapixels << 20
	// MaxSide is in pixels.
	MaxSide = 1 << 15
)

// SniffBytes is how much of a file's start IsPicture needs.
const SniffBytes = 24

// format is a kind of file that a person may take for a picture. One with no decode is
// refused by name. Package image's registry is not used, as what is in it depends
// on what else a program links.
type format struct {
	name     string
	start    *regexp.Regexp // of the file, written as hexadecimal digits
	end      string         // a marker whose absence shows at once that a file was cut short
	header   func(io.Reader) (image.Config, error)
	decode   func(io.Reader) (image.Image, error)
	metadata imagemeta.ImageFormat
}

func begins(pattern string) *regexp.Regexp { return regexp.MustCompile("^(" + pattern + ")") }

const (
	webpStart = "52494646.{8}57454250"
	isoStart  = "0000.{4}66747970" // a box named ftyp, which a brand follows
)

// formats are tried in order.
var formats = []format{
	{"PNG", begins("89504e47"), "IEND", png.DecodeConfig, png.Decode, imagemeta.PNG},
	{"JPEG", begins("ffd8ff"), "\xff\xd9", jpeg.DecodeConfig, jpeg.Decode, imagemeta.JPEG},
	{"GIF", begins("474946383[79]61"), "", gif.DecodeConfig, gif.Decode, imagemeta.GIF},
	{name: "BMP", start: begins("424d.{26}000000"), header: gobmp.DecodeConfig, decode: gobmp.Decode},
	{name: "Animated WebP", start: begins(webpStart + "56503858.{9}[2367abef]")},
	{"WebP", begins(webpStart), "", webp.DecodeConfig, webp.Decode, imagemeta.WebP},
	{name: "AVIF", start: begins(isoStart + "6176")},
	{name: "HEIC", start: begins(isoStart + "(6865|6d69|6d73)")},
	{name: "MP4/MOV", start: begins(isoStart)},
	{name: "JPEG XL", start: begins("ff0a|0000000c4a584c20")},
	{name: "PDF", start: begins("255044462d")},
	{name: "TIFF", start: begins("49492[ab]00|4d4d002[ab]")},
	{name: "PSD", start: begins("3842505300")},
	{name: "SVG", start: begins("3c737667")},
}

func formatOf(data []byte) (format, bool) {
	start := hex.EncodeToString(data[:min(len(data), SniffBytes)])
	if i := slices.IndexFunc(formats, func(f format) bool { return f.start.MatchString(start) }); i >= 0 {
		return formats[i], true
	}
	return format{}, false
}

// IsPicture reports whether data begins as a picture does, even one that Decode
// will refuse. No typed board does.
func IsPicture(data []byte) bool {
	_, known := formatOf(data)
	return known
}

// Check says why a file cannot be read as a picture, as far as its format, its size
// and its header tell. It decodes no pixels.
func Check(data []byte, maxBytes int) error {
	f, known := formatOf(data)
	switch {
	case len(data) == 0:
		return words.M("boardimage.empty")
	case !known:
		return words.M("boardimage.notPicture")
	case f.decode == nil:
		return words.M("boardimage.unsupported", words.Text("Format", f.name))
	case len(data) > maxBytes:
		return words.M("boardimage.limitBytes", words.Int("Limit", maxBytes>>20))
	}
	header, err := f.header(bytes.NewReader(data))
	size := words.Size("Size", header.Width, header.Height)
	switch {
	case err != nil:
		return damaged(err.Error())
	case min(header.Width, header.Height) <= 0:
		return damaged("no pixels")
	case max(header.Width, header.Height) > MaxSide:
		return words.M("boardimage.limitSide", size, words.Int("Limit", MaxSide))
	case header.Width*header.Height > maxPixels:
		return words.M("boardimage.limitPixels", size, words.Int("Limit", MaxMegapixels))
	case !bytes.Contains(data, []byte(f.end)):
		return damaged(io.ErrUnexpectedEOF.Error())
	}
	return nil
}

// Decode reads a PNG, JPEG, WebP, GIF or BMP file that passes Check, and turns it
// the way up that its Exif data says.
func Decode(data []byte, maxBytes int) (*Picture, error) {
	if err := Check(data, maxBytes); err != nil {
		return nil, err
	}
	f, _ := formatOf(data)
	img, err := f.decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err.Error())
	}
	if img.Bounds().Empty() {
		return nil, damaged("no pixels")
	}
	return newPicture(img, f.orientation(data)), nil
}

// orientation returns the Exif tag of that name, or 0.
func (f format) orientation(data []byte) (tag uint16) {
	// A picture whose metadata is absent or damaged is read as it lies.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: f.metadata, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(t imagemeta.TagInfo) bool { return t.Tag == "Orientation" && t.Namespace == "IFD0" },
		HandleTag: func(t imagemeta.TagInfo) error {
			tag, _ = t.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return tag
}

func damaged(cause string) error { return words.M("boardimage.damaged", words.Text("Cause", cause)) }
