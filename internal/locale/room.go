package locale

// Why a room refuses something.
var (
	RoomEnded        = Text{"This room has ended.", "这个房间已经结束了。"}
	RoomNotFound     = Text{"No room has that code. Check it against the host's screen; the room may have ended.", "找不到这个房间号。请对照主持人的屏幕再看一看，也可能房间已经结束了。"}
	RoomRemoved      = Text{"The host has removed you from this room.", "主持人已把你移出房间。"}
	RoomReplaced     = Text{"You have this race open in other windows. Reload to play in this one.", "你在别的窗口里打开了这场比赛。想在这里继续，请刷新页面。"}
	RoomFull         = Text{"This room is full: the limit is %v.", "房间满了：最多 %v 人。"}
	RoomTooMany      = Text{"Too many rooms are open: the limit is %v. Close one, or try again later.", "开着的房间太多了：最多 %v 个。请关闭一个，或稍后再试。"}
	RoomNameTaken    = Text{"The name “%v” is taken. Choose another.", "已经有人叫“%v”了，换个名字吧。"}
	RoomRaceOver     = Text{"This race is over.", "这场比赛已经结束了。"}
	RoomNoDevices    = Text{"This race is played on the big screen alone, so there is no need to join.", "这场比赛只用大屏幕进行，不需要加入。"}
	RoomHostOnly     = Text{"Only the host can do that.", "只有主持人可以这样做。"}
	RoomNotNow       = Text{"That cannot be done just now.", "现在不能这样做。"}
	RoomNoPlayers    = Text{"Wait until somebody has joined.", "请等有人加入后再开始。"}
	RoomNoSuchPlayer = Text{"That player is not in this room.", "房间里没有这位玩家。"}
	RoomHostStays    = Text{"The host cannot be removed.", "不能移出主持人。"}
	RoomNotPlaying   = Text{"You are not playing in this race.", "你没有参加这场比赛。"}
	RoomHandOver     = Text{"Too late: that hand is over.", "来不及了，这手牌已经结束。"}
	RoomPaused       = Text{"The race is paused.", "比赛暂停中。"}
	RoomSolved       = Text{"You have solved this hand already.", "这手牌你已经算出来了。"}
	RoomLockedOut    = Text{"Wait a moment before you try again.", "等一小会儿再试吧。"}
	RoomNoResults    = Text{"There are no results until a hand has been played.", "至少比完一手牌才有成绩。"}

	RoomBadHands   = Text{"A race has from 1 to %v hands.", "一场比赛可以有 1 到 %v 手牌。"}
	RoomBadSeconds = Text{"A hand lasts from %v to %v seconds.", "每手牌的时间可以是 %v 到 %v 秒。"}
	RoomBadTeams   = Text{"Name from 1 to %v teams.", "请填写 1 到 %v 个队名。"}
)

// The results of races.
var (
	FlagRaces    = Text{"list the results of races instead", "改为列出比赛成绩"}
	FlagRace     = Text{"list only race number `N`", "只列出第 `N` 场比赛"}
	FlagRacesCSV = Text{"write the races as CSV, for a spreadsheet", "把比赛成绩输出为 CSV，可用表格软件打开"}

	NoRaces        = Text{"No races yet.", "还没有比赛成绩。"}
	NoSuchRace     = Text{"No saved race has the number %v.", "没有第 %v 场比赛的记录。"}
	RaceHeading    = Text{"Race %v, %v: %v", "第 %v 场比赛，%v：%v"}
	RaceOnePoint   = Text{"%v point", "%v 分"}
	RaceManyPoints = Text{"%v points", "%v 分"}

	RaceColumnRace   = Text{"Race", "场次"}
	RaceColumnTime   = Text{"Time", "时间"}
	RaceColumnRank   = Text{"Rank", "名次"}
	RaceColumnName   = Text{"Name", "名字"}
	RaceColumnPoints = Text{"Points", "得分"}
	RaceColumnSolved = Text{"Solved", "答对"}
	RaceColumnHand   = Text{"Hand %v", "第 %v 手"}
)
