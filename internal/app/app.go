// Package app is all that a user can ask for, written once: to solve, check, rate and trace a hand, to play a round,
// to race, and to print. Go front ends call its typed methods. The pages call Handle, by HTTP or through a Worker.
//
// It uses no network, database, file or terminal, and so runs in a browser too: what it needs from outside is in its
// Config. Errors keep their types and codes until a front end has locale explain them. An App is safe for concurrent use.
package app

import (
	"io"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/coach"
	"github.com/make24/make24/internal/play/paper"
	"github.com/make24/make24/internal/play/race"
)

// Config is what an App is given. A front end may leave out what its users cannot ask for.
type Config struct {
	Store   Store
	Shelves Shelves // nil keeps them in memory
	// DrawSheet makes a PDF.
	DrawSheet func(paper.Sheet) (paper.PDF, error)
	// ReadAnswers finds the pupils' answers in a file.
	ReadAnswers func(AnswerFile) (FileAnswers, error)
	// WriteCSV writes rows whose cells are strings, integers or nil.
	WriteCSV func(w io.Writer, rows [][]any) error

	// Solver serves every search of a single user, at once and within its own limits.
	// Without one, searches take turns in lanes, as those of many users must.
	Solver *make24.Solver
	// Remedy, if set, returns what the user can do about a search that this error stopped, if anything.
	Remedy func(stopped error) (locale.Text, bool)
	// RequestSize raises the limit of every request to this many bytes, for a caller who is the only user.
	RequestSize int
	// NoSolver declines to give any solution away.
	NoSolver bool
	// OneDevice says that no other device can reach the App, and that it may be stopped at any moment, as in the site.
	// Races are then for a projector alone, and their rooms are kept on the Shelves.
	OneDevice bool

	Now    func() time.Time // nil means the real clock
	Random *rand.Rand       // for the cards of one user's rounds; nil means the system's, which nobody can foresee
}

// App answers the requests of any number of users.
type App struct {
	config Config
	lanes  lanes
	rooms  *race.Registry
	coach  coach.Coach

	classBook sync.Mutex

	keptRooms *keptRooms // nil unless there is OneDevice
}

// New returns an App. It starts nothing, and costs next to nothing.
func New(config Config) *App {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Shelves == nil {
		config.Shelves = &MemoryShelves{}
	}
	if config.Random == nil {
		config.Random = rand.New(systemRandom{})
	}
	a := &App{config: config, lanes: newLanes(config.Solver)}
	a.rooms = a.newRooms()
	return a
}

// systemRandom is the runtime's ChaCha8, so past hands tell nothing of the next. It is safe for concurrent use.
type systemRandom struct{}

func (systemRandom) Uint64() uint64 { return rand.Uint64() }

// Caller is who is asking.
type Caller struct {
	Lang    locale.Lang
	Address race.Address // for the limits on races; zero if there is no network
	// Owner tells apart the browsers that use a server, so that each reaches only its own players. It is empty for
	// the one user of a terminal or of the site.
	Owner   string
	Teacher bool     // may read and change the class book: the site's one user, or on a server whoever has its secret
	Session *Session // nil for someone who has not played
	// Admit gives a caller with no Session one, or says why it cannot.
	Admit func() (*Session, error)
}
