package app

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"stagger/internal/db"
)

// Once identifies one sending of a form.
type Once struct {
	Key    string // made when the form was drawn; without one, a repeat acts again
	Digest string // of what was sent
}

// once is write for a form. A repeat changes nothing, and gets the first result.
func (a *App) once(ctx context.Context, once Once, do func(w *work) (int64, error)) (result int64, err error) {
	err = a.write(ctx, func(w *work) error {
		if once.Key == "" {
			result, err = do(w)
			return err
		}
		switch receipt, err := w.Receipt(once.Key); {
		case err == nil && receipt.Digest == once.Digest:
			result = receipt.Result
			return nil
		case err == nil:
			return fail(Stale, "This form had already been sent, with other values, so nothing more was done. Check, and send it again.")
		case !errors.Is(err, db.ErrNotFound):
			return err
		}
		if result, err = do(w); err != nil {
			return err
		}
		return w.AddReceipt(db.Receipt{Key: once.Key, Digest: once.Digest, Result: result})
	})
	return result, err
}

// doOnce is once for a form that makes nothing with an id.
func (a *App) doOnce(ctx context.Context, once Once, do func(w *work) error) error {
	_, err := a.once(ctx, once, func(w *work) (int64, error) { return 0, do(w) })
	return err
}

// Digest hashes a secret or a form, to 128 bits.
func Digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:16])
}

// Repeats succeeds for a form that has already been acted on. For any other it fails with the given reason.
func (a *App) Repeats(ctx context.Context, ref Ref, otherwise error) error {
	return a.doOnce(ctx, ref.Once, func(*work) error { return otherwise })
}
