package db

import (
	"encoding/json"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

// Action is one row of actions, without its state. The migration explains the links.
type Action struct {
	ID, FightID                      int64
	ParentID, UndoID, RedoID, ToldID int64
	Told                             bool
	Round                            int
	Ended                            bool
	MapID                            int64
	Label                            string
	Command                          rules.Command
	Lines                            []rules.Line
}

const actionFields = `a.id, a.fight_id, a.parent_id, a.undo_id, a.redo_id, a.told_id, a.told, a.round, a.ended, a.map_id, a.label, a.command, a.lines`

func actionColumns(a *Action) []any {
	return []any{&a.ID, &a.FightID, &a.ParentID, &a.UndoID, &a.RedoID, &a.ToldID, &a.Told, &a.Round, &a.Ended, &a.MapID, &a.Label, jsonOf(&a.Command), jsonOf(&a.Lines)}
}

// Action finds one action.
func (tx *Tx) Action(id int64) (Action, error) {
	return one(tx, actionColumns, `SELECT `+actionFields+` FROM actions a WHERE id = ?`, id)
}

// Story lists an action and those that led up to it, the newest first. A limit of -1 means all.
func (tx *Tx) Story(id int64, limit int) ([]Action, error) { return tx.follow("parent_id", id, limit) }

// ToldStory is Story with only the actions that have public lines, however many others lie between.
func (tx *Tx) ToldStory(last Action, limit int) ([]Action, error) {
	if !last.Told {
		return tx.follow("told_id", last.ToldID, limit)
	}
	return tx.follow("told_id", last.ID, limit)
}

func (tx *Tx) follow(link string, id int64, limit int) ([]Action, error) {
	return all(tx, actionColumns, `
		WITH RECURSIVE chain (id) AS (
			VALUES (?) UNION ALL SELECT a.`+link+` FROM actions a JOIN chain USING (id) LIMIT ?
		)
		SELECT `+actionFields+` FROM chain CROSS JOIN actions a USING (id) ORDER BY a.id DESC`, id, limit)
}

// RoundEnd is the last action of one round.
type RoundEnd struct {
	Round    int
	ActionID int64
}

// RoundEnds lists the last action of each round in the story up to an action, the earliest first.
func (tx *Tx) RoundEnds(id int64) ([]RoundEnd, error) {
	return all(tx, func(r *RoundEnd) []any { return []any{&r.Round, &r.ActionID} }, `
		WITH RECURSIVE chain (id) AS (VALUES (?) UNION ALL SELECT a.parent_id FROM actions a JOIN chain USING (id))
		SELECT a.round, max(a.id) FROM chain CROSS JOIN actions a USING (id) GROUP BY a.round ORDER BY a.round`, id)
}

// AddAction stores an action with the state after it, and sets its ID.
func (tx *Tx) AddAction(a *Action, state *rules.Fight) error {
	data, err := state.Save()
	if err != nil {
		return err
	}
	packed, err := tx.packState(a.ParentID, data)
	if err != nil {
		return err
	}
	a.Round, a.Ended = state.Round, state.Ended
	a.ID, err = tx.insert(`
		INSERT INTO actions (fight_id, parent_id, undo_id, redo_id, told_id, told, round, ended, map_id, label, command, lines, format, state)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		a.FightID, a.ParentID, a.UndoID, a.RedoID, a.ToldID, a.Told, a.Round, a.Ended, a.MapID, a.Label, jsonOf(&a.Command), jsonOf(&a.Lines), packed.format, packed.data)
	return err
}

// SetRedo says where Redo goes from an action.
func (tx *Tx) SetRedo(id, redoID int64) error {
	return tx.exec(`UPDATE actions SET redo_id = ? WHERE id = ?`, redoID, id)
}

// Map loads stored terrain.
func (tx *Tx) Map(id int64) (*hex.Map, error) {
	data, err := one(tx, column[[]byte], `SELECT terrain FROM maps WHERE id = ?`, id)
	if err == nil {
		data, err = inflate(data)
	}
	if err != nil {
		return nil, err
	}
	var board hex.Map
	return &board, json.Unmarshal(data, &board)
}

// AddMap stores terrain and returns its id.
func (tx *Tx) AddMap(fightID int64, board *hex.Map) (int64, error) {
	data, err := json.Marshal(board)
	if err != nil {
		return 0, err
	}
	return tx.insert(`INSERT INTO maps (fight_id, terrain) VALUES (?, ?)`, fightID, deflate(data))
}
