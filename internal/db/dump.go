package db

import "slices"

// A numbering lists ids in rising order, so that an id's number is its place.
type numbering []int64

func (ids numbering) of(id int64) int64 {
	if i, found := slices.BinarySearch(ids, id); found {
		return int64(i) + 1
	}
	return 0
}

func (tx *Tx) numbering(table, owner string, id int64) (numbering, error) {
	return all(tx, column[int64], `SELECT id FROM `+table+` WHERE `+owner+` = ? ORDER BY id`, id)
}

type dump struct {
	*Tx
	campaign            Campaign
	fights, campActions numbering
	emit                func(Record) error
}

// Dump gives each record of a campaign in turn. Every link but a fight's head, an action's redo and the
// fight on the table is to a record that came before.
func (tx *Tx) Dump(campaignID int64, emit func(Record) error) error {
	if err := tx.DumpWithoutPictures(campaignID, emit); err != nil {
		return err
	}
	return dump{Tx: tx, campaign: Campaign{ID: campaignID}, emit: emit}.pictures()
}

// DumpWithoutPictures is all of Dump but its last records, the pictures and their tiles.
func (tx *Tx) DumpWithoutPictures(campaignID int64, emit func(Record) error) error {
	c, err := tx.Campaign(campaignID)
	if err != nil {
		return err
	}
	d := dump{Tx: tx, campaign: c, emit: emit}
	d.fights, err = tx.numbering("fights", "campaign_id", c.ID)
	if err != nil {
		return err
	}
	d.campActions, err = tx.numbering("actions", "fight_id", c.CampID)
	if err != nil {
		return err
	}
	campaign := CampaignRecord{c.Name, c.System, c.Options, c.Settings, d.fights.of(c.OnTable)}
	if err := emit(Record{Campaign: &campaign}); err != nil {
		return err
	}
	for _, id := range d.fights {
		if err := d.fight(id); err != nil {
			return err
		}
	}
	parts := []func() error{
		d.holds, d.endings, d.journal, d.bestiary, d.powers, d.savedMaps, d.pages, d.playerNotes, d.hoards,
	}
	for _, part := range parts {
		if err := part(); err != nil {
			return err
		}
	}
	return nil
}

func (d dump) fight(id int64) error {
	f, err := d.Fight(id)
	if err != nil {
		return err
	}
	actions, err := d.numbering("actions", "fight_id", id)
	if err != nil {
		return err
	}
	maps, err := d.numbering("maps", "fight_id", id)
	if err != nil {
		return err
	}
	record := FightRecord{
		Number: d.fights.of(id), Title: f.Title, Camp: f.Camp, Archived: f.Archived, Binned: f.Binned,
		Head: actions.of(f.HeadID), Revision: f.Revision, GMRevision: f.GMRevision,
	}
	if f.Pending != nil {
		record.Waiting = &f.Pending.Command
	}
	if err := d.emit(Record{Fight: &record}); err != nil {
		return err
	}
	for _, mapID := range maps {
		board, err := d.terrain(mapID)
		if err == nil {
			err = d.emit(Record{Map: board})
		}
		if err != nil {
			return err
		}
	}
	return d.actions(id, actions, maps)
}

func (d dump) actions(fightID int64, actions, maps numbering) error {
	var stored storedState
	return each(d.Tx, func(a *ActionRecord) []any {
		return []any{
			&a.Number, &a.Parent, &a.Undo, &a.Redo, &a.Map, &a.Label, jsonOf(&a.Command), jsonOf(&a.Lines), &stored.format,
			&stored.data,
		}
	}, func(a *ActionRecord) error {
		packed, err := stored.packed(a.Number)
		if err == nil {
			a.State, err = d.unpackState(packed)
		}
		if err != nil {
			return err
		}
		a.Number, a.Parent = actions.of(a.Number), actions.of(a.Parent)
		a.Undo, a.Redo = actions.of(a.Undo), actions.of(a.Redo)
		a.Map = maps.of(a.Map)
		return d.emit(Record{Action: a})
	}, `SELECT id, parent_id, undo_id, redo_id, map_id, label, command, lines, format, state
		FROM actions WHERE fight_id = ? ORDER BY id`, fightID)
}

func (d dump) holds() error {
	return each(
		d.Tx,
		func(h *HoldRecord) []any { return []any{&h.Fight, &h.Character, &h.Was} },
		func(h *HoldRecord) error {
			h.Fight = d.fights.of(h.Fight)
			return d.emit(Record{Hold: h})
		},
		`SELECT fight_id, character, was FROM holds WHERE campaign_id = ? ORDER BY character`,
		d.campaign.ID,
	)
}

func (d dump) endings() error {
	return each(d.Tx, func(e *EndingRecord) []any {
		return []any{&e.Fight, &e.Title, &e.Seconds, &e.CampAction, &e.Awarded, jsonOf(&e.Earnings), jsonOf(&e.Returns)}
	}, func(e *EndingRecord) error {
		e.Fight, e.CampAction = d.fights.of(e.Fight), d.campActions.of(e.CampAction)
		return d.emit(Record{Ending: e})
	}, `SELECT coalesce(fight_id, 0), title, seconds, camp_action_id, awarded, earnings, returns
		FROM endings WHERE campaign_id = ? ORDER BY id`, d.campaign.ID)
}

func (d dump) journal() error {
	return each(d.Tx, func(e *EntryRecord) []any {
		return []any{&e.Kind, &e.Fight, &e.At, &e.Title, &e.Body, &e.Shared, &e.Binned, &e.Revision, &e.Session}
	}, func(e *EntryRecord) error {
		e.Fight = d.fights.of(e.Fight)
		return d.emit(Record{Entry: e})
	}, `SELECT kind, coalesce(fight_id, 0), at, title, body, shared, binned, revision, session
		FROM journal WHERE campaign_id = ? ORDER BY id`, d.campaign.ID)
}

// pages gives the pages, and then the rooms and the show, which link to them.
func (d dump) pages() error {
	var pages numbering
	err := d.EachPage(d.campaign.ID, func(p *Page) error {
		pages = append(pages, p.ID)
		return d.emit(Record{Page: &p.PageRecord})
	})
	if err != nil {
		return err
	}
	err = each(d.Tx, func(r *RoomRecord) []any { return []any{&r.Fight, &r.Place, &r.Revision, &r.Body} },
		func(r *RoomRecord) error {
			r.Fight, r.Place = d.fights.of(r.Fight), pages.of(r.Place)
			return d.emit(Record{Room: r})
		}, `SELECT fight_id, coalesce(place_id, 0), revision, body FROM rooms
			WHERE fight_id IN (SELECT id FROM fights WHERE campaign_id = ?) ORDER BY fight_id`, d.campaign.ID)
	if err != nil {
		return err
	}
	show, err := d.Show(d.campaign.ID)
	if err != nil || show == (Show{}) {
		return err
	}
	show.Page = pages.of(show.Page)
	return d.emit(Record{Show: &show})
}

func (d dump) playerNotes() error {
	return each(d.Tx, func(n *NotesRecord) []any { return append(playerNotesColumns(&n.PlayerNotes), &n.Guest) },
		func(n *NotesRecord) error { return d.emit(Record{PlayerNotes: n}) }, `
		SELECT character, revision, body, coalesce((
			SELECT name FROM guests g WHERE g.campaign_id = n.campaign_id AND g.character = n.character
			ORDER BY id DESC LIMIT 1), '')
		FROM player_notes n WHERE campaign_id = ? ORDER BY character`, d.campaign.ID)
}

func (d dump) bestiary() error {
	return d.catalog(Bestiary,
		func(r *SheetRecord) error { return d.emit(Record{Creature: r}) },
		func(r *ChangeRecord) error { return d.emit(Record{Change: r}) })
}

func (d dump) powers() error {
	return d.catalog(Powers,
		func(r *SheetRecord) error { return d.emit(Record{Power: r}) },
		func(r *ChangeRecord) error { return d.emit(Record{PowerChange: r}) })
}

func (d dump) catalog(c Catalog, sheet func(*SheetRecord) error, change func(*ChangeRecord) error) error {
	if err := d.eachSheet(c, d.campaign.ID, sheet); err != nil {
		return err
	}
	return each(d.Tx, func(r *ChangeRecord) []any { return []any{&r.Label, &r.Undone, jsonOf(&r.OtherRows)} }, change,
		`SELECT label, undone, other_rows FROM `+c.changes+` WHERE campaign_id = ? ORDER BY id`, d.campaign.ID)
}
