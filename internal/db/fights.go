package db

import (
	"stagger/internal/custody"
	"stagger/internal/rules"
)

// Fight is one row of fights, with what its head says of the round, the end and Redo.
type Fight struct {
	ID, CampaignID         int64
	Title                  string
	Camp, Archived, Binned bool
	HeadID                 int64
	Revision, GMRevision   int64
	Pending                *Pending
	LastID                 rules.ID // saving never lowers it

	Round  int
	Ended  bool
	RedoID int64
}

// Pending is an action that is waiting, with its answers so far.
type Pending struct {
	Command  rules.Command `json:"command"`
	Question string        `json:"question"` // a new id for each question
}

const selectFights = `
	SELECT f.id, f.campaign_id, f.title, f.camp, f.archived, f.binned, f.head_id, f.revision, f.gm_revision, f.pending, f.last_id,
	       a.round, a.ended, a.redo_id
	FROM fights f JOIN actions a ON a.id = f.head_id `

func fightColumns(f *Fight) []any {
	return []any{
		&f.ID, &f.CampaignID, &f.Title, &f.Camp, &f.Archived, &f.Binned, &f.HeadID,
		&f.Revision, &f.GMRevision, jsonOf(&f.Pending), &f.LastID, &f.Round, &f.Ended, &f.RedoID,
	}
}

// Fight finds one fight, even in the bin.
func (tx *Tx) Fight(id int64) (Fight, error) {
	// Given a bare ?, SQLite tests each value against the camps' partial index, and so plans the query anew each time.
	return one(tx, fightColumns, selectFights+`WHERE f.id = +?`, id)
}

// Fights lists all of a campaign's fights and its camp, the newest first.
func (tx *Tx) Fights(campaignID int64) ([]Fight, error) {
	return all(tx, fightColumns, selectFights+`WHERE f.campaign_id = ? ORDER BY f.id DESC`, campaignID)
}

// AddFight stores a new fight and sets its ID. It cannot be found until it has been saved with a head.
func (tx *Tx) AddFight(f *Fight) (err error) {
	f.ID, err = tx.insert(`INSERT INTO fights (campaign_id, title, camp) VALUES (?, ?, ?)`, f.CampaignID, f.Title, f.Camp)
	return err
}

// SaveFight stores changes to a fight.
func (tx *Tx) SaveFight(f Fight) error {
	return tx.exec(`
		UPDATE fights SET title = ?, archived = ?, binned = ?, head_id = ?, revision = ?, gm_revision = ?, pending = ?,
		                  last_id = max(last_id, ?)
		WHERE id = ?`,
		f.Title, f.Archived, f.Binned, f.HeadID, f.Revision, f.GMRevision, jsonOf(&f.Pending), f.LastID, f.ID)
}

// DeleteFight removes a fight and its history, for good.
// Its experience and its loot stay with the campaign.
func (tx *Tx) DeleteFight(id int64) error {
	if err := tx.exec(`DELETE FROM journal WHERE fight_id = ? AND kind = 'fight'`, id); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM fights WHERE id = ?`, id)
}

// AwardedExperience adds up what each character has been awarded for a campaign's fights.
func (tx *Tx) AwardedExperience(campaignID int64) (map[rules.ID]int, error) {
	points := map[rules.ID]int{}
	err := each(tx, func(earnings *[]custody.Earning) []any { return []any{jsonOf(earnings)} },
		func(earnings *[]custody.Earning) error {
			for _, earning := range *earnings {
				points[earning.Character] += earning.Total()
			}
			return nil
		},
		`SELECT earnings FROM endings WHERE campaign_id = ? AND awarded`, campaignID)
	return points, err
}
