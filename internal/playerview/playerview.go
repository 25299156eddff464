// Package playerview works out what the players may know, as plain structs. Players' pages are
// drawn from these types alone, so a secret that is not copied here cannot reach a phone.
// No View holds an id, since a gap in the ids would tell of a hidden one.
package playerview

// View is one phone's page.
type View struct {
	Campaign string
	Title    string // of the fight on the table; empty between fights
	Round    int    // 0 before the fight begins
	Turn     string // who is acting, as far as the players have been told
	Ended    bool
	Shown    *Shown

	Mine       []Card
	MyTurn     bool
	TurnLost   bool // it is the turn of a character of this phone who cannot act
	Ask        *Ask // a question for one of Mine
	Results    []Result
	Hands      []Hand // what each of Mine can do, where the campaign lets players act
	Sheets     []Sheet
	WaitingFor string // the player's character whose roll the table is waiting for
	Sides      []Side // those with players' characters first
	Map        *Map   // nil without one
	Log        []Line // newest first
	Characters []Character
}

// Side is the visible members of one side.
type Side struct {
	Name  string
	Ours  bool
	Cards []Card
}

// Card is one combatant.
type Card struct {
	Unable   bool   // told only to its own player
	Key      string // set for a player's character
	Name     string
	Portrait string // the picture's address, if it has one that the players may see
	Health   string
	Acting   bool
	Out      bool
	At       *Hex // where its token stands, if it has one
	Meters   []Meter
	Tags     []Tag
	Counters []Meter        // on a player's own card only
	Facts    []string       // on a player's own card only
	Body     map[string]int // harm by location
}

// Meter is a number with its limit.
type Meter struct {
	Label      string
	Value, Max int
}

// Tag is a condition. Plain is set on a player's own card only.
type Tag struct{ Label, Plain, Tone string }

// Line is one line of the public log.
type Line struct {
	Text, Tone string
	Turn       bool
}

// Character is a player's character that a phone can pick.
type Character struct {
	Key, Name   string
	Mine, Taken bool
}

// Ask is a roll or a choice that a phone can answer.
type Ask struct {
	ID        string
	Character string
	Label     string
	Purpose   string // what is going on, such as "You attack Orc with your long sword."
	Dice      string
	Wanted    string // what to type, such as "the total, with the +3"
	Bonus     int    // which is part of Dice
	Need      string // empty when there is none, or when it is secret
	Working   string
	Options   []Option
	Rolls     []Roll // those that the character has already made in this action
}

// Option is one answer to a choice.
type Option struct{ Value, Label string }
