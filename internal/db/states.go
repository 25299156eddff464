package db

import (
	"encoding/binary"
	"fmt"

	"stagger/internal/rules"
)

// The formats of an action's state, which is the output of rules.Fight.Save.
const (
	wholeState = 1 // deflated
	// likeState is the id of an earlier action whose state is whole, as a varint, and then this state
	// deflated with that one as its dictionary. Loading any state thus reads two rows at most.
	likeState = 2
)

type packedState struct {
	format int
	data   []byte
}

func (tx *Tx) packedState(actionID int64) (packedState, error) {
	return one(tx, func(s *packedState) []any { return []any{&s.format, &s.data} }, `SELECT format, state FROM actions WHERE id = ?`, actionID)
}

// baseOf finds the whole state that an action's state is, or is packed against.
func (tx *Tx) baseOf(actionID int64, s packedState) (id int64, base packedState, rest []byte, err error) {
	if s.format == likeState {
		n, size := binary.Varint(s.data)
		actionID, rest = n, s.data[max(size, 0):]
		if s, err = tx.packedState(actionID); err != nil {
			return 0, s, nil, fmt.Errorf("%w: the state of action %d: %v", ErrDamaged, actionID, err) //nolint:errorlint // a lost base is damage, and must not read as "not found"
		}
	}
	if s.format != wholeState {
		err = fmt.Errorf("action %d is stored in format %d, which this release cannot read", actionID, s.format)
	}
	return actionID, s, rest, err
}

func (tx *Tx) unpackState(actionID int64, s packedState) ([]byte, error) {
	_, base, rest, err := tx.baseOf(actionID, s)
	if err != nil {
		return nil, err
	}
	whole, err := inflate(base.data)
	if err != nil || s.format == wholeState {
		return whole, err
	}
	return inflateLike(whole, rest)
}

// packState packs a state against its parent's base, until they have drifted so far apart that a new base pays.
func (tx *Tx) packState(parentID int64, state []byte) (packedState, error) {
	if parentID != 0 && len(state) <= window {
		parent, err := tx.packedState(parentID)
		if err != nil {
			return parent, err
		}
		baseID, base, _, err := tx.baseOf(parentID, parent)
		if err != nil {
			return base, err
		}
		whole, err := inflate(base.data)
		if err != nil {
			return base, err
		}
		if difference := deflateLike(whole, state); 2*len(difference) < len(base.data) {
			return packedState{likeState, append(binary.AppendVarint(nil, baseID), difference...)}, nil
		}
	}
	return packedState{wholeState, deflate(state)}, nil
}

// State loads the fight as it stood after an action.
func (tx *Tx) State(system *rules.System, a Action) (*rules.Fight, error) {
	packed, err := tx.packedState(a.ID)
	if err != nil {
		return nil, err
	}
	data, err := tx.unpackState(a.ID, packed)
	if err != nil {
		return nil, err
	}
	f, err := rules.Load(system, data)
	if err == nil && a.MapID != 0 {
		f.Map, err = tx.Map(a.MapID)
	}
	return f, err
}
