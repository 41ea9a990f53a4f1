package app

import (
	"context"
	"slices"

	"github.com/make24/make24/internal/play/attempt"
	"github.com/make24/make24/internal/play/class"
	"github.com/make24/make24/internal/play/set"
)

// rosterOf returns a class for a race that its teacher opens.
func (a *App) rosterOf(caller *Caller, classID string) (class.Class, error) {
	if !caller.Teacher {
		return class.Class{}, ErrNotTeacher
	}
	return a.readClass(classID)
}

// bookRace enters a race in a class's book. Each attempt has a pupil's ID as its Player, and takes the place of what
// that pupil had for its Place in the race of this key. So it may be called after every hand, with more hands each
// time. What is for a pupil or a class that has been deleted is dropped.
func (a *App) bookRace(classID, raceKey string, hands set.Set, attempts []attempt.Attempt) error {
	a.classBook.Lock()
	defer a.classBook.Unlock()
	book, err := a.readBook(classID, class.Digest(raceKey))
	if CodeOf(err) == Gone || len(hands.Hands) == 0 {
		return nil
	}
	if err != nil {
		return err
	}
	work, isBooked := book.Work(class.Digest(raceKey))
	if len(hands.Hands) > len(work.Questions) {
		grown, _ := class.NewWork(context.Background(), class.Race, hands, a.config.Now()) // only a context fails it
		grown.ID = class.Digest(raceKey)
		if isBooked {
			grown.At = work.At
		}
		work = grown
		if err := book.putWork(work); err != nil {
			return err
		}
	}
	for _, pupil := range book.Class.Pupils {
		script, _ := book.ScriptOf(work.ID, pupil.ID)
		before := script.Answers
		for _, tried := range attempts {
			if tried.Player == pupil.ID && 1 <= tried.Place && tried.Place <= len(work.Questions) {
				script.Record(tried)
			}
		}
		if slices.Equal(before, script.Answers) {
			continue
		}
		script.At = a.config.Now()
		if err := book.putScript(script); err != nil {
			return err
		}
	}
	return nil
}
