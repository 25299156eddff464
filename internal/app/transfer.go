package app

import (
	"context"
	"errors"
	"io"

	"stagger/internal/campaignfile"
	"stagger/internal/db"
	"stagger/internal/rules"
)

// Export streams one snapshot of a campaign as a campaign file.
func (a *App) Export(ctx context.Context, id int64, to io.Writer) error {
	return a.read(ctx, func(w *work) error {
		c, err := w.campaign(id)
		if err != nil {
			return err
		}
		return campaignfile.Write(to, func(emit func(db.Record) error) error { return w.Dump(c.Campaign, emit) })
	})
}

// Upload is a campaign file that has been checked, and waits for the GM's word.
type Upload struct {
	campaignfile.Contents
	Token string
}

// UploadCampaign checks a campaign file and stores nothing. What is wrong with the file is a *rules.Refusal.
func (a *App) UploadCampaign(ctx context.Context, from io.Reader) (Upload, error) {
	data, err := io.ReadAll(io.LimitReader(from, campaignfile.MaxSize+1))
	if err != nil {
		return Upload{}, &rules.Refusal{Reason: "The upload was cut short. Send the file again."}
	}
	file, err := campaignfile.Check(ctx, data, campaignfile.Server{
		Systems: a.Systems, Settings: SettingFields, MaxCreatures: maxCreatures,
		Creature: func(system *rules.System, sheet rules.Values) error {
			_, err := readCreature(system, sheet)
			return err
		},
	})
	if fault, ok := errors.AsType[*campaignfile.Fault](err); ok {
		return Upload{}, &rules.Refusal{Reason: fault.Error()}
	} else if err != nil {
		return Upload{}, err
	}
	return Upload{file.Contents, a.uploads.add(file)}, nil
}

var errUploadGone = fail(Conflict, "That file is no longer waiting: it has been imported, another was sent after it, or its preview is too old. Pick it again.")

// Upload finds a file that is waiting.
func (a *App) Upload(token string) (Upload, error) {
	file := a.uploads.find(token)
	if file == nil {
		return Upload{}, errUploadGone
	}
	return Upload{file.Contents, token}, nil
}

// ImportCampaign makes a new campaign, with a new link, of a file that is waiting. It returns the campaign's id.
func (a *App) ImportCampaign(ctx context.Context, once Once, token, name string) (int64, error) {
	name, err := readName(name)
	if err != nil {
		return 0, err
	}
	// Every other change waits for the transaction, so the slow work comes before it.
	var packed db.Import
	if file := a.uploads.find(token); file != nil {
		if err := file.Records(ctx, packed.Add); err != nil {
			return 0, err
		}
	}
	return a.once(ctx, once, func(w *work) (int64, error) {
		// Only here is a missing file a fault: a repeat of the form that imported it gets the first result.
		if a.uploads.find(token) == nil {
			return 0, errUploadGone
		}
		w.committed = append(w.committed, func() { a.uploads.drop(token) })
		return w.AddImport(&packed, name, newLink())
	})
}
