package read

import (
	"iter"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// term is a word, a phrase, a number, a punctuation mark or one whole try: what a sentence is read as.
type term struct {
	sense sense
	char  rune // the first character, folded
	from  int
	value int  // of a numeral, or -1 if it is not a small whole number
	sign  rune // of the operation that it names, if any
	try   *try // if it is arithmetic
}

func (t term) is(s sense) bool { return t.sense&s != 0 }

// terms is a stretch of a passage.
type terms []term

func (ts terms) have(s sense) bool { return ts.index(s) >= 0 }

func (ts terms) index(s sense) int {
	for i := range ts {
		if ts[i].sense&s != 0 {
			return i
		}
	}
	return -1
}

// after returns the terms after the last that has a sense, or all of them if none does.
func (ts terms) after(s sense) terms {
	start := len(ts)
	for start > 0 && !ts[start-1].is(s) {
		start--
	}
	return ts[start:]
}

// upTo returns the terms before the first that has a sense, or all of them if none does.
func (ts terms) upTo(s sense) terms {
	if end := ts.index(s); end >= 0 {
		return ts[:end]
	}
	return ts
}

// clauses yields what stands between punctuation marks.
func (ts terms) clauses() iter.Seq[terms] {
	return func(yield func(terms) bool) {
		for len(ts) > 0 {
			clause := ts.upTo(comma | aside | stop)
			if len(clause) > 0 && !yield(clause) {
				return
			}
			ts = ts[min(len(clause)+1, len(ts)):]
		}
	}
}

// sentences returns each sentence with the marks that end it. One that only speaks to the reader is left out.
func (ts terms) sentences() (all []terms) {
	for len(ts) > 0 {
		end := len(ts.upTo(stop))
		for end < len(ts) && ts[end].is(stop) {
			end++
		}
		if sentence := ts[:end]; !sentence[0].is(stop) && !sentence.isCourtesy() || sentence.have(question) && sentence[0].is(stop) {
			all = append(all, sentence)
		}
		ts = ts[end:]
	}
	return all
}

func (ts terms) isCourtesy() bool {
	return ts.have(courtesy) && !ts.have(arithmetic) && !ts[:ts.index(courtesy)].have(negation|rejecting)
}

// readTerms reads the text as terms, of which each try is one. They last until it is called again.
func (s *scanner) readTerms(tries []try) terms {
	all := slices.Grow(s.spareTerms[:0], 1) // never nil
	for i := 0; i < len(s.runes); {
		t, end := term{}, i+1
		switch r := s.runes[i]; {
		case len(tries) > 0 && i >= tries[0].from:
			t, end, tries = term{sense: arithmetic, try: &tries[0]}, max(end, tries[0].to), tries[1:]
		case r == ' ':
			i++
			continue
		case isDigit(r):
			t, end = s.digitsAt(i)
		case r == '\\':
			end = s.skip(end, isLetter)
			if name := string(s.runes[i+1 : end]); wordToken(name).kind != denial {
				i = max(end, i+1+len(name)) // LaTeX says nothing
				continue
			}
			t.sense = rejecting
		case r == '!' && s.at(end) == '=':
			t, end = term{sense: rejecting}, end+1
		case isLetter(r):
			t, end = s.englishAt(i)
		default:
			t, end = s.signOrChineseAt(i)
			if t.sense == 0 && !unicode.IsLetter(r) && !unicode.IsNumber(r) && r != '~' {
				i = end // space, Markdown, an emoji
				continue
			}
		}
		t.char, t.from, i = s.runes[i], i, end
		all = append(all, t)
	}
	s.spareTerms = all
	return all
}

func (s *source) digitsAt(i int) (term, int) {
	end := s.skip(i, isDigit)
	if s.at(end) == '.' && isDigit(s.at(end+1)) {
		end = s.skip(end+1, isDigit)
	}
	value, err := strconv.Atoi(string(s.runes[i:end]))
	if err != nil {
		value = -1
	}
	return term{sense: numeral, value: value}, end
}

// englishAt reads the longest phrase that starts at i, or else one word. NO_SOLUTION and no-solution are two words.
func (s *source) englishAt(i int) (found term, end int) {
	phrase := make([]byte, 0, 64)
	for words := 0; words < mostWords && isLetter(s.at(i)); words++ {
		for ; isLetter(s.at(i)) || (s.at(i) == '\'' || s.at(i) == '’') && isLetter(s.at(i+1)); i++ {
			if isLetter(s.at(i)) {
				phrase = append(phrase, byte(s.at(i)))
			}
		}
		known := lexicon()[string(phrase)]
		if known.isWhole || words == 0 {
			found, end = known.term, i
		}
		if !known.goesOn {
			break
		}
		if r := s.at(i); r == ' ' || r == '_' || r == '-' {
			phrase, i = append(phrase, '_'), i+1
		}
	}
	return found, end
}

func (s *source) signOrChineseAt(i int) (term, int) {
	switch r := s.runes[i]; r {
	case '.', '!', '。', '\n', '…':
		return term{sense: stop}, i + 1
	case '?':
		return term{sense: stop | question}, i + 1
	case ',', '、', ')':
		return term{sense: comma}, i + 1
	case '-':
		if isLetter(s.at(i-1)) && isLetter(s.at(i+1)) {
			return term{}, i + 1 // a hyphen
		}
		return term{sense: aside, sign: r}, i + 1
	case ':', ';', '(', '→', '⇒':
		return term{sense: aside}, i + 1
	case '+', '*', '/', '÷':
		if r == '*' && (s.at(i-1) == '*' || s.at(i+1) == '*' || unicode.IsLetter(s.at(i+1)) || i+1 == len(s.runes)) {
			return term{}, i + 1 // Markdown
		}
		return term{sense: plain, sign: r}, i + 1
	}
	if s.runes[i] < utf8.RuneSelf {
		return term{}, i + 1
	}
	for end := min(i+mostCharacters, len(s.runes)); end > i; end-- {
		if known := lexicon()[string(s.runes[i:end])]; known.isWhole {
			return known.term, end
		}
	}
	if value, end := s.chineseNumber(i); end > i {
		return term{sense: numeral, value: value}, end
	}
	return term{}, i + 1
}
