package handlers_test

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"fmt"
	"io"
	"mime"
	"net/http"
	"strings"
	"testing"

	"stagger/internal/app"
	"stagger/internal/app/campaigns"
	"stagger/internal/app/players"
	"stagger/internal/db"
	"stagger/internal/webtest"
)

func wantCampaigns(t *testing.T, gm *webtest.Client, want int) {
	t.Helper()
	if have, err := campaigns.List(t.Context(), gm.App); err != nil || len(have) != want {
		t.Fatalf("there are %d campaigns, want %d (%v)", len(have), want, err)
	}
}

func TestAnImportedCampaignIsNewAndIsMadeOnce(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	preview := f.PreviewCampaign(f.Export(f.Now().CampaignID)).Want(http.StatusOK).Shows("#namesake", "already has this name")
	wantCampaigns(t, f.Client, 1)

	token := preview.Value("[name=upload]")
	f.Post("/import/apply", "upload", token, "f.name", " ").Want(http.StatusUnprocessableEntity).Shows("#contents", "needed")
	first := f.Post("/import/apply", "upload", token, "f.name", "Copy", "key", "one").Want(http.StatusOK).Shows("h1", "Copy")
	if again := f.Post("/import/apply", "upload", token, "f.name", "Copy", "key", "one"); again.Path != first.Path {
		t.Errorf("the repeat led to %s, want %s", again.Path, first.Path)
	}
	f.Post("/import/apply", "upload", token, "f.name", "Copy").Want(http.StatusConflict).Shows("[role=alert]", "no longer waiting")
	wantCampaigns(t, f.Client, 2)
	if c, err := f.App.Campaign(t.Context(), first.ID()); err != nil || c.Link == "" || c.Link == f.Now().Campaign.Link {
		t.Errorf("the new link is %q (%v)", c.Link, err)
	}
}

func TestAnImportThatFailsHalfWayStoresNothing(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	f.Post(f.CampaignPath("/journal"), "f.body", "The last record.").Want(http.StatusOK)
	token := f.PreviewCampaign(f.Export(f.Now().CampaignID)).Value("[name=upload]")
	raw, err := sql.Open("sqlite", db.DSN(f.DBPath))
	f.Check(err)
	defer func() { f.Check(raw.Close()) }()
	_, err = raw.ExecContext(t.Context(), `CREATE TRIGGER fault BEFORE INSERT ON journal BEGIN SELECT raise(ABORT, 'a fault'); END`)
	f.Check(err)
	f.Post("/import/apply", "upload", token, "f.name", "Copy").Want(http.StatusInternalServerError)
	wantCampaigns(t, f.Client, 1)

	_, err = raw.ExecContext(t.Context(), `DROP TRIGGER fault`)
	f.Check(err)
	f.Post("/import/apply", "upload", token, "f.name", "Copy").Want(http.StatusOK)
	wantCampaigns(t, f.Client, 2)
}

func TestACampaignFileHoldsNoLinkOrClaim(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	f.Check(players.Claim(t.Context(), f.App, f.Now().Campaign.Link, "a-device", "brannoc"))
	unpacked, err := gzip.NewReader(bytes.NewReader(f.Export(f.Now().CampaignID)))
	f.Check(err)
	text, err := io.ReadAll(unpacked)
	f.Check(err)
	for _, secret := range []string{f.Now().Campaign.Link, "a-device", app.Digest("a-device")} {
		if bytes.Contains(text, []byte(secret)) {
			t.Errorf("the file holds %q", secret)
		}
	}
}

func TestACampaignFileHasASafeName(t *testing.T) {
	gm := webtest.Start(t).GM()
	for name, want := range map[string]string{
		`../"The" Marches; x=y`: "the-marches-x-y", "???": "stagger", "Åland": "åland", strings.Repeat("龍", 80): strings.Repeat("龍", 55),
	} {
		page := gm.Get(fmt.Sprintf("/campaigns/%d/export", gm.NewCampaign(name, "adnd"))).Want(http.StatusOK)
		if _, have, err := mime.ParseMediaType(page.Header.Get("Content-Disposition")); err != nil || have["filename"] != want+".stagger.gz" {
			t.Errorf("%s is saved as %q (%v)", name, have["filename"], err)
		}
	}
}

func TestAnExportThatFailsHalfWayIsABrokenDownload(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	path := f.CampaignPath("/export")
	raw, err := sql.Open("sqlite", db.DSN(f.DBPath))
	f.Check(err)
	defer func() { f.Check(raw.Close()) }()
	_, err = raw.ExecContext(t.Context(), `UPDATE actions SET state = x'ff' WHERE id = (SELECT max(id) FROM actions)`)
	f.Check(err)
	response, err := f.HTTP.Do(f.Request(path, nil))
	if err == nil {
		_, err = io.ReadAll(response.Body)
		f.Check(response.Body.Close())
	}
	if err == nil {
		t.Error("the download seemed to finish")
	}
}
