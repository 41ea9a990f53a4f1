package cli

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/make24/make24/internal/locale"
)

// BenchmarkGrade runs the whole command on short answers, half of them right, to puzzles that are
// nearly all different. The aim is 200,000 rows/s on two cores, at every length.
func BenchmarkGrade(b *testing.B) {
	for _, count := range []int{100_000, 1_000_000} {
		file := writeShortAnswers(b, count)
		for name, flags := range map[string][]string{"text": nil, "json": {"--json"}, "csv": {"--csv"}} {
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				silenceStandardError(b)
				for b.Loop() {
					a := &app{lang: locale.English, out: bufio.NewWriter(io.Discard)}
					if err := a.execute(append([]string{"grade", file}, flags...)); err != nil || a.exit != exitOK {
						b.Fatal(a.exit, err)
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

func silenceStandardError(b *testing.B) {
	null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		b.Fatal(err)
	}
	stderr := os.Stderr
	os.Stderr = null
	b.Cleanup(func() {
		os.Stderr = stderr
		null.Close()
	})
}
