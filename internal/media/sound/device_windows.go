package sound

import "golang.org/x/sys/windows"

// lacksDevice asks Windows itself, because with no device oto plays to nowhere and reports success.
func lacksDevice() bool {
	countDevices := windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")
	if countDevices.Find() != nil {
		return false
	}
	count, _, _ := countDevices.Call()
	return uint32(count) == 0
}
