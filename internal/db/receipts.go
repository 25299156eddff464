package db

// A form older than this many changes has lost its receipt. A fight's form is then stale anyway.
const receiptsKept = 1000

// Receipt records that a form has been acted on.
type Receipt struct {
	Key    string
	Digest string // of what the form asked for
	Result int64  // the id of what it made, if anything
}

// Receipt finds a form's receipt.
func (tx *Tx) Receipt(key string) (Receipt, error) {
	return one(
		tx,
		func(r *Receipt) []any { return []any{&r.Key, &r.Digest, &r.Result} },
		`SELECT key, digest, result FROM receipts WHERE key = ?`, key,
	)
}

// AddReceipt stores a receipt, and now and then drops the oldest.
func (tx *Tx) AddReceipt(r Receipt) error {
	id, err := tx.insert(`INSERT INTO receipts (key, digest, result) VALUES (?, ?, ?)`, r.Key, r.Digest, r.Result)
	if err != nil || id%100 != 0 {
		return err
	}
	return tx.exec(`DELETE FROM receipts WHERE id <= ?`, id-receiptsKept)
}
