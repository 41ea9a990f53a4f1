package locale

// What the server says about races.
var (
	HandIsLive         = Text{"These cards are being played in a race. Ask again when the hand is over.", "这手牌正在比赛中，等它结束后再来问吧。"}
	UnknownCommandSent = Text{"The server did not understand that. Reload the page.", "服务器没看懂这个操作，请刷新页面。"}
	TooManySockets     = Text{"The server is full: the limit is %v connections.", "服务器满了：最多 %v 个连接。"}
	RoomTooManyGuesses = Text{"Too many wrong codes have come from this network. Try again in a few seconds.", "这个网络输错房间号的次数太多了，请过几秒再试。"}

	RaceOnLoopback = Text{"Phones cannot join: make24 is listening on this computer alone.", "手机现在加入不了：make24 只允许本机访问。"}
	RaceUseLAN     = Text{"Stop it, start it again with “make24 serve --lan”, and open a new room.", "请先停止它，用“make24 serve --lan”重新启动，再开一个新房间。"}
	RaceNoNetwork  = Text{"Phones cannot join: this computer is on no network.", "手机现在加入不了：这台电脑没有联网。"}
	RaceUseNetwork = Text{"Connect it to the same Wi-Fi as the phones, then reload this page.", "请把它和手机连到同一个 Wi-Fi，再刷新本页。"}
)

func raceEntranceWords() map[string]Text {
	return map[string]Text{
		"race":           {"Race", "比赛"},
		"joinTitle":      {"Join a race", "加入比赛"},
		"roomCode":       {"Room code", "房间号"},
		"join":           {"Join", "加入"},
		"backToRoom":     {"Back to room {code}", "回到房间 {code}"},
		"hostTitle":      {"Host a race", "主持比赛"},
		"raceKind":       {"Kind of race", "比赛方式"},
		"onDevices":      {"Phones", "用手机"},
		"aboutDevices":   {"Everyone answers on a device of their own.", "每个人在自己的手机或电脑上作答。"},
		"onProjector":    {"Projector only", "只用大屏幕"},
		"aboutProjector": {"Teams call out, and you tap who got it.", "各队抢答，由你点选答对的队。"},
		"handCount":      {"Number of hands", "比几手牌"},
		"secondsEach":    {"Seconds for each", "每手牌的秒数"},
		"hostPlays":      {"I am playing too", "我也参加"},
		"teamNames":      {"Teams, one a line", "队名，每行一个"},
		"sampleTeams":    {"Red\nBlue", "红队\n蓝队"},
		"openRoom":       {"Open a room", "开房间"},
	}
}

func raceRoomWords() map[string]Text {
	return map[string]Text{
		"scanOrGo":      {"Scan, or go here and choose Race", "扫码加入，或打开下面的网址，点“比赛”"},
		"qrCode":        {"QR code for {link}", "{link} 的二维码"},
		"otherAddress":  {"Try another address", "换一个网址"},
		"joinHere":      {"Join in another window of this computer", "在本机的另一个窗口加入"},
		"raceSummary":   {"Hands: {hands} · {seconds} s each", "共 {hands} 手牌 · 每手 {seconds} 秒"},
		"youAreIn":      {"You are in, {name}!", "{name}，你已加入！"},
		"waitForStart":  {"The host will start the race.", "等主持人开始比赛。"},
		"teamsReady":    {"Teams, get ready!", "各队请准备！"},
		"playerCount":   {"Players: {count}", "已加入 {count} 人"},
		"teamCount":     {"Teams: {count}", "共 {count} 队"},
		"nobodyYet":     {"Nobody has joined yet.", "还没有人加入。"},
		"standings":     {"Standings", "排名"},
		"you":           {"you", "你"},
		"away":          {"away", "离线"},
		"hostAway":      {"The host is away for the moment.", "主持人暂时离线了。"},
		"reconnecting":  {"Reconnecting…", "正在重新连接……"},
		"tooLong":       {"That is too long to send.", "内容太长，发不出去。"},
		"handOf":        {"Hand {hand}/{hands}", "第 {hand}/{hands} 手"},
		"getReady":      {"Get ready", "准备"},
		"racePaused":    {"Paused", "暂停中"},
		"solvedBy":      {"Solved: {count}/{all}", "已算出 {count}/{all}"},
		"youSolved":     {"Right! +{points}", "答对了！+{points}"},
		"waitForOthers": {"The answers come when the hand ends.", "这手牌结束后公布答案。"},
		"lockedFor":     {"Wait {seconds} s", "请等 {seconds} 秒"},
		"whoAnswered":   {"Tap the team that got it", "点选答对的队"},
		"timeUp":        {"Time is up!", "时间到！"},
		"whoFound":      {"Who found what", "谁算出了什么"},
		"nobodyFound":   {"Nobody solved this hand.", "这手牌没有人算出来。"},
		"unfound":       {"Solutions that nobody found", "没人想到的解法"},
		"everySolution": {"Solutions", "解法"},
		"inSeconds":     {"{seconds} s", "{seconds} 秒"},
		"winner":        {"{name} wins!", "{name} 获胜！"},
		"tie":           {"It is a tie!", "并列第一！"},
		"raceOver":      {"The race is over.", "比赛结束。"},
		"yourPlace":     {"Your place: {rank} of {all}", "你的名次：第 {rank} 名，共 {all} 人"},
		"raceSaved":     {"Saved as race {number}.", "已保存为第 {number} 场比赛。"},
		"hostControls":  {"Host's controls", "主持人的操作"},
		"startRace":     {"Start", "开始"},
		"resume":        {"Resume", "继续"},
		"skipHand":      {"Skip", "跳过"},
		"showSolutions": {"Show solutions", "公布解法"},
		"nextHand":      {"Next hand", "下一手"},
		"showResults":   {"Results", "看成绩"},
		"finishRace":    {"End race", "结束比赛"},
		"askFinish":     {"End the race now, and show the results?", "现在就结束比赛、公布成绩吗？"},
		"closeRoom":     {"Close room", "关闭房间"},
		"askClose":      {"Close the room for everyone?", "要关闭房间吗？所有人都会退出。"},
		"removePlayer":  {"Remove {name}", "移出 {name}"},
		"askRemove":     {"Remove {name}, points and all?", "要移出 {name} 吗？得分也会一起清除。"},
		"cancel":        {"Cancel", "取消"},
		"downloadCSV":   {"Download CSV", "下载 CSV"},
		"anotherRace":   {"Another race", "再比一场"},
	}
}
