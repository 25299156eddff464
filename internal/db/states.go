package db

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	lru "github.com/hashicorp/golang-lru/v2"

	"stagger/internal/patch"
	"stagger/internal/rules"
)

// The formats of an action's state, which is the output of rules.Fight.Save.
const (
	wholeState = 1 // deflated
	// likeState is the id of an earlier action whose state is whole, as a varint, and then this state
	// deflated with that one as its dictionary. Loading any state thus reads two rows at most.
	likeState = 2
	// patchedState is for a state that is larger than deflate's window. After the id comes a deflated patch.JSON.
	patchedState = 3
)

// A storedState is the format and state columns of an action.
type storedState struct {
	format int
	data   []byte
}

// A packedState is a deflated state. Its base is the action whose state it is told from, or 0 if it is whole.
type packedState struct {
	format int
	base   int64
	data   []byte
}

func (s packedState) stored() storedState {
	if s.base == 0 {
		return storedState{wholeState, s.data}
	}
	return storedState{s.format, append(binary.AppendVarint(nil, s.base), s.data...)}
}

func (s storedState) packed(actionID int64) (packedState, error) {
	switch base, size := binary.Varint(s.data); {
	case s.format == wholeState:
		return packedState{wholeState, 0, s.data}, nil
	case s.format != likeState && s.format != patchedState:
		return packedState{}, fmt.Errorf(
			"action %d is stored in format %d, which this release cannot read", actionID, s.format,
		)
	case base <= 0:
		return packedState{}, fmt.Errorf("%w: the state of action %d names no base", ErrDamaged, actionID)
	default:
		return packedState{s.format, base, s.data[size:]}, nil
	}
}

func (tx *Tx) packedState(actionID int64) (packedState, error) {
	s, err := one(
		tx,
		func(s *storedState) []any { return []any{&s.format, &s.data} }, `SELECT format, state FROM actions WHERE id = ?`,
		actionID,
	)
	if errors.Is(err, ErrNotFound) { // which would read as something that the GM had deleted
		return packedState{}, fmt.Errorf("%w: the state of action %d is missing", ErrDamaged, actionID)
	} else if err != nil {
		return packedState{}, err
	}
	return s.packed(actionID)
}

func (tx *Tx) unpackState(s packedState) ([]byte, error) {
	if s.base == 0 {
		return inflate(s.data)
	}
	base, err := tx.packedState(s.base)
	if err != nil {
		return nil, err
	}
	earlier, err := inflate(base.data)
	if err != nil {
		return nil, err
	}
	if s.format == likeState {
		return inflateLike(earlier, s.data)
	}
	changes, err := inflate(s.data)
	if err != nil {
		return nil, err
	}
	state, err := patch.JSON.Apply(string(earlier), changes)
	return []byte(state), err
}

// packState packs a state against its parent's base, until they have drifted so far apart that a new base pays.
// Earlier finds the state of an action that came before.
func (p *packer) packState(
	state []byte, parent int64,
	earlier func(action int64) (packedState, error),
) (packedState, error) {
	if parent != 0 {
		id := parent
		base, err := earlier(id)
		if err == nil && base.base != 0 {
			id = base.base
			base, err = earlier(id)
		}
		if err != nil {
			return base, err
		}
		format, pack, most := likeState, p.deflateLike, len(base.data)/2
		if len(state) > window {
			format, pack, most = patchedState, p.deflatePatch, len(base.data)/8
		}
		difference, err := pack(base.data, state)
		if err != nil || len(difference) < most {
			return packedState{format, id, difference}, err
		}
	}
	return packedState{wholeState, 0, p.deflate(state)}, nil
}

// State loads the fight as it stood after an action.
func (tx *Tx) State(system *rules.System, a Action) (*rules.Fight, error) {
	packed, err := tx.packedState(a.ID)
	if err != nil {
		return nil, err
	}
	data, err := tx.unpackState(packed)
	if err != nil {
		return nil, err
	}
	f, err := rules.Load(system, data)
	if err == nil && a.MapID != 0 {
		f.Map, err = tx.terrain(a.MapID)
	}
	return f, err
}

// window is how far back deflate can look for a repeat.
const window = 32 << 10

// A packer deflates one thing at a time. It keeps its compressors, which are costly to make.
type packer struct {
	plain *flate.Writer
	like  *lru.Cache[string, *flate.Writer] // by their dictionaries, deflated
}

// dictionariesKept lets a few tables play at once. Each compressor takes about 1 MB.
const dictionariesKept = 3

const packingLevel = 6

func (p *packer) deflate(data []byte) []byte {
	if p.plain == nil {
		p.plain, _ = flate.NewWriter(nil, packingLevel) // fails only for a level that does not exist
	}
	return deflateWith(p.plain, data)
}

// deflateLike packs data with a dictionary, which is given deflated.
func (p *packer) deflateLike(base, data []byte) ([]byte, error) {
	if p.like == nil {
		p.like, _ = lru.New[string, *flate.Writer](dictionariesKept) // fails only for a size below 1
	}
	writer, kept := p.like.Get(string(base))
	if !kept {
		dictionary, err := inflate(base)
		if err != nil {
			return nil, err
		}
		writer, _ = flate.NewWriterDict(nil, packingLevel, dictionary)
		p.like.Add(string(base), writer)
	}
	return deflateWith(writer, data), nil
}

// deflatePatch packs how data differs from a base, which is given deflated.
func (p *packer) deflatePatch(base, data []byte) ([]byte, error) {
	earlier, err := inflate(base)
	if err != nil {
		return nil, err
	}
	return p.deflate(patch.JSON.Make(string(earlier), string(data))), nil
}

func deflateWith(writer *flate.Writer, data []byte) []byte {
	var packed bytes.Buffer // writing to it cannot fail
	writer.Reset(&packed)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return packed.Bytes()
}

func inflate(packed []byte) ([]byte, error) { return inflateLike(nil, packed) }

func inflateLike(dictionary, packed []byte) ([]byte, error) {
	return io.ReadAll(flate.NewReaderDict(bytes.NewReader(packed), dictionary))
}
