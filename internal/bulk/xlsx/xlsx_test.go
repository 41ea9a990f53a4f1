package xlsx

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
)

// pack returns a workbook with a hidden sheet, and one that has this XML.
func pack(sheet string, more ...zip.FileHeader) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range map[string]string{
		"xl/workbook.xml":            `<workbook><sheets><sheet name="Old" state="hidden" r:id="b"/><sheet name="答题" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Target="/xl/worksheets/Sheet1.xml"/></Relationships>`,
		"xl/sharedStrings.xml":       `<sst count="-1"><si><t/></si><si><r><t>小</t></r><r><t>明</t></r><rPh><t>xiao</t></rPh></si><si><t>a_x000D_&amp;</t></si></sst>`,
		"xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/><numFmt numFmtId="165" formatCode="0&quot;days&quot;"/></numFmts>
			<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="58"/><xf numFmtId="165"/></cellXfs></styleSheet>`,
		"xl/worksheets/sheet1.xml": sheet,
	} {
		part, _ := archive.Create(name)
		_, _ = io.WriteString(part, text)
	}
	for _, header := range more {
		_, _ = archive.CreateRaw(&header)
	}
	_ = archive.Close()
	return data.Bytes()
}

func readAll(data []byte) (string, error) {
	book, err := Open(data)
	if err != nil {
		return "", err
	}
	rows, err := book.Rows(book.Sheets[0])
	said := book.Sheets[0].Name
	for err == nil {
		number, cells, end := rows.Next()
		if err = end; err == nil {
			said += fmt.Sprintf(" %d:%s", number, strings.Join(cells, "|"))
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return said, err
}

const everyKind = `<x:worksheet><x:sheetData>
	<row r="2"><c r="B2" t="s"><v>1</v></c><c t="s"><v>2</v></c><c r="E2" t="inlineStr"><is><r><t>4</t></r><r><t>×6</t></r></is></c><c r="Z2" t="s"><v>0</v></c></row>
	<row><c s="1"><v>7</v></c><c s="2"><v>46418</v></c><c s="2"><v>46418.75</v></c><c s="3"><v>3</v></c><c t="b"><v>1</v></c><c s="9"/></row>
	<row r="9"><c><f>(1+2+3)*4</f><v>24</v></c><c><f>A9+1</f><v>25</v></c></row></x:sheetData></x:worksheet>`

func TestCellsComeBackAsTheyWereTyped(t *testing.T) {
	got, err := readAll(pack(everyKind))
	if want := "答题 2:|小明|a\r&||4×6 3:007|2027-01-31|2027-01-31 18:00:00|3|TRUE 9:=(1+2+3)*4|25"; got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestABadWorkbookIsNeverReadAsAShorterOne(t *testing.T) {
	whole := pack(everyKind)
	for name, data := range map[string][]byte{
		"cut short":       whole[:len(whole)/2],
		"sheet cut short": pack(everyKind[:strings.Index(everyKind, `<row r="9"`)]),
		"no such text":    pack(`<sheetData><row><c t="s"><v>-1</v></c></row></sheetData>`),
		"too wide":        pack(`<sheetData><row><c r="ZZZZZZZZZZZZZZZZ1"><v>1</v></c></row></sheetData>`),
		"too long":        pack(`<sheetData><row r="99999999"></row></sheetData>`),
	} {
		if _, err := readAll(data); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := Open(pack(everyKind, zip.FileHeader{Name: "xl/big.xml", UncompressedSize64: MaxSize})); !errors.Is(err, ErrTooLarge) {
		t.Errorf("too large: %v", err)
	}
}

func FuzzSheet(f *testing.F) {
	f.Add(everyKind)
	f.Fuzz(func(t *testing.T, sheet string) {
		if _, err := readAll(pack(sheet)); err != nil && !errors.Is(err, ErrDamaged) {
			t.Error(err)
		}
	})
}
