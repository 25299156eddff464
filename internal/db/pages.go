package db

import (
	"errors"

	"stagger/internal/rules"
	"stagger/internal/wiki"
)

// Page is one row of pages.
type Page struct {
	ID, CampaignID int64
	PageRecord
}

// PageRecord is a page as the campaign file has it. The migration explains its fields.
type PageRecord struct {
	Title        string       `json:"title"`
	Kind         string       `json:"kind"`
	Shared       bool         `json:"shared,omitempty"`
	Binned       bool         `json:"binned,omitempty"`
	Revision     int64        `json:"revision,omitempty"`
	Tags         []string     `json:"tags,omitempty"`
	Aliases      []string     `json:"aliases,omitempty"`
	FormerTitles []string     `json:"former_titles,omitempty"`
	Properties   string       `json:"properties,omitempty"`
	Sheet        rules.Values `json:"sheet,omitempty"`
	Body         string       `json:"body,omitempty"`
}

const selectPages = `
	SELECT id, campaign_id, title, kind, shared, binned, revision, tags, aliases, former_titles, properties, sheet, body
	FROM pages `

func pageColumns(p *Page) []any {
	return []any{
		&p.ID, &p.CampaignID, &p.Title, &p.Kind, &p.Shared, &p.Binned, &p.Revision,
		jsonOf(&p.Tags), jsonOf(&p.Aliases), jsonOf(&p.FormerTitles), &p.Properties, jsonOf(&p.Sheet), &p.Body,
	}
}

// Page finds one of a campaign's pages, even in the bin.
func (tx *Tx) Page(campaignID, id int64) (Page, error) {
	return one(tx, pageColumns, selectPages+`WHERE id = ? AND campaign_id = ?`, id, campaignID)
}

// PageTitled finds the page that has a title now, whatever its case and accents.
func (tx *Tx) PageTitled(campaignID int64, title string) (Page, error) {
	return one(tx, pageColumns, selectPages+`WHERE campaign_id = ? AND key = ? AND NOT binned`, campaignID, wiki.Key(title))
}

// EachPage visits all of a campaign's pages, those in the bin too, the oldest first.
func (tx *Tx) EachPage(campaignID int64, visit func(*Page) error) error {
	// The plus keeps SQLite from using an index, after which it would sort all the texts in memory.
	return each(tx, pageColumns, visit, selectPages+`WHERE +campaign_id = ? ORDER BY id`, campaignID)
}

// CountPages counts a campaign's pages, with those in the bin.
func (tx *Tx) CountPages(campaignID int64) (int, error) {
	return one(tx, column[int], `SELECT count(*) FROM pages WHERE campaign_id = ?`, campaignID)
}

// PreparedPage is a new page with its words cut out. That is most of the work of storing it, and needs no transaction.
type PreparedPage struct {
	record PageRecord
	index  index
}

// PreparePage readies a page for AddPage.
func PreparePage(r PageRecord) PreparedPage { return PreparedPage{r, pageIndex(r)} }

// Title is the page's title.
func (p PreparedPage) Title() string { return p.record.Title }

// AddPage stores a new page, and returns its id.
func (tx *Tx) AddPage(campaignID int64, prepared PreparedPage) (int64, error) {
	r := prepared.record
	id, err := tx.insert(`
		INSERT INTO pages (campaign_id, key, title, kind, shared, binned, revision,
		                   tags, aliases, former_titles, properties, sheet, body)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		campaignID, wiki.Key(r.Title), r.Title, r.Kind, r.Shared, r.Binned, r.Revision,
		jsonOf(&r.Tags), jsonOf(&r.Aliases), jsonOf(&r.FormerTitles), r.Properties, jsonOf(&r.Sheet), r.Body)
	if err != nil {
		return 0, err
	}
	return id, tx.addIndex(campaignID, Item{PageItem, id}, prepared.index)
}

// SavePage stores changes to a page, and raises its revision. One that the players cannot read is no longer shown.
func (tx *Tx) SavePage(p Page) error {
	err := tx.exec(`
		UPDATE pages SET key = ?, title = ?, kind = ?, shared = ?, binned = ?, revision = revision + 1,
		                 tags = ?, aliases = ?, former_titles = ?, properties = ?, sheet = ?, body = ?
		WHERE id = ?`,
		wiki.Key(p.Title), p.Title, p.Kind, p.Shared, p.Binned,
		jsonOf(&p.Tags), jsonOf(&p.Aliases), jsonOf(&p.FormerTitles), p.Properties, jsonOf(&p.Sheet), p.Body, p.ID)
	if err == nil && (p.Binned || !p.Shared) {
		err = tx.exec(`DELETE FROM shows WHERE page_id = ?`, p.ID)
	}
	if err != nil {
		return err
	}
	return tx.replaceIndex(p.CampaignID, Item{PageItem, p.ID}, pageIndex(p.PageRecord))
}

// DeletePage removes a page for good.
func (tx *Tx) DeletePage(id int64) error { return tx.exec(`DELETE FROM pages WHERE id = ?`, id) }

// PageName is a page as a list or a link needs it.
type PageName struct {
	ID          int64
	Title, Kind string
	Shared      bool
	Tags        []string
}

func pageNameColumns(p *PageName) []any {
	return []any{&p.ID, &p.Title, &p.Kind, &p.Shared, jsonOf(&p.Tags)}
}

// Range is a stretch of a list.
type Range struct{ Offset, Limit int }

// PageFilter picks pages. What is zero picks all.
type PageFilter struct {
	Kind, Tag  string
	OnlyShared bool
}

// ListPages lists pages that are not in the bin, in order of title.
func (tx *Tx) ListPages(campaignID int64, filter PageFilter, r Range) ([]PageName, error) {
	return all(tx, pageNameColumns, `
		SELECT id, title, kind, shared, tags FROM pages
		WHERE campaign_id = ?1 AND binned = 0 AND ?2 IN ('', kind) AND (shared OR NOT ?3)
		  AND (?4 = '' OR id IN (SELECT item & `+idMask+` FROM refs WHERE campaign_id = ?1 AND sort = 'tag' AND key = ?4))
		ORDER BY key LIMIT ?5 OFFSET ?6`,
		campaignID, filter.Kind, filter.OnlyShared, wiki.Key(filter.Tag), r.Limit, r.Offset)
}

// Tags lists a campaign's first tags in order, each as one of its pages spells it.
func (tx *Tx) Tags(campaignID int64, limit int) (tags []string, err error) {
	type tagged struct {
		key  string
		tags []string
	}
	// Stepping from each tag to the next costs the same however many pages have it.
	last := ""
	for len(tags) < limit {
		next, err := one(tx, func(t *tagged) []any { return []any{&t.key, jsonOf(&t.tags)} }, `
			SELECT r.key, p.tags FROM refs r CROSS JOIN pages p ON p.id = r.item & `+idMask+`
			WHERE r.campaign_id = ? AND r.sort = 'tag' AND r.key > ? ORDER BY r.key, r.item LIMIT 1`, campaignID, last)
		if err != nil {
			return tags, unlessMissing(err)
		}
		for _, tag := range next.tags {
			if wiki.Key(tag) == next.key {
				tags = append(tags, tag)
			}
		}
		last = next.key
	}
	return tags, nil
}

// unlessMissing is for a row whose absence is no fault.
func unlessMissing(err error) error {
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// Resolve finds the page that each key leads to: the one with that title, or else the oldest with that other name.
func (tx *Tx) Resolve(campaignID int64, keys []string) (map[string]PageName, error) {
	found := map[string]PageName{}
	if len(keys) == 0 {
		return found, nil
	}
	type match struct {
		key  string
		page PageName
	}
	columns := func(m *match) []any { return []any{&m.key, &m.page.ID, &m.page.Title, &m.page.Kind, &m.page.Shared} }
	// The best match comes last, and so stands.
	return found, each(tx, columns, func(m *match) error { found[m.key] = m.page; return nil }, `
		SELECT r.key, p.id, p.title, p.kind, p.shared FROM refs r CROSS JOIN pages p ON p.id = r.item & `+idMask+`
		WHERE r.campaign_id = ? AND r.sort = 'name' AND r.key IN (SELECT value FROM json_each(?))
		ORDER BY p.key = r.key, p.id DESC`, campaignID, jsonOf(&keys))
}

// Room is one row of rooms, with its place's title. That is empty while the place is in the bin.
type Room struct {
	PlaceID, Revision int64
	Place, Body       string
}

// Room finds what is prepared for an encounter. It is zero if nothing is.
func (tx *Tx) Room(fightID int64) (Room, error) {
	room, err := one(tx, func(r *Room) []any { return []any{&r.PlaceID, &r.Revision, &r.Place, &r.Body} }, `
		SELECT coalesce(r.place_id, 0), r.revision, coalesce(p.title, ''), r.body
		FROM rooms r LEFT JOIN pages p ON p.id = r.place_id AND NOT p.binned WHERE r.fight_id = ?`, fightID)
	return room, unlessMissing(err)
}

// SaveRoom stores an encounter's room, and raises its revision.
func (tx *Tx) SaveRoom(fightID int64, r Room) error {
	r.Revision++
	if err := tx.putRoom(fightID, r); err != nil {
		return err
	}
	return tx.IndexEncounter(fightID)
}

func (tx *Tx) putRoom(fightID int64, r Room) error {
	return tx.exec(`INSERT OR REPLACE INTO rooms (fight_id, place_id, revision, body) VALUES (?, nullif(?, 0), ?, ?)`,
		fightID, r.PlaceID, r.Revision, r.Body)
}

// ListedFight is an encounter as a list needs it.
type ListedFight struct {
	ID           int64
	Title, Place string
	Round        int
	Ended        bool
}

const selectListedFights = `
	SELECT f.id, f.title, a.round, a.ended,
	       coalesce((SELECT p.title FROM rooms r JOIN pages p ON p.id = r.place_id WHERE r.fight_id = f.id AND NOT p.binned), '')
	FROM fights f CROSS JOIN actions a ON a.id = f.head_id WHERE NOT f.camp AND NOT f.binned `

func listedFightColumns(f *ListedFight) []any {
	return []any{&f.ID, &f.Title, &f.Round, &f.Ended, &f.Place}
}

// ListFights lists a campaign's current or archived encounters: the one on the table, and then the newest first.
func (tx *Tx) ListFights(campaignID, onTable int64, archived bool, r Range) ([]ListedFight, error) {
	return all(tx, listedFightColumns, selectListedFights+`AND f.id IN (
			SELECT id FROM fights WHERE campaign_id = ?1 AND archived = ?2 AND NOT camp AND NOT binned
			ORDER BY id = ?3 DESC, id DESC LIMIT ?4 OFFSET ?5)
		ORDER BY f.id = ?3 DESC, f.id DESC`, campaignID, archived, onTable, r.Limit, r.Offset)
}

// CountArchived counts a campaign's archived encounters.
func (tx *Tx) CountArchived(campaignID int64) (int, error) {
	return one(tx, column[int], `SELECT count(*) FROM fights WHERE campaign_id = ? AND archived AND NOT binned`, campaignID)
}

// FightsOf lists the encounters that are set in a page or have a combatant of one of these keys, the newest first.
func (tx *Tx) FightsOf(p Page, keys []string, r Range) ([]ListedFight, error) {
	return all(tx, listedFightColumns, selectListedFights+`AND f.id IN (
			SELECT fight_id FROM rooms WHERE place_id = ?
			UNION SELECT item & `+idMask+` FROM refs
			WHERE campaign_id = ? AND sort = 'combatant' AND key IN (SELECT value FROM json_each(?)))
		ORDER BY f.id DESC LIMIT ? OFFSET ?`, p.ID, p.CampaignID, jsonOf(&keys), r.Limit, r.Offset)
}

// Binned is one thing in the bin. Its item is zero for a whole campaign.
type Binned struct {
	CampaignID      int64
	Campaign, Title string
	Item
}

// Bin lists the deleted campaigns, and the deleted encounters and pages of the others, the newest first.
func (tx *Tx) Bin(r Range) ([]Binned, error) {
	return all(tx, func(b *Binned) []any { return []any{&b.CampaignID, &b.Campaign, &b.Title, &b.Kind, &b.ID} }, `
		SELECT id, name, name, 0, 0 FROM campaigns WHERE binned
		UNION ALL SELECT c.id, c.name, f.title, ?, f.id FROM campaigns c
			JOIN fights f ON f.campaign_id = c.id WHERE f.binned AND NOT c.binned
		UNION ALL SELECT c.id, c.name, p.title, ?, p.id FROM campaigns c
			JOIN pages p ON p.campaign_id = c.id WHERE p.binned = 1 AND NOT c.binned
		ORDER BY 1 DESC, 4, 5 DESC LIMIT ? OFFSET ?`, EncounterItem, PageItem, r.Limit, r.Offset)
}

// Show is what the players are being shown. At most one of its fields is set.
type Show struct {
	Page    int64  `json:"page,omitempty"`
	Picture string `json:"picture,omitempty"`
}

// Show finds what a campaign is showing.
func (tx *Tx) Show(campaignID int64) (Show, error) {
	show, err := one(tx, func(s *Show) []any { return []any{&s.Page, &s.Picture} },
		`SELECT coalesce(page_id, 0), picture FROM shows WHERE campaign_id = ?`, campaignID)
	return show, unlessMissing(err)
}

// SetShow replaces what a campaign is showing.
func (tx *Tx) SetShow(campaignID int64, s Show) error {
	return tx.exec(`INSERT OR REPLACE INTO shows (campaign_id, page_id, picture) VALUES (?, nullif(?, 0), ?)`,
		campaignID, s.Page, s.Picture)
}

// PlayerNotes is one row of player_notes.
type PlayerNotes struct {
	Character rules.ID `json:"character"`
	Revision  int64    `json:"revision,omitempty"`
	Body      string   `json:"body,omitempty"`
}

const selectPlayerNotes = `SELECT character, revision, body FROM player_notes WHERE campaign_id = ? `

func playerNotesColumns(n *PlayerNotes) []any { return []any{&n.Character, &n.Revision, &n.Body} }

// PlayerNotes finds a character's notes, which are empty until some are written.
func (tx *Tx) PlayerNotes(campaignID int64, character rules.ID) (PlayerNotes, error) {
	notes, err := one(tx, playerNotesColumns, selectPlayerNotes+`AND character = ?`, campaignID, character)
	notes.Character = character
	return notes, unlessMissing(err)
}

// AllPlayerNotes lists a campaign's players' notes, by character.
func (tx *Tx) AllPlayerNotes(campaignID int64) ([]PlayerNotes, error) {
	return all(tx, playerNotesColumns, selectPlayerNotes+`ORDER BY character`, campaignID)
}

// SavePlayerNotes stores a character's notes, with the revision that they are given.
func (tx *Tx) SavePlayerNotes(campaignID int64, n PlayerNotes) error {
	return tx.exec(`INSERT OR REPLACE INTO player_notes (campaign_id, character, revision, body) VALUES (?, ?, ?, ?)`,
		campaignID, n.Character, n.Revision, n.Body)
}
