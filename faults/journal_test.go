package faults

import (
	"net/http"
	"os"
	"strings"
	"testing"
)

func TestACostlyJournalEntryGivesASmallPageToEveryReader(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	for _, body := range []string{
		strings.Repeat("a|", 2495) + "\n" + strings.Repeat("-|", 2495) + "\n" +
			strings.Repeat("a\n", 5000) + "Wide table",
		"[a]: http://x/" + strings.Repeat("&", 9900) + "\n\n" + strings.Repeat("[a] ", 2500) + "Long link",
		strings.Repeat("- ", 5000) + "a" + strings.Repeat("\n", 9900) + "Deep list",
		"A **plain** entry",
	} {
		f.Post(f.CampaignPath("/journal"), "f.body", body, "f.shared", "true").Want(http.StatusOK)
	}
	imported := f.Camp(f.ImportCampaign(f.Export(f.Now().CampaignID)))
	s.kill()
	s.start()
	for _, reader := range []string{f.CampaignPath(""), f.Link(), imported.CampaignPath("")} {
		page := f.Get(reader + "/journal").Want(http.StatusOK)
		page.Shows("main", "Wide table", "Long link", "Deep list", "shown as it was typed").Shows("strong", "plain")
		if len(page.Body) > 200<<10 {
			t.Errorf("%s is %d KB", page.Path, len(page.Body)>>10)
		}
	}
}

func TestWhatWasWrittenBeforeThereWasASearchIsFound(t *testing.T) {
	t.Parallel()
	s := stopped(t)
	s.Check(os.MkdirAll(s.data, 0o700))
	s.Check(os.WriteFile(s.DBPath, read(t, fixturePath(4)), 0o600))
	s.start()
	gm := s.GM()
	link := gm.Camp(1).Link()
	gm.Get("/campaigns/1/search?q=orc").Shows(".hits", "Ford", "Bridge")
	gm.Get("/campaigns/1/search?q=gold").Shows(".hits", "40 gold pieces")
	gm.Get(link+"/search?q=moon").Shows(".hits", "Omen")
	gm.Get(link+"/search?q=gold").Shows("#results", "Nothing")
}
