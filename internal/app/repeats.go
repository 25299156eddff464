package app

import "context"

// Repeats succeeds for a form that has already been acted on. For any other it fails with the given reason.
func (a *App) Repeats(ctx context.Context, ref Ref, otherwise error) error {
	_, err := a.once(ctx, ref.Once, func(*work) (int64, error) { return 0, otherwise })
	return err
}
