package db

import (
	"cmp"
	"encoding/json"
	"slices"

	"stagger/internal/rules"
)

// This file is part of migration 4. Like its SQL it is never edited, and it uses only the tables as they were then.

// A formerState is as much of a stored state as the migration reads.
type formerState struct {
	LastID  rules.ID `json:"last_id"`
	Members []struct {
		Who struct {
			ID          rules.ID
			Name, Alias string
			Player      bool
			Tie         struct{ Character rules.ID }
		}
	}
}

func (tx *Tx) formerState(actionID int64) (state formerState, err error) {
	packed, err := tx.packedState(actionID)
	if err != nil {
		return state, err
	}
	data, err := tx.unpackState(packed)
	if err != nil {
		return state, err
	}
	return state, json.Unmarshal(data, &state)
}

// migrateClaims turns each claim on a folded name into a claim on a character's id.
func (tx *Tx) migrateClaims() error {
	type camp struct{ id, campaignID int64 }
	camps, err := all(tx, func(c *camp) []any { return []any{&c.id, &c.campaignID} },
		`SELECT id, campaign_id FROM fights WHERE camp = 1`)
	if err != nil {
		return err
	}
	for _, c := range camps {
		lastID, err := tx.lastIDEver(c.id)
		if err != nil {
			return err
		}
		lastID, err = tx.migrateCampaignsClaims(c.campaignID, lastID)
		if err != nil {
			return err
		}
		if err := tx.exec(`UPDATE fights SET last_id = ? WHERE id = ?`, lastID, c.id); err != nil {
			return err
		}
	}
	return tx.exec(`DROP TABLE claims_by_name`)
}

// lastIDEver looks at the end of every branch, since Redo can bring back a character whom the present state lacks.
func (tx *Tx) lastIDEver(fightID int64) (last rules.ID, err error) {
	ends, err := all(tx, column[int64], `
		SELECT id
		FROM actions WHERE fight_id = ?1 AND id NOT IN (SELECT parent_id FROM actions WHERE fight_id = ?1)`, fightID)
	for i := 0; i < len(ends) && err == nil; i++ {
		var state formerState
		state, err = tx.formerState(ends[i])
		last = max(last, state.LastID)
	}
	return last, err
}

// migrateCampaignsClaims makes a guest of each claimed name that is not in the party. It returns the last id used.
func (tx *Tx) migrateCampaignsClaims(campaignID int64, lastID rules.ID) (rules.ID, error) {
	type claim struct{ name, device string }
	claims, err := all(tx, func(c *claim) []any { return []any{&c.name, &c.device} },
		`SELECT character, device FROM claims_by_name WHERE campaign_id = ? ORDER BY character`, campaignID)
	if err != nil {
		return 0, err
	}
	names, err := tx.partyNames(campaignID)
	if err != nil {
		return 0, err
	}
	// Two phones may have held one character, by her old and her new name. The new one comes first, and stands.
	claims = slices.SortedStableFunc(
		slices.Values(claims),
		func(a, b claim) int { return names.place(a.name) - names.place(b.name) },
	)
	for _, c := range claims {
		character := lastID + 1
		if place := names.place(c.name); place >= 0 {
			character = names[place].character
		} else {
			lastID = character
			err = tx.exec(
				`INSERT INTO guests (campaign_id, character, member, name) VALUES (?, ?, 0, ?)`, campaignID, character, c.name,
			)
		}
		if err == nil {
			err = tx.exec(
				`INSERT OR IGNORE INTO claims (campaign_id, character, device) VALUES (?, ?, ?)`, campaignID, character,
				c.device,
			)
		}
		if err != nil {
			return 0, err
		}
	}
	return lastID, nil
}

type partyName struct {
	name      string
	character rules.ID
}

type partyNames []partyName

func (names partyNames) place(name string) int {
	return slices.IndexFunc(names, func(n partyName) bool { return n.name == name })
}

// partyNames lists what the party's characters are called in the fights that hold or show them, and then in the camp.
func (tx *Tx) partyNames(campaignID int64) (names partyNames, err error) {
	type head struct {
		actionID int64
		camp     bool
	}
	heads, err := all(tx, func(h *head) []any { return []any{&h.actionID, &h.camp} }, `
		SELECT head_id, camp FROM fights WHERE campaign_id = ?1
			AND (camp OR id IN (SELECT fight_id FROM holds) OR id IN (SELECT table_fight_id FROM campaigns))
		ORDER BY camp, id DESC`, campaignID)
	if err != nil {
		return nil, err
	}
	for _, h := range heads {
		state, err := tx.formerState(h.actionID)
		if err != nil {
			return nil, err
		}
		for _, m := range state.Members {
			character := m.Who.Tie.Character
			if h.camp {
				character = m.Who.ID
			}
			if m.Who.Player && character != 0 {
				names = append(names, partyName{rules.Fold(cmp.Or(m.Who.Alias, m.Who.Name)), character})
			}
		}
	}
	return names, nil
}
