package party

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/custody"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Character is one of the party as it is now, wherever that is.
type Character struct {
	rules.Member
	ID     rules.ID
	In     *rules.Fight  // the state that Member is part of
	AwayIn app.Encounter // zero for one who is at home
	XP     int           // all that has been awarded
	Given  int           // the part of XP that came between fights
}

// Roster is the party with its experience.
type Roster struct {
	Camp       *app.Fight
	Party      custody.Party
	Characters []Character
	Retired    []Character
	Ledger     []FightLedger   // in the order in which the fights ended
	Unawarded  []app.Encounter // ended fights whose experience is still to be given
}

// FightLedger is the party's experience from one ended fight.
type FightLedger struct {
	FightID  int64 // 0 once the fight has been deleted for good
	Title    string
	Awarded  bool
	Earnings []custody.Earning
}

// ReadRoster reads a campaign's party.
func ReadRoster(ctx context.Context, a *app.App, campaignID int64) (Roster, error) {
	return app.ReadCampaign(ctx, a, campaignID, OpenRoster)
}

// OpenRoster is ReadRoster within a transaction.
func OpenRoster(tx *app.Tx, c app.Campaign) (Roster, error) {
	camp, party, err := tx.Party(c)
	if err != nil {
		return Roster{}, err
	}
	r := Roster{Camp: &camp.Fight, Party: party}
	if err := r.readLedger(tx); err != nil {
		return r, err
	}
	for _, m := range party.Camp.Members {
		character, err := Locate(tx, c, party, m)
		if err != nil {
			return r, err
		}
		character.Given = m.Who().XP
		character.XP = character.Given + r.awardedTo(character.ID)
		if referee.Retired(party.Camp, m) {
			r.Retired = append(r.Retired, character)
		} else {
			r.Characters = append(r.Characters, character)
		}
	}
	return r, nil
}

func (r *Roster) readLedger(tx *app.Tx) error {
	endings, err := tx.DB.Endings(r.Camp.CampaignID)
	if err != nil {
		return err
	}
	owing := map[int64]bool{}
	for _, e := range endings {
		r.Ledger = append(r.Ledger, FightLedger{e.FightID, e.Title, e.Awarded, e.Earnings})
		earned := slices.ContainsFunc(e.Earnings, func(earning custody.Earning) bool { return earning.Total() != 0 })
		if earned && !e.Awarded {
			owing[e.FightID] = true
		}
	}
	if len(owing) == 0 {
		return nil
	}
	encounters, err := tx.Encounters(r.Camp.CampaignID)
	r.Unawarded = slices.DeleteFunc(encounters, func(e app.Encounter) bool { return !owing[e.ID] || e.Binned })
	return err
}

func (r *Roster) awardedTo(character rules.ID) (points int) {
	for _, fight := range r.Ledger {
		for _, earning := range fight.Earnings {
			if fight.Awarded && earning.Character == character {
				points += earning.Total()
			}
		}
	}
	return points
}

// Locate finds one of the camp's members as it is now: in the fight that holds it, or else at home.
func Locate(tx *app.Tx, c app.Campaign, party custody.Party, atHome rules.Member) (Character, error) {
	character := Character{Member: atHome, ID: atHome.Who().ID, In: party.Camp}
	hold, away := party.Away(character.ID)
	if !away {
		return character, nil
	}
	f, err := tx.OpenFightOf(c, hold.FightID)
	if err != nil {
		return character, err
	}
	for _, m := range f.State.Members {
		if m.Who().Tie == hold.Tie {
			character.Member, character.In, character.AwayIn = m, f.State, f.Encounter
		}
	}
	return character, nil
}
