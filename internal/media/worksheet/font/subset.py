"""Cuts Noto Sans CJK SC down to the characters that worksheets need, as TrueType. See README.md."""
import bz2
from collections.abc import Iterator

from fontTools import subset
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTCollection, TTFont

SOURCE = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
OTHERS = [
    range(0x20, 0x7F),  # ASCII
    range(0xA0, 0x180),  # Latin letters with accents, and the signs of multiplying and dividing
    range(0x2010, 0x203C),  # punctuation
    range(0x3000, 0x3020),  # Chinese punctuation
    range(0x2660, 0x2668),  # the suits
    [0x20AC, 0x2212, 0x30FB],  # the euro, the minus sign, and a dot that parts names
]


def encoded(encoding: str, first: int, last: int) -> Iterator[int]:
    """Yields the characters in a range of two-byte codes."""
    for code in range(first, last + 1):
        text = code.to_bytes(2, "big").decode(encoding, errors="replace")
        if len(text) == 1 and text != "\ufffd":
            yield ord(text)


def listed(file: str, field: str) -> Iterator[int]:
    """Yields the characters that have a field in the Unihan database."""
    with bz2.open(f"/usr/share/unicode/Unihan_{file}.txt.bz2", "rt", encoding="utf-8") as lines:
        yield from (int(line.split("\t")[0][2:], 16) for line in lines if f"\t{field}\t" in line)


def cut_down() -> TTFont:
    font = next(f for f in TTCollection(SOURCE, lazy=True) if f["name"].getDebugName(1) == "Noto Sans CJK SC")
    wanted = set().union(
        encoded("gb2312", 0xA1A1, 0xF7FE),
        listed("OtherMappings", "kTGH"),  # 通用规范汉字表
        encoded("big5", 0xA140, 0xC67E),  # its signs, and Taiwan's common characters
        listed("DictionaryLikeData", "kHKGlyph"),  # Hong Kong's
        *OTHERS,
    )
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=["*"], notdef_outline=True))
    subsetter.populate(unicodes=wanted)
    subsetter.subset(font)
    return font


def main() -> None:
    font = cut_down()
    names, outlines = font.getBestCmap(), font.getGlyphSet()
    widths = {name: outlines[name].width for name in font.getGlyphOrder()}
    widths[names[ord(" ")]] = 290

    def middle_and_width(sign: str) -> tuple[float, float, float]:
        pen = BoundsPen(outlines)
        outlines[names[ord(sign)]].draw(pen)
        left, bottom, right, top = pen.bounds
        return (left + right) / 2, (bottom + top) / 2, right - left

    # The font draws × and ÷ as large as a Chinese character. Shrink them to match + and −.
    moves = {}
    plus_x, plus_y, plus_width = middle_and_width("+")
    for sign, share in ("×", 0.92), ("÷", 1.05):
        x, y, width = middle_and_width(sign)
        scale = share * plus_width / width
        moves[names[ord(sign)]] = (scale, 0, 0, scale, plus_x - scale * x, plus_y - scale * y)
        widths[names[ord(sign)]] = widths[names[ord("+")]]

    glyphs = {}
    for name in widths:
        pen = TTGlyphPen(None)
        curves = Cu2QuPen(pen, max_err=2, reverse_direction=True)  # 2/1000 of the type's size: too little to print
        outlines[name].draw(TransformPen(curves, moves[name]) if name in moves else curves)
        glyphs[name] = pen.glyph()

    builder = FontBuilder(font["head"].unitsPerEm, isTTF=True)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=font["head"].created, modified=font["head"].modified)
    builder.setupGlyphOrder(list(widths))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (width, getattr(glyphs[name], "xMin", 0)) for name, width in widths.items()})
    builder.setupHorizontalHeader(ascent=font["hhea"].ascent, descent=font["hhea"].descent)
    builder.font["name"], builder.font["OS/2"] = font["name"], font["OS/2"]
    builder.setupPost(keepGlyphNames=False)
    builder.save("NotoSansSC-subset.ttf")


main()
