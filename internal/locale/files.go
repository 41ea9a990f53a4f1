package locale

// The options for files.
var (
	FlagFile          = Text{"read hands from a text, CSV or JSON `FILE`; - is standard input", "从文本、CSV 或 JSON `文件`读取牌；- 表示标准输入"}
	FlagCSV           = Text{"print CSV that a spreadsheet can open", "输出可以用电子表格打开的 CSV"}
	FlagCardsField    = Text{"the `FIELD` with the cards: a name or column number, or several with commas", "牌所在的`字段`：写名称或列号，多个用逗号隔开"}
	FlagTargetField   = Text{"the `FIELD` with the target", "目标数所在的`字段`"}
	FlagResponseField = Text{"the `FIELD` with the response", "回答所在的`字段`"}
	WantField         = Text{"Give a field's name or a column's number.", "请输入字段名称或列号。"}
	WantFile          = Text{"Give the name of a file, or - for standard input.", "请输入文件名，或用 - 表示标准输入。"}
	FileOrHand        = Text{"Give either a hand or --file, not both.", "牌和 --file 只能二选一。"}
	FieldNeedsFile    = Text{"The option --%v needs --file. For standard input, give --file -.", "选项 --%v 要和 --file 一起用。从标准输入读取时，请写 --file -。"}
)

// Writing results to a file.
var (
	FlagOutput       = Text{"write the results to `FILE`; a name such as marks.csv or log.jsonl sets the format", "把结果写入这个`文件`；可以用 marks.csv、log.jsonl 这样的文件名决定格式"}
	CannotSaveFile   = Text{"Cannot save “%v”: %v.", "无法保存“%v”：%v。"}
	OutputIsInput    = Text{"“%v” is the file being read. Give the results another name.", "“%v”是正在读取的文件。请给结果另起一个文件名。"}
	OutputNotWritten = Text{"Nothing was written to “%v”.", "没有向“%v”写入任何内容。"}
	WritesNoWorkbook = Text{"Workbooks can be read, but not written. End the name in .csv, which a spreadsheet opens.", "可以读取工作簿，但不能写出。请把文件名改成以 .csv 结尾，电子表格软件一样能打开。"}
)

// What can be wrong with a whole file.
var (
	NoHandsInFile  = Text{"The file has no hands in it.", "文件里没有牌。"}
	NoSuchFile     = Text{"There is no file “%v”.", "找不到文件“%v”。"}
	FileIsFolder   = Text{"“%v” is a folder, not a file.", "“%v”是文件夹，不是文件。"}
	CannotOpenFile = Text{"Cannot open “%v”: %v", "无法打开“%v”：%v"}
	SaveAsCSV      = Text{
		"This is a workbook such as .xlsx, or a zip archive. In the spreadsheet program, save it as CSV, and give that file.",
		"这是 .xlsx 之类的工作簿或 zip 压缩包。请在电子表格软件里把它另存为 CSV，再使用那个文件。"}
	NotText = Text{
		"This file is compressed or is not text. Give plain lines, CSV, TSV or JSON.",
		"这个文件是压缩过的，或者不是文本。请使用纯文本、CSV、TSV 或 JSON 文件。"}
	NoSuchField   = Text{"There is no field “%v”. The file has: %v.", "没有“%v”这个字段。文件里有：%v。"}
	FieldNotFound = Text{"Cannot find the %v. The file has: %v. Name the field with %v.", "找不到%v。文件里有：%v。请用 %v 指定字段。"}
	UnclearField  = Text{"The %v could be in any of: %v. Choose with %v.", "分不清%v在哪个字段，可能是：%v。请用 %v 指定。"}
	UnclearCards  = Text{
		"Some of these may be row numbers or targets rather than cards: %v. Choose the cards with --cards-field, as in --cards-field 2,3,4,5, and any target with --target-field.",
		"这些列里可能有序号或目标数，不全是牌：%v。请用 --cards-field 指定牌（例如 --cards-field 2,3,4,5）；如果有目标数，再用 --target-field 指定。"}
	UnclearTarget = Text{
		"There is no header to say whether these are targets: %v. Choose one with --target-field, or read only the cards with --cards-field %v.",
		"没有表头，分不清这些是不是目标数：%v。请用 --target-field 指定，或用 --cards-field %v 只读取牌。"}
)

// What can be wrong with one row.
var (
	OpenQuote          = Text{"A quotation mark opens a cell and is never closed.", "有一个单元格的引号没有配对。"}
	OpenQuoteOrTooLong = Text{"A quotation mark is never closed, or the row is too long: the limit is %v MiB.", "引号没有配对，或者这一行太长了：最多 %v MiB。"}
	TooManyCells       = Text{"The row has too many cells: the limit is %v.", "这一行的单元格太多了：最多 %v 个。"}
	ExtraCells         = Text{
		"The row has %v cells, but the table has %v columns. Put quotation marks around a cell that holds the separator.",
		"这一行有 %v 个单元格，但表格只有 %v 列。含有分隔符的单元格要加上引号。"}
	RowLacks      = Text{"The row has nothing for %v.", "这一行缺少%v。"}
	NotOneCard    = Text{"“%v” stands where one card should.", "这里应该是一张牌，却写着“%v”。"}
	NotOneValue   = Text{"The field “%v” holds a list or an object, not one value.", "字段“%v”是列表或对象，不是单个的值。"}
	BadJSON       = Text{"The row is not valid JSON.", "这一行不是有效的 JSON。"}
	NotAnObject   = Text{"The row must be a JSON object with the cards and a response.", "这一行必须是含有牌和回答的 JSON 对象。"}
	ArrayCutShort = Text{"The file ends before its JSON array does, so rows may be missing.", "JSON 数组还没结束，文件就到头了，可能缺少一些行。"}
)

// Which fields are used.
var (
	FieldsInUse  = Text{"Reading %v.", "读取的字段：%v。"}
	FieldInUse   = Text{"the %v from %v", "%v来自%v"}
	ColumnNumber = Text{"column %v", "第 %v 列"}
	TheCards     = Text{"cards", "牌"}
	TheTarget    = Text{"target", "目标数"}
	TheResponse  = Text{"response", "回答"}
	Semicolon    = Text{"; ", "；"}
)
