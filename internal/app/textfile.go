package app

import "github.com/make24/make24/internal/locale"

// textFile is a file for the page to save. A link to it would put a secret in an address.
type textFile struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

func (a *App) datedName(stem, extension string) string {
	return stem + a.config.Now().Format("-2006-01-02.") + extension
}

// headings returns the first row of a table.
func headings(lang locale.Lang, titles ...locale.Text) (row []any) {
	for _, title := range titles {
		row = append(row, lang.Say(title))
	}
	return row
}
