package report

// Grade is the object for the verdict on one row of a file.
type Grade struct {
	Line   int   `json:"line"`
	Cards  []int `json:"cards"`
	Target int   `json:"target"`
	Check
	Extracted string `json:"extracted,omitempty"`
}
