package sound

import (
	"slices"
	"sync"
)

const (
	fadeLength = sampleRate / 25 // of muting and unmuting
	maxEffects = 2               // at once; more could add up past full scale
)

// A mixer is the endless stream that the speakers read: the music, and any effects on top of it.
type mixer struct {
	mu      sync.Mutex
	muted   bool
	fade    int // from 0, silent, to fadeLength
	music   performance
	effects []*performance
	block   []float64
}

func (m *mixer) setMuted(muted bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.muted = muted
}

func (m *mixer) play(effect piece) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.muted && len(m.effects) < maxEffects {
		m.effects = append(m.effects, &performance{piece: effect})
	}
}

// Read fills out with 16-bit little-endian samples. It never fails.
func (m *mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	count := len(out) / bytesPerSample
	m.block = slices.Grow(m.block[:0], count)[:count]
	clear(m.block)
	if m.muted && m.fade == 0 {
		m.effects = nil // the music waits where it is, and costs nothing
	} else {
		m.addMusic()
		m.addEffects()
		m.applyFade()
	}
	return len(appendPCM(out[:0], m.block)), nil
}

func (m *mixer) addMusic() {
	for rest := m.block; len(rest) > 0; rest = rest[m.music.addTo(rest):] {
		if m.music.finished() {
			m.music = performance{piece: Music.piece()}
		}
	}
}

func (m *mixer) addEffects() {
	for _, effect := range m.effects {
		effect.addTo(m.block)
	}
	m.effects = slices.DeleteFunc(m.effects, (*performance).finished)
}

func (m *mixer) applyFade() {
	step := 1
	if m.muted {
		step = -1
	}
	for i := range m.block {
		m.fade = max(0, min(fadeLength, m.fade+step))
		m.block[i] *= ease(float64(m.fade) / fadeLength)
	}
}
