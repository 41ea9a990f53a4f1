package tui

import (
	"slices"

	"charm.land/lipgloss/v2"

	"github.com/make24/make24/internal/locale"
)

// style is what a piece of text is for. The theme decides how that looks.
type style int

const (
	normal style = iota
	faint
	strong
	good
	bad
	chosen
	bar
	barKey
	inputBox
	cardBlack
	cardRed
	cardUsed
	cardBack
	cardMerged
	whiteOnBlack // for a QR code, in every theme
	styleCount
)

// theme sets every foreground and background, so that nothing depends on the terminal's own.
type theme struct {
	key    string // as saved in the settings
	name   locale.Text
	colour [styleCount][2]string // foreground, background; no background means that of normal
}

var themes = []theme{
	{"", locale.ThemeFelt, [styleCount][2]string{
		normal: {"#f2f5ef", "#0b4f36"}, faint: {"#a9cdb9"}, strong: {"#ffd75f"}, good: {"#a6f58c"}, bad: {"#ffb3a7"},
		chosen: {"#1c1c1c", "#ffd75f"}, bar: {"#d5e6dc", "#06301f"}, barKey: {"#ffd75f", "#06301f"}, inputBox: {"#ffffff", "#06301f"},
		cardBlack: {"#1c1c1c", "#fdfbf4"}, cardRed: {"#c81e2b", "#fdfbf4"}, cardUsed: {"#9dbfae", "#2b6b52"},
		cardBack: {"#e8a9a0", "#9c2230"}, cardMerged: {"#10305c", "#cfe6ff"},
	}},
	{"night", locale.ThemeNight, [styleCount][2]string{
		normal: {"#e2e6f3", "#161b2e"}, faint: {"#97a0c0"}, strong: {"#8fd3ff"}, good: {"#9be29b"}, bad: {"#ff9d9d"},
		chosen: {"#10131f", "#8fd3ff"}, bar: {"#c3cae3", "#262e4d"}, barKey: {"#8fd3ff", "#262e4d"}, inputBox: {"#ffffff", "#262e4d"},
		cardBlack: {"#14161f", "#e6e9f2"}, cardRed: {"#b81c35", "#e6e9f2"}, cardUsed: {"#8a93b5", "#303959"},
		cardBack: {"#9fb0f0", "#34469c"}, cardMerged: {"#3a2a00", "#ffe3a1"},
	}},
	{"paper", locale.ThemePaper, [styleCount][2]string{
		normal: {"#2b2620", "#e9dfc8"}, faint: {"#665c4b"}, strong: {"#8a3b00"}, good: {"#1a6326"}, bad: {"#a81818"},
		chosen: {"#ffffff", "#8a3b00"}, bar: {"#2b2620", "#d2c4a2"}, barKey: {"#7a3300", "#d2c4a2"}, inputBox: {"#000000", "#ffffff"},
		cardBlack: {"#1c1c1c", "#ffffff"}, cardRed: {"#c81e2b", "#ffffff"}, cardUsed: {"#7d7360", "#d8ccb0"},
		cardBack: {"#b9d0ee", "#2b5797"}, cardMerged: {"#10305c", "#c4defa"},
	}},
	{"contrast", locale.ThemeContrast, [styleCount][2]string{
		normal: {"#ffffff", "#000000"}, faint: {"#ffffff"}, strong: {"#ffff00"}, good: {"#00ff00"}, bad: {"#ffff00"},
		chosen: {"#000000", "#ffff00"}, bar: {"#000000", "#ffffff"}, barKey: {"#0000af", "#ffffff"}, inputBox: {"#000000", "#ffffff"},
		cardBlack: {"#000000", "#ffffff"}, cardRed: {"#af0000", "#ffffff"}, cardUsed: {"#ffffff", "#444444"},
		cardBack: {"#ffffff", "#0000af"}, cardMerged: {"#000000", "#00ffff"},
	}},
}

func (a *model) themeIndex() int {
	key := a.Profile.Settings().Theme
	return max(0, slices.IndexFunc(themes, func(t theme) bool { return t.key == key }))
}

func (a *model) theme() *theme {
	if a.noColour {
		return &theme{}
	}
	chosen := themes[a.themeIndex()]
	chosen.colour[whiteOnBlack] = [2]string{"#ffffff", "#000000"}
	if a.fewColours && chosen.key == "" {
		// Among sixteen colours, the nearest to green felt is a cyan that no text can be read on.
		chosen.colour[normal][1] = "#000000"
	}
	return &chosen
}

func (t *theme) render(s style, text string) string {
	if text == "" {
		return ""
	}
	look := lipgloss.NewStyle().Bold(s != normal && s != faint && s != bar && s != cardUsed && s != cardBack)
	foreground, background := t.colour[s][0], t.colour[s][1]
	if foreground == "" {
		return look.Reverse(s == chosen).Underline(s == inputBox).Faint(s == cardUsed).Render(text)
	}
	if background == "" {
		background = t.colour[normal][1]
	}
	return look.Foreground(lipgloss.Color(foreground)).Background(lipgloss.Color(background)).Render(text)
}
