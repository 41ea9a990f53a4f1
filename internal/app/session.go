package web

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"

	"github.com/make24/make24/internal/core/expr"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
	"github.com/make24/make24/internal/store/profile"
)

// options are game.Options in JSON.
type options struct {
	Mode       game.Mode `json:"mode"`
	Level      string    `json:"level"`
	MaxCard    int       `json:"maxCard"`
	Fractions  bool      `json:"fractions"`
	FacesTen   bool      `json:"facesTen"`
	Unsolvable bool      `json:"unsolvable"`
	Whole      bool      `json:"-"` // no board has this rule
}

// move is all that a browser may say about a round. It has no word for a time or a score.
type move struct {
	Deal   string `json:"deal"` // the hand it was made on
	First  int    `json:"first"`
	Op     string `json:"op"`
	Second int    `json:"second"`
	Answer string `json:"answer"`
	Name   string `json:"name"`
}

func (m move) operation() (expr.Op, error) {
	index := slices.Index([]string{"+", "-", "*", "/"}, m.Op)
	if index < 0 {
		return 0, locale.Errorf(locale.WantOneOf, "+ - * /")
	}
	return expr.Operations[index], nil
}

func (s *Server) showRound(c *call) error {
	p := s.playerOf(c)
	if p == nil {
		p = new(player)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return c.reply(p.view(c.lang))
}

func (s *Server) startRound(c *call) error {
	var request options
	if err := c.read(&request); err != nil {
		return err
	}
	chosen := game.Options(request)
	if !chosen.Valid() {
		return locale.Errorf(locale.BadOptions)
	}
	p, err := s.welcome(c)
	if err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.dealer == nil || p.options != chosen {
		p.options, p.dealer = chosen, game.NewDealer(chosen, s.searches.small.solver, rand.New(systemRandom{}))
	}
	p.game, p.feedback, p.rank = game.New(p.dealer, s.config.now), game.Feedback{}, 0
	p.rounds++
	p.game.Start()
	return c.reply(p.view(c.lang))
}

// systemRandom is the runtime's ChaCha8, so past hands tell nothing of the next.
type systemRandom struct{}

func (systemRandom) Uint64() uint64 { return rand.Uint64() }

// withRound reads a move and hands it over with the caller's player locked.
func (s *Server) withRound(c *call, use func(*player, move) error) error {
	var m move
	if err := c.read(&m); err != nil {
		return err
	}
	if p := s.playerOf(c); p != nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.game != nil {
			return use(p, m)
		}
	}
	return refuse(http.StatusGone, locale.Errorf(locale.RoundGone))
}

func (s *Server) previewAnswer(c *call) error {
	return s.withRound(c, func(p *player, m move) error {
		return c.reply(viewPreview(p.game.Hand().Preview(m.Answer)))
	})
}

func viewPreview(preview game.Preview) any {
	return map[string]any{"used": preview.Used, "value": preview.Value}
}

func (s *Server) playMove(c *call) error {
	return s.withRound(c, func(p *player, m move) (err error) {
		switch name := c.r.PathValue("move"); {
		case m.Deal != p.deal(): // a double tap or an old tab: show it the round as it is now
		case name == "save":
			err = p.save(s.config.Profile, m.Name)
		case name == "leave":
			p.game = nil
		case p.game.Phase() == game.Playing: // a late tap must not wipe out the verdict
			err = p.play(name, m)
		}
		if err != nil {
			return err
		}
		return c.reply(p.view(c.lang))
	})
}

// deal names the present hand of the present round.
func (p *player) deal() string {
	name := strconv.Itoa(p.rounds)
	if p.options.Mode == game.Sprint {
		name += "." + strconv.Itoa(p.game.Solved()+game.SprintPasses-p.game.PassesLeft())
	}
	return name
}

func (p *player) play(name string, m move) error {
	var feedback game.Feedback
	switch name {
	case "merge":
		op, err := m.operation()
		if err != nil {
			return err
		}
		feedback = p.game.Merge(m.First, op, m.Second)
	case "answer":
		feedback = p.game.Answer(m.Answer)
	case "pass":
		feedback = p.game.Pass()
	case "undo":
		p.game.Undo()
	case "hint":
		p.game.Hint()
	case "reveal":
		p.game.Reveal()
	default:
		return errNotFound()
	}
	p.feedback = feedback
	return nil
}

// save puts the round on its board, once. After a failure it can be tried again.
func (p *player) save(scores *profile.Profile, name string) error {
	score, earned := p.game.Score()
	switch {
	case p.rank > 0:
		return refuse(http.StatusConflict, locale.Errorf(locale.AlreadySaved))
	case !earned:
		return refuse(http.StatusConflict, locale.Errorf(locale.NothingToSave))
	}
	name, err := profile.CleanName(name)
	if err != nil {
		return err
	}
	if p.rank, err = scores.Record(score, name); err != nil {
		return refuse(http.StatusInternalServerError, err)
	}
	return nil
}
