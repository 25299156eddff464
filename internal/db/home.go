package db

import (
	"errors"

	"stagger/internal/rules"
)

// Hoard is the treasure prepared for an encounter. In a campaign file, Fight is the fight's number.
type Hoard struct {
	Fight int64  `json:"fight"`
	Mark  string `json:"mark"`
	Body  string `json:"body,omitempty"`
}

func hoardColumns(h *Hoard) []any { return []any{&h.Fight, &h.Mark, &h.Body} }

// Hoard finds an encounter's treasure. If none was prepared it has no Mark.
func (tx *Tx) Hoard(fightID int64) (Hoard, error) {
	h, err := one(tx, hoardColumns, `SELECT fight_id, mark, body FROM hoards WHERE fight_id = ?`, fightID)
	if errors.Is(err, ErrNotFound) {
		return Hoard{Fight: fightID}, nil
	}
	return h, err
}

// TitledHoard is a Hoard with its fight's title.
type TitledHoard struct {
	Hoard
	Title string
}

// HoardsOfEndedFights lists them, the latest first, without the empty ones and those that are archived or in the bin.
func (tx *Tx) HoardsOfEndedFights(campaignID int64) ([]TitledHoard, error) {
	return all(tx, func(h *TitledHoard) []any { return append(hoardColumns(&h.Hoard), &h.Title) }, `
		SELECT f.id, mark, body, f.title FROM endings e JOIN hoards USING (fight_id) JOIN fights f ON f.id = fight_id
		WHERE e.campaign_id = ? AND body != '' AND NOT f.binned AND NOT f.archived ORDER BY e.id DESC`, campaignID)
}

// SaveHoard stores an encounter's treasure. One that it has already keeps its mark.
func (tx *Tx) SaveHoard(h Hoard) error {
	return tx.exec(`INSERT INTO hoards (fight_id, mark, body) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET body = ?3`,
		h.Fight, h.Mark, h.Body)
}

// CopyHoard prepares one encounter's treasure for another too, to be taken by itself.
func (tx *Tx) CopyHoard(fromID, toID int64) error {
	return tx.exec(`
		INSERT INTO hoards (fight_id, mark, body) SELECT ?, hex(randomblob(8)), body FROM hoards WHERE fight_id = ?`,
		toID, fromID)
}

func (d dump) hoards() error {
	return each(d.Tx, hoardColumns, func(h *Hoard) error {
		h.Fight = d.fights.of(h.Fight)
		return d.emit(Record{Hoard: h})
	}, `SELECT fight_id, mark, body FROM hoards JOIN fights ON id = fight_id WHERE campaign_id = ? ORDER BY id`, d.campaign.ID)
}

// Step is an action's command, without the rest of its row.
type Step struct {
	ActionID int64
	Command  rules.Command
}

// Steps lists the commands of one kind in the story up to an action, the newest first.
func (tx *Tx) Steps(lastID int64, do string) ([]Step, error) {
	return all(tx, func(s *Step) []any { return []any{&s.ActionID, jsonOf(&s.Command)} }, `
		WITH RECURSIVE chain (id) AS (VALUES (?1) UNION ALL SELECT a.parent_id FROM actions a JOIN chain USING (id))
		SELECT a.id, a.command FROM chain CROSS JOIN actions a USING (id) WHERE a.command ->> 'do' = ?2 ORDER BY a.id DESC`,
		lastID, do)
}

// FightsSince lists the journal's rows of the fights that began at or after a time, in order.
func (tx *Tx) FightsSince(campaignID, at int64) ([]Entry, error) {
	return all(tx, entryColumns,
		selectEntries+`AND j.campaign_id = ? AND j.kind = 'fight' AND j.at >= ? ORDER BY j.at, j.id`, campaignID, at)
}

// LatestRecap finds the recap of the latest session that has one outside the bin.
func (tx *Tx) LatestRecap(campaignID int64) (Entry, error) {
	return one(tx, entryColumns, selectEntries+`
		AND j.campaign_id = ? AND j.session > 0 AND NOT j.binned ORDER BY j.session DESC, j.id DESC LIMIT 1`, campaignID)
}
