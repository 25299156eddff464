package custody

import (
	"cmp"
	"slices"

	"stagger/internal/rules"
)

// A character has one id for its whole life in a campaign, and no other character is ever given it.
// The camp, ties, claims and the ledger all use that id. A guest has one too, and keeps it on joining the party.

// Guest is a player's character that was typed into a fight, and is not tied to the party there.
type Guest struct {
	Character rules.ID
	FightID   int64    // 0 if that fight is gone
	Member    rules.ID // its id as a combatant of that fight
	Name      string   // its NameKey when last seen
}

func isGuest(m rules.Member) bool { return m.Who().Player && !m.Who().InParty() }

// NameKey is the name that the players know a character by, without case or accents.
func NameKey(c *rules.Combatant) string { return rules.Fold(cmp.Or(c.Alias, c.Name)) }

// Register is every character that a campaign knows.
type Register struct {
	Camp   *rules.Fight
	Guests []Guest // the latest first
}

// Identify returns the character that each of a fight's combatants stands for, by combatant id.
// A guest that is new to the register is left out, unless it has the name of a known character, and so is that one.
func (r Register) Identify(f Fight) map[rules.ID]rules.ID {
	characters, taken := map[rules.ID]rules.ID{}, map[rules.ID]bool{}
	assign := func(m rules.Member, character rules.ID) {
		if character != 0 && !taken[character] && characters[m.Who().ID] == 0 {
			characters[m.Who().ID], taken[character] = character, true
		}
	}
	var guests []rules.Member
	for _, m := range f.State.Members {
		switch {
		case f.State.Camp:
			assign(m, m.Who().ID)
		case isGuest(m):
			guests = append(guests, m)
		default:
			assign(m, m.Who().Tie.Character)
		}
	}
	for _, m := range guests {
		assign(m, r.guest(f, m).Character)
	}
	for _, m := range guests {
		assign(m, r.Named(NameKey(m.Who())))
	}
	return characters
}

func (r Register) guest(f Fight, m rules.Member) Guest {
	i := slices.IndexFunc(r.Guests, func(g Guest) bool { return g.FightID == f.ID && g.Member == m.Who().ID })
	if i < 0 {
		return Guest{}
	}
	return r.Guests[i]
}

// Named finds the character with that NameKey, in the party or else among the guests. It returns 0 if there is none.
func (r Register) Named(key string) rules.ID {
	for _, m := range r.Camp.Members {
		if NameKey(m.Who()) == key {
			return m.Who().ID
		}
	}
	for _, guest := range r.Guests {
		if guest.Name == key {
			return guest.Character
		}
	}
	return 0
}

// Unrecorded lists a fight's guests that the register lacks or has out of date.
// One that needs a new id has Character 0.
func (r Register) Unrecorded(f Fight) (guests []Guest) {
	if f.State.Camp {
		return nil
	}
	characters := r.Identify(f)
	for _, m := range f.State.Members {
		who := m.Who()
		guest := Guest{Character: characters[who.ID], FightID: f.ID, Member: who.ID, Name: NameKey(who)}
		if isGuest(m) && guest != r.guest(f, m) {
			guests = append(guests, guest)
		}
	}
	return guests
}

// SameGuests reports whether two states of a fight have the same guests, under the same names.
func SameGuests(a, b *rules.Fight) bool {
	type named struct {
		id          rules.ID
		name, alias string
	}
	list := func(f *rules.Fight) (guests []named) {
		for _, m := range f.Members {
			if who := m.Who(); isGuest(m) {
				guests = append(guests, named{who.ID, who.Name, who.Alias})
			}
		}
		return guests
	}
	return slices.Equal(list(a), list(b))
}
