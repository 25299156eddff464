package pages

import (
	"context"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/picture"
)

// Showing is what is on the phones and the table display. It is zero while nothing is.
type Showing struct {
	PageID  int64
	Title   string
	Picture string
}

// OpenShowing reads what a campaign is showing.
func OpenShowing(tx *app.Tx, campaignID int64) (Showing, error) {
	show, err := tx.DB.Show(campaignID)
	if err != nil || show.Page == 0 {
		return Showing{Picture: show.Picture}, err
	}
	p, err := tx.DB.Page(campaignID, show.Page)
	return Showing{PageID: p.ID, Title: p.Title}, err
}

// ReadShowing is OpenShowing in a transaction of its own.
func ReadShowing(ctx context.Context, a *app.App, campaignID int64) (Showing, error) {
	return app.Read(ctx, a, func(tx *app.Tx) (Showing, error) { return OpenShowing(tx, campaignID) })
}

// Show says what to put before the players. With neither a page nor a picture, it ends the showing.
type Show struct {
	PageID  int64
	Share   bool // the GM knows that the page is private, and means to share it
	Picture string
}

// SetShow puts a shared page, without its secrets, or any one picture on the phones and the table display.
func SetShow(ctx context.Context, a *app.App, key app.IdempotencyKey, campaignID int64, show Show) error {
	return a.WriteOnce(ctx, key, func(tx *app.Tx) error {
		if _, err := tx.Campaign(campaignID); err != nil {
			return err
		}
		tx.Wake(campaignID)
		if show.PageID == 0 {
			if err := checkPicture(tx, campaignID, show.Picture); err != nil {
				return err
			}
			return tx.DB.SetShow(campaignID, db.Show{Picture: show.Picture})
		}
		if err := readyToShow(tx, campaignID, show); err != nil {
			return err
		}
		return tx.DB.SetShow(campaignID, db.Show{Page: show.PageID})
	})
}

func checkPicture(tx *app.Tx, campaignID int64, name string) error {
	if name == "" {
		return nil
	}
	stored, err := tx.DB.Picture(campaignID, name)
	if stored.Use == picture.ForMap {
		return app.Fail(app.Conflict, "That is the picture of a map, which the players see only through its fog.")
	}
	return err
}

func readyToShow(tx *app.Tx, campaignID int64, show Show) error {
	p, err := tx.DB.Page(campaignID, show.PageID)
	switch {
	case err != nil:
		return err
	case p.Binned:
		return app.Fail(app.Conflict, "“%s” is in the bin. Restore it to show it.", p.Title)
	case p.Shared:
		return nil
	case !show.Share:
		return app.Fail(app.Conflict, "“%s” is private, so it was not shown. Share it first.", p.Title)
	}
	p.Shared = true
	return tx.DB.SavePage(p)
}
