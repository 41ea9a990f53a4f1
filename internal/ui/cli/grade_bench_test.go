package cli_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/make24/make24/internal/testkit/termtest"
)

// BenchmarkGrade runs the binary on short answers, half of them right, to puzzles that are
// nearly all different. The aim is 200,000 rows/s on two cores, at every length.
func BenchmarkGrade(b *testing.B) {
	for _, count := range []int{100_000, 1_000_000} {
		file := writeShortAnswers(b, count)
		for name, flags := range map[string][]string{"text": nil, "json": {"--json"}, "csv": {"--csv"}} {
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				termtest.Binary(b) // built before the clock starts
				for b.Loop() {
					if err := termtest.Command(b, nil, append([]string{"grade", file}, flags...)...).Run(); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(count*b.N)/b.Elapsed().Seconds(), "rows/s")
			})
		}
	}
}

func writeShortAnswers(b *testing.B, count int) string {
	random := rand.New(rand.NewPCG(2, 4))
	var rows bytes.Buffer
	for i := range count {
		w, x, y, z := random.IntN(60)+1, random.IntN(60)+1, random.IntN(60)+1, random.IntN(60)+1
		fmt.Fprintf(&rows, `{"id":%d,"cards":[%d,%d,%d,%d],"target":%d,"response":"Answer: (%[2]d + %[3]d) * %[4]d - %[5]d = %[6]d"}`+"\n", i, w, x, y, z, (w+x)*y-z+i%2)
	}
	path := filepath.Join(b.TempDir(), "answers.jsonl")
	if err := os.WriteFile(path, rows.Bytes(), 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}
