package e2e

import (
	"fmt"
	"testing"
)

func TestAGMImportsAPartyTwiceAndAddsFoesFromTheBestiary(t *testing.T) {
	t.Parallel()
	server := start(t)
	client := server.GM()
	campaign := client.NewCampaign("Fens", "adnd")
	pages := fmt.Sprintf("/campaigns/%d", campaign)
	gm := openAsGM(t, server, laptop, pages+"/import")
	gm.accessible()

	gm.pickFile("#files", "../internal/importer/testdata/party.csv")
	gm.click("#read")
	gm.sees("#preview-title :: 3 new")
	gm.click("#arrival-2 label")
	gm.follow("#apply :: Import 2 sheets")
	gm.sees(row("Osric"))
	gm.gone(row("Zoë"))
	camp := gm.shownFight(client)
	camp.Act("hit", "target", "Mara", "damage", "2")

	gm.visit(pages + "/import")
	gm.fill("#pasted", "Name;HP;Class;Level\nMara;26;cleric;3\nLark;7;bard;1")
	gm.click("#read")
	gm.sees("#arrival-0 :: Keeps its wounds: 18 of 26")
	gm.sees("#arrival-1 :: The rules lack the class “bard”")
	gm.accessible()
	gm.click("#arrival-1 [name=correct]")
	gm.fill("#cell-ac", "plate")
	gm.click("#corrected")
	gm.sees("#import-message :: AC")
	gm.accessible()
	gm.resize(phone)
	gm.fitsSideways(phone)
	gm.resize(laptop)
	gm.fill("#cell-ac", "3")
	gm.click("#corrected")
	gm.sees("#arrival-1 :: AC 3")
	gm.choose("#into", "The bestiary")
	gm.sees("#preview-title :: 2 new")
	gm.choose("#into", "The party")
	gm.sees("#preview-title :: 1 updated")
	gm.follow("#apply")
	camp.WantState("Mara", "hp", "18")

	gm.visit(pages + "/bestiary")
	gm.fill("#q", "wolves")
	gm.sees("#creature-count :: 5 of 96")
	gm.accessible()

	ford := client.NewFight(campaign, "The ford")
	gm.visit(ford.Path(""))
	gm.click("#from-bestiary")
	gm.focused("#creature-q")
	gm.accessible()
	gm.write("3 goblins\n")
	gm.sees(row("Goblin 3"))
	gm.gone("#dialog dialog")
	gm.click("#from-bestiary")
	gm.click("#creature-hidden")
	gm.click("#creatures-found button :: Barrow bones")
	gm.sees(row("Barrow bones"))
	if bones := ford.Member("Barrow bones").Who(); !bones.Hidden || bones.Side != "foes" {
		t.Errorf("the bones joined as %+v", bones)
	}
}
