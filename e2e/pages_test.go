package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestALinkCompletesAndItsPageIsFoundAndShownFromAFight(t *testing.T) {
	t.Parallel()
	server := start(t)
	f := server.GM().Demo("chaos")
	f.Post(f.CampaignPath("/pages"), "f.title", "Zörg Keep", "f.body", "Old walls.")
	gm, player := openAsGM(t, server, laptop, f.CampaignPath("/pages/new")), open(t, server, phone, f.Link())
	gm.fill("#page-title", "Quillon")
	gm.fill("#page-body", "%%A spy.%% Lord of [[zor")
	gm.sees("#completions :: Zörg Keep")
	gm.press(input.Enter)
	gm.follow("#save")
	gm.sees(".written a:not(.missing) :: Zörg Keep")

	gm.visit(f.Path(""))
	gm.check(gm.KeyActions().Press(input.ControlLeft).Type(input.KeyK).Do())
	gm.fill("#lookup-form input", "quil")
	gm.press(input.Enter)
	gm.sees("#lookup .secret :: A spy.")
	gm.click("#lookup #show-page")
	player.sees("#shown :: Lord of Zörg Keep")
	gm.sees("#lookup #showing")
	gm.click("#lookup-close")
	gm.click("#room-show button")
	player.gone("#shown")
}
