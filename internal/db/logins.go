package db

import "time"

// PasswordHash returns the GM's hashed password, or ErrNotFound before one is set.
func (tx *Tx) PasswordHash() (string, error) {
	return one(tx, column[string], `SELECT value FROM settings WHERE name = 'password'`)
}

// SetupCode returns the code that lets a password be set, or ErrNotFound.
func (tx *Tx) SetupCode() (string, error) {
	return one(tx, column[string], `SELECT value FROM settings WHERE name = 'setup_code'`)
}

// SetPasswordHash replaces the password or the setup code, and ends every session.
func (tx *Tx) SetPasswordHash(hash string) error { return tx.setWayIn("password", hash) }

// SetSetupCode puts a setup code in the password's place, and ends every session.
func (tx *Tx) SetSetupCode(code string) error { return tx.setWayIn("setup_code", code) }

func (tx *Tx) setWayIn(name, value string) error {
	if err := tx.exec(`DELETE FROM settings WHERE name = 'password'`); err != nil {
		return err
	}
	if err := tx.ShutOut(); err != nil {
		return err
	}
	return tx.exec(`INSERT INTO settings (name, value) VALUES (?, ?)`, name, value)
}

// ShutOut ends every session and voids the setup code, which leaves the password as the only way in.
func (tx *Tx) ShutOut() error {
	if err := tx.exec(`DELETE FROM settings WHERE name = 'setup_code'`); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM sessions`)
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
	return one(
		tx, column[bool], `SELECT EXISTS (SELECT 1 FROM sessions WHERE token_hash = ? AND expires_at > ?)`, tokenHash,
		now.Unix(),
	)
}

// EndSession removes one login.
func (tx *Tx) EndSession(tokenHash string) error {
	return tx.exec(`DELETE FROM sessions WHERE token_hash = ?`, tokenHash)
}

// PhonesAddress is the host that the GM has picked for the players' links, or "".
func (tx *Tx) PhonesAddress() (string, error) {
	return one(tx, column[string], `SELECT coalesce(max(value), '') FROM settings WHERE name = ?`, "phones_address")
}

// SetPhonesAddress replaces it.
func (tx *Tx) SetPhonesAddress(address string) error {
	return tx.exec(`INSERT OR REPLACE INTO settings (name, value) VALUES ('phones_address', ?)`, address)
}
