package db

import (
	"encoding/json"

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
