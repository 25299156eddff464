package db

import (
	"crypto/rand"
	"encoding/json"
	"slices"

	"stagger/internal/rules"
)

// Restorer makes a new campaign of records. They must come in Dump's order, with their links already checked.
type Restorer struct {
	Campaign Campaign // its Name and Link are the caller's to set

	tx       *Tx
	onTable  int64
	fights   []int64 // ids by number; 0 stands for none
	campBase int64

	// These belong to the fight that is being restored.
	base int64   // an action's id is this and its number
	maps []int64 // as fights
	told []int64 // by number: the id of the latest action with public lines, up to and including that one
}

// Restorer starts a campaign with this name and link.
func (tx *Tx) Restorer(name, link string) *Restorer {
	return &Restorer{Campaign: Campaign{Name: name, Link: link}, tx: tx, fights: []int64{0}}
}

// Add stores one record.
func (r *Restorer) Add(record Record) error {
	tx, id := r.tx, r.Campaign.ID
	switch {
	case record.Campaign != nil:
		c := record.Campaign
		r.Campaign.System, r.Campaign.Options, r.Campaign.Settings, r.onTable = c.System, c.Options, c.Settings, c.OnTable
		return tx.AddCampaign(&r.Campaign)
	case record.Fight != nil:
		return r.fight(record.Fight)
	case record.Map != nil:
		mapID, err := tx.AddMap(r.fights[len(r.fights)-1], record.Map)
		r.maps = append(r.maps, mapID)
		return err
	case record.Action != nil:
		return r.action(record.Action)
	case record.Hold != nil:
		h := record.Hold
		return tx.exec(`INSERT INTO holds (campaign_id, character, fight_id, was) VALUES (?, ?, ?, ?)`, id, h.Character, r.fights[h.Fight], h.Was)
	case record.Ending != nil:
		e := record.Ending
		return tx.SaveEnding(Ending{id, r.fights[e.Fight], e.Title, e.Seconds, actionID(r.campBase, e.CampAction), e.Awarded, e.Earnings, e.Returns})
	case record.Entry != nil:
		e := record.Entry
		return tx.exec(`INSERT INTO journal (campaign_id, kind, fight_id, at, title, body, shared, binned, revision) VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?)`,
			id, e.Kind, r.fights[e.Fight], e.At, e.Title, e.Body, e.Shared, e.Binned, e.Revision)
	case record.Creature != nil:
		return tx.exec(`INSERT INTO bestiary (campaign_id, key, sheet) VALUES (?, ?, ?)`, id, record.Creature.Key, jsonOf(&record.Creature.Sheet))
	}
	c := record.Change
	return tx.exec(`INSERT INTO bestiary_changes (campaign_id, label, undone, other_rows) VALUES (?, ?, ?, ?)`, id, c.Label, c.Undone, jsonOf(&c.OtherRows))
}

func actionID(base, number int64) int64 {
	if number == 0 {
		return 0
	}
	return base + number
}

func (r *Restorer) fight(record *FightRecord) (err error) {
	// Ids are picked here so that a link can point ahead. They start past any ever used, which the cache of states relies on.
	if r.base, err = one(r.tx, column[int64], `SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'actions'`); err != nil {
		return err
	}
	f := Fight{
		CampaignID: r.Campaign.ID, Title: record.Title, Camp: record.Camp, Archived: record.Archived, Binned: record.Binned,
		HeadID: actionID(r.base, record.Head), Revision: record.Revision, GMRevision: record.GMRevision,
	}
	if record.Waiting != nil {
		f.Pending = &Pending{Command: *record.Waiting, Question: rand.Text()}
	}
	if err := r.tx.AddFight(&f); err != nil {
		return err
	}
	r.fights, r.maps, r.told = append(r.fights, f.ID), []int64{0}, []int64{0}
	if f.Camp {
		r.campBase = r.base
	}
	if record.Number == r.onTable {
		r.Campaign.OnTable = f.ID
		if err := r.tx.SaveCampaign(r.Campaign); err != nil {
			return err
		}
	}
	return r.tx.SaveFight(f)
}

func (r *Restorer) action(a *ActionRecord) error {
	var scene rules.Scene
	if err := json.Unmarshal(a.State, &scene); err != nil {
		return err
	}
	id, toldID := actionID(r.base, a.Number), r.told[a.Parent]
	told := slices.ContainsFunc(a.Lines, func(line rules.Line) bool { return line.Public != "" })
	if r.told = append(r.told, toldID); told {
		r.told[a.Number] = id
	}
	return r.tx.exec(`
		INSERT INTO actions (id, fight_id, parent_id, undo_id, redo_id, told_id, told, round, ended, map_id, label, command, lines, format, state)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		id, r.fights[len(r.fights)-1], actionID(r.base, a.Parent), actionID(r.base, a.Undo), actionID(r.base, a.Redo), toldID, told,
		scene.Round, scene.Ended, r.maps[a.Map], a.Label, jsonOf(&a.Command), jsonOf(&a.Lines), wholeState, deflate(a.State))
}
