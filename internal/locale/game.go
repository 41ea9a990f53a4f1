package locale

// The words of the game, in every front end.
var (
	ModeClassic   = Text{"Classic", "经典"}
	ModeSprint    = Text{"Sprint", "冲刺"}
	ModePractice  = Text{"Practice", "练习"}
	AboutClassic  = Text{"One hand against the clock.", "一手牌，比谁算得快。"}
	AboutSprint   = Text{"As many hands as you can in three minutes, with three passes.", "三分钟内尽量多算几手，可以跳过三次。"}
	AboutPractice = Text{"No clock. It tells you when a merge cannot reach 24.", "不计时。合并后算不出 24 时会提醒你。"}

	levelAny      = Text{"any level", "不限难度"}
	levelEasy     = Text{"easy", "简单"}
	levelMedium   = Text{"medium", "中等"}
	levelHard     = Text{"hard", "困难"}
	DeckFull      = Text{"52 cards", "52 张牌"}
	DeckBeginner  = Text{"40 cards (A to 10)", "40 张牌（A 到 10）"}
	WithFractions = Text{"with fractions", "含分数题"}
	WithFacesTen  = Text{"J Q K count 10", "J、Q、K 算 10"}

	MergeDeadEnd   = Text{"These numbers can no longer make 24. Undo and try another way.", "这几个数已经算不出 24 了。撤销一步，换个算法吧。"}
	MergeByZero    = Text{"You cannot divide by zero.", "0 不能作除数。"}
	HandPassed     = Text{"Passed. One way was %v.", "已跳过。一种解法是 %v。"}
	NoPassLeft     = Text{"You have no passes left.", "跳过的机会已经用完了。"}
	HintLast       = Text{"The last step: %v", "最后一步：%v"}
	HintFirst      = Text{"The first step: %v", "第一步：%v"}
	HintAnswer     = Text{"The answer: %v", "答案：%v"}
	HintUnsolvable = Text{"No last step works. Try answering “no solution”.", "最后一步怎么算都不行。试试回答“无解”。"}

	SolvedIn       = Text{"Solved in %v seconds!", "算出来了！用时 %v 秒。"}
	PracticeSolved = Text{"Well done!", "答对了！"}
	AnswerShown    = Text{"Here is how it goes.", "来看看怎么算。"}
	SprintOverOne  = Text{"Time is up! You solved %v hand.", "时间到！你算出了 %v 手牌。"}
	SprintOverMany = Text{"Time is up! You solved %v hands.", "时间到！你算出了 %v 手牌。"}
	OffTheBoard    = Text{"You had help, so it stays off the board.", "这局用了帮助，不计入排行榜。"}
	OneHand        = Text{"%v hand", "%v 手"}
	ManyHands      = Text{"%v hands", "%v 手"}
	SecondsShort   = Text{"%v s", "%v 秒"}
	OtherSolutions = Text{"Other solutions", "其他解法"}
	AllSolutions   = Text{"Solutions", "解法"}
	OnlySolution   = Text{"That was the only solution.", "这是唯一的解法。"}
	PlaceOnBoard   = Text{"Number %v on the board!", "排行榜第 %v 名！"}
	PlaceOffBoard  = Text{"Number %v. The board shows the best five.", "排在第 %v 名。排行榜只显示前五名。"}
	YourName       = Text{"Your name", "你的名字"}
	NoScores       = Text{"No scores yet.", "还没有成绩。"}
	OneBadSeal     = Text{"%v score is left off: it was edited, or its key was lost.", "有 %v 条成绩未列出：它被改动过，或密钥已丢失。"}
	ManyBadSeals   = Text{"%v scores are left off: they were edited, or their key was lost.", "有 %v 条成绩未列出：它们被改动过，或密钥已丢失。"}

	RulesText = Text{
		"Make 24 with + − × ÷ and brackets, using each of the four cards once.\n" +
			"A is 1, J is 11, Q is 12 and K is 13. For 1 2 3 4: (1 + 2 + 3) × 4.\n" +
			"A hint, or the solver, takes a round off the board.",
		"用 + − × ÷ 和括号把四张牌各用一次，算出 24。\n" +
			"A 是 1，J 是 11，Q 是 12，K 是 13。例如 1 2 3 4：(1 + 2 + 3) × 4。\n" +
			"用了提示或求解器的那一局，不计入排行榜。"}
)

// LevelName returns the name of "easy", "medium", "hard" or "any".
func LevelName(level string) Text {
	switch level {
	case "easy":
		return levelEasy
	case "medium":
		return levelMedium
	case "hard":
		return levelHard
	}
	return levelAny
}

// Level says the name of a level.
func (l Lang) Level(level string) string { return l.Say(LevelName(level)) }
