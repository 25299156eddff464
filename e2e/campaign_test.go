package e2e

import (
	"fmt"
	"testing"
)

func quickAddTo(gm *tab, side, name, hitPoints string) {
	gm.t.Helper()
	gm.choose("#add-side", side)
	gm.fill("#add-name", name)
	gm.fill("#add-max_hp", hitPoints)
	gm.write("\n")
	gm.sees(row(name))
}

func startWithParty(gm *tab, campaign, title string) {
	gm.t.Helper()
	gm.visit(campaign)
	gm.fill("#new-name", title)
	gm.follow("button :: Create")
	gm.click("#join-party")
	quickAddTo(gm, "Foes", "Ogre", "40")
	gm.click("#start")
	gm.click("#begin-plain")
}

func TestAnImportedPartyIsBoundAndRestedBetweenTwoFights(t *testing.T) {
	t.Parallel()
	server := start(t)
	client := server.GM()
	campaign := fmt.Sprintf("/campaigns/%d", client.NewCampaign("Marches", "adnd"))
	gm := openAsGM(t, server, laptop, campaign+"/party")
	gm.click("#campaign-menu summary")
	gm.follow(".tabs a :: Import")
	gm.fill("#pasted", "Name;HP;Class\nMara;30;fighter\nOsric;20;cleric")
	gm.click("#read")
	gm.sees("#preview-title :: 2")
	gm.follow("#apply")
	camp := gm.shownFight(client)
	player := joinAs(t, camp, "Mara")

	startWithParty(gm, campaign, "Ford")
	gm.click("#next")
	gm.click(row("Mara"))
	gm.fill("#hit-damage", "12")
	gm.write("\n")
	gm.click("#next")
	gm.click("#fight-menu summary")
	gm.click("#end")
	player.sees(".own :: 17/30")

	gm.follow("#to-report")
	gm.click(".chip :: Osric")
	gm.fill("#bonus-points", "50")
	gm.fill("#bonus-reason", "kept watch")
	gm.click("#add-bonus")
	gm.click("#award")
	gm.fill("#loot-body", "a silver torc")
	gm.click("#add-loot")
	gm.click("#copy-markdown")
	gm.sees("#copied :: Copied.")

	gm.follow("#to-camp")
	gm.click("#pass-time")
	gm.fill("#time-days", "3")
	gm.click("#rest")
	gm.sees("#dialog :: Within 3 days, Mara will die.")
	gm.click("#dialog [data-close]")
	gm.choose("#by", "Osric")
	gm.click(row("Mara"))
	gm.click("#tab-bind")
	gm.click("#act-bind button")
	player.sees("h1 :: Between fights")
	gm.click("#pass-time")
	gm.fill("#time-days", "3")
	gm.click("#rest")
	gm.sees("#turn :: Day 4, 00:00")
	player.sees(".own :: 20/30")
	player.gone(".own :: Bleeding")

	startWithParty(gm, campaign, "Bridge")
	gm.click("#next")
	gm.click("#next")
	gm.sees("#turn :: Round 2")
	gm.sees(row("Mara") + " 20/30")
	gm.sees(row("Osric") + " 20/20")
	gm.visit(campaign + "/party")
	gm.sees("#characters li:first-child :: 520 XP")
	gm.sees("#characters li:last-child :: 50 XP")
	player.visit(camp.Link() + "/journal")
	player.sees(".journal :: a silver torc")
}

func TestTheCampaignsPagesFitAPhoneAndPassAxe(t *testing.T) {
	t.Parallel()
	server := start(t)
	f := server.GM().Demo("adnd")
	f.Act("hit", "target", "Brannoc", "damage", "12")
	f.Act("end")
	f.Send("/keep")
	f.Act("bonus", "target", "Pip", "points", "5", "reason", "a song")
	f.Post(f.CampaignPath("/journal"), "f.body", "### Camp\n\n- [a map](https://example.org)", "f.shared", "true")
	gm := openAsGM(t, server, phone, "/")
	for _, path := range []string{f.CampaignPath("/party"), f.Path("/report"), f.CampaignPath("/journal"), f.Link() + "/journal"} {
		gm.visit(path)
		gm.fitsSideways(phone)
		gm.accessible()
	}
	gm.visit(fmt.Sprintf("/fights/%d", f.Now().Campaign.CampID))
	gm.click("#pass-time")
	gm.sees("#peril :: Brannoc will die")
	gm.accessible()
}
