package locale

// SheetBadSeed refuses what was typed for the seed in the web form.
var SheetBadSeed = Text{"The seed must be a whole number from 0 up, or empty for new hands.", "种子必须是不小于 0 的整数；留空则随机出题。"}

func worksheetWords() map[string]Text {
	return map[string]Text{
		"worksheet":     {"Print", "练习卷"},
		"sheetTagline":  {"Worksheets to print", "可以打印的练习卷"},
		"sheetAbout":    {"Room to write, and the answers on pages of their own.", "留有书写空位，答案单独成页。"},
		"sheetTitle":    {"Title (optional)", "标题（可以不填）"},
		"sheetCount":    {"Hands on a sheet", "每份题数"},
		"sheetVersions": {"Different versions", "出几份不同的卷子"},
		"sheetPaper":    {"Paper", "纸张"},
		"sheetSeed":     {"Seed of an earlier sheet", "以前卷子上的种子"},
		"sheetAnySeed":  {"new", "随机"},
		"sheetDownload": {"Download PDF", "下载 PDF"},
	}
}
