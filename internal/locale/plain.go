package locale

// The game a line at a time.
var (
	PlainCommands = Text{
		"During a round, type an answer or one of: hint, answer, pass, merge 8 / 3, undo, cards, solve HAND.\n" +
			"Between rounds: classic, sprint, practice, easy, medium, hard, any, deck, fractions, faces, unsolvable.\n" +
			"At any time: scores, help, quit.",
		"游戏中可以输入答案，或者：提示、答案、跳过、合并 8 / 3、撤销、看牌、求解 牌。\n" +
			"两局之间：经典、冲刺、练习、简单、中等、困难、不限、牌组、分数、花牌、无解题。\n" +
			"随时可用：排行榜、帮助、退出。"}
	PlainReady     = Text{"%v. Press Enter to deal, or type help.", "%v。按回车发牌，输入“帮助”查看命令。"}
	PlainCards     = Text{"Cards: %v", "牌：%v"}
	PlainLeft      = Text{"Left: %v", "剩下：%v"}
	PlainTimeLeft  = Text{"Seconds left: %v", "剩余秒数：%v"}
	PlainBadMerge  = Text{"To merge, give two of the numbers and an operator: merge 8 / 3", "合并要写两个数和一个运算符，例如：合并 8 / 3"}
	PlainNoPass    = Text{"Only a sprint has passes. Type answer to give up.", "只有冲刺模式可以跳过。输入“答案”可以放弃本局。"}
	PlainAskName   = Text{"Your name:", "你的名字："}
	PlainAskAgain  = Text{"Your name (Enter for %v):", "你的名字（直接回车则用 %v）："}
	PlainNotSaved  = Text{"The score was not saved.", "成绩没有保存。"}
	PlainNoCommand = Text{"“%v” is not a command.", "没有“%v”这个命令。"}
)
