package report

import (
	"encoding/json"
	"reflect"
	"testing"
)

// Every field is filled in by reflection, so one that is added to Check and not to Append fails here.
func TestGradeAppendsWhatItsTagsSay(t *testing.T) {
	const awkward = "\"\\\n\t\x00\u0085\u2028<×答😀"
	full := Grade{Cards: []int{-3, 8}}
	for _, object := range []reflect.Value{reflect.ValueOf(&full).Elem(), reflect.ValueOf(&full.Check).Elem()} {
		for _, field := range object.Fields() {
			switch field.Kind() {
			case reflect.String:
				field.SetString(awkward)
			case reflect.Int:
				field.SetInt(7)
			case reflect.Bool:
				field.SetBool(true)
			case reflect.Slice:
				field.Set(reflect.MakeSlice(field.Type(), 2, 2))
			}
		}
	}
	least := Grade{Cards: []int{4, 6}, Check: Check{Reason: "no_answer", Message: "None."}}
	for _, object := range []interface{ Append([]byte) []byte }{&full, &least, NewInvalid(3, awkward)} {
		var got, want any
		marshalled, _ := json.Marshal(object)
		_ = json.Unmarshal(marshalled, &want)
		if err := json.Unmarshal(object.Append(nil), &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %s, %v; want %s", object.Append(nil), err, marshalled)
		}
	}
}
