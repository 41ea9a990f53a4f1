package plain

import (
	"slices"
	"strconv"
	"strings"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/game"
	"github.com/make24/make24/internal/store/scores"
)

var aliases = map[string]string{
	"提示": "hint", "答案": "answer", "跳过": "pass", "合并": "merge", "撤销": "undo", "看牌": "cards", "求解": "solve",
	"经典": "classic", "冲刺": "sprint", "练习": "practice", "简单": "easy", "中等": "medium", "困难": "hard", "不限": "any",
	"牌组": "deck", "分数": "fractions", "花牌": "faces", "无解题": "unsolvable", "排行榜": "scores", "帮助": "help", "退出": "quit",
	"?": "help", "？": "help", "q": "quit", "exit": "quit", "show": "answer",
}

// command splits a line into its first word, in English, and the rest.
func command(line string) (name, rest string) {
	words := strings.Fields(line)
	if len(words) == 0 {
		return "", ""
	}
	name, rest = strings.ToLower(words[0]), strings.Join(words[1:], " ")
	if english, ok := aliases[name]; ok {
		name = english
	}
	// "Q + 12" and "answer 4*6" are answers.
	if rest != "" && name != "merge" && name != "solve" {
		return "", ""
	}
	return name, rest
}

// anyTime carries out a command that works everywhere, and reports whether it was one.
func (s *session) anyTime(name string) bool {
	switch name {
	case "quit":
		s.ended = true
	case "help":
		s.say(locale.RulesText)
		s.say(locale.PlainCommands)
	case "scores":
		s.printBoard(s.Options.Board())
	default:
		return false
	}
	return true
}

// choose changes an option, and reports whether the command was one that does.
func (s *session) choose(name string) bool {
	o := &s.Options
	toggle := func(option *bool, label locale.Text) {
		*option = !*option
		s.say(locale.PlainSetting, label, locale.YesNo(*option))
	}
	switch {
	case slices.Contains(game.Modes(), game.Mode(name)):
		o.Mode = game.Mode(name)
		s.println(o.Mode.Summary(s.Lang))
	case slices.Contains(game.Levels(), name):
		o.Level = name
	case name == "deck":
		o.MaxCard = game.FullDeck + game.BeginnerDeck - o.MaxCard
	case name == "fractions":
		toggle(&o.Fractions, locale.OptionFractions)
	case name == "faces":
		toggle(&o.FacesTen, locale.OptionFacesTen)
	case name == "unsolvable":
		toggle(&o.Unsolvable, locale.OptionUnsolvable)
	default:
		return false
	}
	s.dealer = nil
	s.Profile.Remember(*o)
	s.Profile.Save()
	return true
}

func (s *session) printBoard(board scores.Board) {
	standings, err := s.Profile.Standings()
	if err != nil {
		s.println(s.Lang.Explain(err))
		return
	}
	s.println(game.BoardName(s.Lang, board))
	for i, score := range standings.Top(board) {
		s.println(strconv.Itoa(i+1) + ". " + score.Name + s.Lang.Say(locale.Comma) + game.ScoreText(s.Lang, score))
	}
	if len(standings.Top(board)) == 0 {
		s.say(locale.NoScores)
	}
	if standings.BadSeals > 0 {
		s.println(s.Lang.Count(standings.BadSeals, locale.OneBadSeal, locale.ManyBadSeals))
	}
}
