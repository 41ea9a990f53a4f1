package locale

// The deck options, in every form.
var (
	OptionLevel      = Text{"Level", "难度"}
	OptionDeck       = Text{"Deck", "牌组"}
	OptionTarget     = Text{"Target", "目标数"}
	OptionTechnique  = Text{"Technique", "方法"}
	OptionCards      = Text{"Cards in a hand", "每题牌数"}
	OptionOps        = Text{"Operators", "运算符号"}
	OptionWhole      = Text{"Whole steps only", "不出现分数和负数"}
	OptionSubset     = Text{"Cards may be left out", "可以不用完所有的牌"}
	OptionFractions  = Text{"Hands that need fractions", "包含要用分数的题"}
	OptionFacesTen   = Text{"J, Q and K count 10", "J、Q、K 都算 10"}
	OptionUnsolvable = Text{"Hands with no solution", "包含无解的题"}

	AnyTechnique   = Text{"any technique", "不限方法"}
	CardsInHand    = Text{"%v cards", "%v 张"}
	FlagTechnique  = Text{"only hands with the technique `CODE`, such as 3x8, 18+6, divide or fraction", "只出能用某种`方法`的题，如 3x8、18+6、divide、fraction"}
	FlagHandSize   = Text{"hands of `N` cards, from 2 to 6 (default 4)", "每题 `N` 张牌，2 到 6（默认 4）"}
	LevelNeedsFour = Text{"Only hands of four cards have a level. Choose any level, or four cards.", "只有四张牌的题才分难度。请改为不限难度，或每题四张牌。"}
	WithWholeSteps = Text{"whole steps", "每步都是整数"}
	LabelledValue  = Text{"%v: %v", "%v：%v"}
	BadOption      = Text{"%v cannot be “%v”. %v", "%v不能是“%v”。%v"}
	NoHandSuits    = Text{"No hand suits these options. Try another level, deck or target.", "没有符合这些选项的题。请换个难度、牌组或目标数。"}
)
