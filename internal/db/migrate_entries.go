package db

import "stagger/internal/wiki"

// escapeEntries is part of migration 8, which brought secrets. What looks like one in an earlier entry is ordinary text.
func (tx *Tx) escapeEntries() error {
	type entry struct {
		id   int64
		body string
	}
	entries, err := all(tx, func(e *entry) []any { return []any{&e.id, &e.body} },
		`SELECT id, body FROM journal WHERE instr(body, '%%') OR instr(body, '[!')`)
	for i := 0; i < len(entries) && err == nil; i++ {
		err = tx.exec(`UPDATE journal SET body = ? WHERE id = ?`, wiki.Escape(entries[i].body), entries[i].id)
	}
	return err
}
