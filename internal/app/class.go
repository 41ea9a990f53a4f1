package app

import (
	"context"
	"slices"
	"strings"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/attempt"
	"github.com/make24/make24/internal/play/class"
)

// IsForTeacher reports whether Handle refuses the named request to all but the teacher. It goes by the name, so that
// a new request cannot be left open by oversight. The list of classes answers anyone, to say that it is closed.
func IsForTeacher(name string) bool { return strings.HasPrefix(name, "class/") && name != "class/list" }

// ErrNotTeacher is that refusal.
var ErrNotTeacher = refuse(Declined, locale.TeacherOnly)

// inClass is the part of a request that says which class it is about.
type inClass struct {
	Class string `json:"class"`
}

// scope names the class, and the one work whose scripts are needed, if not all are.
func (r inClass) scope() (classID, work string) { return r.Class, "" }

// inBook makes a handler of a method that is given the book of the request's class, which nobody else may change meanwhile.
func inBook[Request interface{ scope() (string, string) }, Reply any](method func(*App, context.Context, *Caller, *openBook, Request) (Reply, error)) handler {
	return taking(func(a *App, ctx context.Context, caller *Caller, request Request) (reply Reply, _ error) {
		a.classBook.Lock()
		defer a.classBook.Unlock()
		book, err := a.readBook(request.scope())
		if err != nil {
			return reply, err
		}
		return method(a, ctx, caller, book, request)
	})
}

// made is the reply to a request that makes a class or a piece of work.
type made struct {
	ID string `json:"id"`
}

type classList struct {
	Open    bool        `json:"open"` // false for all but the teacher
	Classes []classView `json:"classes"`
	Notice  string      `json:"notice,omitempty"`
}

type classView struct {
	ID     string      `json:"id"`
	Name   string      `json:"name"`
	Pupils []pupilView `json:"pupils"`
}

type pupilView struct {
	class.Pupil
	Label string `json:"label"`
}

func viewClass(c class.Class) classView {
	view, labels := classView{c.ID, c.Name, []pupilView{}}, c.Labels()
	for _, pupil := range c.Pupils {
		view.Pupils = append(view.Pupils, pupilView{pupil, labels[pupil.ID]})
	}
	return view
}

func damageNotice(lang locale.Lang, damaged int) string {
	if damaged == 0 {
		return ""
	}
	return lang.Say(locale.BookHasDamage, damaged)
}

func (a *App) listClasses(_ context.Context, caller *Caller, _ struct{}) (classList, error) {
	list := classList{Open: caller.Teacher, Classes: []classView{}}
	if !caller.Teacher {
		return list, nil
	}
	classes, damaged, err := a.readClasses()
	for _, c := range classes {
		list.Classes = append(list.Classes, viewClass(c))
	}
	list.Notice = damageNotice(caller.Lang, damaged)
	return list, err
}

// previewRoster shows how a roster is understood, before it is saved.
func (a *App) previewRoster(_ context.Context, _ *Caller, request struct{ Roster string }) (class.Class, error) {
	pupils, err := class.ReadRoster(request.Roster)
	return class.Class{Pupils: append([]class.Pupil{}, pupils...)}, err
}

type saveClassRequest struct {
	inClass        // none makes a new one
	Name    string `json:"name"`
	Roster  string `json:"roster"` // of pupils to add
}

func (a *App) saveClass(_ context.Context, _ *Caller, request saveClassRequest) (_ made, err error) {
	a.classBook.Lock()
	defer a.classBook.Unlock()
	c := class.Class{ID: attempt.NewID()}
	if request.Class != "" {
		c, err = a.readClass(request.Class)
		if err != nil {
			return made{}, err
		}
	}
	c.Name, err = class.CleanName(request.Name)
	if err != nil {
		return made{}, err
	}
	classes, _, err := a.readClasses()
	if err != nil {
		return made{}, err
	}
	if slices.ContainsFunc(classes, func(other class.Class) bool { return other.Name == c.Name && request.Class == "" }) {
		return made{}, refuse(Conflict, locale.ClassNameTaken)
	}
	pupils, err := class.ReadRoster(request.Roster)
	if err != nil {
		return made{}, err
	}
	c, err = c.With(pupils, attempt.NewID)
	if err != nil {
		return made{}, err
	}
	return made{ID: c.ID}, a.putClass(c)
}

// deleteClass does not read the book, so that one that cannot be read can still be deleted.
func (a *App) deleteClass(_ context.Context, _ *Caller, request inClass) (struct{}, error) {
	a.classBook.Lock()
	defer a.classBook.Unlock()
	if err := a.eraseFromRaces(request.Class, ""); err != nil {
		return struct{}{}, err
	}
	for _, shelf := range []string{scriptsShelf(request.Class), worksShelf(request.Class)} {
		if err := a.config.Shelves.Delete(shelf); err != nil {
			return struct{}{}, WithCode(NotSaved, err)
		}
	}
	return struct{}{}, WithCode(NotSaved, a.config.Shelves.Delete(classesShelf, request.Class))
}

type pupilRequest struct {
	inClass
	Pupil string `json:"pupil"`
}

type renameRequest struct {
	pupilRequest
	Name   string `json:"name"`
	Number string `json:"number"`
}

func (a *App) renamePupil(_ context.Context, _ *Caller, book *openBook, request renameRequest) (struct{}, error) {
	old, err := book.pupil(request.Pupil)
	if err != nil {
		return struct{}{}, err
	}
	renamed, err := class.NewPupil(request.Name, request.Number)
	if err != nil {
		return struct{}{}, err
	}
	renamed.ID = old.ID
	book.Class.Pupils[slices.Index(book.Class.Pupils, old)] = renamed
	if err := book.Class.Check(); err != nil {
		return struct{}{}, err
	}
	return struct{}{}, a.putClass(book.Class)
}

// deletePupil takes with them their answers, those that wait in their name, and the homework that was theirs alone.
func (a *App) deletePupil(_ context.Context, _ *Caller, book *openBook, request pupilRequest) (struct{}, error) {
	pupil, err := book.pupil(request.Pupil)
	if err != nil {
		return struct{}{}, err
	}
	err = book.deleteScripts(func(s class.Script) bool {
		named, _ := book.Class.Find(s.Given.Name, s.Given.Number)
		return s.Pupil == pupil.ID || named == pupil
	})
	for _, work := range book.Works {
		if err == nil && work.For == pupil.ID {
			err = book.deleteWork(work.ID)
		}
	}
	if err != nil {
		return struct{}{}, err
	}
	if err := a.eraseFromRaces(book.Class.ID, pupil.ID); err != nil {
		return struct{}{}, err
	}
	book.Class.Pupils = slices.DeleteFunc(book.Class.Pupils, func(p class.Pupil) bool { return p == pupil })
	return struct{}{}, a.putClass(book.Class)
}

type workRequest struct {
	inClass
	Work string `json:"work"`
}

func (r workRequest) scope() (classID, work string) { return r.Class, r.Work }

func (a *App) deleteWork(_ context.Context, _ *Caller, book *openBook, request workRequest) (struct{}, error) {
	return struct{}{}, book.deleteWork(request.Work)
}
