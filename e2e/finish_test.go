package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"stagger/internal/webtest"
)

func TestThePagesAroundAFightAreFinished(t *testing.T) {
	t.Parallel()
	server := start(t)
	visitor := open(t, server, laptop, "/setup")
	visitor.finished(laptop)
	f := server.GM().Demo("adnd")
	for _, path := range []string{"/login", "/nowhere", "/p/revoked"} {
		visitor.visit(path)
		visitor.finished(laptop)
	}

	f.Phone("Pip")
	f.Post(f.NewFight(f.Now().CampaignID, "Binned").Path("/delete"))
	gm := openAsGM(t, server, laptop, f.CampaignPath(""))
	tabs := read[[]string](gm, `[...document.querySelectorAll(".tabs a")].map((a) => a.pathname)`)
	for _, path := range append(tabs, "/", "/bin", "/server", f.Path("/log"), f.CampaignPath("/preview")) {
		gm.visit(path)
		gm.finished(laptop)
	}
}

func TestTheFightScreenIsFinishedInEverySystem(t *testing.T) {
	t.Parallel()
	for _, system := range webtest.Systems {
		t.Run(system.ID, func(t *testing.T) {
			f, gm := demo(t, system.ID)
			hero, foe := f.Now().State.Members[0].Who().Name, f.Now().State.Members[4].Who().Name
			f.Post(f.CampaignPath("/settings"), "f.server_rolls", "true", "f.players_roll", "true")
			f.Act("hit", "target", hero, "damage", "12")
			gm.sees("#undo :: Hit")
			gm.click(row(foe))
			gm.sees("#pair b :: " + foe)
			for _, do := range read[[]string](gm, `[...document.querySelectorAll("#tabs input")].map((e) => e.value)`) {
				gm.click("#tab-" + do)
				read[bool](gm, `(find(".act-form details")?.setAttribute("open", ""), true)`)
				if do == "hit" || do == "condition" {
					gm.finished(laptop)
				} else if unnamed := read[int](gm, `[...document.querySelectorAll(".act-form :is(input:not([type=hidden]), select)")].filter((e) => !e.labels.length).length`); unnamed > 0 {
					t.Errorf("%s has %d inputs without a label", do, unnamed)
				}
			}
			for _, opener := range []string{"#edit", "#entries .change"} {
				gm.click(opener)
				gm.sees("#dialog dialog")
				gm.finished(laptop)
				gm.press(input.Escape)
			}

			player := joinAs(t, f, hero)
			f.Act("roll", "target", hero, "dice", "d20", "for", "a save")
			player.sees(".ask")
			player.finished(phone)
			gm.sees(".question")
			gm.accessible()
			for _, path := range []string{f.CampaignPath("/settings"), "/rules/" + system.ID} {
				gm.visit(path)
				gm.finished(laptop)
			}
		})
	}
}

func TestTheOtherStatesOfTheFightScreenAreFinished(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.resize(screen{390, 844, true})
	if height := read[int](gm, `find("#next").offsetHeight`); height > 50 {
		t.Errorf("on a phone Next turn is squeezed to a height of %d px", height)
	}
	gm.resize(laptop)
	for _, opener := range []string{"#share", "#keys", "#whole-sheet"} {
		gm.click(opener)
		gm.sees("#dialog dialog")
		gm.finished(laptop)
		gm.press(input.Escape)
	}
	gm.click("#fight-menu summary")
	gm.finished(laptop)
	gm.click("#end")
	gm.finished(laptop)
	gm.visit(f.NewFight(f.Now().CampaignID, "Empty").Path(""))
	gm.finished(laptop)
	open(t, f.Server, tv, f.Link()+"/table").accessible()
}

func TestLongNamesACrowdAndRightToLeftTextKeepTheLayout(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	long, hebrew := strings.Repeat("W", 60), "אריה בן יהודה הגדול מן המדבר"
	f.Post(f.Path("/rename"), "f.name", strings.Repeat("W", 80))
	f.Post(f.CampaignPath("/settings"), "f.name", strings.Repeat("M", 80))
	f.Act("add", "name", long, "side", "party", "max_hp", "9999", "notes", strings.Repeat("n", 900))
	f.Act("add", "name", hebrew, "side", strings.Repeat("S", 30), "max_hp", "30")
	f.Act("add", "name", "29 hobgoblin sergeants", "max_hp", "2d8")
	f.Act("effect", "target", long, "name", strings.Repeat("E", 40), "lasts", "3")
	f.Act("hit", "by", hebrew, "target", long, "damage", "12")
	f.Act("hit", "by", long, "target", hebrew, "damage", "12")
	player := joinAs(t, f, long)
	player.finished(phone)

	gm.click(row(long))
	gm.choose("#by", long)
	gm.finished(laptop)
	gm.fitsSideways(laptop)
	// Nothing is pushed out of its panel, and the controls that the GM needs stay on the screen.
	for _, selector := range []string{"#groups", "#desk", "#entries", "#bar"} {
		if over := read[int](gm, `find(args[0]).scrollWidth - find(args[0]).clientWidth`, selector); over > 0 {
			t.Errorf("%s overflows by %d px", selector, over)
		}
	}
	for _, selector := range []string{"#next", "#line", "#hit-damage", "#add-name"} {
		gm.until(fmt.Sprintf(`find(args[0]).getBoundingClientRect().bottom <= %d`, laptop.height), selector)
	}
	gm.visit(f.CampaignPath(""))
	gm.finished(laptop)
}
