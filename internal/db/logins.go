package db

import "time"

// PasswordHash returns the GM's hashed password, or ErrNotFound before one is set.
func (tx *Tx) PasswordHash() (string, error) {
	return one(tx, column[string], `SELECT value FROM settings WHERE name = 'password'`)
}

// SetPasswordHash replaces the password, and ends every session.
func (tx *Tx) SetPasswordHash(hash string) error {
	if err := tx.exec(`INSERT OR REPLACE INTO settings (name, value) VALUES ('password', ?)`, hash); err != nil {
		return err
	}
	return tx.EndSessions()
}

// AddSession stores a login, and drops those that have run out.
func (tx *Tx) AddSession(tokenHash string, now, expires time.Time) error {
	if err := tx.exec(`DELETE FROM sessions WHERE expires_at <= ?`, now.Unix()); err != nil {
		return err
	}
	return tx.exec(`INSERT INTO sessions (token_hash, expires_at) VALUES (?, ?)`, tokenHash, expires.Unix())
}

// HasSession reports whether a login is still good.
func (tx *Tx) HasSession(tokenHash string, now time.Time) (bool, error) {
	return one(tx, column[bool], `SELECT EXISTS (SELECT 1 FROM sessions WHERE token_hash = ? AND expires_at > ?)`, tokenHash, now.Unix())
}

// EndSession removes one login.
func (tx *Tx) EndSession(tokenHash string) error {
	return tx.exec(`DELETE FROM sessions WHERE token_hash = ?`, tokenHash)
}

// EndSessions removes every login.
func (tx *Tx) EndSessions() error { return tx.exec(`DELETE FROM sessions`) }
