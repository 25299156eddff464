package db

import (
	"encoding/json"

	"stagger/internal/custody"
	"stagger/internal/picture"
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

// Record is one row of a campaign, in a form that means the same in any database. Exactly one field is set.
// Fights and pages are numbered from 1, and so are each fight's maps and actions, in the order of their ids. 0 is none.
// The JSON names are the campaign file's, which docs/campaign-file.md describes.
type Record struct {
	Campaign *CampaignRecord `json:"campaign,omitempty"`
	Fight    *FightRecord    `json:"fight,omitempty"`
	Map      *hex.Map        `json:"map,omitempty"`
	Action   *ActionRecord   `json:"action,omitempty"`
	Hold     *HoldRecord     `json:"hold,omitempty"`
	Ending   *EndingRecord   `json:"ending,omitempty"`
	Entry    *EntryRecord    `json:"entry,omitempty"`
	Creature *SheetRecord    `json:"creature,omitempty"`
	Change   *ChangeRecord   `json:"bestiary_change,omitempty"`

	Power       *SheetRecord  `json:"power,omitempty"`
	PowerChange *ChangeRecord `json:"power_change,omitempty"`

	Page        *PageRecord  `json:"page,omitempty"`
	Room        *RoomRecord  `json:"room,omitempty"`
	Hoard       *Hoard       `json:"hoard,omitempty"`
	Show        *Show        `json:"show,omitempty"`
	PlayerNotes *NotesRecord `json:"player_notes,omitempty"`

	SavedMap *SavedMap `json:"saved_map,omitempty"`

	Picture *picture.Info `json:"picture,omitempty"`
	Tile    *TileRecord   `json:"tile,omitempty"`
}

// CampaignRecord is the campaign itself, without its link.
type CampaignRecord struct {
	Name     string       `json:"name"`
	System   string       `json:"system"`
	Options  rules.Values `json:"options"`
	Settings rules.Values `json:"settings"`
	OnTable  int64        `json:"on_table,omitempty"`
}

// FightRecord is a fight or the camp. Its maps follow it, and then its actions.
type FightRecord struct {
	Number     int64          `json:"number"`
	Title      string         `json:"title"`
	Camp       bool           `json:"camp,omitempty"`
	Archived   bool           `json:"archived,omitempty"`
	Binned     bool           `json:"binned,omitempty"`
	Head       int64          `json:"head"`
	Revision   int64          `json:"revision,omitempty"`
	GMRevision int64          `json:"gm_revision,omitempty"`
	Waiting    *rules.Command `json:"waiting,omitempty"`
}

// ActionRecord is an action, less the columns that follow from its lines, its state and its parent.
type ActionRecord struct {
	Number  int64           `json:"number"`
	Parent  int64           `json:"parent,omitempty"`
	Undo    int64           `json:"undo,omitempty"`
	Redo    int64           `json:"redo,omitempty"`
	Map     int64           `json:"map,omitempty"`
	Label   string          `json:"label"`
	Command rules.Command   `json:"command"`
	Lines   []rules.Line    `json:"lines,omitempty"`
	State   json.RawMessage `json:"state"`
}

// HoldRecord is a Hold.
type HoldRecord struct {
	Fight int64 `json:"fight"`
	rules.Tie
}

// EndingRecord is an Ending.
type EndingRecord struct {
	Fight      int64             `json:"fight,omitempty"`
	Title      string            `json:"title"`
	Seconds    int               `json:"seconds,omitempty"`
	CampAction int64             `json:"camp_action,omitempty"`
	Awarded    bool              `json:"awarded,omitempty"`
	Earnings   []custody.Earning `json:"earnings,omitempty"`
	Returns    []custody.Return  `json:"returns,omitempty"`
}

// EntryRecord is a row of the journal.
type EntryRecord struct {
	Kind     EntryKind `json:"kind"`
	Fight    int64     `json:"fight,omitempty"`
	At       int64     `json:"at"`
	Title    string    `json:"title,omitempty"`
	Body     string    `json:"body,omitempty"`
	Shared   bool      `json:"shared,omitempty"`
	Binned   bool      `json:"binned,omitempty"`
	Revision int64     `json:"revision,omitempty"`
	Session  int64     `json:"session,omitempty"` // that it is the recap of
}

// RoomRecord is a Room.
type RoomRecord struct {
	Fight    int64  `json:"fight"`
	Place    int64  `json:"place,omitempty"`
	Revision int64  `json:"revision,omitempty"`
	Body     string `json:"body,omitempty"`
}

// NotesRecord is PlayerNotes. Guests are not exported, so one who has notes is known again by name.
type NotesRecord struct {
	PlayerNotes
	Guest string `json:"guest,omitempty"`
}

// SheetRecord is one of CatalogRows.
type SheetRecord struct {
	Key   string       `json:"key"`
	Sheet rules.Values `json:"sheet"`
}

// ChangeRecord is a CatalogChange, with the rows that reversing it brings back.
type ChangeRecord struct {
	Label     string      `json:"label"`
	Undone    bool        `json:"undone,omitempty"`
	OtherRows CatalogRows `json:"other_rows"`
}
