package sound

// lacksDevice leaves the question to oto.
func lacksDevice() bool { return false }
