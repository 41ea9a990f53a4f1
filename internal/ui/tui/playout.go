package tui

import (
	"slices"
	"strings"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
)

// ticksPerFrame is how long each picture of a playout stays.
const ticksPerFrame = 9

// playout plays a solution out on the cards. Each step has two frames: its piles lit up, and then merged.
type playout struct {
	*game.Playout
	frame, ticks int
	isPaused     bool // the player has taken over with the arrow keys
}

func (p *playout) advance(frames int) { p.frame = max(0, min(p.frame+frames, 2*len(p.Steps))) }

func (p *playout) tick() {
	p.ticks++
	if !p.isPaused && p.ticks%ticksPerFrame == 0 {
		p.advance(1)
	}
}

// addPlayout puts a playout at the foot of a page.
func (a *model) addPlayout(to *page, p *playout) {
	table, done := p.Start, p.frame/2
	var steps []string
	for _, step := range p.Steps[:done] {
		table, steps = step.After, append(steps, step.Text)
	}
	faces := a.tableFaces(table)
	if p.frame%2 == 1 {
		merge := p.Steps[done].Merge
		faces[merge.First].style, faces[merge.Second].style = chosen, chosen
	}
	to.body = slices.Concat(to.body, a.cardRows(faces), []line{nil}, padded(a.paragraph(good, strings.Join(steps, a.say(locale.Comma))), 1),
		a.paragraph(strong, a.say(locale.LabelledValue, p.Name, p.Equation)))
	to.onTick = p.tick
	to.keys = append(to.keys, arrows("← →", locale.KeyStep, func(step int) {
		p.isPaused = true
		p.advance(2*step - p.frame%2*step)
	}, "left", "right"))
}

// playoutScreen is a playout by itself.
type playoutScreen struct {
	*model
	title   string
	playout playout
}

func (s *playoutScreen) page() page {
	p := page{title: s.title}
	s.addPlayout(&p, &s.playout)
	p.keys = append(p.keys, s.backKey())
	return p
}
