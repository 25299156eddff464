package app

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

	"stagger/internal/db"
	"stagger/internal/rules"
)

// SessionLife is how long a login lasts.
const SessionLife = 30 * 24 * time.Hour

const (
	passwordCost = 12
	minPassword  = 8
	maxPassword  = 72 // bytes: all that bcrypt reads
)

func newSetupCode() string {
	code := rand.Text()
	return code[:4] + "-" + code[4:8]
}

// SetupCode returns the code that lets the first password be set, or "" once there is a password.
func (a *App) SetupCode(ctx context.Context) (code string, err error) {
	err = a.read(ctx, func(w *work) error {
		if _, err := w.PasswordHash(); !errors.Is(err, db.ErrNotFound) {
			return err
		}
		code = a.setupCode()
		return nil
	})
	return code, err
}

// The code's alphabet has no 0 or 1, so those can only be misread letters.
var plainCode = strings.NewReplacer("-", "", " ", "", "0", "O", "1", "I")

// SetUp sets the first password, and returns a session's token.
func (a *App) SetUp(ctx context.Context, code, password string) (token string, err error) {
	typed, wanted := plainCode.Replace(strings.ToUpper(code)), plainCode.Replace(a.setupCode())
	if subtle.ConstantTimeCompare([]byte(typed), []byte(wanted)) != 1 {
		return "", rules.Invalid("code", "that is not the code that the server printed when it started")
	}
	return a.setPassword(ctx, password, func(w *work) error {
		if _, err := w.PasswordHash(); !errors.Is(err, db.ErrNotFound) {
			return errors.Join(err, fail(Conflict, "This server already has a password."))
		}
		return nil
	})
}

// ChangePassword ends every session, and returns the token of a new one.
func (a *App) ChangePassword(ctx context.Context, old, password string) (token string, err error) {
	if err := a.checkPassword(ctx, "old", old); err != nil {
		return "", err
	}
	return a.setPassword(ctx, password, func(*work) error { return nil })
}

func (a *App) setPassword(ctx context.Context, password string, allowed func(w *work) error) (token string, err error) {
	if utf8.RuneCountInString(password) < minPassword || len(password) > maxPassword {
		return "", rules.Invalid("password", fmt.Sprintf("use at least %d characters, and at most %d bytes", minPassword, maxPassword))
	}
	hash, err := bcrypt.GenerateFromPassword([]byte(password), a.PasswordCost)
	if err != nil {
		return "", err
	}
	err = a.write(ctx, func(w *work) error {
		if err := allowed(w); err != nil {
			return err
		}
		if err := w.SetPasswordHash(string(hash)); err != nil {
			return err
		}
		w.wake(0)
		token, err = w.startSession()
		return err
	})
	return token, err
}

func (a *App) checkPassword(ctx context.Context, field, password string) error {
	var hash string
	if err := a.read(ctx, func(w *work) (err error) { hash, err = w.PasswordHash(); return err }); err != nil {
		return err
	}
	if bcrypt.CompareHashAndPassword([]byte(hash), []byte(password)) != nil {
		return rules.Invalid(field, "that is not the password")
	}
	return nil
}

// LogIn returns the token of a new session.
func (a *App) LogIn(ctx context.Context, password string) (token string, err error) {
	if err := a.checkPassword(ctx, "password", password); err != nil {
		return "", err
	}
	err = a.write(ctx, func(w *work) error { token, err = w.startSession(); return err })
	return token, err
}

func (w *work) startSession() (string, error) {
	token, now := rand.Text(), w.app.Now()
	return token, w.AddSession(Digest(token), now, now.Add(SessionLife))
}

// LoggedIn reports whether a token is that of a live session.
func (a *App) LoggedIn(ctx context.Context, token string) (ok bool, err error) {
	if token == "" {
		return false, nil
	}
	err = a.read(ctx, func(w *work) error { ok, err = w.HasSession(Digest(token), a.Now()); return err })
	return ok, err
}

// LogOut ends a session, and so its streams.
func (a *App) LogOut(ctx context.Context, token string) error {
	return a.write(ctx, func(w *work) error {
		w.wake(0)
		return w.EndSession(Digest(token))
	})
}
