package web

import (
	"net/http"
	"time"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
	"github.com/make24/make24/internal/store/scores"
)

type boardsView struct {
	Boards []boardView `json:"boards"`
	Places int         `json:"places"` // on each board
	Notice string      `json:"notice,omitempty"`
}

type boardView struct {
	Name   string      `json:"name"`
	Scores []scoreView `json:"scores"`
}

type scoreView struct {
	Name  string `json:"name"`
	Score string `json:"score"`
	Date  string `json:"date"`
}

func (s *Server) boards(c *call) error {
	standings, err := s.config.Profile.Standings()
	if err != nil {
		return refuse(http.StatusInternalServerError, err)
	}
	view := boardsView{Boards: []boardView{}, Places: scores.BoardSize}
	for _, table := range standings.Tables {
		board := boardView{Name: game.BoardName(c.lang, table.Board)}
		for _, score := range table.Scores {
			board.Scores = append(board.Scores, scoreView{score.Name, game.ScoreText(c.lang, score), score.At.Local().Format(time.DateOnly)})
		}
		view.Boards = append(view.Boards, board)
	}
	if standings.BadSeals > 0 {
		view.Notice = c.lang.Count(standings.BadSeals, locale.OneBadSeal, locale.ManyBadSeals)
	}
	return c.reply(view)
}
