package e2e

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"testing"

	"stagger/internal/webtest"
)

func TestAPlaceIsPreparedPlayedLootedAndFoundAgain(t *testing.T) {
	t.Parallel()
	server := start(t)
	client := server.GM()
	campaign := fmt.Sprintf("/campaigns/%d", client.NewCampaign("Marches", "adnd"))
	gm := openAsGM(t, server, laptop, campaign+"/party")
	for _, hero := range [][2]string{{"Mara", "1950"}, {"Osric", "0"}} {
		gm.follow("#new-character")
		gm.fill("#sheet-name", hero[0])
		gm.fill("#sheet-max_hp", "9")
		gm.fill("#sheet-xp", hero[1])
		gm.choose("#sheet-class", "fighter")
		gm.follow("button :: Save")
	}
	gm.follow(".tabs a :: Treasure")
	gm.click("#coins summary")
	gm.fill("#coins-xp_for_gold", "1")
	gm.click("#save-coins")
	gm.follow(".tabs a :: Home")
	gm.click("#start-session")

	gm.fill("#new-name", "The wight's door")
	gm.follow("button :: Create")
	f := gm.shownFight(client)
	gm.visit(campaign)
	gm.follow("a :: Room")
	gm.fill("#room-place", "Ælfric's barrow")
	gm.fill("#room-body", "Cold air leaks round the lintel.")
	gm.click("#save-room")
	gm.fill("#hoard-treasure", "201 gp; jet brooch (80 gp)")
	gm.click("#save-hoard")
	gm.sees("#treasure :: worth 281 gp")
	gm.finished(laptop)

	gm.follow("#to-fight")
	gm.click("#join-party")
	quickAddTo(gm, "Foes", "Wight", "4")
	gm.click("#start")
	gm.click("#begin-plain")
	gm.click("#to-room")
	gm.sees("#lookup :: Cold air leaks")
	gm.click("#lookup-close")
	player := joinAs(t, f, "Mara")
	gm.click(row("Wight"))
	gm.fill("#hit-damage", "4")
	gm.write("\n")
	gm.click("#end-now")
	gm.follow("#to-report")
	gm.click("#award")
	gm.click("#split")
	gm.sees("#treasure :: taken")

	gm.follow(".level-due a :: Gain level 2")
	gm.finished(laptop)
	gm.fill("#level1-gain", "7")
	gm.click("#gain-level")
	gm.sees("#character :: Fighter 2")
	gm.sees("#gear :: 100 gp")
	player.sees(".own :: 16/16")
	player.visit(f.Link() + "/gear")
	player.sees(".holding :: 100 gp")
	player.sees(".holding :: jet brooch")
	player.finished(phone)

	gm.follow(".tabs a :: Treasure")
	gm.finished(laptop)
	gm.follow(".tabs a :: Home")
	gm.click("#end-session")
	gm.sees("#recap :: reached level 2")
	gm.finished(laptop)

	for query, found := range map[string]string{
		"barrow": "Ælfric's barrow", "LINTEL": "The wight's door", "mara": "Mara", "jet brooch": "Session 1",
	} {
		gm.visit(campaign + "/search")
		gm.fill("#q", query)
		gm.write("\n")
		gm.sees(".results :: " + found)
	}
}

func TestAPortraitIsPickedAndAPictureIsPastedIntoAPage(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "gurps")
	player := joinAs(t, f, "Wick")
	file := filepath.Join(t.TempDir(), "face.png")
	f.Check(os.WriteFile(file, webtest.PlainPNG(300, 400, color.RGBA{160, 90, 40, 255}), 0o600))
	gm.click(row("Wick"))
	gm.click("#edit")
	gm.click("#sheet-more summary")
	gm.pickFile("#sheet-portrait", "home_test.go")
	gm.sees(".picture-field :: That file is not a picture")
	gm.pickFile("#sheet-portrait", file)
	gm.sees(".picture-field img")
	gm.click("#dialog button :: Save")
	gm.until(`find("#roster img.portrait")?.naturalWidth === 192`)
	player.until(`find(".own img")?.naturalWidth === 192`)

	gm.visit(f.CampaignPath("/pages/new"))
	gm.fill("#page-title", "The heron")
	gm.click("#page-body")
	read[bool](gm, `await (async () => {
		const canvas = Object.assign(document.createElement("canvas"), {width: 80, height: 50});
		const clipboardData = new DataTransfer();
		clipboardData.items.add(new File([await new Promise((done) => canvas.toBlob(done))], "heron.png", {type: "image/png"}));
		find("#page-body").dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
		return true;
	})()`)
	gm.until(`find("#page-body").value.includes("picture:")`)
	gm.follow("#save")
	gm.until(`find(".written img")?.naturalWidth === 80`)
}
