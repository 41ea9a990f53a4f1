package rows

import (
	"errors"
	"strconv"
	"strings"

	"github.com/make24/make24/internal/locale"
)

// This file works out the filter for rows that lie inside one object, so that a message can give it.

// rowsInside returns an error with the filter to use, if the object holds rows.
func (o Options) rowsInside(object string) error {
	o.Keep, o.By = nil, nil
	filter := columnsToRows(object)
	if filter == "" {
		filter = o.wayIn("", object, 0)
		if shared := sharedFields(object); shared != "" && filter != "" {
			filter = shared + " + " + filter
		}
	}
	switch {
	case filter == "":
		return nil
	case o.Filter != nil:
		return locale.Errorf(locale.RowsDeeperInside, locale.Plain(filter))
	}
	return locale.Errorf(locale.RowsInside, locale.Plain(filter))
}

// wayIn returns the path from a value to a list of rows within it, or "".
func (o Options) wayIn(path, value string, depth int) string {
	const deepest = 4
	if depth > deepest {
		return ""
	}
	if first := firstOfMany(value); first != "" {
		each := path + "[]"
		if path == "" {
			each = ".[]"
		}
		if o.isRow(first) {
			return each
		}
		if value[0] == '[' {
			return o.wayIn(each, first, depth+1)
		}
	}
	count := 0
	for name, inner := range members(value) {
		if count++; count > sampleRows {
			break
		}
		if found := o.wayIn(path+"."+filterName(name), inner, depth+1); found != "" {
			return found
		}
		// The cards may be stated once, beside a list of tries.
		if first := firstOfMany(inner); depth == 0 && inner[0] == '[' && len(first) > len("{}") && o.isRow(withShared(value, first)) && !o.isRow(withShared(value, "")) {
			return "." + filterName(name) + "[]"
		}
	}
	return ""
}

// firstOfMany returns the first object of an array, or of an object that holds only objects under keys such as ids.
func firstOfMany(value string) (first string) {
	if strings.HasPrefix(value, "[") && strings.HasPrefix(firstItem(value), "{") {
		return firstItem(value)
	}
	var second string
	for _, inner := range members(value) {
		if first != "" {
			second = inner
			break
		}
		first = inner
	}
	if !strings.HasPrefix(first, "{") || !strings.HasPrefix(second, "{") || firstItem(first) != firstItem(second) {
		return ""
	}
	return first
}

// isRow is true of an object that has all the fields, or more than one choice for some.
func (o Options) isRow(object string) bool {
	columns := columnsIn(object)
	_, err := o.choose(columns, true)
	_, isUnclear := errors.AsType[unclearError](err)
	return (err == nil || isUnclear) && len(holding(columns, isSpacedHand)) > 0
}

// isShared is true of a field of an outer object that is part of the puzzle of each row inside it.
func isShared(name, value string) bool {
	text, _ := field{name, value, true}.hand()
	return roleOf(name) == handRole && isHand(text) || roleOf(name) == targetRole && isNumeral(text)
}

func sharedFields(object string) string {
	var names []string
	for name, value := range members(object) {
		if isShared(name, value) {
			names = append(names, filterName(name))
		}
	}
	if names == nil {
		return ""
	}
	return "{" + strings.Join(names, ", ") + "}"
}

// withShared returns an object with the shared fields of the outer one, and the members of the inner one if there is one.
func withShared(outer, inner string) string {
	var all []string
	for name, value := range members(outer) {
		if isShared(name, value) {
			all = append(all, string(appendQuoted(nil, name))+":"+value)
		}
	}
	for name, value := range members(inner) {
		all = append(all, string(appendQuoted(nil, name))+":"+value)
	}
	return "{" + strings.Join(all, ",") + "}"
}

// columnsToRows returns the filter for a table stored a column at a time, as pandas does by default, or "".
func columnsToRows(object string) string {
	hands, columns := "", 0
	for name, column := range members(object) {
		if column[0] != '[' && column[0] != '{' || firstItem(column) == "" {
			continue
		}
		columns++
		first := firstItem(column)
		if column[0] == '{' {
			first = member(column, unquote(first))
		}
		hand, _ := field{name, first, true}.hand()
		if roleOf(name) == handRole && isSpacedHand(hand) && pairAsHand(column) == column && (column[0] == '[' || isNumeral(unquote(firstItem(column)))) {
			hands = "." + filterName(name)
		}
	}
	switch {
	case hands == "":
		return ""
	case columns == 1 && sharedFields(object) == "":
		return hands + "[]"
	}
	return "(" + hands + " | keys[]) as $i | map_values(scalars // .[$i]?)"
}

// filterName writes the name of a member as a filter needs it.
func filterName(name string) string {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
	if name != "" && strings.ContainsRune(letters, rune(name[0])) && strings.Trim(name, letters+"0123456789") == "" {
		return name
	}
	return strconv.Quote(name)
}
