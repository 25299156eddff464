package handlers_test

import (
	"encoding/base64"
	"image/color"
	"net/http"
	"os"
	"strings"
	"testing"

	"stagger/internal/picture"
	"stagger/internal/webtest"
)

func TestOnlyThePortraitsOfThoseWhomThePlayersSeeUndisguisedReachThem(t *testing.T) {
	for _, system := range webtest.Systems.IDs() {
		camp := threeHeroes(t, system)
		id := camp.Now().CampaignID
		face := func(grey uint8) string {
			return camp.AddPicture(id, picture.ForPortrait, webtest.PlainPNG(40, 60, color.Gray{grey})).Name
		}
		mara, orc, spy, lurker := face(10), face(70), face(130), face(190)
		camp.Post(camp.CampaignPath("/characters/1/sheet"), "f.portrait", "../x").Want(http.StatusUnprocessableEntity)
		camp.Post(camp.CampaignPath("/characters/1/sheet"), "f.portrait", mara).Want(http.StatusOK)

		f := camp.NewFight(id, "Ford")
		f.Send("/join").Want(http.StatusOK)
		f.Act("map", "radius", "3")
		f.Act("add", "name", "Orc", "side", "foes", "max_hp", "5", "portrait", orc)
		f.Act("add", "name", "Spy", "side", "foes", "max_hp", "5", "portrait", spy, "alias", "Pedlar")
		f.Act("add", "name", "Lurker", "side", "foes", "max_hp", "5", "portrait", lurker, "hidden", "true")
		for name, at := range map[string]string{"Orc": "[1,0]", "Spy": "[2,0]", "Lurker": "[3,0]"} {
			f.Act("place", "target", name, "to", at)
		}
		screen := f.Act("begin")
		if rows, tokens := screen.Find("#roster img.portrait").Length(), screen.Find("#tokens image").Length(); rows != 4 || tokens != 3 {
			t.Errorf("%s: the GM sees %d portraits on rows and %d on tokens", system, rows, tokens)
		}

		phone := f.Phone("Mara")
		for _, path := range []string{f.Link(), f.Link() + "/table"} {
			page := phone.Get(path).Lacks(spy, lurker)
			if page.Find("img[src$='"+mara+"']").Length() == 0 || page.Find("image[href$='"+orc+"']").Length() != 1 {
				t.Errorf("%s: %s lacks a portrait", system, path)
			}
		}
		for name, status := range map[string]int{orc: http.StatusOK, spy: http.StatusNotFound, lurker: http.StatusNotFound} {
			phone.Get(f.Link() + "/portraits/" + name).Want(status)
			phone.Get(f.Link() + "/pictures/" + name).Want(http.StatusNotFound)
		}
		f.Act("edit", "target", "Orc", "portrait", "")
		phone.Get(f.Link()).Lacks(orc)
		f.Send("/undo").Want(http.StatusOK)
		phone.Get(f.Link() + "/portraits/" + orc).Want(http.StatusOK)
	}
}

func TestAPortraitComesWithItsCharacterSheet(t *testing.T) {
	gm := webtest.Start(t).GM()
	camp := gm.Camp(gm.NewCampaign("Marches", "gurps"))
	file, err := os.ReadFile("../importer/testdata/warden.gcs")
	gm.Check(err)
	preview := func(portrait []byte) webtest.Page {
		text := strings.Replace(string(file), "AAAA", base64.StdEncoding.EncodeToString(portrait), 1)
		return gm.Upload(camp.CampaignPath("/import"), []string{"csrf", gm.CSRF()}, "files", "warden.gcs", text).Want(http.StatusOK)
	}
	preview([]byte("<svg/>")).Shows("main", "portrait is left out", "SVG")
	page := preview(webtest.PlainPNG(300, 400, color.White))
	gm.Post(camp.CampaignPath("/import/apply"), "batch", page.Value("[name=batch]"), "version", page.Value("[name=version]"),
		"into", page.Value("[name=shown]"), "shown", page.Value("[name=shown]"), "take", "0").Want(http.StatusOK)
	gm.Get(camp.CampaignPath("/pictures/" + camp.Member("Ferry Warden").Who().Portrait)).Want(http.StatusOK)
}
