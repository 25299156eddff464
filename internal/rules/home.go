package rules

import (
	"errors"
	"slices"
	"strings"
)

// Limits on what the camp keeps.
const (
	MaxOfAThing  = 1_000_000_000
	MaxThings    = 2000 // kinds of thing, over all their holders
	MaxReminders = 500
)

// Purse stands for the party's purse, where a character's id would.
const Purse ID = 0

// Home is what only the camp keeps. Its lists are replaced, never changed in place, so copies share them.
type Home struct {
	Things    []Thing    `json:"things,omitempty"`
	Hoards    []string   `json:"hoards,omitempty"` // the marks of the prepared treasures that have been taken
	Reminders []Reminder `json:"reminders,omitempty"`
	Session   Session    `json:"session,omitzero"`
}

// Thing is so many of one sort of coin or gear, with whoever holds them. In a deal the count is the change.
type Thing struct {
	Holder ID     `json:"holder,omitempty"`
	Name   string `json:"name"`
	Count  int    `json:"count"`
	// Each is worth so many of a coin. A coin is worth one of itself.
	Worth int    `json:"worth,omitempty"`
	Coin  string `json:"coin,omitempty"`
}

// IsCoin tells money from gear.
func (t Thing) IsCoin() bool { return t.Name == t.Coin }

// Like reports whether two things belong in one pile.
func (t Thing) Like(other Thing) bool {
	return t.Holder == other.Holder && t.Worth == other.Worth && t.Coin == other.Coin && SameThing(t.Name, other.Name)
}

// SameThing reports whether two names differ only in case, accents and English plurals.
func SameThing(a, b string) bool {
	return slices.EqualFunc(strings.Fields(Fold(a)), strings.Fields(Fold(b)), func(a, b string) bool {
		return a == b || isPluralOf(a, b) || isPluralOf(b, a)
	})
}

func isPluralOf(plural, word string) bool {
	return plural == word+"s" || plural == word+"es" || plural == strings.TrimSuffix(word, "y")+"ies"
}

// Reminder is something that the GM wants to be told of when a time comes.
type Reminder struct {
	Number int    `json:"number"`
	At     Moment `json:"at"`
	Text   string `json:"text"`
	Done   bool   `json:"done,omitempty"`
}

// Due lists the reminders whose time has come, the earliest first.
func (h Home) Due(now Moment) []Reminder {
	return slices.DeleteFunc(slices.Clone(h.Reminders), func(r Reminder) bool { return r.Done || r.At > now })
}

// Session is the latest evening of play.
type Session struct {
	Number int    `json:"number"`
	Open   bool   `json:"open,omitempty"`
	Began  Moment `json:"began,omitempty"`
	// Earlier counts the fights that stood in the journal at that very moment, and so are not this session's.
	Earlier int `json:"earlier,omitempty"`
}

// Validate checks a Home that comes from a file.
func (h Home) Validate() error {
	outOfBounds := func(t Thing) bool { return !Within(MaxOfAThing, t.Count, t.Worth) || t.Name == "" }
	if len(h.Things) > MaxThings || slices.ContainsFunc(h.Things, outOfBounds) {
		return errors.New("its treasure is out of bounds")
	}
	beforeTime := func(r Reminder) bool { return r.At < 0 }
	if len(h.Reminders) > MaxReminders || slices.ContainsFunc(h.Reminders, beforeTime) {
		return errors.New("its reminders are out of bounds")
	}
	return Bound("session", MaxTimer, h.Session.Number, h.Session.Earlier)
}
