package web

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"runtime"
	"slices"
	"testing"
	"time"
)

// solveRequests returns a request for each of the 1,820 hands of a deck.
func solveRequests() (requests [][]byte) {
	for n := range 13 * 13 * 13 * 13 {
		if hand := []int{n/2197 + 1, n/169%13 + 1, n/13%13 + 1, n%13 + 1}; slices.IsSorted(hand) {
			requests = append(requests, rawSolve(fmt.Sprintf(`{"hand":"%d %d %d %d"}`, hand[0], hand[1], hand[2], hand[3])))
		}
	}
	return requests
}

func rawSolve(body string) []byte {
	return fmt.Appendf(nil, "POST /api/v1/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s", len(body), body)
}

// connect returns a function that sends a request and reports whether it succeeded. It is lighter
// than an http.Client, which would take more of the shared cores than the server does.
func connect(b *testing.B, s *site) func(request []byte) bool {
	conn, err := net.Dial("tcp", s.address.String())
	if err != nil {
		b.Error(err)
		return func([]byte) bool { return false }
	}
	b.Cleanup(func() { conn.Close() })
	replies := bufio.NewReader(conn)
	return func(request []byte) bool {
		_, _ = conn.Write(request) // reading fails too
		reply, err := http.ReadResponse(replies, nil)
		if err == nil {
			_, err = io.Copy(io.Discard, reply.Body)
		}
		return err == nil && reply.StatusCode == http.StatusOK
	}
}

func BenchmarkAPISolve(b *testing.B) {
	s, requests := newSite(b, Config{}), solveRequests()
	b.SetParallelism(8)
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		send := connect(b, s)
		for i := 0; pb.Next(); i++ {
			if !send(requests[i%len(requests)]) {
				b.Error("a request failed")
			}
		}
	})
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "solves/s")
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc)/(1<<20), "live-MiB")
}

// BenchmarkBesideAHugeHand times four-card requests, a few milliseconds apart, while twelve cards keep every core busy.
func BenchmarkBesideAHugeHand(b *testing.B) {
	s, requests := newSite(b, Config{}), solveRequests()
	send, sendHuge := connect(b, s), connect(b, s)
	go func() {
		for sendHuge(rawSolve(hugeHand)) && b.Context().Err() == nil {
			continue
		}
	}()
	var waits []time.Duration
	for i := 0; b.Loop(); i++ {
		time.Sleep(3 * time.Millisecond)
		start := time.Now()
		if !send(requests[i%len(requests)]) {
			b.Fatal("a request failed")
		}
		waits = append(waits, time.Since(start))
	}
	slices.Sort(waits)
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
}
