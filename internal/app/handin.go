package app

import (
	"cmp"
	"context"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/class"
	"github.com/make24/make24/internal/play/set"
)

type handInRequest struct {
	Link   string `json:"link"`
	Name   string `json:"name"`
	Number string `json:"number"`
}

// handedIn tells a pupil nothing of the class: not even whether their name is in it.
type handedIn struct {
	Code        string `json:"code"`
	Message     string `json:"message"`     // to send in a chat, with the code in it
	IsDelivered bool   `json:"isDelivered"` // the book that set the homework is here, and has it
}

// handIn makes the code for the caller's attempts at a homework, and enters it if this is where the homework was set.
func (a *App) handIn(ctx context.Context, caller *Caller, request handInRequest) (handedIn, error) {
	hands, err := set.Parse(request.Link)
	if err != nil {
		return handedIn{}, err
	}
	pupil, err := class.NewPupil(request.Name, request.Number)
	if err != nil {
		return handedIn{}, err
	}
	attempts, err := a.attemptsAt(caller, hands.ID())
	if err != nil {
		return handedIn{}, err
	}
	if len(attempts) == 0 {
		return handedIn{}, refuse(Conflict, locale.NothingToHandIn)
	}
	code := class.WriteCode(hands, pupil, attempts)
	title := cmp.Or(hands.Title, caller.Lang.Say(locale.KindHomework))
	return handedIn{code, pupil.Label() + " · " + title + "\n" + code, a.deliver(ctx, code)}, nil
}

// deliver enters a code as if the teacher had pasted it. Whatever stops that, the pupil still has the code to send.
func (a *App) deliver(ctx context.Context, text string) bool {
	a.classBook.Lock()
	defer a.classBook.Unlock()
	codes, _ := class.FindCodes(text)
	classes, _, _ := a.readClasses()
	for _, c := range classes {
		book, err := a.readWorks(c)
		work, isSetHere := book.Work(codes[0].Set)
		if err != nil || !isSetHere {
			continue
		}
		if book.readScripts(work.ID) != nil {
			return false
		}
		// With no room to wait only a name on the roster gets in, so success would tell that it is one.
		intake, wasCrowded := a.newIntake(locale.English, book, work), book.IsCrowded(work.ID)
		return intake.takeCode(ctx, codes[0]) == nil && intake.save() == nil && intake.Refused == 0 && !wasCrowded
	}
	return false
}
