package players

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/party"
	"stagger/internal/custody"
	"stagger/internal/playerview"
	"stagger/internal/rules"
)

// A search finds the players' characters, for the fight that the phones show.
type search struct {
	tx       *app.Tx
	shown    *app.StoredFight
	register custody.Register
	party    custody.Party
	claims   map[rules.ID]string
	awarded  map[rules.ID]int          // experience from fights, by character
	present  map[rules.ID]rules.Member // the shown fight's combatants, by character

	found []playerview.CharacterSource
}

// findCharacters lists each of the players' characters once: first those in sight in the shown fight,
// then the rest of the party, and then any others that a phone holds.
func findCharacters(
	tx *app.Tx, shown *app.StoredFight, claims map[rules.ID]string,
) (_ []playerview.CharacterSource, err error) {
	s := search{tx: tx, shown: shown, claims: claims, present: map[rules.ID]rules.Member{}}
	s.register, err = tx.Register(shown.Campaign)
	if err != nil {
		return nil, err
	}
	_, s.party, err = tx.Party(shown.Campaign)
	if err != nil {
		return nil, err
	}
	s.awarded, err = tx.DB.AwardedExperience(shown.CampaignID)
	if err != nil {
		return nil, err
	}
	characters := s.register.Identify(shown.ForCustody())
	for combatant, character := range characters {
		s.present[character] = shown.State.Member(combatant)
	}
	for _, m := range shown.State.Visible() {
		if who := m.Who(); !shown.Camp && who.Player && who.Standing != rules.Removed {
			err = errors.Join(err, s.add(characters[who.ID], playerview.Sighting{Member: m, In: shown.State}))
		}
	}
	for _, id := range s.partyAndClaimed() {
		if !slices.ContainsFunc(s.found, func(c playerview.CharacterSource) bool { return c.ID == id }) {
			err = errors.Join(err, s.add(id, playerview.Sighting{}))
		}
	}
	return s.found, err
}

func (s *search) partyAndClaimed() (ids []rules.ID) {
	for _, m := range s.party.Active() {
		ids = append(ids, m.Who().ID)
	}
	return append(ids, slices.Sorted(maps.Keys(s.claims))...)
}

// add lists one character. Its id is 0 for a guest who has none yet.
// InSight is zero unless the phones show it in a fight.
func (s *search) add(id rules.ID, inSight playerview.Sighting) error {
	c := playerview.CharacterSource{ID: id, Claimed: s.claims[id] != "", Public: inSight, Truth: inSight}
	here, atHome := s.present[id], s.party.Camp.Member(id)
	if here != nil {
		c.Combatant = here.Who().ID
	}
	var err error
	switch {
	case atHome != nil && atHome.Who().Standing != rules.Removed:
		err = s.locateInParty(&c, atHome)
	case atHome != nil:
		c.LastKey = custody.NameKey(atHome.Who())
	case id != 0:
		err = s.locateGuest(&c)
	}
	// A guest in the shown fight stands for the character, even if the party has it too.
	if here != nil && !s.shown.Camp && !here.Who().InParty() {
		c.Truth = playerview.Sighting{Member: here, In: s.shown.State}
	}
	if c.Claimed || c.Public.Member != nil {
		s.found = append(s.found, c)
	}
	return err
}

func (s *search) locateInParty(c *playerview.CharacterSource, atHome rules.Member) error {
	now, err := party.Locate(s.tx, s.shown.Campaign, s.party, atHome)
	c.Truth = playerview.Sighting{Member: now.Member, In: now.In}
	c.InParty, c.XP = true, atHome.Who().XP+s.awarded[c.ID]
	switch {
	case c.Public.Member != nil || !now.Who().Player:
	case now.In.Round > 0 && !now.Who().Hidden:
		c.Public = c.Truth
	case !atHome.Who().Hidden:
		// What befalls her while she is hidden, or in a fight that has not begun, is for her own phone alone.
		c.Public = playerview.Sighting{Member: atHome, In: s.party.Camp}
	}
	return err
}

// locateGuest looks in the latest fight under way that has the guest.
func (s *search) locateGuest(c *playerview.CharacterSource) error {
	for _, guest := range s.register.Guests {
		if guest.Character != c.ID {
			continue
		}
		c.LastKey = cmp.Or(c.LastKey, guest.Name)
		if c.Truth.Member != nil || guest.FightID == 0 {
			continue
		}
		f, err := s.tx.OpenFightOf(s.shown.Campaign, guest.FightID)
		if err != nil {
			return err
		}
		if m := f.State.Member(guest.Member); m != nil && f.Round > 0 && !f.Ended && !f.Binned {
			c.Truth = playerview.Sighting{Member: m, In: f.State}
		}
	}
	return nil
}
