package rules

import (
	"fmt"
	"slices"

	"stagger/internal/rules/hex"
)

// ID names a combatant within one fight, for good: it survives renaming and is never used again.
type ID int

// Standing says whether a combatant is still taking part.
type Standing string

// The standings. Every one keeps the combatant's log and experience.
const (
	Present     Standing = ""
	Fled        Standing = "fled"
	Surrendered Standing = "surrendered"
	Removed     Standing = "removed"
)

// Show is how much the players learn of a combatant that they can see and do not play.
type Show string

// The levels of detail.
const (
	ShowWord    Show = "" // a word such as "hurt"
	ShowName    Show = "name"
	ShowNumbers Show = "numbers"
)

// Tally counts what happened to a combatant in this fight.
type Tally struct {
	Dealt  int `json:"dealt,omitempty"`
	Taken  int `json:"taken,omitempty"`
	Stuns  int `json:"stuns,omitempty"`  // times stunned
	Wounds int `json:"wounds,omitempty"` // serious wounds taken, as the system counts them
}

// CountBlow adds damage to its victim's Tally, and to its dealer's unless that is nil or the victim itself.
func CountBlow[M interface {
	comparable
	Member
}](by, victim M, damage int) {
	victim.Who().Tally.Taken += damage
	var nobody M
	if by != nobody && by != victim {
		by.Who().Tally.Dealt += damage
	}
}

// Bonus is experience that the GM adds to what the rules give.
type Bonus struct {
	Points int    `json:"points"`
	Reason string `json:"reason"`
}

// WithBonuses adds bonuses to points.
func WithBonuses(points int, bonuses []Bonus) int {
	for _, b := range bonuses {
		points += b.Points
	}
	return points
}

// Tie links a combatant in a fight to its character in the party. It is zero for anyone not in the party.
type Tie struct {
	Character ID     `json:"character"` // its id between fights
	Was       string `json:"was"`       // the character's Fingerprint when it joined the fight
}

// Combatant is what a combatant has in every system. Each system embeds it in its own Member,
// under the JSON key "who".
type Combatant struct {
	ID        ID       `json:"id"`
	Name      string   `json:"name"`
	Side      string   `json:"side"`
	Player    bool     `json:"player,omitempty"` // a player's character
	Standing  Standing `json:"standing,omitempty"`
	FirstSide string   `json:"first_side,omitempty"` // the side it began on, if it has changed sides in mid-fight
	Notes     string   `json:"notes,omitempty"`
	HPDice    string   `json:"hp_dice,omitempty"`  // what its hit points were rolled on, for copies
	Portrait  string   `json:"portrait,omitempty"` // the name of one of the campaign's pictures

	Hidden bool   `json:"hidden,omitempty"`
	Fogged bool   `json:"fogged,omitempty"` // it is Hidden by the fog alone, and will appear when it is seen
	Alias  string `json:"alias,omitempty"`  // what the players call it, if not its name
	Show   Show   `json:"show,omitempty"`
	Seen   int    `json:"seen,omitempty"` // its place in the order of appearing to the players
	// NumberedAs is set on a hidden combatant that keeps its number. For a hidden Goblin 2 it is "Goblin".
	NumberedAs string `json:"numbered_as,omitempty"`

	Acted    bool   `json:"acted,omitempty"`     // since its turn last started
	HadTurn  bool   `json:"had_turn,omitempty"`  // in this round, where combatants take turns singly
	TurnSide string `json:"turn_side,omitempty"` // the side it left, whose turn it shares until the round ends

	At      *hex.Hex `json:"at,omitempty"` // replaced, never written through: copies share it
	Effects []Effect `json:"effects,omitempty"`
	OwnKit  *Kit     `json:"kit,omitempty"` // read with Kit
	Tally   Tally    `json:"tally,omitzero"`
	Bonuses []Bonus  `json:"bonuses,omitempty"`

	Tie    Tie `json:"tie,omitzero"`
	Fights int `json:"fights,omitempty"` // how many it has come back to the party from
	// These two stay with the party while the character is in a fight.
	XP     int `json:"xp,omitempty"`     // experience given between fights
	Rested int `json:"rested,omitempty"` // seconds of rest toward the next healing
}

// Who returns the shared part of a Member.
func (c *Combatant) Who() *Combatant { return c }

// Copy returns a combatant that shares nothing changeable with this one.
func (c *Combatant) Copy() Combatant {
	twin := *c
	twin.Effects, twin.Bonuses = slices.Clone(c.Effects), slices.Clone(c.Bonuses)
	return twin
}

// InParty reports whether this combatant in a fight is one of the lasting party.
func (c *Combatant) InParty() bool { return c.Tie.Character != 0 }

// Open reports whether the players may know this combatant's numbers.
func (c *Combatant) Open() bool { return !c.Hidden && (c.Player || c.Show == ShowNumbers) }

// Fate is how a combatant's fight has gone.
type Fate int

// The fates. A passing stun leaves a combatant Able.
const (
	Able Fate = iota
	Out       // alive, and unable to fight on
	Dead
)

// Member is a combatant with its system's own sheet and wounds. It is stored as JSON.
// Its timers count down, so that it can be carried from one fight to the next.
type Member interface {
	Who() *Combatant
	// Clone returns a copy that shares nothing changeable.
	Clone() Member
	// Sheet returns what SetSheet takes, leaving out values that are worked out from others.
	Sheet() Values
	// SetSheet replaces the sheet and keeps the rest. The values have passed Info.Sheet and have its
	// defaults, and any dice in a KindAmount field have been rolled.
	SetSheet(sheet Values) Problems
	// Validate checks the wounds and timers that the sheet does not show, since a state may come from a file.
	Validate() error
	Fate() Fate
	// HitPoints returns the present and the greatest value of the system's main measure of harm.
	HitPoints() (now, most int)
}

// ReadPool is for SetSheet. It reads a number that runs down from a maximum, and is full if the sheet leaves it out.
// If an edit lowers the maximum and leaves the number alone, the number is cut down to fit.
func ReadPool(sheet Values, name string, was, most int) (int, Problems) {
	now := sheet[name].Int()
	switch {
	case !sheet[name].Given():
		return most, nil
	case now > most && now != was:
		return 0, Invalid(name, fmt.Sprintf("%d is more than the maximum of %d", now, most))
	}
	return min(now, most), nil
}

// Fighting reports whether a member is present and able.
func Fighting(m Member) bool { return m.Who().Standing == Present && m.Fate() == Able }
