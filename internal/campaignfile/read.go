package campaignfile

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"
	"unicode/utf8"

	"stagger/internal/db"
	"stagger/internal/wiki"
)

// read gives the records of a file that has passed its survey, with no thought for what they say.
func read(ctx context.Context, data Source, visit func(line int, record db.Record) error) error {
	_, version, err := unpack(data)
	if err != nil {
		return err
	}
	count, ended := 0, false
	return eachLine(ctx, data, func(number int, text []byte) error {
		if ended {
			return faultAt(number, "", errors.New("something follows the end of the campaign"))
		}
		l, err := decode(text)
		switch {
		case err != nil:
			return faultAt(number, "", err)
		case l.End == nil:
			count++
			return visit(number, upgrade(l.Record, version))
		case l.End.Records != count:
			return faultAt(
				number, "the end", fmt.Errorf("the file should hold %d records, and holds %d", l.End.Records, count),
			)
		}
		ended = true
		return nil
	})
}

// firstWithSecrets is the version from which the marks of a secret mean something in an entry.
const firstWithSecrets = 3

// upgrade makes a record of an earlier version mean today what it meant then.
func upgrade(r db.Record, version int) db.Record {
	if r.Entry != nil && version < firstWithSecrets {
		r.Entry.Body = wiki.Escape(r.Entry.Body)
	}
	return r
}

// kindOf finds a line's first key without decoding it. Decode refuses a line whose record is of another kind.
func kindOf(text []byte) string {
	_, rest, _ := bytes.Cut(text, []byte(`"`))
	key, _, _ := bytes.Cut(rest, []byte(`"`))
	return strings.ToLower(string(key))
}

func decode(text []byte) (l line, err error) {
	if !utf8.Valid(text) {
		return l, errors.New("it is not UTF-8 text")
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&l)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return l, fmt.Errorf("“%s” cannot be a JSON %s", strings.TrimPrefix(wrong.Field, "Record."), wrong.Value)
	} else if err != nil {
		return l, fmt.Errorf("it cannot be read (%w)", err)
	}
	kinds := map[string]bool{
		"campaign": l.Campaign != nil, "fight": l.Fight != nil, "map": l.Map != nil,
		"action": l.Action != nil, "hold": l.Hold != nil, "ending": l.Ending != nil,
		"entry": l.Entry != nil, "creature": l.Creature != nil, "bestiary_change": l.Change != nil,
		"power": l.Power != nil, "power_change": l.PowerChange != nil, "end": l.End != nil,
		"page": l.Page != nil, "room": l.Room != nil, "show": l.Show != nil, "player_notes": l.PlayerNotes != nil,
		"picture": l.Picture != nil, "tile": l.Tile != nil, "hoard": l.Hoard != nil, "saved_map": l.SavedMap != nil,
	}
	maps.DeleteFunc(kinds, func(_ string, held bool) bool { return !held })
	if len(kinds) != 1 || !kinds[kindOf(text)] || decoder.InputOffset() != int64(len(text)) {
		return l, errors.New("it does not hold exactly one record")
	}
	return l, nil
}
