package app

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/make24/make24/internal/locale"
	"github.com/make24/make24/internal/play/board"
)

// maxPlayers is how many names one device or browser may have: enough for a class that shares a tablet.
const maxPlayers = 60

// Player is someone whose attempts are kept. They are known by name, so that two devices merge without more ado.
// Every owner has a player with no name, so nobody has to make a profile first.
type Player struct{ Owner, Name string }

// shelf names one of the player's shelves. An owner has no slash, so no two players share one.
func (p Player) shelf(kind string) string { return kind + "/" + p.Owner + "/" + p.Name }

func playersShelf(owner string) string { return "players/" + owner }

// listedPlayer is a record of the playersShelf. Whoever was chosen last is playing.
type listedPlayer struct {
	Version int       `json:"v"`
	Name    string    `json:"name"`
	Chosen  time.Time `json:"chosen,omitzero"`
}

func (p listedPlayer) record() Record {
	p.Version = 1
	return Record{"name:" + p.Name, Encode(p)}
}

// players returns an owner's players in order of name, which puts the nameless one first, and the one who is playing.
func (a *App) players(owner string) (names []string, playing Player, err error) {
	records, _, err := a.config.Shelves.Read(playersShelf(owner), 0)
	names, playing = []string{""}, Player{Owner: owner}
	var latest time.Time
	for _, record := range records {
		var listed listedPlayer
		if json.Unmarshal(record.Data, &listed) != nil {
			continue
		}
		names = append(names, listed.Name)
		if !listed.Chosen.IsZero() && !listed.Chosen.Before(latest) {
			latest, playing.Name = listed.Chosen, listed.Name
		}
	}
	slices.Sort(names)
	return slices.Compact(names), playing, WithCode(NotSaved, err)
}

// playerOf returns the caller's player who is playing. With an error, that is the nameless one.
func (a *App) playerOf(caller *Caller) (Player, error) {
	_, playing, err := a.players(caller.Owner)
	return playing, err
}

// ChoosePlayer makes the one with this name the caller's player, and adds them if they are new. Empty is the nameless one.
func (a *App) ChoosePlayer(caller *Caller, name string) (err error) {
	if name != "" {
		name, err = board.CleanName(name)
	}
	if err != nil {
		return err
	}
	names, _, err := a.players(caller.Owner)
	switch {
	case err != nil:
		return err
	case len(names) > maxPlayers && !slices.Contains(names, name):
		return locale.Errorf(locale.TooManyPlayers, maxPlayers)
	}
	return WithCode(NotSaved, a.config.Shelves.Put(playersShelf(caller.Owner), listedPlayer{Name: name, Chosen: a.config.Now()}.record()))
}

// FindPlayer returns the caller's player of this name or, given none, the one who is playing.
func (a *App) FindPlayer(caller *Caller, name *string) (Player, error) {
	names, playing, err := a.players(caller.Owner)
	switch {
	case err != nil || name == nil:
		return playing, err
	case !slices.Contains(names, *name):
		return playing, locale.Errorf(locale.NoSuchPlayer, locale.Plain(*name))
	}
	return Player{caller.Owner, *name}, nil
}

// DeletePlayer deletes a player's name and every attempt. Scores on the boards stay.
func (a *App) DeletePlayer(p Player) error {
	shelves := a.config.Shelves
	_, playing, err := a.players(p.Owner)
	if err != nil {
		return err
	}
	err = cmp.Or(shelves.Delete(p.shelf(attemptsShelf)), shelves.Delete(p.shelf(memoryShelf)))
	if err == nil {
		err = shelves.Delete(playersShelf(p.Owner), listedPlayer{Name: p.Name}.record().ID)
	}
	if err == nil && playing == p { // or whoever goes on would play as a brother or sister
		return a.ChoosePlayer(&Caller{Owner: p.Owner}, "")
	}
	return WithCode(NotSaved, err)
}

type playerRequest struct {
	Name string `json:"name"`
}

func (a *App) pageChoosePlayer(ctx context.Context, caller *Caller, request playerRequest) (Progress, error) {
	if err := a.ChoosePlayer(caller, request.Name); err != nil {
		return Progress{}, err
	}
	caller.Session.leaveIfOver()
	return a.pageProgress(ctx, caller, struct{}{})
}

func (a *App) pageDeletePlayer(ctx context.Context, caller *Caller, request playerRequest) (Progress, error) {
	caller.Session.dropRoundOf(request.Name)
	if err := a.DeletePlayer(Player{caller.Owner, request.Name}); err != nil {
		return Progress{}, err
	}
	return a.pageProgress(ctx, caller, struct{}{})
}
