package worksheet

import (
	"slices"
	"strconv"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/paper"
)

const (
	columns      = 2
	rows         = 5
	handsPerPage = columns * rows
	writingLines = 3 // four cards take three steps
)

// Lengths, in points.
const (
	margin       = 40
	footerHeight = 52
	gutter       = 26
	numberWidth  = 26
	rowGap       = 12
	keyLine      = 19
)

// Sizes of type, in points.
const (
	titleSize     = 20
	longTitleSize = 14
	keySize       = 12
	bodySize      = 10
	footerSize    = 8
)

// document lays out the pages.
type document struct {
	*pen
	paper.Options
}

func (d document) right() float64     { return d.page.W - margin }
func (d document) textWidth() float64 { return d.right() - margin }
func (d document) bottom() float64    { return d.page.H - footerHeight }

// drawVersion gives every page the whole heading, since loose pages get parted.
func (d document) drawVersion(version int, hands []paper.Problem) {
	pages := slices.Collect(slices.Chunk(hands, handsPerPage))
	for page, hands := range pages {
		d.addPage()
		top := d.drawRules(d.drawBlanks(d.drawTitle(d.versionName(version))))
		width, height := (d.textWidth()+gutter)/columns, (d.bottom()-top)/rows
		for i, hand := range hands {
			x, y := margin+float64(i%columns)*width, top+float64(i/columns)*height
			d.drawHand(x, y, width-gutter, height-rowGap, page*handsPerPage+i+1, hand.Cards)
		}
		d.drawFooter(d.Lang.Say(locale.SheetPage, page+1, len(pages)))
	}
}

// drawTitle puts a label in the corner beside the title. Like its fellows, it returns how far down the page it came.
func (d document) drawTitle(label string) float64 {
	y := margin + 14.0
	room := d.writeBefore(d.right(), y, keySize, label) - margin - gutter
	title := d.title()
	if size := d.fit(title, titleSize, room); size >= longTitleSize {
		d.write(margin, y, size, title)
		return y
	}
	const leading = 1.3 * longTitleSize
	for _, line := range d.wrap(title, longTitleSize, room) {
		d.write(margin, y, longTitleSize, line)
		y += leading
	}
	return y - leading
}

func (d document) drawBlanks(y float64) float64 {
	y += 30
	middle := d.page.W / 2
	d.rule(d.write(margin, y, bodySize, d.Lang.Say(locale.SheetName))+4, middle-gutter/2, y+2, 0.6, black)
	d.rule(d.write(middle+gutter/2, y, bodySize, d.Lang.Say(locale.SheetDate))+4, d.right(), y+2, 0.6, black)
	return y + 6
}

func (d document) drawRules(y float64) float64 {
	for _, line := range d.ruleLines() {
		y += 15
		d.write(margin, y, bodySize, line)
	}
	d.rule(margin, d.right(), y+9, 1.2, black)
	return y + 21
}

// ruleLines keeps each rule on one line.
func (d document) ruleLines() []string {
	rules := d.rules()
	lines := []string{rules[0]}
	for _, rule := range rules[1:] {
		if joined := d.Lang.Sentences(lines[len(lines)-1], rule); d.width(joined, bodySize) <= d.textWidth() {
			lines[len(lines)-1] = joined
		} else {
			lines = append(lines, rule)
		}
	}
	return lines
}

func (d document) drawHand(x, y, width, height float64, number int, values []int) {
	label := strconv.Itoa(number) + ")"
	d.write(x, y+12, d.fit(label, keySize, numberWidth-cardGap), label)
	left := x + numberWidth
	for _, card := range d.cards(values, number) {
		d.drawCard(left, y, card)
		left += cardWidth + cardGap
	}
	goal := "→ " + d.target()
	d.writeBefore(x+width, y+cardHeight/2+5, d.fit(goal, keySize, x+width-left), goal)
	spacing := (height - cardHeight) / writingLines
	for line := range writingLines {
		d.rule(x+numberWidth, x+width, y+cardHeight+float64(line+1)*spacing, 0.5, grey)
	}
}

func (d document) drawFooter(page string) {
	y := d.page.H - 38
	d.write(margin, y, footerSize, d.Lang.Say(locale.SheetSeed, d.Seed))
	d.writeBefore(d.right(), y, footerSize, page)
	command := d.command()
	d.write(margin, y+11, d.fit(command, footerSize, d.textWidth()), command)
}

// drawKey uses one column, so that copied text comes out in order. Versions share a page when they fit on it whole.
func (d document) drawKey(versions [][]paper.Problem) {
	y := d.addKeyPage()
	for i, hands := range versions {
		if i > 0 && y+float64(len(hands)+1)*keyLine > d.bottom() {
			y = d.addKeyPage()
		}
		y = d.drawKeyHeading(y, i+1)
		for n, hand := range hands {
			if y > d.bottom() {
				y = d.drawKeyHeading(d.addKeyPage(), i+1)
			}
			number := strconv.Itoa(n+1) + ". "
			d.write(margin+numberWidth-d.width(number, keySize), y, keySize, number+hand.Answer)
			y += keyLine
		}
		y += rowGap
	}
}

func (d document) addKeyPage() float64 {
	d.addPage()
	y := d.drawRules(d.drawTitle(d.Lang.Say(locale.SheetKey)) + 8)
	d.drawFooter("")
	return y + keySize
}

func (d document) drawKeyHeading(y float64, version int) float64 {
	if d.Versions == 1 {
		return y
	}
	d.rule(margin, d.write(margin, y, keySize, d.versionName(version)), y+4, 0.6, black)
	return y + keyLine + 2
}
