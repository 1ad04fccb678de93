#!/bin/sh
# Cuts the bundled fonts from M PLUS 1. Needs Debian's fonts-mplus and fonttools.
#
# The subset is Latin, punctuation, shapes, kana, full-width forms and
# the first level of JIS X 0208: any everyday Japanese, so that file names show
# and a new message seldom needs a new cut.
set -eu
cd "$(dirname "$0")"
kanji=$(python3 -c '
print(bytes(b for row in range(0xB0, 0xD0) for cell in range(0xA1, 0xFF if row < 0xCF else 0xD4)
            for b in (row, cell)).decode("euc_jp"))')
for weight in Medium Bold; do
	fonttools subset "/usr/share/fonts/opentype/mplus/Mplus1-$weight.otf" \
		--unicodes=20-7E,A0-17F,2010-203A,2212,25A0-25CF,3000-30FF,FF01-FF5E \
		--text="$kanji" --layout-features=kern --no-hinting --name-IDs='*' \
		--output-file="Mplus1-$weight.otf"
	# Fyne centres a line's box, so move the letters to the middle of it.
	/usr/bin/python3 - "Mplus1-$weight.otf" <<-'END'
		import sys
		from fontTools.ttLib import TTFont
		font = TTFont(sys.argv[1])
		font["hhea"].ascent, font["hhea"].descent = 1070, -378
		font.save(sys.argv[1])
	END
done
# The PDF library embeds only TrueType outlines.
/usr/bin/python3 - <<'END'
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
font, glyphs = TTFont("Mplus1-Bold.otf"), {}
for name, glyph in font.getGlyphSet().items():
    pen = TTGlyphPen(None)
    glyph.draw(Cu2QuPen(pen, max_err=2, reverse_direction=True))
    glyphs[name] = pen.glyph()
del font["CFF "]
font.sfntVersion = "\0\1\0\0"
builder = FontBuilder(font=font)
builder.isTTF = True
builder.setupGlyf(glyphs)
builder.setupHorizontalMetrics({name: (font["hmtx"][name][0], g.xMin) for name, g in glyphs.items()})
builder.setupMaxp()
font.save("Mplus1-Bold.ttf")
END
rm Mplus1-Bold.otf
