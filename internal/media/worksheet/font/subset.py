"""Cuts Noto Sans SC down to the characters that worksheets need. See README.md."""
import sys

from fontTools import subset
from fontTools.ttLib import TTFont


def gb2312():
    for row in range(0xA1, 0xF8):
        for cell in range(0xA1, 0xFF):
            try:
                yield ord(bytes([row, cell]).decode("gb2312"))
            except UnicodeDecodeError:
                pass


extra = [
    range(0x20, 0x7F),  # ASCII
    range(0xA0, 0x180),  # Latin letters with accents, and the signs of multiplying and dividing
    range(0x2010, 0x203C),  # punctuation
    range(0x3000, 0x3020),  # Chinese punctuation
    range(0x2660, 0x2668),  # the suits
    [0x20AC, 0x2212],  # the euro and the minus sign
]
font = TTFont(sys.argv[1], recalcTimestamp=False)
options = subset.Options(hinting=False, layout_features=[], name_IDs=["*"])
options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "STAT", "vhea", "vmtx"]
subsetter = subset.Subsetter(options)
subsetter.populate(unicodes=set(gb2312()).union(*extra))
subsetter.subset(font)

# The font draws × and ÷ as large as a Chinese character. Shrink them to match + and −, and give all four more air.
names, glyphs, metrics = font.getBestCmap(), font["glyf"], font["hmtx"]
plus, plus_width = glyphs[names[ord("+")]], metrics[names[ord("+")]][0]
for sign, share in ("×", 0.92), ("÷", 1.05):
    name = names[ord(sign)]
    glyph = glyphs[name]
    scale = share * (plus.xMax - plus.xMin) / (glyph.xMax - glyph.xMin)
    glyph.coordinates.translate((-(glyph.xMin + glyph.xMax) / 2, -(glyph.yMin + glyph.yMax) / 2))
    glyph.coordinates.scale((scale, scale))
    glyph.coordinates.translate((plus_width / 2, (plus.yMin + plus.yMax) / 2))
    glyph.coordinates.toInt()
    glyph.recalcBounds(glyphs)
    metrics[name] = (plus_width, glyph.xMin)
metrics[names[ord(" ")]] = (290, 0)
font.save("NotoSansSC-subset.ttf")
