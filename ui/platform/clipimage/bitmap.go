package clipimage

import (
	"bytes"
	"encoding/binary"
	"image/png"

	"golang.org/x/image/bmp"
)

// pictureFile returns a bitmap from Windows's clipboard as a file. A bitmap takes
// four bytes a pixel, so one that is over the limit is compressed.
func pictureFile(dib []byte, limit int) []byte {
	file := bitmapFile(dib)
	if len(file) <= limit {
		return file
	}
	var compressed bytes.Buffer
	if picture, err := bmp.Decode(bytes.NewReader(file)); err != nil || (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&compressed, picture) != nil {
		return file // The caller will refuse it as too large.
	}
	return compressed.Bytes()
}

// bitmapFile turns a bitmap from Windows's clipboard into the plainest BMP file.
// It drops the colour masks and any longer header: screenshots have the usual
// masks, and an alpha channel of zeros that must not be believed.
func bitmapFile(dib []byte) []byte {
	const fileHeader, infoHeader, bitFields = 14, 40, 3
	if len(dib) < infoHeader {
		return nil
	}
	order := binary.LittleEndian
	header, bits, compression, colors := order.Uint32(dib), order.Uint16(dib[14:]), order.Uint32(dib[16:]), order.Uint32(dib[32:])
	if compression == bitFields {
		header, compression = max(header, infoHeader+12), 0
	}
	if bits <= 8 && colors == 0 {
		colors = 1 << bits
	}
	if uint64(header) > uint64(len(dib)) {
		return nil
	}
	file := make([]byte, fileHeader, fileHeader+len(dib))
	file = append(append(file, dib[:infoHeader]...), dib[header:]...)
	copy(file, "BM")
	order.PutUint32(file[2:], uint32(len(file)))
	order.PutUint32(file[10:], fileHeader+infoHeader+4*colors)
	order.PutUint32(file[fileHeader:], infoHeader)
	order.PutUint32(file[fileHeader+16:], compression)
	return file
}
