package profile

import (
	"errors"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/store/scores"
	"github.com/make24/make24/internal/store/settings"
)

// CleanName tidies a player's name. Its errors are for locale's Explain.
func CleanName(name string) (string, error) {
	name, err := scores.CleanName(name)
	return name, worded(err)
}

// worded gives an error from the scores or the settings its sentence.
func worded(err error) error {
	if e, ok := errors.AsType[*scores.NameError](err); ok {
		return nameError(e.Problem)
	}
	if e, ok := errors.AsType[*scores.SaveError](err); ok {
		return locale.Errorf(locale.CannotSaveScore, locale.Plain(e.Path), cause(e.Cause, e.Err))
	}
	if e, ok := errors.AsType[*scores.ReadError](err); ok {
		return locale.Errorf(locale.CannotReadScores, locale.Plain(e.Path), cause(e.Cause, e.Err))
	}
	if e, ok := errors.AsType[*scores.NewerError](err); ok {
		return locale.Errorf(locale.NewerFile, locale.Plain(e.Path))
	}
	if e, ok := errors.AsType[*settings.NewerError](err); ok {
		return locale.Errorf(locale.NewerFile, locale.Plain(e.Path))
	}
	if e, ok := errors.AsType[*settings.DamagedError](err); ok {
		return locale.Errorf(locale.DamagedSettings, locale.Plain(e.Path))
	}
	if e, ok := errors.AsType[*settings.KeptAsideError](err); ok {
		return locale.Errorf(locale.KeptAside, locale.Plain(e.KeptAs))
	}
	if e, ok := errors.AsType[*settings.SaveError](err); ok {
		return locale.Errorf(locale.CannotSaveSettings, locale.Plain(e.Path), locale.SystemCause(e.Err))
	}
	return err
}

func nameError(problem scores.NameProblem) error {
	switch problem {
	case scores.NameEmpty:
		return locale.Errorf(locale.NameEmpty)
	case scores.NameTooWide:
		return locale.Errorf(locale.NameTooWide, scores.MaxNameWidth, scores.MaxNameWidth/2)
	}
	return locale.Errorf(locale.NameNotPlain)
}

func cause(known scores.Cause, err error) any {
	switch known {
	case scores.ReadOnly:
		return locale.CauseReadOnly
	case scores.DiskFull:
		return locale.CauseDiskFull
	case scores.Busy:
		return locale.CauseBusy
	case scores.Damaged:
		return locale.CauseDamaged
	}
	return locale.SystemCause(err)
}
