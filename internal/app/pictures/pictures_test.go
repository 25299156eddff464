package pictures_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"image/color"
	"io"
	"net/http"
	"regexp"
	"testing"
	"time"

	"stagger/internal/app"
	"stagger/internal/app/pictures"
	"stagger/internal/picture"
	"stagger/internal/webtest"
)

func address(campaignID int64, name string) string {
	return fmt.Sprintf("/campaigns/%d/pictures/%s", campaignID, name)
}

func TestAPictureIsItsCampaignsAloneAndTravelsInItsExport(t *testing.T) {
	gm := webtest.Start(t).GM()
	ours, other := gm.Demo("chaos").Now().CampaignID, gm.Demo("gurps").Now().CampaignID
	cave := gm.AddPicture(ours, picture.ForMap, webtest.PlainPNG(600, 300, color.Gray{90}))
	tile := gm.Get(address(ours, cave.Name) + "/0/2/1").Want(http.StatusOK).Body
	for _, path := range []string{address(other, cave.Name), address(ours, cave.Name) + "/0/3/0", address(ours, cave.Name) + "/-1/0/0"} {
		gm.Get(path).Want(http.StatusNotFound)
	}

	file := gm.Export(ours)
	elsewhere := webtest.Start(t).GM()
	id := elsewhere.ImportCampaign(file)
	if elsewhere.Get(address(id, cave.Name)+"/0/2/1").Body != tile || !bytes.Equal(elsewhere.Export(id), file) {
		t.Error("the picture changed on its way")
	}

	unpacked, err := gzip.NewReader(bytes.NewReader(file))
	gm.Check(err)
	text, err := io.ReadAll(unpacked)
	gm.Check(err)
	for want, edit := range map[string][2]string{
		"not those that it was exported with": {`"number":3,"data":"....`, `"number":3,"data":"AAAA`},
		"must follow their picture":           {`"number":3,"data"`, `"number":4,"data"`},
		"size is out of bounds":               {`"width":600`, `"width":60000`},
	} {
		edited := regexp.MustCompile(edit[0]).ReplaceAll(text, []byte(edit[1]))
		elsewhere.PreviewCampaign(edited).Want(http.StatusUnprocessableEntity).Shows("main", want)
	}
}

func TestARefusedUploadChangesNothing(t *testing.T) {
	gm := webtest.Start(t).GM()
	id := gm.Demo("chaos").Now().CampaignID
	before, good := gm.Export(id), webtest.PlainPNG(300, 300, color.White)
	gm.SendPicture(id, picture.ForMap, good[:len(good)-30]).Want(http.StatusUnprocessableEntity).Shows("main", "cut short")
	gm.SendPicture(id, picture.ForMap, []byte("<svg/>")).Want(http.StatusUnprocessableEntity).Shows("main", "SVG")
	gm.SendPicture(id, "wallpaper", good).Want(http.StatusUnprocessableEntity)
	gm.SendPicture(id+1, picture.ForMap, good).Want(http.StatusNotFound)
	if !bytes.Equal(gm.Export(id), before) {
		t.Error("something was stored")
	}
}

func TestAPictureThatNothingRefersToIsClearedAfterAWeek(t *testing.T) {
	gm := webtest.Start(t).GM()
	f := gm.Demo("chaos")
	id, now := f.Now().CampaignID, time.Now()
	gm.App.Now = func() time.Time { return now }
	add := func(grey uint8) string {
		return gm.AddPicture(id, picture.ForPage, webtest.PlainPNG(20, 20, color.Gray{grey})).Name
	}
	unused, undone, usedLate := add(0), add(100), add(200)
	f.Act("note", "text", "<"+undone)
	f.Send("/undo").Want(http.StatusOK)
	sweepAfter := func(days int) {
		now = now.AddDate(0, 0, days)
		gm.Check(pictures.Sweep(t.Context(), gm.App))
	}
	sweepAfter(0)
	sweepAfter(6)
	gm.Get(address(id, unused)).Want(http.StatusOK)
	gm.Post(f.CampaignPath("/journal"), "f.body", "See "+usedLate).Want(http.StatusOK)
	sweepAfter(2)
	gm.Get(address(id, unused)).Want(http.StatusNotFound)
	gm.Get(address(id, undone)).Want(http.StatusOK)
	gm.Get(address(id, usedLate)).Want(http.StatusOK)
	if _, err := app.Read(t.Context(), gm.App, func(tx *app.Tx) ([]byte, error) { return tx.DB.Tile(unused, 0) }); err == nil {
		t.Error("its tile is still stored")
	}
}
