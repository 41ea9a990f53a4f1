// Package profile is what this computer remembers of its players: their settings and scores.
// It never stops a game. Whatever goes wrong on disk becomes a notice for the player.
package profile

import (
	"errors"
	"sync"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
	"github.com/make24/make24/internal/store/scores"
	"github.com/make24/make24/internal/store/settings"
)

// Profile is safe for concurrent use. Methods that reach the disk may wait a few seconds for another program.
type Profile struct {
	dir    string
	noDir  error // why there is no folder, if there is none
	scores *scores.Store

	mu       sync.Mutex
	settings settings.Settings
	unsaved  []func(*settings.Settings)
	notices  []error

	saving    sync.Mutex
	recording sync.WaitGroup
}

// Open returns the profile in the usual folder. It creates nothing.
func Open() *Profile {
	dir, err := settings.Dir()
	if err != nil {
		return &Profile{noDir: locale.Errorf(locale.NoHomeFolder), settings: settings.Default()}
	}
	return OpenIn(dir)
}

// OpenIn returns the profile in dir. It creates nothing.
func OpenIn(dir string) *Profile {
	p := &Profile{dir: dir, scores: scores.New(dir)}
	var err error
	p.settings, err = settings.Load(dir)
	p.note(err)
	return p
}

// Close saves any changed settings and waits for a score that is being saved.
func (p *Profile) Close() {
	p.Save()
	p.recording.Wait()
	if p.scores != nil {
		p.note(p.scores.Close())
	}
}

// Settings returns the present settings.
func (p *Profile) Settings() settings.Settings {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.settings
}

// Change takes effect at once. Save writes it.
func (p *Profile) Change(change func(*settings.Settings)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change(&p.settings)
	p.unsaved = append(p.unsaved, change)
}

// Save writes the changes made since it was last called.
func (p *Profile) Save() {
	p.saving.Lock()
	defer p.saving.Unlock()
	p.mu.Lock()
	changes := p.unsaved
	p.unsaved = nil
	p.mu.Unlock()
	switch {
	case len(changes) == 0:
	case p.noDir != nil:
		p.note(p.noDir)
	default:
		p.note(settings.Update(p.dir, func(saved *settings.Settings) {
			for _, change := range changes {
				change(saved)
			}
		}))
	}
}

// Options returns the remembered choices for a game in this mode.
func (p *Profile) Options(mode game.Mode) game.Options {
	s := p.Settings()
	return game.Options{Mode: mode, Level: s.Level, MaxCard: s.MaxCard, Fractions: s.Fractions, FacesTen: s.FacesTen, Unsolvable: s.Unsolvable}
}

// Remember makes these the choices for later games.
func (p *Profile) Remember(o game.Options) {
	p.Change(func(s *settings.Settings) {
		s.Level, s.MaxCard, s.Fractions, s.FacesTen, s.Unsolvable = o.Level, o.MaxCard, o.Fractions, o.FacesTen, o.Unsolvable
	})
}

// RememberName makes this the name to offer next time.
func (p *Profile) RememberName(name string) {
	p.Change(func(s *settings.Settings) { s.Name = name })
}

// Record saves a score under a name and returns its place on the board. Its errors are for locale's Explain.
func (p *Profile) Record(score scores.Score, name string) (rank int, err error) {
	if p.noDir != nil {
		return 0, p.noDir
	}
	score.Name = name
	rank, err = p.scores.Add(score)
	p.noteKeptAside()
	return rank, worded(err)
}

// StartRecording runs Record in the background, and returns a function that waits for it. Close waits too.
func (p *Profile) StartRecording(score scores.Score, name string) func() (rank int, err error) {
	record := sync.OnceValues(func() (int, error) { return p.Record(score, name) })
	p.recording.Go(func() { _, _ = record() })
	return record
}

// Standings returns the top of every board. Its errors are for locale's Explain.
func (p *Profile) Standings() (scores.Standings, error) {
	if p.noDir != nil {
		return scores.Standings{}, p.noDir
	}
	standings, err := p.scores.Standings()
	p.noteKeptAside()
	return standings, worded(err)
}

// Notices returns what has gone wrong since it was last asked, for locale's Explain.
func (p *Profile) Notices() []error {
	p.mu.Lock()
	defer p.mu.Unlock()
	notices := p.notices
	p.notices = nil
	return notices
}

func (p *Profile) noteKeptAside() {
	for _, path := range p.scores.KeptAside() {
		p.note(locale.Errorf(locale.KeptAside, locale.Plain(path)))
	}
}

func (p *Profile) note(err error) {
	if err != nil && !errors.Is(err, scores.ErrClosed) {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.notices = append(p.notices, worded(err))
	}
}
