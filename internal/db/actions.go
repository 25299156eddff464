package db

import (
	"slices"

	"stagger/internal/rules"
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
	return []any{
		&a.ID, &a.FightID, &a.ParentID, &a.UndoID, &a.RedoID, &a.ToldID, &a.Told, &a.Round, &a.Ended, &a.MapID, &a.Label,
		jsonOf(&a.Command), jsonOf(&a.Lines),
	}
}

// Follow makes this the action after parent, and works out whether any player is told of it.
func (a *Action) Follow(parent Action) {
	a.ParentID, a.ToldID = parent.ID, parent.latestTold()
	shown := func(answer rules.Answer) bool { return answer.Shown != rules.Shown{} }
	a.Told = a.hasPublicLines() || slices.ContainsFunc(a.Command.Answers, shown)
}

func (a *Action) hasPublicLines() bool {
	return slices.ContainsFunc(a.Lines, func(line rules.Line) bool { return line.Public != "" })
}

func (a *Action) latestTold() int64 {
	if a.Told {
		return a.ID
	}
	return a.ToldID
}

// Action finds one action.
func (tx *Tx) Action(id int64) (Action, error) {
	return one(tx, actionColumns, `SELECT `+actionFields+` FROM actions a WHERE id = ?`, id)
}

// Story lists an action and those that led up to it, the newest first. A limit of -1 means all.
func (tx *Tx) Story(id int64, limit int) ([]Action, error) { return tx.chain("parent_id", id, limit) }

// ToldStory is Story with only the actions that some player is told of, however many others lie between.
// Only those with public lines count toward the limit, so that one phone's roll does not shorten another's log.
func (tx *Tx) ToldStory(last Action, limit int) (story []Action, err error) {
	for next := last.latestTold(); next != 0 && limit > 0; {
		stretch, err := tx.chain("told_id", next, limit)
		if err != nil {
			return nil, err
		}
		story, next = append(story, stretch...), 0
		for _, action := range stretch {
			next = action.ToldID
			if action.hasPublicLines() {
				limit--
			}
		}
	}
	return story, nil
}

func (tx *Tx) chain(link string, id int64, limit int) ([]Action, error) {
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
	a.Round, a.Ended = state.Round, state.Ended
	packed, err := tx.pool.packer.packAction(*a, data, a.ParentID, tx.packedState)
	if err != nil {
		return err
	}
	a.ID, err = tx.insertAction(packed)
	return err
}

// A packedAction is an action with all the work of storing it done. Its Command and Lines have become text.
type packedAction struct {
	Action
	command, lines string
	state          packedState
}

// packAction packs the state against that of the action "like", or with 0 by itself.
func (p *packer) packAction(
	a Action, state []byte, like int64,
	earlier func(action int64) (packedState, error),
) (packed packedAction, err error) {
	packed.command, err = jsonOf(&a.Command).text()
	if err != nil {
		return packed, err
	}
	packed.lines, err = jsonOf(&a.Lines).text()
	if err != nil {
		return packed, err
	}
	a.Command, a.Lines = rules.Command{}, nil
	packed.Action = a
	packed.state, err = p.packState(state, like, earlier)
	return packed, err
}

// insertAction returns the action's id, which is the next free one unless it has its own.
func (tx *Tx) insertAction(a packedAction) (int64, error) {
	state := a.state.stored()
	return tx.insert(`
		INSERT INTO actions (id, fight_id, parent_id, undo_id, redo_id, told_id, told, round, ended, map_id, label, command, lines, format, state)
		VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		a.ID, a.FightID, a.ParentID, a.UndoID, a.RedoID, a.ToldID, a.Told, a.Round, a.Ended, a.MapID,
		a.Label, a.command, a.lines, state.format, state.data)
}

// SetRedo says where Redo goes from an action.
func (tx *Tx) SetRedo(id, redoID int64) error {
	return tx.exec(`UPDATE actions SET redo_id = ? WHERE id = ?`, redoID, id)
}

// Branch is actions that follow one of a fight's own, packed in memory. Packing needs no transaction.
// Until they are stored, its actions and maps have ids that count down from -1.
type Branch struct {
	last    Action
	state   *rules.Fight // after last
	actions []packedAction
	maps    [][]byte
	packer  packer
}

// NewBranch starts after a stored action, whose state this is.
func NewBranch(from Action, state *rules.Fight) *Branch { return &Branch{last: from, state: state} }

// Add packs the next action, of which it reads the label, the command and the lines.
func (b *Branch) Add(a Action, state *rules.Fight) error {
	a.ID, a.FightID, a.UndoID = -int64(len(b.actions)+1), b.last.FightID, b.last.ID
	a.Round, a.Ended = state.Round, state.Ended
	a.Follow(b.last)
	switch state.Map {
	case nil:
	case b.state.Map:
		a.MapID = b.last.MapID
	default:
		terrain, err := b.packer.packMap(state.Map)
		if err != nil {
			return err
		}
		b.maps = append(b.maps, terrain)
		a.MapID = -int64(len(b.maps))
	}
	data, err := state.Save()
	if err != nil {
		return err
	}
	// The first state is packed whole, since its parent's is not at hand.
	like := min(a.ParentID, 0)
	packed, err := b.packer.packAction(a, data, like, func(id int64) (packedState, error) { return b.actions[-id-1].state, nil })
	b.last, b.state, b.actions = a, state, append(b.actions, packed)
	return err
}

// AddBranch stores a branch, and returns the id of the action that it ends in.
func (tx *Tx) AddBranch(b *Branch) (lastID int64, err error) {
	actionIDs, mapIDs := make([]int64, len(b.actions)), make([]int64, len(b.maps))
	stored := func(id int64, ids []int64) int64 {
		if id < 0 {
			return ids[-id-1]
		}
		return id
	}
	for i := 0; i < len(b.maps) && err == nil; i++ {
		mapIDs[i], err = tx.insertMap(b.last.FightID, b.maps[i])
	}
	for i := 0; i < len(b.actions) && err == nil; i++ {
		a := b.actions[i]
		a.ID, a.MapID = 0, stored(a.MapID, mapIDs)
		for _, link := range []*int64{&a.ParentID, &a.UndoID, &a.ToldID, &a.state.base} {
			*link = stored(*link, actionIDs)
		}
		actionIDs[i], err = tx.insertAction(a)
	}
	return stored(b.last.ID, actionIDs), err
}
