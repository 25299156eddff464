package vaults

import (
	"context"
	"io"
	"sync/atomic"

	"stagger/internal/app"
	"stagger/internal/app/bestiary"
	"stagger/internal/rules"
	"stagger/internal/vault"
)

// Uploads keeps the latest vault, and what came of the latest import.
type Uploads struct {
	slot   app.UploadSlot[upload]
	latest atomic.Pointer[Outcome]
}

type upload struct {
	campaignID int64
	vault      *vault.Vault
	pictures   map[string]string // the stored names of those in notes that seem unchanged, by their stand-ins
}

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
	waiting, err := readUpload(ctx, a, c, zip)
	if err != nil {
		zip.Close()
		return "", err
	}
	return u.slot.Put(waiting, zip), nil
}

func readUpload(ctx context.Context, a *app.App, c app.Campaign, zip *app.Spooled) (*upload, error) {
	readSheet := func(sheet rules.Values) (rules.Values, error) { return bestiary.Kind.ReadSheet(c.Rules, sheet) }
	v, err := vault.Read(ctx, zip, zip.Size(), readSheet)
	if err != nil {
		return nil, err
	}
	up := &upload{campaignID: c.ID, vault: v}
	// Decoding a picture is slow, so it is done here only where nothing else tells a note from its page.
	p, err := app.Read(ctx, a, up.plan)
	if err != nil {
		return nil, err
	}
	var alike []string
	for i, note := range v.Pages {
		if p.pages[i] == Same {
			alike = append(alike, note.Body)
		}
	}
	up.pictures, err = namePictures(ctx, a, c.ID, v, alike)
	return up, err
}

// Preview says what importing a waiting vault would do now, with the leaf of its rows that has this number.
func (u *Uploads) Preview(ctx context.Context, a *app.App, campaignID int64, token string, number int) (preview Preview, err error) {
	err = u.slot.Look(token, func(up *upload) error {
		if up.campaignID != campaignID {
			return app.ErrUploadGone
		}
		p, err := app.Read(ctx, a, up.plan)
		if err != nil {
			return err
		}
		preview = p.preview(up.vault, number)
		preview.Token = token
		preview.Campaign, err = a.Campaign(ctx, campaignID)
		return err
	})
	return preview, err
}

// Outcome is what an import did.
type Outcome struct {
	token                    string
	Added, Replaced, Entries int
	Failed                   []Row // the pictures that turned out to be damaged
}

// Outcome finds what the latest import did, if it had this token.
func (u *Uploads) Outcome(token string) (outcome Outcome, found bool) {
	latest := u.latest.Load()
	if latest == nil || latest.token != token {
		return Outcome{}, false
	}
	return *latest, true
}
