//go:build !js

package race

import (
	"crypto/rand"
	"crypto/subtle"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

func newSecret() string { return rand.Text() }

func sameSecret(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

// fold removes the differences of case and form by which one name could pass for another.
func fold(name string) string { return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name))) }
