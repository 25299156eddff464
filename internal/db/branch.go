package db

import "stagger/internal/rules"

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
