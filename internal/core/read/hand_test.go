package read

import (
	"fmt"
	"strings"
	"testing"
)

// readHand writes what was read as "3 3 8 8=24", or the code of the fault.
func readHand(typed string) string {
	cards, target, err := Hand(typed, 24, 0)
	if err != nil {
		return string(err.Code)
	}
	return fmt.Sprint(strings.Trim(fmt.Sprint(cards), "[]"), "=", target)
}

func TestAQuestionsNumberIsNoCard(t *testing.T) {
	for _, label := range []string{
		"(1) ", "（12）", "( 1 ) ", "[1] ", "【1】", "(1). ", "1) ", "1）", "1. ", "１．　", "1: ", "1：", "1、", "100、 ", "①", "⑳ ", "⑴", "⒈", "❸ ", "㉑、",
		"第1题 ", "第 12 题：", "第十二题、", "第3关 ", "题1：", "例2 ", "一、", "（三）", "Q1: ", "Q1 ", "q12. ", "Q 1: ", "Question 7) ", "No. 5 ", "#4 ", "a) ", "(b) ", "A. ",
	} {
		for hand, want := range map[string]string{
			"3 3 8 8": "3 3 8 8=24", "3388": "3 3 8 8=24", "A，5，5，5": "1 5 5 5=24", "(3, 3, 8, 8)": "3 3 8 8=24", "3 (-6) 2 1 7 = 10": "3 -6 2 1 7=10",
		} {
			if got := readHand(label + hand); got != want {
				t.Errorf("%s%s: got %s, want %s", label, hand, got, want)
			}
		}
	}
}

func TestWhatOnlyLooksLikeAQuestionsNumber(t *testing.T) {
	for typed, want := range map[string]string{
		"1、2、3、4": "1 2 3 4=24", "1、2、3、4、5": "1 2 3 4 5=24", "4、6": "4 6=24", "一、二、三、四": "1 2 3 4=24", "A、5、J、K": "1 5 11 13=24",
		"(1)(2)(3)(4)": "1 2 3 4=24", "[1], [2], [3], [4]": "1 2 3 4=24", "(-6) 3 4 10": "-6 3 4 10=24", "(1, 2) (3, 4)": "1 2 3 4=24",
		"Q123": "12 1 2 3=24", "Q123 = 6": "12 1 2 3=6", "Q 1 2 3": "12 1 2 3=24", "Q1AA": "12 1 1 1=24", "Q、1、2、3": "12 1 2 3=24",
		"1、 3、3、8、8": "3 3 8 8=24", "(1) 3、3、8、8": "3 3 8 8=24", "(2) 3 7 = 10": "3 7=10",

		"1、2 3 4": "question_number", "952: 25 50 75 100 3 6": "question_number", "1.3 3 8 8": "not_an_integer", "1. 3. 3 8 8": "not_a_card",
	} {
		if got := readHand(typed); got != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}

func TestNumbersAsProgramsWriteThem(t *testing.T) {
	for typed, want := range map[string]string{
		"9, 7, 5, 3, 2 : 61": "9 7 5 3 2=61", "3388:10": "3 3 8 8=10", "1: 4 6：10": "4 6=10", "4 6 -> -2": "4 6=-2", "4 6 => 2": "4 6=2", "4 6→2": "4 6=2",
		"3.000000000000000000e+00 1.3E+01 8.000000 -80e-1": "3 13 8 -8=24", "[3. 3. 8. 8.]": "3 3 8 8=24", "3. 3. 8. 8.": "3 3 8 8=24", "0.0 0e9 = 1e3": "0 0=1000",
		"4 6 = 1,000": "4 6=1000", "4 6 : -1 234 567": "4 6=-1234567", "4 6 = 1'000.00": "4 6=1000", "4 6 = 24,0": "4 6=24",

		"3:3:8:8": "not_a_card", "4 6 :": "no_target", "3.000 4": "not_an_integer", "1.25e1 4": "not_an_integer", "1e-999 4": "not_an_integer",
		"1e10 4": "out_of_range", "1e999999 4": "out_of_range", "4 6 = 1,00,0": "bad_target", "4 6 = 2 4": "bad_target", "4 6 = 1.000": "not_an_integer",
		"4 6 = 0,500": "bad_target", "1,000 2 3": "grouped_digits",
	} {
		if got := readHand(typed); got != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}

func TestQuestionNumber(t *testing.T) {
	for typed, want := range map[string]string{
		"Q3": "3|", "第十一题（5分）": "11|（5分）", "7": "7|", "2、您的姓名": "2|您的姓名", "\u200b④ Make 24": "4|Make 24", "Name": "0|Name", "3 3 8 8": "0|3 3 8 8", "": "0|",
	} {
		if number, rest := QuestionNumber(typed); fmt.Sprint(number, "|", rest) != want {
			t.Errorf("%s: got %d and %q, want %s", typed, number, rest, want)
		}
	}
}
