package db

import (
	"crypto/rand"
	"encoding/json"

	"stagger/internal/custody"
	"stagger/internal/rules"
)

// Import is a campaign from another database, packed in memory. Packing is most of the work of
// storing it, and needs no transaction.
type Import struct {
	campaign CampaignRecord
	fights   []importedFight
	pages    []PreparedPage
	entries  []PreparedEntry // with their fights' numbers in place of ids
	rest     []Record        // of the kinds that need no packing
	packer   packer
}

type importedFight struct {
	FightRecord
	lastID  rules.ID
	maps    [][]byte
	actions []packedAction // with numbers in place of ids
}

// Add packs one record. They must come in Dump's order, with their links already checked.
// Tiles are not for it: they are stored beforehand.
func (in *Import) Add(record Record) error {
	switch {
	case record.Campaign != nil:
		in.campaign = *record.Campaign
	case record.Fight != nil:
		in.fights = append(in.fights, importedFight{FightRecord: *record.Fight})
	case record.Map != nil:
		f := &in.fights[len(in.fights)-1]
		packed, err := in.packer.packMap(record.Map)
		f.maps = append(f.maps, packed)
		return err
	case record.Action != nil:
		return in.addAction(&in.fights[len(in.fights)-1], record.Action)
	case record.Page != nil:
		in.pages = append(in.pages, PreparePage(*record.Page))
	case record.Entry != nil:
		e := record.Entry
		in.entries = append(in.entries, PrepareEntry(Entry{
			Kind: e.Kind, FightID: e.Fight, At: e.At, Title: e.Title, Body: e.Body,
			Shared: e.Shared, Binned: e.Binned, Revision: e.Revision, Session: e.Session,
		}))
	default:
		in.rest = append(in.rest, record)
	}
	return nil
}

func (in *Import) addAction(f *importedFight, r *ActionRecord) error {
	var scene rules.Scene
	if err := json.Unmarshal(r.State, &scene); err != nil {
		return err
	}
	a := Action{
		ID: r.Number, UndoID: r.Undo, RedoID: r.Redo, MapID: r.Map, Round: scene.Round, Ended: scene.Ended, Label: r.Label,
		Command: r.Command, Lines: r.Lines,
	}
	f.lastID = max(f.lastID, scene.LastID)
	var parent Action
	if r.Parent != 0 {
		parent = f.actions[r.Parent-1].Action
	}
	a.Follow(parent)
	packed, err := in.packer.packAction(
		a, r.State,
		func(number int64) (packedState, error) { return f.actions[number-1].state, nil },
	)
	f.actions = append(f.actions, packed)
	return err
}

// AddImport stores a new campaign with this name and link, and returns its id.
func (tx *Tx) AddImport(in *Import, name, link string) (int64, error) {
	c := Campaign{
		Name: name, Link: link, System: in.campaign.System, Options: in.campaign.Options, Settings: in.campaign.Settings,
	}
	if err := tx.AddCampaign(&c); err != nil {
		return 0, err
	}
	store := importer{Tx: tx, campaignID: c.ID, fightIDs: []int64{0}, pageIDs: []int64{0}}
	for _, f := range in.fights {
		if err := store.fight(f); err != nil {
			return 0, err
		}
	}
	if err := store.writing(in); err != nil {
		return 0, err
	}
	for _, record := range in.rest {
		if err := store.other(record); err != nil {
			return 0, err
		}
	}
	if err := tx.indexEncounters(`campaign_id = ?`, c.ID); err != nil {
		return 0, err
	}
	c.OnTable = store.fightIDs[in.campaign.OnTable]
	return c.ID, tx.SaveCampaign(c)
}

// An importer turns an Import's numbers into ids as it stores them.
type importer struct {
	*Tx
	campaignID  int64
	fightIDs    []int64 // by number; 0 stands for none
	pageIDs     []int64 // likewise
	campID      int64
	campActions actionIDs
}

// actionIDs is the id before those of a fight's actions, which run on without a gap.
type actionIDs int64

func (before actionIDs) of(number int64) int64 {
	if number == 0 {
		return 0
	}
	return int64(before) + number
}

func (im *importer) fight(in importedFight) error {
	// Ids are picked here so that a link can point ahead.
	// They start past any ever used, which the cache of states relies on.
	ids, err := one(im.Tx, column[actionIDs], `SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'actions'`)
	if err != nil {
		return err
	}
	f := Fight{
		CampaignID: im.campaignID, Title: in.Title, Camp: in.Camp, Archived: in.Archived, Binned: in.Binned,
		HeadID: ids.of(in.Head), Revision: in.Revision, GMRevision: in.GMRevision, LastID: in.lastID,
	}
	if in.Waiting != nil {
		f.Pending = &Pending{Command: *in.Waiting, Question: rand.Text()}
	}
	if err := im.AddFight(&f); err != nil {
		return err
	}
	im.fightIDs = append(im.fightIDs, f.ID)
	if f.Camp {
		im.campID, im.campActions = f.ID, ids
	}
	mapIDs := make([]int64, 1+len(in.maps))
	for i, packed := range in.maps {
		if mapIDs[1+i], err = im.insertMap(f.ID, packed); err != nil {
			return err
		}
	}
	for _, a := range in.actions {
		a.FightID, a.MapID = f.ID, mapIDs[a.MapID]
		for _, link := range []*int64{&a.ID, &a.ParentID, &a.UndoID, &a.RedoID, &a.ToldID, &a.state.base} {
			*link = ids.of(*link)
		}
		if _, err := im.insertAction(a); err != nil {
			return err
		}
	}
	return im.SaveFight(f)
}

func (im *importer) writing(in *Import) error {
	for _, p := range in.pages {
		id, err := im.AddPage(im.campaignID, p)
		if err != nil {
			return err
		}
		im.pageIDs = append(im.pageIDs, id)
	}
	for _, e := range in.entries {
		e.CampaignID, e.FightID = im.campaignID, im.fightIDs[e.FightID]
		if _, err := im.AddEntry(e); err != nil {
			return err
		}
	}
	return nil
}

// playerNotes keeps their character's id from going to someone else.
func (im *importer) playerNotes(n *NotesRecord) error {
	err := im.exec(`UPDATE fights SET last_id = max(last_id, ?) WHERE id = ?`, n.Character, im.campID)
	if err == nil && n.Guest != "" {
		err = im.SaveGuest(im.campaignID, custody.Guest{Character: n.Character, Name: n.Guest})
	}
	if err != nil {
		return err
	}
	return im.SavePlayerNotes(im.campaignID, n.PlayerNotes)
}

func (im *importer) other(record Record) error {
	id := im.campaignID
	switch {
	case record.Hold != nil:
		return im.addHold(id, im.fightIDs[record.Hold.Fight], record.Hold.Tie)
	case record.Ending != nil:
		e := record.Ending
		return im.SaveEnding(Ending{
			Ending:     custody.Ending{Seconds: e.Seconds, Awarded: e.Awarded, Earnings: e.Earnings, Returns: e.Returns},
			CampaignID: id, FightID: im.fightIDs[e.Fight], Title: e.Title, CampActionID: im.campActions.of(e.CampAction),
		})
	case record.Room != nil:
		r := record.Room
		return im.putRoom(im.fightIDs[r.Fight], Room{PlaceID: im.pageIDs[r.Place], Revision: r.Revision, Body: r.Body})
	case record.Hoard != nil:
		h := *record.Hoard
		h.Fight = im.fightIDs[h.Fight]
		return im.SaveHoard(h)
	case record.Show != nil:
		return im.SetShow(id, Show{Page: im.pageIDs[record.Show.Page], Picture: record.Show.Picture})
	case record.PlayerNotes != nil:
		return im.playerNotes(record.PlayerNotes)
	case record.Creature != nil:
		return im.saveSheet(Bestiary, id, *record.Creature)
	case record.Change != nil:
		return im.addChange(Bestiary, id, *record.Change)
	case record.SavedMap != nil:
		return im.SaveMap(id, *record.SavedMap)
	case record.Picture != nil:
		return im.AddPicture(id, *record.Picture)
	case record.Power != nil:
		return im.saveSheet(Powers, id, *record.Power)
	}
	return im.addChange(Powers, id, *record.PowerChange)
}
