package db

import "stagger/internal/custody"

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
	Session        int64 // that it is the recap of, or 0
	Rounds         int
}

// A fight's row is kept, and passed over, while the fight is open again or in the bin.
const entryInView = `(j.kind != 'fight' OR EXISTS (
	SELECT 1 FROM fights f JOIN actions a ON a.id = f.head_id WHERE f.id = j.fight_id AND a.ended AND NOT f.binned))`

const selectEntries = `
	SELECT j.id, j.campaign_id, j.kind, coalesce(j.fight_id, 0), j.at, iif(j.kind = 'fight', f.title, j.title), j.body,
	       j.shared, j.binned, j.revision, j.session, coalesce(a.round, 0)
	FROM journal j LEFT JOIN fights f ON f.id = j.fight_id LEFT JOIN actions a ON a.id = f.head_id
	WHERE ` + entryInView + ` `

func entryColumns(e *Entry) []any {
	return []any{
		&e.ID, &e.CampaignID, &e.Kind, &e.FightID, &e.At, &e.Title, &e.Body, &e.Shared, &e.Binned,
		&e.Revision, &e.Session, &e.Rounds,
	}
}

// Shelf picks a campaign's entries: those that stand or the deleted ones, and perhaps only the shared.
type Shelf struct {
	CampaignID         int64
	Binned, OnlyShared bool
}

const onShelf = ` FROM journal j WHERE j.campaign_id = ? AND j.binned = ? AND (j.shared OR NOT ?) AND ` + entryInView

// Journal lists a stretch of a shelf, counted from the latest entry in game time, and the latest first.
func (tx *Tx) Journal(s Shelf, r Range) ([]Entry, error) {
	return all(tx, entryColumns, selectEntries+`
		AND j.id IN (SELECT j.id`+onShelf+` ORDER BY j.at DESC, j.id DESC LIMIT ? OFFSET ?)
		ORDER BY j.at DESC, j.id DESC`, s.CampaignID, s.Binned, s.OnlyShared, r.Limit, r.Offset)
}

// CountEntries counts a shelf's entries.
func (tx *Tx) CountEntries(s Shelf) (int, error) {
	return one(tx, column[int], `SELECT count(*)`+onShelf, s.CampaignID, s.Binned, s.OnlyShared)
}

// CountLater counts a shelf's entries that come after this one.
func (tx *Tx) CountLater(s Shelf, e Entry) (int, error) {
	return one(tx, column[int], `SELECT count(*)`+onShelf+` AND (j.at, j.id) > (?, ?)`,
		s.CampaignID, s.Binned, s.OnlyShared, e.At, e.ID)
}

// EachEntry visits the entries that stand, in game-time order.
func (tx *Tx) EachEntry(campaignID int64, visit func(*Entry) error) error {
	return each(tx, entryColumns, visit, selectEntries+`AND j.campaign_id = ? AND j.binned = 0 ORDER BY j.at, j.id`, campaignID)
}

// Awarded lists the experience that a fight has given. There is none until it has been awarded.
func (tx *Tx) Awarded(fightID int64) ([]custody.Earning, error) {
	earnings, err := one(tx, func(e *[]custody.Earning) []any { return []any{jsonOf(e)} },
		`SELECT earnings FROM endings WHERE fight_id = ? AND awarded`, fightID)
	return earnings, unlessMissing(err)
}

// EntriesOf lists a fight's own row and its loot, without what has been deleted.
func (tx *Tx) EntriesOf(fightID int64) ([]Entry, error) {
	return all(tx, entryColumns, selectEntries+`AND j.fight_id = ? AND NOT j.binned ORDER BY j.id`, fightID)
}

// Entry finds one entry.
func (tx *Tx) Entry(id int64) (Entry, error) {
	return one(tx, entryColumns, selectEntries+`AND j.id = ?`, id)
}

// PreparedEntry is a new entry or loot with its words cut out, as PreparedPage is.
type PreparedEntry struct {
	Entry // whose campaign and fight may be set later
	index index
}

// PrepareEntry readies an entry for AddEntry.
func PrepareEntry(e Entry) PreparedEntry { return PreparedEntry{e, entryIndex(e)} }

// AddEntry stores a new entry, and returns its id.
func (tx *Tx) AddEntry(e PreparedEntry) (int64, error) {
	id, err := tx.insert(
		`INSERT INTO journal (campaign_id, kind, fight_id, at, title, body, shared, binned, revision, session)
		VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?)`,
		e.CampaignID, e.Kind, e.FightID, e.At, e.Title, e.Body, e.Shared, e.Binned, e.Revision, e.Session,
	)
	if err != nil {
		return 0, err
	}
	return id, tx.addIndex(e.CampaignID, Item{EntryItem, id}, e.index)
}

// SaveEntry stores changes to an entry, and raises its revision.
func (tx *Tx) SaveEntry(e Entry) error {
	err := tx.exec(
		`UPDATE journal SET at = ?, title = iif(kind = 'fight', '', ?), body = ?, shared = ?, binned = ?, revision = revision + 1
		WHERE id = ?`,
		e.At, e.Title, e.Body, e.Shared, e.Binned, e.ID,
	)
	if err != nil {
		return err
	}
	return tx.indexEntries(`j.id = ?`, e.ID)
}

// DeleteEntry removes an entry for good.
func (tx *Tx) DeleteEntry(id int64) error { return tx.exec(`DELETE FROM journal WHERE id = ?`, id) }

// MarkFight gives a fight its place in the journal. One that had a place before stays as private or shared as it was.
func (tx *Tx) MarkFight(campaignID, fightID, at int64, shared bool) error {
	err := tx.exec(`
		INSERT INTO journal (campaign_id, kind, fight_id, at, title, body, shared) VALUES (?1, 'fight', ?2, ?3, '', '', ?4)
		ON CONFLICT (fight_id) WHERE kind = 'fight' DO UPDATE SET at = ?3`, campaignID, fightID, at, shared)
	if err != nil {
		return err
	}
	return tx.indexEntries(`j.fight_id = ? AND j.kind = 'fight'`, fightID)
}
