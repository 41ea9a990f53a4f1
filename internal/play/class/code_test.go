package class

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/make24/make24"
	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/attempt"
	"github.com/make24/make24/internal/play/set"
)

var (
	solver   = new(make24.Solver)
	homework = set.Set{Kind: set.Homework, Title: "第 5 周", Strict: true, Serial: 7, Hands: []make24.Puzzle{
		make24.NewPuzzle(3, 3, 8, 8), make24.NewPuzzle(1, 2, 3, 4), make24.NewPuzzle(1, 1, 1, 1), make24.NewPuzzle(4, 6, 11, 11),
	}}
	zhangSan = Pupil{Name: "张三", Number: "007"}
)

func workOf(t testing.TB, hands set.Set) Work {
	work, err := NewWork(t.Context(), Homework, hands, time.Date(2027, 3, 1, 8, 0, 0, 0, time.UTC))
	if err != nil {
		t.Fatal(err)
	}
	return work
}

func codeOf(hands set.Set, pupil Pupil, answers ...string) string {
	var attempts []attempt.Attempt
	for i, answer := range answers {
		attempts = append(attempts, attempt.Attempt{Place: i + 1, Answer: answer, Outcome: attempt.Solved, Millis: int64(i+1) * 41_400, Hints: i})
	}
	return WriteCode(hands, pupil, attempts)
}

func scriptIn(t testing.TB, work Work, text string) Script {
	t.Helper()
	codes, err := FindCodes(text)
	if err != nil || len(codes) != 1 || codes[0].Err != nil || codes[0].Set != work.ID {
		t.Fatalf("%q gives %+v, %v", text, codes, err)
	}
	script, err := codes[0].Script(work)
	if err == nil {
		err = work.Judge(t.Context(), solver, &script)
	}
	if err != nil {
		t.Fatal(err)
	}
	return script
}

// codeVersion1 has been sent, so it must always be read.
const codeVersion1 = "M24R101diIrtJmvrx4gz3aaP79Nv55mzKJHjDKhaJmIaoiiH8zxi7P6nFsNrQjoKJc8BiG3a2e"

func TestACodeOfVersion1IsReadAndJudgedAgain(t *testing.T) {
	if got := codeOf(homework, zhangSan, "8/(3-8/3)=24", "1+2=3+3=6×4=24", "无解"); got != codeVersion1 {
		t.Errorf("the code is now %s", got)
	}
	script := scriptIn(t, workOf(t, homework), codeVersion1)
	want := "[{1 right 8 ÷ (3 − 8 ÷ 3) 41 0} {2 wrong 1+2=3+3=6×4=24 83 1} {3 right 无解 124 2} {4 blank  0 0}]"
	if got := fmt.Sprint(script.Answers); got != want || script.Given != zhangSan {
		t.Errorf("got %s from %v", got, script.Given)
	}
}

func TestACodeForTenHandsIsShort(t *testing.T) {
	hands, _ := solver.Deal(t.Context(), make24.NewDealOptions(10))
	ten, attempts := set.Set{Kind: set.Homework}, []attempt.Attempt{}
	for i, hand := range hands {
		solution, _ := solver.Solve(t.Context(), hand.Puzzle)
		ten.Hands, attempts = append(ten.Hands, hand.Puzzle), append(attempts, attempt.Attempt{Place: i + 1, Answer: solution.String(), Millis: 90_000})
	}
	code := WriteCode(ten, Pupil{Name: "王小明", Number: "12"}, attempts)
	if score := scriptIn(t, workOf(t, ten), code).Score(); len(code) > 100 || score != (Score{10, 10}) {
		t.Errorf("%s has %d characters, and scores %v", code, len(code), score)
	}
}

func TestACodeSurvivesAChat(t *testing.T) {
	work, code := workOf(t, homework), codeVersion1
	wide := strings.Map(func(r rune) rune { return r - '!' + '！' }, code)
	for _, text := range []string{
		"张三妈妈 2027-03-01 19:02:11\r\n老师好：" + code + "谢谢", "here" + code + "thanks", "“" + code + "”。", wide,
		"> " + code[:30] + "\n> " + code[30:], code[:5] + "\u200B" + code[5:], "作业 https://example.org/#/play?set=" + homework.Link() + "\n" + homework.Link() + "\n" + code,
	} {
		if got := scriptIn(t, work, text); got.Score() != (Score{2, 4}) {
			t.Errorf("%q gives %v", text, got)
		}
	}
}

func TestEveryDamagedCodeIsReportedOnceAndSpoilsNoOther(t *testing.T) {
	code := codeVersion1
	var damaged []string
	for i := range code {
		damaged = append(damaged, code[:i]+code[i+1:], code[:i]+string(code[i]^1)+code[i+1:])
		if i >= len(codePrefix) {
			damaged = append(damaged, code[:i])
		}
	}
	for _, text := range damaged {
		codes, _ := FindCodes(code + "\n李四爸爸:\n" + text + "\n王五:" + code)
		if len(codes) != 3 || codes[0].Err != nil || codes[1].Err == nil || codes[2].Err != nil || codes[1].Line != 3 || codes[1].Context != "李四爸爸:" || codes[2].Line != 4 {
			t.Errorf("%s gives %+v", text, codes)
		}
	}
	if codes, _ := FindCodes("M24R2" + code[5:]); !strings.Contains(locale.English.Explain(codes[0].Err), "newer") {
		t.Errorf("got %+v", codes)
	}
	for _, log := range []string{strings.Repeat("M24R", MaxCodes+1), strings.Repeat(" ", MaxLog+1)} {
		if _, err := FindCodes(log); err == nil {
			t.Error("a log past the limits is taken")
		}
	}
}

func FuzzCodesFromAnyBytes(f *testing.F) {
	work := workOf(f, homework)
	codes, _ := FindCodes(codeVersion1)
	f.Add(codes[0].rest.bytes)
	f.Fuzz(func(t *testing.T, content []byte) {
		codes, _ := FindCodes(string(content) + "\n" + seal(content))
		for _, code := range codes {
			script, err := code.Script(work)
			if err == nil && (work.Judge(t.Context(), solver, &script) != nil || !(Book{Works: []Work{work}}).Fits(script)) {
				t.Errorf("got %+v", script)
			}
		}
	})
}

func FuzzAnAnswerEarnsTheSameMarkInACode(f *testing.F) {
	hands := set.Set{Strict: true, Hands: []make24.Puzzle{make24.NewPuzzle(1, 2, 3, 4)}}
	work := workOf(f, hands)
	for _, answer := range []string{"(1+2+3)×4", "(1+2+3)×4=25", "4(A+2+3)=24", "24=1*2*3*4", "1*2=2\n3*4=12\n2*12=24", "-1*-2*3*4", "1+2+3+4=10", "4*3*2", "2*2*2*3", "4!", "3/(1-1)=0"} {
		f.Add(answer)
	}
	f.Fuzz(func(t *testing.T, answer string) {
		if len(answer) > attempt.MaxAnswer {
			t.Skip()
		}
		direct := Script{Answers: []Answer{{Place: 1, Text: answer}}}
		_ = work.Judge(t.Context(), solver, &direct)
		if got := scriptIn(t, work, codeOf(hands, zhangSan, answer)).Answers[0]; got.Mark != direct.Answers[0].Mark {
			t.Errorf("%q is %s, but %q is %s", answer, direct.Answers[0].Mark, got.Text, got.Mark)
		}
	})
}
