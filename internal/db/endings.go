package db

import "stagger/internal/custody"

// Ending is one row of endings. The migration explains it.
type Ending struct {
	custody.Ending
	CampaignID   int64
	FightID      int64 // 0 once the fight has been deleted for good
	Title        string
	CampActionID int64
}

const endingFields = `campaign_id, coalesce(fight_id, 0), title, seconds, camp_action_id, awarded, earnings`

func endingColumns(e *Ending) []any {
	return []any{&e.CampaignID, &e.FightID, &e.Title, &e.Seconds, &e.CampActionID, &e.Awarded, jsonOf(&e.Earnings)}
}

// Ending finds what a fight has written into the camp.
func (tx *Tx) Ending(fightID int64) (Ending, error) {
	return one(tx, func(e *Ending) []any { return append(endingColumns(e), jsonOf(&e.Returns)) },
		`SELECT `+endingFields+`, returns FROM endings WHERE fight_id = ?`, fightID)
}

// Endings lists a campaign's endings in the order in which they came, without their Returns.
func (tx *Tx) Endings(campaignID int64) ([]Ending, error) {
	return all(tx, endingColumns, `SELECT `+endingFields+` FROM endings WHERE campaign_id = ? ORDER BY id`, campaignID)
}

// SaveEnding stores a fight's ending, in place of any that it had.
func (tx *Tx) SaveEnding(e Ending) error {
	return tx.exec(`
		INSERT INTO endings (campaign_id, fight_id, title, seconds, camp_action_id, awarded, earnings, returns)
		VALUES (?1, nullif(?2, 0), ?3, ?4, ?5, ?6, ?7, ?8)
		ON CONFLICT (fight_id) DO UPDATE SET title = ?3, seconds = ?4, camp_action_id = ?5, awarded = ?6, earnings = ?7, returns = ?8`,
		e.CampaignID, e.FightID, e.Title, e.Seconds, e.CampActionID, e.Awarded, jsonOf(&e.Earnings), jsonOf(&e.Returns))
}

// DeleteEnding forgets a fight's ending.
func (tx *Tx) DeleteEnding(fightID int64) error {
	return tx.exec(`DELETE FROM endings WHERE fight_id = ?`, fightID)
}
