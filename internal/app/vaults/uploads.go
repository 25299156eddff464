package vaults

import (
	"context"
	"crypto/rand"
	"io"
	"sync"
	"time"

	"stagger/internal/app"
	"stagger/internal/app/bestiary"
	"stagger/internal/rules"
	"stagger/internal/vault"
)

// UploadLife is how long a vault waits between its preview and its import.
const UploadLife = 30 * time.Minute

// Uploads keeps the latest vault, so that it is sent only once. One slot bounds the memory and the disk that it takes.
type Uploads struct {
	mu      sync.Mutex // held through an import, so that its zip stays open
	waiting upload
	latest  Outcome
}

type upload struct {
	token      string
	campaignID int64
	vault      *vault.Vault
	zip        *app.Spooled
}

var errGone = app.Fail(
	app.Conflict,
	"That vault is no longer waiting: it has been imported, another was sent after it, or its preview is too old. Pick it again.",
)

// Check reads a zip, stores nothing, and returns the token of its preview. What is wrong with it is a *rules.Refusal.
func (u *Uploads) Check(ctx context.Context, a *app.App, campaignID int64, from io.Reader) (token string, err error) {
	c, err := a.Campaign(ctx, campaignID)
	if err != nil {
		return "", err
	}
	zip, err := a.Spool(io.LimitReader(from, vault.MaxSize+1))
	if err != nil {
		return "", err
	}
	readSheet := func(sheet rules.Values) (rules.Values, error) { return bestiary.Kind.ReadSheet(c.Rules, sheet) }
	read, err := vault.Read(ctx, zip, zip.Size(), readSheet)
	if err != nil {
		zip.Close()
		return "", err
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	u.empty()
	token = rand.Text()
	u.waiting = upload{token, c.ID, read, zip}
	time.AfterFunc(UploadLife, func() { u.expire(token) })
	return token, nil
}

func (u *Uploads) expire(token string) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.waiting.token == token {
		u.empty()
	}
}

func (u *Uploads) empty() {
	if u.waiting.zip != nil {
		u.waiting.zip.Close()
	}
	u.waiting = upload{}
}

func (u *Uploads) has(campaignID int64, token string) bool {
	return u.waiting.vault != nil && u.waiting.token == token && u.waiting.campaignID == campaignID
}

// Preview says what importing a waiting vault would do now, with the leaf of its rows that has this number.
func (u *Uploads) Preview(ctx context.Context, a *app.App, campaignID int64, token string, number int) (Preview, error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if !u.has(campaignID, token) {
		return Preview{}, errGone
	}
	return app.ReadCampaign(ctx, a, campaignID, func(tx *app.Tx, c app.Campaign) (Preview, error) {
		p, err := makePlan(tx, c.ID, u.waiting.vault)
		if err != nil {
			return Preview{}, err
		}
		preview := p.preview(u.waiting.vault, number)
		preview.Campaign, preview.Token = c, token
		return preview, nil
	})
}

// Outcome is what an import did.
type Outcome struct {
	token                    string
	Added, Replaced, Entries int
	Failed                   []Row // the pictures that turned out to be damaged
}

// Outcome finds what the latest import did, if it had this token.
func (u *Uploads) Outcome(token string) (outcome Outcome, found bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.latest, token != "" && u.latest.token == token
}
