package playerview

import (
	"cmp"
	"slices"

	"stagger/internal/custody"
	"stagger/internal/rules"
)

// CharacterSource is the truth about one player's character.
type CharacterSource struct {
	ID        rules.ID
	Claimed   bool
	Truth     Sighting // as it is now, which its own player always sees; zero if it is in no fight and not in the party
	Public    Sighting // as all the players may know it; zero if they may not pick it
	Combatant rules.ID // its id in the fight that is shown, or 0
	LastKey   string   // its key, if it has neither sighting
	InParty   bool
	XP        int // all that has been awarded to one who is in the party
}

// Sighting is a character in one state of one fight.
type Sighting struct {
	Member rules.Member
	In     *rules.Fight
}

// Entrant is a Character with its id, which is for the server alone.
type Entrant struct {
	Character
	ID rules.ID
}

// A seat is one character's part of a Table.
type seat struct {
	Entrant
	listed    bool // every phone is offered it
	own       *Card
	combatant rules.ID
	source    CharacterSource
}

// keyOf is how a form names a character. It is made from the public name, so that no id reaches a phone.
func keyOf(c *rules.Combatant) string {
	if !c.Player {
		return ""
	}
	return custody.NameKey(c)
}

func (s Sighting) name() string {
	if who := s.Member.Who(); who.Hidden {
		return cmp.Or(who.Alias, who.Name)
	}
	return s.In.PublicName(s.Member.Who())
}

func (t *Table) addSeat(c CharacterSource, shown *rules.Fight) {
	s := seat{combatant: c.Combatant, listed: c.Public.Member != nil, source: c}
	s.ID, s.Taken, s.Key, s.Name = c.ID, c.Claimed, c.LastKey, c.LastKey
	if known := cmp.Or(c.Public, c.Truth); known.Member != nil {
		s.Key, s.Name = custody.NameKey(known.Member.Who()), known.name()
	}
	// Of two characters with one public name, the phones can pick only the first.
	s.listed = s.listed && !slices.ContainsFunc(t.seats, func(other seat) bool { return other.listed && other.Key == s.Key })
	if m := c.Truth.Member; m != nil && m.Who().Player {
		own := ownCard(c.Truth.In, m, c.Truth.name(), t.isActing(shown, c.Combatant))
		own.Key, own.Portrait = s.Key, t.portraitOf(m.Who())
		s.own = &own
	}
	t.seats = append(t.seats, s)
}

// isActing reports whether a combatant's own player should be told that it is her turn.
func (t *Table) isActing(f *rules.Fight, combatant rules.ID) bool {
	m := f.Member(combatant)
	switch {
	case m == nil || f.Ended || f.Camp || m.Who().Standing == rules.Removed:
		return false
	case m.Who().Hidden:
		return f.Round > 0 && f.Turn.Includes(m.Who())
	}
	return t.shared.Turn != "" && f.ToldTurn.Includes(m.Who())
}

// offered lists the seats that a phone with these characters is shown.
func (t *Table) offered(held []rules.ID) (seats []seat) {
	for _, s := range t.seats {
		s.Mine = s.ID != 0 && slices.Contains(held, s.ID)
		if s.listed || (s.Mine && s.own != nil) {
			seats = append(seats, s)
		}
	}
	return seats
}

// Pick finds the character that a phone means by a key. Its own come first.
func (t *Table) Pick(held []rules.ID, key string) (picked Entrant, found bool) {
	for _, s := range t.offered(held) {
		if s.Key == key && (s.Mine || !found) {
			picked, found = s.Entrant, true
		}
	}
	return picked, found
}

// Everyone lists, for the GM, all who can be picked and all whom a phone holds.
func (t *Table) Everyone() (entrants []Entrant) {
	for _, s := range t.seats {
		if s.listed || (s.Taken && s.Key != "") {
			entrants = append(entrants, s.Entrant)
		}
	}
	return entrants
}

// Named lists the ids of the characters with these keys, for the GM's preview.
func (t *Table) Named(keys []string) (ids []rules.ID) {
	for _, entrant := range t.Everyone() {
		if slices.Contains(keys, entrant.Key) {
			ids = append(ids, entrant.ID)
		}
	}
	return ids
}
