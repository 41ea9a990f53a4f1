package locale

import (
	"go/ast"
	"regexp"
	"testing"
)

func TestTheChineseUsesTheClassroomsTerms(t *testing.T) {
	for wrong, right := range map[string]string{
		`手牌|[一每这几] ?手|(%v|\}) ?手`: "题",
		`种子`:          "试卷编号",
		`运算符([^号]|$)`: "运算符号",
		`除不尽|除尽`:      "有余数, since a decimal that ends is 除尽 too",
	} {
		pattern := regexp.MustCompile(wrong)
		inspect(t, ".", func(node ast.Node) {
			if text, ok := asText(node); ok && pattern.MatchString(text.zh) {
				t.Errorf("%q should say %s", text.zh, right)
			}
		})
	}
}
