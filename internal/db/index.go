package db

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/wiki"
)

// ItemKind is the sort of an Item. The migration's triggers use these numbers too.
type ItemKind int64

// The kinds. A search lists the highest first.
const (
	EntryItem     ItemKind = 1
	EncounterItem ItemKind = 2
	PageItem      ItemKind = 3
)

// Item is something that can be found, and can mention a page.
type Item struct {
	Kind ItemKind
	ID   int64
}

// An item's number starts with its campaign and its kind, so that each of those is one range of numbers.
const (
	idBits   = 36
	kindBits = 4
	idMask   = "0xfffffffff"
)

func (i Item) number(campaignID int64) int64 {
	return (campaignID<<kindBits|int64(i.Kind))<<idBits | i.ID
}

// Scan reads an item's number.
func (i *Item) Scan(column any) error {
	number, ok := column.(int64)
	if !ok {
		return errors.New("expected an item's number")
	}
	*i = Item{ItemKind(number >> idBits % (1 << kindBits)), number % (1 << idBits)}
	return nil
}

// An index is all that is derived from one item's texts.
type index struct {
	allWords, sharedWords string
	refs                  map[ref]bool // whether each is public
}

type ref struct{ sort, key string }

// titleMark starts the words of a title, which are indexed both with it and without. No word has it.
const titleMark = "§"

func terms(titles []string, texts ...string) string {
	words := wiki.Words(titles...)
	for i := range words {
		words[i] = titleMark + words[i]
	}
	return strings.Join(append(words, wiki.Words(slices.Concat(titles, texts)...)...), " ")
}

func (x *index) refer(sort string, public bool, names ...string) {
	if x.refs == nil {
		x.refs = map[ref]bool{}
	}
	for _, name := range names {
		if sort != "picture" {
			name = wiki.Key(name)
		}
		x.refs[ref{sort, name}] = x.refs[ref{sort, name}] || public
	}
}

// read indexes an item's texts for the GM, who also finds it by the targets of its links.
func (x *index) read(titles []string, texts ...string) {
	targets := wiki.Targets(texts...)
	x.refer("link", false, targets...)
	x.allWords = terms(titles, append(targets, wiki.Plain(strings.Join(texts, "\n\n")))...)
}

// share indexes what the players can read of an item.
func (x *index) share(title, body string) {
	public := wiki.Public(body)
	x.refer("link", true, wiki.Targets(public)...)
	x.refer("picture", true, wiki.Pictures(public)...)
	x.sharedWords = terms([]string{title}, wiki.Plain(public))
}

func pageIndex(p PageRecord) (x index) {
	if p.Binned {
		return x
	}
	names := append([]string{p.Title}, p.Aliases...)
	x.refer("name", false, slices.Concat(names, p.FormerTitles)...)
	x.refer("tag", false, p.Tags...)
	x.read(names, p.Body, p.Properties, p.Sheet["notes"].Text(), strings.Join(p.Tags, " "))
	if p.Shared {
		x.share(p.Title, p.Body)
	}
	return x
}

// entryIndex leaves a fight's row out of the GM's words, which have the encounter itself.
func entryIndex(e Entry) (x index) {
	if !e.Binned && e.Kind != KindFight {
		x.read([]string{e.Title}, e.Body)
	}
	if !e.Binned && e.Shared {
		x.share(e.Title, e.Body)
	}
	return x
}

func (tx *Tx) addIndex(campaignID int64, item Item, x index) error {
	number := item.number(campaignID)
	for table, words := range map[string]string{"all_words": x.allWords, "shared_words": x.sharedWords} {
		if words == "" {
			continue
		}
		if err := tx.exec(`INSERT INTO `+table+` (rowid, words) VALUES (?, ?)`, number, words); err != nil {
			return err
		}
	}
	for r, public := range x.refs {
		err := tx.exec(`INSERT INTO refs (campaign_id, sort, key, item, public) VALUES (?, ?, ?, ?, ?)`,
			campaignID, r.sort, r.key, number, public)
		if err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) replaceIndex(campaignID int64, item Item, x index) error {
	for _, rows := range []string{"all_words WHERE rowid", "shared_words WHERE rowid", "refs WHERE item"} {
		if err := tx.exec(`DELETE FROM `+rows+` = ?`, item.number(campaignID)); err != nil {
			return err
		}
	}
	return tx.addIndex(campaignID, item, x)
}

// indexEntries brings the index up to date with the rows of the journal, j, that meet a condition.
func (tx *Tx) indexEntries(condition string, args ...any) error {
	return each(tx,
		func(e *Entry) []any {
			return []any{&e.ID, &e.CampaignID, &e.Kind, &e.Title, &e.Body, &e.Shared, &e.Binned}
		},
		func(e *Entry) error { return tx.replaceIndex(e.CampaignID, Item{EntryItem, e.ID}, entryIndex(*e)) }, `
		SELECT j.id, j.campaign_id, j.kind, iif(j.kind = 'fight', f.title, j.title), j.body, j.shared, j.binned
		FROM journal j LEFT JOIN fights f ON f.id = j.fight_id WHERE `+condition, args...)
}

// IndexEncounter brings the index up to date with an encounter's title, room text and combatants, as they are stored.
func (tx *Tx) IndexEncounter(fightID int64) error {
	type encounter struct {
		campaignID, headID int64
		title, room        string
	}
	e, err := one(tx, func(e *encounter) []any { return []any{&e.campaignID, &e.headID, &e.title, &e.room} }, `
		SELECT f.campaign_id, f.head_id, f.title, coalesce(r.body, '')
		FROM fights f LEFT JOIN rooms r ON r.fight_id = f.id WHERE f.id = +?`, fightID)
	if err != nil {
		return err
	}
	names, notes, err := tx.cast(e.headID)
	if err != nil {
		return err
	}
	var x index
	x.refer("combatant", false, names...)
	x.read([]string{e.title}, slices.Concat([]string{e.room}, names, notes)...)
	if err := tx.replaceIndex(e.campaignID, Item{EncounterItem, fightID}, x); err != nil {
		return err
	}
	return tx.indexEntries(`j.fight_id = ? AND j.kind = 'fight'`, fightID)
}

// cast reads the combatants' names and notes from a state of any rule system. Goblin 3 is also a Goblin.
func (tx *Tx) cast(actionID int64) (names, notes []string, err error) {
	packed, err := tx.packedState(actionID)
	if err != nil {
		return nil, nil, err
	}
	data, err := tx.unpackState(packed)
	if err != nil {
		return nil, nil, err
	}
	var state struct {
		Members []struct {
			Who struct {
				Name, Notes string
				Standing    rules.Standing
			}
		}
	}
	err = json.Unmarshal(data, &state)
	for _, m := range state.Members {
		if m.Who.Standing != rules.Removed {
			base, _ := rules.SplitNumber(m.Who.Name)
			names, notes = append(names, m.Who.Name, base), append(notes, m.Who.Notes)
		}
	}
	return names, slices.Compact(notes), err
}

// indexEncounters is IndexEncounter for the fights that meet a condition.
func (tx *Tx) indexEncounters(condition string, args ...any) error {
	fights, err := all(tx, column[int64], `SELECT id FROM fights WHERE NOT camp AND `+condition, args...)
	for i := 0; i < len(fights) && err == nil; i++ {
		err = tx.IndexEncounter(fights[i])
	}
	return err
}

// indexExisting fills the index with the entries and encounters from before there was one.
func (tx *Tx) indexExisting() error {
	if err := tx.indexEncounters(`TRUE`); err != nil {
		return err
	}
	return tx.indexEntries(`j.kind != 'fight'`)
}

// Search is one look into the index.
type Search struct {
	CampaignID int64
	ForPlayers bool
	Kind       ItemKind // or 0 for all
	Query      wiki.Query
}

// inView is the condition that an item is not an encounter in the bin, or the row of a fight that is open again.
func inView(item string) string {
	return `CASE (` + item + ` >> 36) & 15
		WHEN 1 THEN EXISTS (SELECT 1 FROM journal j WHERE j.id = ` + item + ` & ` + idMask + ` AND ` + entryInView + `)
		WHEN 2 THEN EXISTS (SELECT 1 FROM fights WHERE id = ` + item + ` & ` + idMask + ` AND NOT binned)
		ELSE 1 END`
}

// expression writes a query for FTS5, given how to write one term.
// A term holds only letters, digits and symbols, so it cannot end its quotes.
func expression(query wiki.Query, write func(wiki.Term) string) string {
	parts := make([]string, len(query))
	for i, term := range query {
		parts[i] = write(term)
	}
	return "((" + strings.Join(parts, ") AND (") + "))"
}

func startInTitle(term wiki.Term) string { return `"` + titleMark + string(term) + `"*` }

func wholeWord(term wiki.Term) string { return `"` + strings.Join(term.Forms(), `" OR "`) + `"` }

func startAnywhere(term wiki.Term) string {
	if term.Whole() {
		return startInTitle(term) + " OR " + wholeWord(term)
	}
	return `"` + string(term) + `"*`
}

// FindByTitle lists the items whose titles match, by kind and then the newest first.
// There is no ranking by how rare a word is, since that would tell a player of the texts that are not shared.
func (tx *Tx) FindByTitle(s Search, limit int) ([]Item, error) {
	return tx.find(s, expression(s.Query, startInTitle), limit)
}

// FindByWords lists the items that have each term as a whole word, in the same order.
// It reads only as far as the limit, whereas looking for a word's start reads every item that has it.
func (tx *Tx) FindByWords(s Search, limit int) ([]Item, error) {
	return tx.find(s, expression(s.Query, wholeWord), limit)
}

// FindByText lists the items that match anywhere, in the same order.
func (tx *Tx) FindByText(s Search, limit int) ([]Item, error) {
	return tx.find(s, expression(s.Query, startAnywhere), limit)
}

func (tx *Tx) find(s Search, match string, limit int) ([]Item, error) {
	if len(s.Query) == 0 {
		return nil, nil
	}
	table := "all_words"
	if s.ForPlayers {
		table = "shared_words"
	}
	first, last := Item{Kind: s.Kind}, Item{Kind: s.Kind + 1}
	if s.Kind == 0 {
		last.Kind = PageItem + 1
	}
	return all(tx, column[Item], `
		SELECT w.rowid FROM `+table+` (?) w WHERE w.rowid > ? AND w.rowid < ? AND `+inView("w.rowid")+`
		ORDER BY w.rowid DESC LIMIT ?`, match, first.number(s.CampaignID), last.number(s.CampaignID), limit)
}

// Mentions lists the items that link to any of these keys, by kind and then the newest first.
func (tx *Tx) Mentions(p Page, keys []string, onlyPublic bool, r Range) ([]Item, error) {
	return all(tx, column[Item], `
		SELECT item FROM (
			SELECT DISTINCT item FROM refs
			WHERE campaign_id = ? AND sort = 'link' AND key IN (SELECT value FROM json_each(?)) AND (public OR NOT ?)
			ORDER BY item DESC LIMIT -1)
		WHERE item != ? AND `+inView("item")+` ORDER BY item DESC LIMIT ? OFFSET ?`,
		p.CampaignID, jsonOf(&keys), onlyPublic, Item{PageItem, p.ID}.number(p.CampaignID), r.Limit, r.Offset)
}

// Linking lists every item that may link to a key: those that the index has, and all that are in the bin.
func (tx *Tx) Linking(campaignID int64, key string) ([]Item, error) {
	return all(tx, column[Item], `
		SELECT item FROM refs WHERE campaign_id = ?1 AND sort = 'link' AND key = ?2
		UNION SELECT ?3 | id FROM pages WHERE campaign_id = ?1 AND binned = 1
		UNION SELECT ?4 | id FROM journal WHERE campaign_id = ?1 AND binned = 1`,
		campaignID, key, Item{Kind: PageItem}.number(campaignID), Item{Kind: EntryItem}.number(campaignID))
}

// PictureIsPublic reports whether a picture stands in the open in a shared page or entry.
func (tx *Tx) PictureIsPublic(campaignID int64, name string) (bool, error) {
	return one(tx, column[bool],
		`SELECT EXISTS (SELECT 1 FROM refs WHERE campaign_id = ? AND sort = 'picture' AND key = ? AND public)`,
		campaignID, name)
}
