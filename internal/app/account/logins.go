// Package account is what belongs to the server's GM and to no one campaign: the password, logins and backups.
package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/crypto/bcrypt"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/live"
	"stagger/internal/rules"
)

// SessionLife is how long a login lasts.
const SessionLife = 30 * 24 * time.Hour

const (
	minPassword = 8
	maxPassword = 72 // bytes: all that bcrypt reads
)

// SetupCode returns the code that lets a password be set, or "" while there is a password. The code is
// stored, so that a reset from another process reaches a running server.
func SetupCode(ctx context.Context, a *app.App) (code string, err error) {
	code, err = app.Read(ctx, a, setupCode)
	if !errors.Is(err, db.ErrNotFound) {
		return code, err
	}
	err = a.Write(ctx, func(tx *app.Tx) error {
		code, err = setupCode(tx)
		if errors.Is(err, db.ErrNotFound) {
			code, err = newSetupCode(tx)
		}
		return err
	})
	return code, err
}

func setupCode(tx *app.Tx) (string, error) {
	if _, err := tx.DB.PasswordHash(); !errors.Is(err, db.ErrNotFound) {
		return "", err
	}
	return tx.DB.SetupCode()
}

func newSetupCode(tx *app.Tx) (string, error) {
	text := rand.Text()
	code := text[:4] + "-" + text[4:8]
	return code, tx.DB.SetSetupCode(code)
}

// ResetPassword clears the password and every session, and returns a new setup code.
func ResetPassword(ctx context.Context, a *app.App) (code string, err error) {
	err = a.Write(ctx, func(tx *app.Tx) error { code, err = newSetupCode(tx); return err })
	return code, err
}

// The code's alphabet has no 0 or 1, so those can only be misread letters.
var plainCode = strings.NewReplacer("-", "", " ", "", "0", "O", "1", "I")

// SetUp trades the setup code for a password, and returns a session's token.
func SetUp(ctx context.Context, a *app.App, code, password string) (token string, err error) {
	allowed := func(tx *app.Tx) error {
		wanted, err := setupCode(tx)
		typed := plainCode.Replace(strings.ToUpper(code))
		switch {
		case err != nil:
			return err
		case wanted == "":
			return app.Fail(app.Conflict, "This server already has a password.")
		case subtle.ConstantTimeCompare([]byte(typed), []byte(plainCode.Replace(wanted))) != 1:
			return rules.Invalid("code", "that is not the code that the server last printed")
		}
		return nil
	}
	// This check comes before the slow hash as well as after it, so that a wrong code costs the server nothing.
	if _, err := app.Read(ctx, a, func(tx *app.Tx) (struct{}, error) { return struct{}{}, allowed(tx) }); err != nil {
		return "", err
	}
	return setPassword(ctx, a, password, allowed)
}

// ChangePassword ends every session, and returns the token of a new one.
func ChangePassword(ctx context.Context, a *app.App, old, password string) (token string, err error) {
	stillRight, err := checkPassword(ctx, a, "old", old)
	if err != nil {
		return "", err
	}
	return setPassword(ctx, a, password, stillRight)
}

func setPassword(
	ctx context.Context, a *app.App, password string,
	allowed func(tx *app.Tx) error,
) (token string, err error) {
	if utf8.RuneCountInString(password) < minPassword || len(password) > maxPassword {
		return "", rules.Invalid(
			"password", fmt.Sprintf("use at least %d characters, and at most %d bytes", minPassword, maxPassword),
		)
	}
	hash, err := bcrypt.GenerateFromPassword([]byte(password), a.PasswordCost)
	if err != nil {
		return "", err
	}
	err = a.Write(ctx, func(tx *app.Tx) error {
		if err := allowed(tx); err != nil {
			return err
		}
		if err := tx.DB.SetPasswordHash(string(hash)); err != nil {
			return err
		}
		tx.Wake(live.AllCampaigns)
		token, err = startSession(tx)
		return err
	})
	return token, err
}

// checkPassword is too slow to hold a write, so it returns a quick check that the password has not changed since.
func checkPassword(
	ctx context.Context, a *app.App, field, password string,
) (stillRight func(tx *app.Tx) error, err error) {
	hash, err := app.Read(ctx, a, func(tx *app.Tx) (string, error) { return tx.DB.PasswordHash() })
	if errors.Is(err, db.ErrNotFound) {
		return nil, app.Fail(
			app.Conflict, "This server has no password at present. Reload the page, and set one with the setup code.",
		)
	} else if err != nil {
		return nil, err
	}
	wrong := rules.Invalid(field, "that is not the password")
	if bcrypt.CompareHashAndPassword([]byte(hash), []byte(password)) != nil {
		return nil, wrong
	}
	return func(tx *app.Tx) error {
		now, err := tx.DB.PasswordHash()
		if errors.Is(err, db.ErrNotFound) || (err == nil && now != hash) {
			return wrong
		}
		return err
	}, nil
}

// LogIn returns the token of a new session.
func LogIn(ctx context.Context, a *app.App, password string) (token string, err error) {
	stillRight, err := checkPassword(ctx, a, "password", password)
	if err != nil {
		return "", err
	}
	err = a.Write(ctx, func(tx *app.Tx) error {
		if err := stillRight(tx); err != nil {
			return err
		}
		token, err = startSession(tx)
		return err
	})
	return token, err
}

func startSession(tx *app.Tx) (string, error) {
	token, now := rand.Text(), tx.App.Now()
	return token, tx.DB.AddSession(app.Digest(token), now, now.Add(SessionLife))
}

// LoggedIn reports whether a token is that of a live session.
func LoggedIn(ctx context.Context, a *app.App, token string) (bool, error) {
	if token == "" {
		return false, nil
	}
	return app.Read(ctx, a, func(tx *app.Tx) (bool, error) { return tx.DB.HasSession(app.Digest(token), a.Now()) })
}

// LogOut ends a session, and so its streams.
func LogOut(ctx context.Context, a *app.App, token string) error {
	return a.Write(ctx, func(tx *app.Tx) error {
		tx.Wake(live.AllCampaigns)
		return tx.DB.EndSession(app.Digest(token))
	})
}
