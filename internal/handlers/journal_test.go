package handlers_test

import (
	"net/http"
	"testing"

	"stagger/internal/webtest"
)

// writeEntry returns the new entry's address.
func writeEntry(camp webtest.Fight, title string, pairs ...string) string {
	page := camp.Post(camp.CampaignPath("/journal"), append([]string{"f.title", title}, pairs...)...).Want(http.StatusOK)
	return page.Find(`a[aria-label="Edit: “`+title+`”"]`).AttrOr("href", "")
}

func TestTheJournalIsInGameTimeOrderAndPlayersReadOnlyWhatIsShared(t *testing.T) {
	camp := campWith(t, "adnd")
	writeEntry(camp, "Omen", "f.body", "later", "f.day", "9", "f.shared", "true")
	camp.Send("/time", "f.hours", "30").Want(http.StatusOK)
	writeEntry(camp, "Plot", "f.body", "the duke did it")
	f := sally(camp, "Ford")
	f.Act("end")
	camp.Send("/time", "f.hours", "1").Want(http.StatusOK)
	writeEntry(camp, "Supper", "f.body", "stew", "f.shared", "true")
	f.Post(f.Path("/report/loot"), "f.body", "40 gp", "f.shared", "true").Want(http.StatusOK)
	writeEntry(camp, "Dawn", "f.body", "we set out", "f.day", "1", "f.time", "6.30", "f.shared", "true")
	encounterOf(camp, "Prepared ambush")
	paused := sally(camp, "Paused duel")
	paused.Send("/table", "on", "false")
	paused.Act("end")

	camp.Get(camp.CampaignPath("/journal")).Shows(".journal h2", "Dawn Plot Ford Loot Supper Paused duel Omen").Shows(".journal", "Day 1, 06:30", "Day 2, 06:00")
	player, link := camp.Stranger(), camp.Link()+"/journal"
	player.Get(link).Shows(".journal h2", "Dawn Ford Loot Supper Omen").Lacks("Plot", "duke", "ambush", "duel", "entry-")
	f.Post(f.Path("/delete"))
	player.Get(link).Lacks("Ford")
	camp.Post(camp.CampaignPath("/link/revoke"))
	player.Get(link).Want(http.StatusNotFound)
}

func TestAnEntryIsEditedDeletedAndRestoredWithoutLoss(t *testing.T) {
	camp := campWith(t, "adnd")
	player, link := camp.Stranger(), camp.Link()+"/journal"
	page := camp.Post(camp.CampaignPath("/journal"), "f.body", "a long tale", "f.time", "25:00").Want(http.StatusUnprocessableEntity)
	page.Shows("#entry-time-problem", "such as 14:30").Shows("#entry-body", "a long tale")

	entry := writeEntry(camp, "Tale", "f.body", "first")
	camp.Post(entry, "revision", "0", "f.body", "second").Shows(".journal", "second")
	camp.Post(entry, "revision", "0", "f.body", "third").Want(http.StatusConflict).Shows("#entry-body", "third").Shows("#present", "second")
	camp.Post(entry + "/share")
	player.Get(link).Shows(".journal", "second")
	camp.Post(entry + "/purge").Want(http.StatusConflict)
	camp.Post(entry+"/delete").Shows(".notice", "Restore it")
	player.Get(link).Lacks("second")
	camp.Post(entry + "/restore").Lacks("Deleted entries")
	player.Get(link).Shows(".journal", "second")
	camp.Post(entry + "/unshare")
	player.Get(link).Lacks("second")
	camp.Post(entry + "/delete")
	camp.Post(entry + "/purge").Lacks("second")
}

func TestMarkdownNeitherRunsNorFetchesAnything(t *testing.T) {
	camp := campWith(t, "adnd")
	writeEntry(camp, "<i>Tale", "f.shared", "true", "f.body", "# Head\n\n**bold** <img src=x onerror=go()>\n\n<script>go()</script>\n\n"+
		"[a](javascript:go()) [b](&#106;avascript:go()) <data:text/html,x> [c](</logout<b>>) [d](https://example.org/d) ![map](https://example.org/m.png)")
	page := camp.Stranger().Get(camp.Link()+"/journal").Shows(".written strong", "bold").Shows(".written h3", "Head").Shows(".journal h2", "<i>Tale").
		Shows(".written", "<img src=x onerror=go()>", "<script>go()</script>", "a (javascript:go())", "data:text/html,x")
	if links := page.Text(".written a"); links != "d map" || page.Find(".written img, .written script, .written b, .written a:not([rel])").Length() > 0 {
		t.Errorf("the links are %q in %s", links, page.Body)
	}
}
