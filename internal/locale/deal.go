package locale

// The commands that rate, deal and list scores.
var (
	RateHelp = Help{
		Text{"[HAND]", "[牌]"},
		Text{"Say how hard people find a hand of four", "评估一手牌（四张）的难度"},
		Text{
			"The difficulty, from 0 to 1, is the share of solvable hands that are easier.\nWith no hand, it reads one a line.",
			"难度在 0 到 1 之间，表示有解的牌里比它简单的占多少。不写牌时，每行读一手牌。"},
	}
	DealHelp = Help{
		Text{"", ""},
		Text{"Deal solvable hands, no two alike", "发出若干手有解且不重复的牌"},
		Text{"The levels are thirds of the solvable hands. A seed deals the same hands everywhere.", "有解的牌按难度三等分为三个级别。种子相同，发出的牌就相同。"},
	}
	ScoresHelp = Help{
		Text{"", ""},
		Text{"Print the leaderboards", "显示排行榜"},
		Text{"Each mode, level and set of rules has a board of its own.", "每种模式、难度和规则都有各自的排行榜。"},
	}
	FlagCount   = Text{"deal `N` hands (default %v)", "发 `N` 手牌（默认 %v）"}
	FlagLevel   = Text{"only hands of one `LEVEL`: easy, medium, hard or any", "只发某个`难度`：easy、medium、hard 或 any"}
	FlagMaxCard = Text{"use cards from 1 to `N` (default 13)", "只用 1 到 `N` 的牌（默认 13）"}
	FlagSeed    = Text{"deal the same hands for the same `N`", "随机种子：`N` 相同，发的牌就相同"}
	HandRating  = Text{"%v: %v, difficulty %v", "%v：%v，难度 %v"}
)
