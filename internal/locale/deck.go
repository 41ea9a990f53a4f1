package locale

// The deck options, in every form.
var (
	OptionLevel      = Text{"Level", "难度"}
	OptionDeck       = Text{"Deck", "牌组"}
	OptionTarget     = Text{"Target", "目标数"}
	OptionOps        = Text{"Operators", "运算符"}
	OptionWhole      = Text{"Whole steps only", "每一步都是非负整数"}
	OptionSubset     = Text{"Cards may be left out", "可以不用完所有的牌"}
	OptionFractions  = Text{"Hands that need fractions", "包含要用分数的题"}
	OptionFacesTen   = Text{"J, Q and K count 10", "J、Q、K 都算 10"}
	OptionUnsolvable = Text{"Hands with no solution", "包含无解的题"}

	WithWholeSteps = Text{"whole steps", "每步都是整数"}
	LabelledValue  = Text{"%v: %v", "%v：%v"}
	BadOption      = Text{"%v cannot be “%v”. %v", "%v不能是“%v”。%v"}
	NoHandSuits    = Text{"No hand suits these options. Try another level, deck or target.", "没有符合这些选项的题。请换个难度、牌组或目标数。"}
)
