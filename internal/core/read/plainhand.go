package read

// plainHand reads the commonest line of a long file, such as "3 3 8 8" or "3 3 8 8 = 24", several times faster
// than the full reader. It takes only what can mean nothing else, and leaves all the rest to that one.
func plainHand(typed string, target int) (cards []int, _ int, ok bool) {
	var room [MaxCards]int
	count := 0
	for typed != "" && typed[0] != '=' {
		if count == MaxCards {
			return nil, 0, false
		}
		room[count], typed, ok = plainNumber(typed)
		if !ok {
			return nil, 0, false
		}
		count++
	}
	if len(typed) > len("= ") && typed[1] == ' ' {
		target, typed, ok = plainNumber(typed[len("= "):])
	}
	if !ok || typed != "" || count < MinCards {
		return nil, 0, false
	}
	cards = make([]int, count)
	copy(cards, room[:])
	return cards, target, true
}

// plainNumber takes up to nine digits with no leading zero, and the space after them unless they end the text.
func plainNumber(text string) (value int, rest string, ok bool) {
	const mostDigits = 9
	length := 0
	for length < min(len(text), mostDigits) && '0' <= text[length] && text[length] <= '9' {
		value = 10*value + int(text[length]-'0')
		length++
	}
	switch {
	case length == 0, length > 1 && text[0] == '0':
		return 0, "", false
	case length == len(text):
		return value, "", true
	}
	return value, text[length+1:], text[length] == ' '
}
