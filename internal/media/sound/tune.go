package sound

// A section is eight bars in one texture.
type section struct {
	lead   *instrument
	ripple string // the harp's part in each bar: a place in the chord, or a dash, for each eighth note
	bars   []bar
}

// A bar's melody has a note, or a dash to let the last one ring, for each eighth note.
type bar struct {
	chord, melody string
}

// chords gives each chord's bass note and then its voicing, which stays under the melody and moves by small steps.
var chords = map[string]string{
	"C":  "C3 G3 C4 E4",
	"Dm": "D3 A3 D4 F4",
	"Em": "E3 G3 B3 E4",
	"F":  "F2 A3 C4 F4",
	"G":  "G2 G3 B3 D4",
	"Am": "A2 A3 C4 E4",
}

// tune is a pentatonic melody in AABA form. Every phrase ends on a long note, and no section repeats another exactly,
// which keeps it from nagging.
var tune = []section{
	{musicBox, "--1-2---", []bar{ // the theme, left open
		{"C", "E5 -  G5 -  A5 G5 E5 - "},
		{"Am", "C5 -  -  D5 E5 -  -  - "},
		{"F", "A4 -  C5 -  D5 C5 A4 C5"},
		{"G", "D5 -  -  -  -  -  -  - "},
		{"C", "E5 -  G5 -  A5 G5 E5 - "},
		{"Am", "C6 -  -  A5 E5 -  G5 - "},
		{"Dm", "A5 -  G5 E5 D5 -  C5 - "},
		{"G", "D5 -  -  -  G4 -  -  - "},
	}},
	{musicBox, "-12-3-2-", []bar{ // the theme, answered
		{"C", "E5 -  G5 -  A5 G5 E5 - "},
		{"Am", "C5 -  -  D5 E5 -  G5 E5"},
		{"F", "A4 -  C5 -  D5 C5 A4 C5"},
		{"G", "D5 -  -  E5 D5 -  -  - "},
		{"Am", "E5 -  A5 -  C6 A5 G5 E5"},
		{"F", "A5 -  -  G5 C5 -  -  - "},
		{"G", "D5 -  E5 D5 G4 -  A4 - "},
		{"C", "C5 -  -  -  -  -  -  - "},
	}},
	{zither, "-1---23-", []bar{ // the bridge: another voice, coming in after the beat
		{"F", "-  -  A4 C5 A5 -  -  - "},
		{"G", "G5 -  -  E5 D5 -  -  - "},
		{"Em", "-  -  G4 A4 G5 -  -  - "},
		{"Am", "E5 -  -  D5 C5 -  -  - "},
		{"Dm", "-  -  A4 C5 D5 -  E5 D5"},
		{"Am", "C5 -  A4 -  E4 -  G4 - "},
		{"F", "A4 -  -  C5 -  -  A4 - "},
		{"G", "D5 -  -  -  -  -  C5 D5"},
	}},
	{musicBox, "-123-2--", []bar{ // the theme, ornamented, coming to rest
		{"C", "E5 -  G5 A5 C6 G5 E5 - "},
		{"Am", "C5 -  -  D5 E5 -  -  - "},
		{"F", "A4 C5 D5 C5 A5 -  G5 E5"},
		{"G", "D5 -  -  -  -  -  G5 - "},
		{"Am", "A5 -  C6 -  A5 G5 E5 - "},
		{"F", "C5 -  -  D5 A4 -  -  - "},
		{"G", "G4 -  A4 C5 D5 -  E5 D5"},
		{"C", "C5 -  -  -  -  -  -  - "},
	}},
}
