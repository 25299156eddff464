package app

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"stagger/internal/db"
)

// IdempotencyKey identifies one sending of a form, so that a double click or a retry acts once.
type IdempotencyKey struct {
	Key    string // made when the form was drawn; without one, a repeat acts again
	Digest string // of what was sent
}

// CreateOnce runs a write that makes something with an id. If the key has been seen, it returns the first id instead.
func (a *App) CreateOnce(
	ctx context.Context, key IdempotencyKey,
	create func(tx *Tx) (int64, error),
) (id int64, err error) {
	err = a.Write(ctx, func(tx *Tx) error {
		id, err = tx.once(key, create)
		return err
	})
	return id, err
}

// WriteOnce runs a write unless the key has been seen.
func (a *App) WriteOnce(ctx context.Context, key IdempotencyKey, work func(tx *Tx) error) error {
	_, err := a.CreateOnce(ctx, key, func(tx *Tx) (int64, error) { return 0, work(tx) })
	return err
}

// FailUnlessRepeated succeeds for a form that has already been acted on. For any other it returns the failure.
func (a *App) FailUnlessRepeated(ctx context.Context, key IdempotencyKey, failure error) error {
	return a.WriteOnce(ctx, key, func(*Tx) error { return failure })
}

func (tx *Tx) once(key IdempotencyKey, create func(tx *Tx) (int64, error)) (int64, error) {
	if key.Key == "" {
		return create(tx)
	}
	receipt, err := tx.DB.Receipt(key.Key)
	switch {
	case err == nil && receipt.Digest == key.Digest:
		return receipt.Result, nil
	case err == nil:
		return 0, Fail(
			Stale, "This form had already been sent, with other values, so nothing more was done. Check, and send it again.",
		)
	case !errors.Is(err, db.ErrNotFound):
		return 0, err
	}
	id, err := create(tx)
	if err != nil {
		return 0, err
	}
	return id, tx.DB.AddReceipt(db.Receipt{Key: key.Key, Digest: key.Digest, Result: id})
}

// Digest hashes a secret or a form, to 128 bits.
func Digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:16])
}
