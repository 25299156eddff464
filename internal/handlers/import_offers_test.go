package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

const stingers = "2 fen stingers (AC 6; HD 3; hp 14, 12; #AT 2; D 1-3 (claw)/1-6 (sting); SA poison; SD regenerates)"

func TestATickAddsTheLibrarysPowerWhereverTheSheetsGo(t *testing.T) {
	gm := newImporter(t, "adnd")
	ford := gm.NewFight(gm.campaign, "The ford")
	importTicked := func(into string) {
		page := gm.paste(into, stingers).Shows("#arrival-0 .offer", "venom to its sting", "regeneration")
		form := previewed(page)
		form.Set("power", page.Value("#arrival-0 [name=power]"))
		gm.apply(form).Want(http.StatusOK)
	}
	wantVenom := func(m rules.Member) {
		t.Helper()
		sheet := referee.SheetOf(m)
		attacks := rules.As[[]rules.Values](sheet["attacks"])
		if attacks[0]["on_hit"].Given() || !strings.Contains(string(attacks[1]["on_hit"]), "venom") || sheet["traits"].Given() {
			t.Errorf("only the sting should have gained anything: %s", rules.Encode(sheet))
		}
	}
	importTicked(fmt.Sprint(ford.ID))
	wantVenom(ford.Member("Fen stinger 2"))
	importTicked(fmt.Sprint(gm.camp.ID))
	wantVenom(gm.camp.Member("Fen stinger 1"))
	importTicked("bestiary")
	gm.Get(gm.at("/bestiary?q=stinger")).Shows("main", "venom")

	gm.paste("bestiary", stingers).Shows("#arrival-0", "unchanged")
	gm.take(fmt.Sprint(gm.camp.ID), strings.Replace(stingers, "AC 6", "AC 5", 1))
	wantVenom(gm.camp.Member("Fen stinger 1"))
}
