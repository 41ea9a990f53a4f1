package rows

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/make24/make24/internal/core/read"
	"github.com/make24/make24/internal/locale"
)

// This file reads the table that a form or a teacher makes: a row a pupil, and a column a question.

// question is a column of answers. It has a hand if its heading gives one.
type question struct {
	ref
	heading
	number int // from 1
}

// finder returns the questions among the columns of a table. Its error means that there are some, but not which.
type finder func([]column, Options) ([]question, error)

// questionTable tries each of the first rows of each sample as the headings. It returns nil if none has questions.
func questionTable(samples []sample, options Options, find finder) (best *table, problem error) {
	const mostTitleRows = 10
	if !options.NeedResponse || len(options.Cards) > 0 || options.Response != "" {
		return nil, nil
	}
	for _, s := range samples {
		for i := 0; i < min(len(s.records), mostTitleRows) && !s.records[i].isAnswered(); i++ {
			if len(s.records[i].cells) < 2 {
				continue
			}
			t := s.headedBy(i)
			var err error
			t.layout.questions, err = find(t.columns(), options)
			if problem = cmp.Or(problem, err); len(t.layout.questions) > 0 && (best == nil || t.outranks(best)) {
				best = t
			}
		}
	}
	if best == nil {
		return nil, problem
	}
	return best, best.finishQuestions(options)
}

// isAnswered is true of a row with an answer in it. A heading may show an example beside its hand, but no single cards.
func (r record) isAnswered() bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool {
		return isAnswer(cell) && (len(cell) >= longestName || readHeading(cell, false).hand == "" || slices.ContainsFunc(r.cells, isCard))
	})
}

// outranks prefers more questions, and then a pupil's column, which a wrong delimiter would leave joined to a question's.
func (t *table) outranks(other *table) bool {
	return cmp.Or(len(t.layout.questions)-len(other.layout.questions), len(keepPupil(t.others()))-len(keepPupil(other.others()))) > 0
}

// headedBy returns the table whose headings are this record. Over two rows of them, the upper often names the pupil's columns.
func (s sample) headedBy(row int) *table {
	s.header, s.skipTo, s.data = s.records[row], s.records[row].number, s.records[row+1:]
	t := &table{sample: s, names: s.names()}
	if row > 0 && s.records[row-1].filled() > 1 {
		for i, above := range s.records[row-1].cells {
			if i == len(t.names) {
				t.names = append(t.names, "")
			}
			if t.names[i] == "" || isPupilHeading(above) {
				t.names[i] = above
			}
		}
	}
	return t
}

// others returns the columns that are no questions.
func (t *table) others() []column {
	return where(t.columns(), func(c column) bool {
		return !slices.ContainsFunc(t.layout.questions, func(q question) bool { return q.index == c.index })
	})
}

func (t *table) finishQuestions(options Options) error {
	l, lang := &t.layout, options.Lang
	l.lang, l.hands, l.kept = lang, options.Hands, keepPupil(t.others())
	var asked, pupil, unsure []ref
	for _, q := range l.questions {
		if asked = append(asked, q.ref); q.hasOtherNumbers && !options.HasTarget && options.Hands == nil {
			unsure = append(unsure, q.ref)
		}
	}
	for _, c := range l.kept {
		pupil = append(pupil, c.from...)
	}
	notes := []string{lang.Say(locale.QuestionsInUse, labels(lang, pupil), len(asked), labels(lang, asked))}
	if left := refs(where(t.others(), column.hasAnswers)); len(left) > 0 {
		notes = append(notes, lang.Say(locale.QuestionsLeftOut, labels(lang, left)))
	}
	l.note = strings.Join(notes, "\n")
	if len(unsure) > 0 {
		l.firstDoubt = lang.Say(locale.TargetMayBeInHeading, labels(lang, unsure))
	}
	l.kept = append(l.kept, copied{Copy: Copy{questionField, questionField}})
	c := chooser{Options: options, columns: t.columns()}
	c.findCopies(l)
	return c.err
}

// handsInHeadings finds columns such as "3 3 8 8" and "2. Make 24 with 1, 5, 5, 5".
func handsInHeadings(columns []column, _ Options) (questions []question, _ error) {
	isLongHand := func(text string) bool { return len(cardsOf(text)) > 2 && isSpacedHand(text) }
	// Without a heading for the pupil, it takes an answer to show that this is such a table.
	isSure := slices.ContainsFunc(columns, func(c column) bool { return len(c.name) < longestName && isPupilHeading(c.name) })
	if len(holding(columns, isLongHand)) > 0 || !isSure && !slices.ContainsFunc(columns, column.hasAnswers) {
		return nil, nil
	}
	headings := readHeadings(columns)
	for i, c := range columns {
		// A quiz repeats each question over its score and its feedback.
		isEcho := func(other column) bool {
			return other.index != i && headings[other.index].isLike(headings[i]) && (other.index < i || other.hasAnswers())
		}
		if headings[i].hand == "" || (!c.hasAnswers() || mentions(c.name, "feedback 反馈")) && slices.ContainsFunc(columns, isEcho) {
			continue
		}
		if c.hasAnswers() || !isNumeral(c.name) || c.isEmpty() {
			questions, isSure = append(questions, question{c.ref, headings[i], len(questions) + 1}), isSure || c.hasAnswers()
		}
	}
	if !isSure {
		return nil, nil
	}
	return questions, nil
}

// numbersInHeadings finds columns such as "Q1" and "第2题", whose hands a set gives.
func numbersInHeadings(columns []column, options Options) (questions []question, _ error) {
	var numbers []int
	isAnswered, isNumbered := false, false
	for _, c := range columns {
		number, _ := read.QuestionNumber(c.name)
		if c.hasAnswers() && c.name != "" || number > 0 && !isPupilHeading(c.name) && (c.isEmpty() || !c.holds(isNumeral)) && !mentions(c.name, aboutPupil) {
			questions, numbers = append(questions, question{ref: c.ref, number: number}), append(numbers, number)
			isAnswered, isNumbered = isAnswered || c.hasAnswers(), isNumbered || number > 0
		}
	}
	slices.Sort(numbers)
	switch {
	case !isAnswered, !isNumbered && (options.Hands == nil || len(questions) != len(options.Hands)):
		return nil, nil
	case options.Hands == nil:
		return nil, locale.Errorf(locale.QuestionsNeedSet, labels(options.Lang, []ref{questions[0].ref}))
	case numbers[0] > 0 && numbers[len(numbers)-1] <= len(options.Hands) && len(slices.Compact(numbers)) == len(questions) && !hasNumberedOthers(columns, questions):
		return questions, nil
	case len(questions) != len(options.Hands):
		return nil, locale.Errorf(locale.QuestionsDoNotMatch, len(questions), len(options.Hands))
	}
	for i := range questions { // a form numbers its question about the pupil's name too
		questions[i].number = i + 1
	}
	return questions, nil
}

// hasNumberedOthers is true if the numbers of the questions are shared with columns such as "1. Your name".
func hasNumberedOthers(columns []column, questions []question) bool {
	return slices.ContainsFunc(columns[:questions[0].index], func(c column) bool {
		number, _ := read.QuestionNumber(c.name)
		return number > 0 && number < questions[0].number
	})
}

func (c column) hasAnswers() bool { return slices.ContainsFunc(c.values, isAnswer) }

// numbersQuestions is true of the column that says which question a row answers.
func (c column) numbersQuestions() bool {
	return slices.Contains([]string{"question", "questionno", "questionnumber", "q", "题号", "题目", "题"}, simplified(c.name))
}

func (l *layout) appendQuestions(rows []Row, line int, fields []field) []Row {
	for _, q := range l.questions {
		row := Row{Line: line, Hand: q.hand, Target: q.target}
		switch {
		case q.hand == "":
			row = l.ofSet(row, q.number, strconv.Itoa(q.number))
		case l.hands == nil:
			row.Question = q.number
		default:
			row.findIn(l.hands)
		}
		if f, _ := q.in(fields); !isSkipped(f.value) { // a row may stop short of its last cells
			row.Response = f.value
		}
		rows = append(rows, row)
	}
	return rows
}

// isSkipped is true of what forms write for a question that was not answered.
func isSkipped(cell string) bool { return cell == "(空)" || cell == "(跳过)" }
