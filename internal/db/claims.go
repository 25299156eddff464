package db

// Claim is a phone's hold on a character.
type Claim struct{ Character, Device string }

// Claims lists a campaign's claims, by character.
func (tx *Tx) Claims(campaignID int64) ([]Claim, error) {
	return all(tx, func(c *Claim) []any { return []any{&c.Character, &c.Device} },
		`SELECT character, device FROM claims WHERE campaign_id = ? ORDER BY character`, campaignID)
}

// AddClaim stores a claim on a character that is free.
func (tx *Tx) AddClaim(campaignID int64, c Claim) error {
	return tx.exec(`INSERT INTO claims (campaign_id, character, device) VALUES (?, ?, ?)`, campaignID, c.Character, c.Device)
}

// RenameClaim lets a claim follow its character to a new name, unless that name is held.
func (tx *Tx) RenameClaim(campaignID int64, from, to string) error {
	return tx.exec(`UPDATE OR IGNORE claims SET character = ? WHERE campaign_id = ? AND character = ?`, to, campaignID, from)
}

// ReleaseClaim frees one character.
func (tx *Tx) ReleaseClaim(campaignID int64, character string) error {
	return tx.exec(`DELETE FROM claims WHERE campaign_id = ? AND character = ?`, campaignID, character)
}

// ReleaseClaims frees all of a campaign's characters.
func (tx *Tx) ReleaseClaims(campaignID int64) error {
	return tx.exec(`DELETE FROM claims WHERE campaign_id = ?`, campaignID)
}
