package read

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// sense is what a word or a phrase does in a sentence about a puzzle. A word that is not in the vocabulary has none.
type sense uint64

const (
	// plain words are all that a conclusion about the whole puzzle needs. With any other it is a remark about something less.
	plain       sense = 1 << iota
	opinion           // is plain only where a mark commits the writer: "I think", "in this case"
	negation          // not
	absence           // no, as in "no solution"
	ability           // can
	possibility       // possible
	making            // reach
	existence         // exists
	solving           // solution, solvable
	means             // way, combination
	puzzle            // these numbers, this problem
	topic             // brackets, a result: a denial that names nothing more is about that alone
	concluding        // therefore
	explaining        // because
	writer            // I
	pointing          // that: something just said

	doubt      // maybe
	question   // ?
	reopening  // wait, let me
	contrast   // but
	narrowing  // remaining, if: one branch of the search
	trying     // what about
	overall    // the largest, another solution: a view of the whole search
	rejecting  // wrong
	fitting    // right, equal: rejects when it is negated
	slight     // exactly: may stand between a negation and what it rejects
	confirming // yes
	courtesy   // let me know
	unit       // points: what a number in a note counts

	numeral
	arithmetic
	comma
	aside // a colon, a dash or a bracket
	stop
)

// vocabulary lists lower-case words, without apostrophes. An underscore joins the words of a phrase, and the longest wins.
// What is listed in several rows has all their senses.
var vocabulary = [...]struct {
	sense sense
	words string
}{
	{plain, `a an the this these it its theres there_is there_are there_was there_exists there_exist there_does there_can there_really is are be been was to of for from with using use used uses by in on at as and or out
		all any each every everything exactly exact once only just given provided available allowed permitted specified listed stated required desired
		basic standard elementary arithmetic mathematical mathematically
		under within through following such valid correct final answer answers im based above simply truly really indeed definitely certainly clearly
		unfortunately sadly sorry note we one you do does will would which whose after tried trying checked checking tested testing exploring explored
		exhausted exhausting exhaustive exhaustively search searching careful carefully thorough analysis various many multiple several i ive has having
		combined combining arranged manipulated performed j q k s invalid_input all_possible every_possible regardless_of_order no_matter_how no_matter_what
		的 了 来 是 用 使用 利用 通过 经过 仅 只 都 均 和 与 或 及 以及 在 下 中 对于 对 把 将 被 让 使 使得 其 为 该 此 本 这 這 这些 这组 这几 这道 这手 给定 给出 所给 以上 上述
		所有 全部 任何 一个 一种 每个 每张 各 一次 恰好 正好 刚好 四则 基本 加减乘除 全面 这样的 尝试 标准 常规 合法 有效 正确 符合 满足 要求 最终 确实 根本 肯定 真的 完全
		很遗憾 遗憾 抱歉 很抱歉 对不起 我们 尝试了 尝试过 试了 试过 试遍 穷举 枚举 遍历 搜索 验证 检查 分析 后 之后 各种 多种 多次 可能的 所有可能 无论如何 无论怎么 无论怎样 不管怎么 怎么 情况下 点 啊 呀 啦`},
	{plain | topic, `numbers number cards card tiles digits integers values value result results total operators operator parentheses brackets
		rules constraints conditions to_use 数 数字 牌 个 张 运算 运算符 括号 规则 条件 结果 也`},
	// These do not mean what their words do, or are about something less than the puzzle.
	{0, `trial_and_error why_not is_given was_given is_provided was_provided solution_given solution_provided this_expression this_equation 这个算式 这个等式 这个组合`},
	{opinion, `think believe seems appears seem appear here case invalid incorrect could this_combination 我 觉得 认为 看来 这里 这种情况`},
	{plain | negation, `not never doesnt dont isnt arent 不 不是 并非 并不 非 未`},
	{negation | absence, `nothing`},
	{negation, `wont didnt wouldnt wasnt havent`},
	{opinion | negation | ability, `couldnt`},
	{plain | negation | absence, `no none_of there_isnt there_arent there_is_not 无 無 没 沒 没有 沒有 不存在`},
	{plain | ability, `can able 能 能够 可以`},
	{plain | negation | ability, `cant cannot unable 无法 無法 不能 没法 没办法 没有办法`},
	{plain | possibility, `possible achievable obtainable reachable feasible attainable doable`},
	{plain | negation | possibility, `impossible unachievable unobtainable unreachable infeasible unattainable none 不可能 没有可能
		算不出 凑不出 湊不出 得不出 得不到 凑不到 凑不成 算不到 算不了 做不到 做不出 组不成`},
	{plain | making, `make makes made making reach reaches reached reaching get gets getting obtain obtains obtained obtaining form forms formed
		produce produces produced create creates created achieve achieves achieved equal equals equaling yield yields give gives hit evaluate evaluates
		result_in results_in resulting_in arrive_at done found calculated constructed work works
		得到 得出 得 算出 算 计算 计算出 凑出 凑成 凑 组成 构成 组合成 组合出 达到 等于 实现 完成`},
	{plain | existence, `exist exists have has 有 存在 不存在`},
	{plain | solving, `solution solutions expression expressions equation equations 解 解法 答案 解答 算式 表达式 等式`},
	{plain | solving | possibility, `solvable 可解`},
	{plain | solving | making, `solved 求解 解出`},
	{plain | solving | negation | possibility, `unsolvable insolvable insoluble nosolution 不可解`},
	{plain | solving | negation | absence, `there_is_no_answer has_no_answer no_possible_answer no_valid_answer no_answer_exists`},
	{plain | means, `way ways combination combinations operation operations sequence arrangement
		方法 办法 组合 方案 方式`},
	{plain | puzzle, `these_numbers given_numbers these_cards given_cards these_tiles given_tiles numbers_given input inputs puzzle problem task game
		hand set target goal this_combination_of 这些数 这些数字 这组数 这组数字 这几个数 这手牌 这些牌 题 題 题目 问题 目标 目标数 目标值`},
	{plain | concluding, `so therefore thus hence consequently conclusion conclude conclude_that concluded_that confirm_that confirmed_that turns_out turns_out_that ultimately
		所以 因此 故 因而 综上 综上所述 可见 结论 可知 发现`},
	{plain | concluding | puzzle, `answer_is the_answer final_answer 答案是 答案为 答`},
	{explaining, `because since as after despite having given even regardless although though 因为 由于 经过 即使 尽管 虽然`},
	{writer, `i ive we 我 我们`},
	{plain | pointing, `that thats which 那`},

	{doubt, `maybe perhaps probably possibly likely might may unsure not_sure guess suspect assume yet so_far
		可能 也许 或许 大概 似乎 好像 应该 恐怕 估计 不确定 不一定 未必 暂时 目前 吧`},
	{question, `whether is_it is_there could_it 会不会 吗 呢 是否 是不是 有没有 能不能 难道`},
	{reopening, `wait hmm hm hold_on actually let_me lets let_us alternatively unless still_thinking still_trying keep kidding instead i_need i_should we_need
		等等 等一下 嗯 让我 再试 再想 再看 重新 换 除非 其实`},
	{plain | contrast, `but however 但 但是 不过 然而 可是`},
	{contrast, `although though except 虽然 尽管`},
	{narrowing, `remaining remain remains left leaves leaving need needs needed if suppose assuming without then branch path approach
		this_way that_way from_that with_that those these_combinations 剩 需要 如果 若 假设 假如 这样 那样 不用`},
	{trying, `try trying attempt what_about how_about what_if maybe perhaps check consider test next another lets let_me 试 再试 尝试 考虑 看看`},
	{overall, `largest biggest greatest highest maximum max at_most closest nearest other others also too_small_to 最大 最多 最接近 其他 其它 别的 还有 不唯一`},
	{rejecting, `wrong incorrect invalid fails failed nope nah oops mistake error false no_good no_luck off_by give_up scratch_that never_mind try_again
		too_high too_low too_big too_small too_large too_much too_little too_far overshoots close_but
		不对 不對 错 錯 错误 不行 不成立 不符合 不满足 不等于 不等於 不够 太大 太小 偏大 偏小 大了 小了 放弃 ❌ ✗ ✘ ✖ ≠`},
	{fitting, `correct right valid it enough quite good allowed permitted legal solution answer the_answer what target match help 正确 对 答案 目标`},
	{slight, `a an the exactly really be 是 一个`},
	{confirming, `yes correct works perfect success valid confirmed 正确 对 对了 没错 成立 符合 成功 ✓ ✔ ✅`},
	{courtesy, `let_me_know hope would_you do_you if_you feel_free please 希望 如果你 如果您 如有 请 欢迎 你看`},
	{unit, `point points pt pts mark marks step steps second seconds numbers cards tiles operations away off 分 步 秒 个 张 种`},
}

// The longest phrases.
const (
	mostWords      = 4
	mostCharacters = 4 // of Chinese
)

// entry is what the lexicon knows of some words.
type entry struct {
	term
	isWhole bool // they are a word or a phrase
	goesOn  bool // a longer English phrase starts with them
}

// lexicon joins the vocabulary and the names below, so that a word takes one look-up. Most runs of the program never need it.
var lexicon = sync.OnceValue(func() map[string]entry {
	all := map[string]entry{}
	for _, row := range vocabulary {
		for phrase := range strings.FieldsSeq(row.words) {
			all[phrase] = entry{term: term{sense: all[phrase].sense | row.sense}, isWhole: true}
		}
	}
	for name, sign := range operationNames {
		all[name] = entry{term: term{sense: plain, sign: sign}, isWhole: true}
	}
	for name, value := range numberNames {
		all[name] = entry{term: term{sense: numeral, value: value}, isWhole: true}
	}
	for _, phrase := range slices.Collect(maps.Keys(all)) {
		for i, r := range phrase {
			if r == '_' {
				start := all[phrase[:i]]
				start.goesOn = true
				all[phrase[:i]] = start
			}
		}
	}
	return all
})

// operationNames are the words by which a conclusion may list the operations that it is about.
var operationNames = map[string]rune{
	"addition": '+', "subtraction": '-', "multiplication": '*', "division": '/',
	"加": '+', "减": '-', "乘": '*', "除": '/', "加法": '+', "减法": '-', "乘法": '*', "除法": '/',
}

// numberNames are the English numbers that a conclusion may use for the size of a hand, or for the usual target.
var numberNames = map[string]int{"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "twenty_four": 24}
