package e2e

import (
	"path/filepath"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

func TestACampaignMovesToAnotherServer(t *testing.T) {
	t.Parallel()
	here, there := start(t), start(t)
	f := here.GM().Demo("adnd")
	f.Act("hit", "target", "Brannoc", "damage", "3")
	gm := openAsGM(t, here, laptop, f.Path(""))
	before := read[string](gm, `find(args[0]).innerText`, row("Brannoc"))

	gm.visit(f.CampaignPath("/settings"))
	folder := t.TempDir()
	downloaded := gm.Browser().WaitDownload(folder)
	gm.click("#export")
	download := downloaded()
	if filepath.Ext(download.SuggestedFilename) != ".gz" {
		t.Errorf("the file is called %s", download.SuggestedFilename)
	}

	there.GM()
	gm = openAsGM(t, there, phone, "/")
	picker, err := gm.Element("#campaign-file")
	gm.check(err)
	gm.check(proto.DOMSetFileInputFiles{Files: []string{filepath.Join(folder, download.GUID)}, ObjectID: picker.Object.ObjectID}.Call(gm))
	gm.click("#preview-campaign")
	gm.sees("#fights :: " + f.Now().Title)
	gm.fitsSideways(phone)
	gm.accessible()
	gm.follow("#import-campaign")

	gm.resize(laptop)
	gm.follow(".listing .title")
	gm.until(`find(args[0]).innerText === args[1]`, row("Brannoc"), before)
	gm.sees("#entries :: Brannoc takes 3")
	gm.click("#undo")
	gm.gone("#entries :: Brannoc takes 3")
}
