package db

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"iter"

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
		a, r.State, a.ParentID,
		func(number int64) (packedState, error) { return f.actions[number-1].state, nil },
	)
	f.actions = append(f.actions, packed)
	return err
}

// Staged is an imported campaign that nobody can see yet, since none of its fights is marked as the camp.
type Staged struct {
	campaign Campaign
	campID   int64
}

// ID is that of the campaign, or 0 if nothing was stored.
func (s Staged) ID() int64 { return s.campaign.ID }

// Stage stores an import in many short transactions. If it fails, what it has stored is for DeleteCampaign.
func (d *DB) Stage(ctx context.Context, in *Import) (Staged, error) {
	im := &importer{Import: in, fightIDs: []int64{0}, pageIDs: []int64{0}}
	next, stop := iter.Pull(im.steps)
	defer stop()
	// The campaign's own row goes first and alone, so that its id is never one that was rolled back.
	err := d.Write(ctx, func(tx *Tx) error {
		im.stored.campaign = Campaign{System: in.campaign.System, Options: in.campaign.Options, Settings: in.campaign.Settings}
		return tx.AddCampaign(&im.stored.campaign)
	})
	if err != nil {
		return Staged{}, err
	}
	err = d.WriteInBatches(ctx, func(tx *Tx) (more bool, err error) {
		im.Tx = tx
		err, more = next()
		return more, err
	})
	return im.stored, err
}

// Publish makes a staged campaign whole, with this name and link.
func (tx *Tx) Publish(s Staged, name, link string) error {
	s.campaign.Name, s.campaign.Link = name, link
	if err := tx.SaveCampaign(s.campaign); err != nil {
		return err
	}
	return tx.exec(`UPDATE fights SET camp = 1 WHERE id = ?`, s.campID)
}

// DeleteStaged removes what was left by imports that never finished. None may be under way.
func (tx *Tx) DeleteStaged() error {
	return tx.exec(`DELETE FROM campaigns WHERE id NOT IN (SELECT campaign_id FROM fights WHERE camp = 1)`)
}

// An importer turns an Import's numbers into ids as it stores them. Its transaction changes between its steps.
type importer struct {
	*Tx
	*Import
	stored      Staged
	fightIDs    []int64 // by number; 0 stands for none
	pageIDs     []int64 // likewise
	campActions actionIDs
}

// steps stores one thing after another, and gives each one's error. It is stopped at the first that is not nil.
func (im *importer) steps(done func(error) bool) {
	c := &im.stored.campaign
	goOn := true
	for i := 0; i < len(im.fights) && goOn; i++ {
		goOn = im.fight(im.fights[i], done)
	}
	for i := 0; i < len(im.pages) && goOn; i++ {
		id, err := im.AddPage(c.ID, im.pages[i])
		im.pageIDs = append(im.pageIDs, id)
		goOn = done(err)
	}
	for i := 0; i < len(im.entries) && goOn; i++ {
		e := im.entries[i]
		e.CampaignID, e.FightID = c.ID, im.fightIDs[e.FightID]
		_, err := im.AddEntry(e)
		goOn = done(err)
	}
	for i := 0; i < len(im.rest) && goOn; i++ {
		goOn = done(im.other(im.rest[i]))
	}
	for i := 0; i < len(im.fights) && goOn; i++ {
		goOn = im.fights[i].Camp || done(im.IndexEncounter(im.fightIDs[i+1]))
	}
	if goOn {
		c.OnTable = im.fightIDs[im.campaign.OnTable]
	}
}

// actionIDs is the id before those of a fight's actions, which run on without a gap.
type actionIDs int64

func (before actionIDs) of(number int64) int64 {
	if number == 0 {
		return 0
	}
	return int64(before) + number
}

// reserveActions picks ids ahead, so that a link can point to a later action.
// They start past any ever used, which the cache of states relies on.
func (tx *Tx) reserveActions(count int) (actionIDs, error) {
	err := tx.exec(`
		INSERT INTO sqlite_sequence SELECT 'actions', 0 WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'actions')`)
	if err != nil {
		return 0, err
	}
	return one(tx, column[actionIDs], `UPDATE sqlite_sequence SET seq = seq + ?1 WHERE name = 'actions' RETURNING seq - ?1`, count)
}

func (im *importer) fight(in importedFight, done func(error) bool) (goOn bool) {
	ids, err := im.reserveActions(len(in.actions))
	f := Fight{
		CampaignID: im.stored.ID(), Title: in.Title, Archived: in.Archived, Binned: in.Binned,
		HeadID: ids.of(in.Head), Revision: in.Revision, GMRevision: in.GMRevision, LastID: in.lastID,
	}
	if in.Waiting != nil {
		f.Pending = &Pending{Command: *in.Waiting, Question: rand.Text()}
	}
	goOn = done(err) && done(im.AddFight(&f))
	im.fightIDs = append(im.fightIDs, f.ID)
	if in.Camp {
		im.stored.campID, im.campActions = f.ID, ids
	}
	mapIDs := make([]int64, 1+len(in.maps))
	for i := 0; i < len(in.maps) && goOn; i++ {
		mapIDs[1+i], err = im.insertMap(f.ID, in.maps[i])
		goOn = done(err)
	}
	for i := 0; i < len(in.actions) && goOn; i++ {
		a := in.actions[i]
		a.FightID, a.MapID = f.ID, mapIDs[a.MapID]
		for _, link := range []*int64{&a.ID, &a.ParentID, &a.UndoID, &a.RedoID, &a.ToldID, &a.state.base} {
			*link = ids.of(*link)
		}
		_, err = im.insertAction(a)
		goOn = done(err)
	}
	return goOn && done(im.SaveFight(f))
}

// playerNotes keeps their character's id from going to someone else.
func (im *importer) playerNotes(n *NotesRecord) error {
	err := im.exec(`UPDATE fights SET last_id = max(last_id, ?) WHERE id = ?`, n.Character, im.stored.campID)
	if err == nil && n.Guest != "" {
		err = im.SaveGuest(im.stored.ID(), custody.Guest{Character: n.Character, Name: n.Guest})
	}
	if err != nil {
		return err
	}
	return im.SavePlayerNotes(im.stored.ID(), n.PlayerNotes)
}

func (im *importer) other(record Record) error {
	id := im.stored.ID()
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
