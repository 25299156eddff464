package db

import "stagger/internal/rules"

// Claims maps each claimed character of a campaign to the hash of the phone that holds it.
func (tx *Tx) Claims(campaignID int64) (map[rules.ID]string, error) {
	type claim struct {
		character rules.ID
		device    string
	}
	claims := map[rules.ID]string{}
	err := each(tx, func(c *claim) []any { return []any{&c.character, &c.device} },
		func(c *claim) error { claims[c.character] = c.device; return nil },
		`SELECT character, device FROM claims WHERE campaign_id = ?`, campaignID)
	return claims, err
}

// AddClaim stores a claim on a character that is free.
func (tx *Tx) AddClaim(campaignID int64, character rules.ID, device string) error {
	return tx.exec(`INSERT INTO claims (campaign_id, character, device) VALUES (?, ?, ?)`, campaignID, character, device)
}

// ReleaseClaim frees one character.
func (tx *Tx) ReleaseClaim(campaignID int64, character rules.ID) error {
	return tx.exec(`DELETE FROM claims WHERE campaign_id = ? AND character = ?`, campaignID, character)
}

// ReleaseClaims frees all of a campaign's characters.
func (tx *Tx) ReleaseClaims(campaignID int64) error {
	return tx.exec(`DELETE FROM claims WHERE campaign_id = ?`, campaignID)
}
