package plain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/deck"
	"github.com/make24/make24/internal/play/game"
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
		s.printBoard()
	default:
		return false
	}
	return true
}

// choose changes the mode or an option, and reports whether the command was one that does.
func (s *session) choose(name string) bool {
	if rules := game.Mode(name).Rules(); rules.Mode != "" {
		s.Options.Mode = rules.Mode
		s.say(rules.About)
		return true
	}
	options := &s.Options.Deck
	for _, field := range deck.FieldsFor(deck.ForPlay) {
		switch {
		case name == cmp.Or(field.Word, field.Key):
			field.Step(options, 1)
			s.say(locale.LabelledValue, field.Label, field.Shown(s.Lang, *options))
		case name != "" && slices.ContainsFunc(field.Choices, func(c deck.Choice) bool { return c.Value == name }):
			_ = field.Set(options, name) // a choice is always valid
		default:
			continue
		}
		s.Profile.RememberDeck(*options)
		s.Profile.Save()
		return true
	}
	return false
}

func (s *session) printBoard() {
	boards, err := s.App.Boards(s.Lang)
	if err != nil {
		s.println(s.Lang.Explain(err))
		return
	}
	s.println(game.BoardName(s.Lang, s.Options.Board()))
	top := boards.Top(s.Options.Board())
	for i, score := range top {
		s.println(strconv.Itoa(i+1) + ". " + score.Name + s.Lang.Say(locale.Comma) + score.Figure)
	}
	if len(top) == 0 {
		s.say(locale.NoScores)
	}
	s.println(boards.Notice)
}
