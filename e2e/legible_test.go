package e2e

import (
	"fmt"
	"testing"

	"stagger/internal/webtest"
)

func TestARollsWorkingShowsAsItIsTyped(t *testing.T) {
	t.Parallel()
	f, player := askedToHit(t)
	gm := openAsGM(t, f.Server, laptop, f.Path(""))
	f.Answer("18")
	gm.sees("#answer label :: The total, with the +1")
	gm.fill("#answer [data-focus] input", "5")
	gm.sees("#answer .sum :: 4 on the dice + 1 = 5")
	player.sees(".ask label :: the total, with the +1")
	player.fill(".ask input[name=answer]", "2+1")
	player.sees(".ask .sum :: 2 on the dice + 1 = 3")
	player.click(".ask button :: Send")
	gm.sees("#log :: 2 on the dice + 1 = 3")
}

func TestTheTableDisplayShowsEveryCardWhenAllHaveConditions(t *testing.T) {
	t.Parallel()
	gm := start(t).GM()
	f := gm.NewFight(gm.NewCampaign("Marches", "adnd"), "Ford")
	for i := range 10 {
		name := fmt.Sprint("Hero ", i+1)
		f.Act("add", "name", name, "side", "party", "max_hp", "60")
		f.Act("effect", "target", name, "name", "blessed by the moon", "lasts", "9")
		f.Act("condition", "target", name, "add", "asleep")
	}
	f.Act("begin")
	display := open(t, f.Server, tv, f.Link()+"/table")
	display.until(`find(".side li :: Hero 10").getBoundingClientRect().bottom <= find(".side").getBoundingClientRect().bottom`)
}

func TestTheRulesTablesBreakNoWordOnAPhone(t *testing.T) {
	t.Parallel()
	server := start(t)
	reader := open(t, server, phone, "/rules/adnd")
	for _, system := range webtest.Systems {
		reader.visit("/rules/" + system.ID)
		reader.fitsSideways(phone)
		broken := read[[]string](reader, `[...document.querySelectorAll("td, th")].flatMap((cell) => [...cell.childNodes]).
			filter((node) => node instanceof Text).
			flatMap((node) => [...node.data.matchAll(/\p{L}+/gu)].filter((word) => {
				const range = new Range();
				range.setStart(node, word.index), range.setEnd(node, word.index + word[0].length);
				return range.getClientRects().length > 1;
			}).map((word) => word[0]))`)
		if len(broken) > 0 {
			t.Errorf("%s breaks %v", system.ID, broken)
		}
	}
}
