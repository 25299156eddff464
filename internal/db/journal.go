package db

// EntryKind is the sort of a journal's row.
type EntryKind string

// The kinds.
const (
	KindEntry EntryKind = "entry"
	KindLoot  EntryKind = "loot"
	KindFight EntryKind = "fight"
)

// Entry is one row of journal. That of a fight has the fight's own title and rounds.
type Entry struct {
	ID, CampaignID int64
	Kind           EntryKind
	FightID        int64 // or 0
	At             int64
	Title, Body    string
	Shared, Binned bool
	Revision       int64
	Rounds         int
}

// A fight's row is kept, and passed over, while the fight is open again or in the bin.
const selectEntries = `
	SELECT j.id, j.campaign_id, j.kind, coalesce(j.fight_id, 0), j.at, iif(j.kind = 'fight', f.title, j.title), j.body,
	       j.shared, j.binned, j.revision, coalesce(a.round, 0)
	FROM journal j LEFT JOIN fights f ON f.id = j.fight_id LEFT JOIN actions a ON a.id = f.head_id
	WHERE (j.kind != 'fight' OR (a.ended AND NOT f.binned)) `

func entryColumns(e *Entry) []any {
	return []any{
		&e.ID, &e.CampaignID, &e.Kind, &e.FightID, &e.At, &e.Title, &e.Body, &e.Shared, &e.Binned, &e.Revision, &e.Rounds,
	}
}

// Journal lists a campaign's entries in game-time order, deleted ones included.
func (tx *Tx) Journal(campaignID int64) ([]Entry, error) {
	return all(tx, entryColumns, selectEntries+`AND j.campaign_id = ? ORDER BY j.at, j.id`, campaignID)
}

// EntriesOf lists a fight's own row and its loot, without what has been deleted.
func (tx *Tx) EntriesOf(fightID int64) ([]Entry, error) {
	return all(tx, entryColumns, selectEntries+`AND j.fight_id = ? AND NOT j.binned ORDER BY j.id`, fightID)
}

// Entry finds one entry.
func (tx *Tx) Entry(id int64) (Entry, error) {
	return one(tx, entryColumns, selectEntries+`AND j.id = ?`, id)
}

// AddEntry stores a new entry and sets its ID.
func (tx *Tx) AddEntry(e *Entry) (err error) {
	e.ID, err = tx.insert(
		`INSERT INTO journal (campaign_id, kind, fight_id, at, title, body, shared)
		VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?)`,
		e.CampaignID, e.Kind, e.FightID, e.At, e.Title, e.Body, e.Shared,
	)
	return err
}

// SaveEntry stores changes to an entry, and raises its revision.
func (tx *Tx) SaveEntry(e Entry) error {
	return tx.exec(
		`UPDATE journal SET at = ?, title = iif(kind = 'fight', '', ?), body = ?, shared = ?, binned = ?, revision = revision + 1
		WHERE id = ?`,
		e.At, e.Title, e.Body, e.Shared, e.Binned, e.ID,
	)
}

// DeleteEntry removes an entry for good.
func (tx *Tx) DeleteEntry(id int64) error { return tx.exec(`DELETE FROM journal WHERE id = ?`, id) }

// MarkFight gives a fight its place in the journal. One that had a place before stays as private or shared as it was.
func (tx *Tx) MarkFight(campaignID, fightID, at int64, shared bool) error {
	return tx.exec(`
		INSERT INTO journal (campaign_id, kind, fight_id, at, title, body, shared) VALUES (?1, 'fight', ?2, ?3, '', '', ?4)
		ON CONFLICT (fight_id) WHERE kind = 'fight' DO UPDATE SET at = ?3`, campaignID, fightID, at, shared)
}
