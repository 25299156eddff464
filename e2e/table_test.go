package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"

	"stagger/internal/webtest"
)

func TestAWholeFightIsRunByKeyboardAlone(t *testing.T) {
	server := start(t)
	client := server.GM()
	f := client.NewFight(client.NewCampaign("The Marches", "adnd"), "Ambush")
	gm := openAsGM(t, server, laptop, f.Path(""))

	gm.focused("#line")
	gm.write("add Mára 20 party\nadd Osric 22 party\nadd 2 gnolls 9\nadd gnoll\n")
	gm.sees(row("Gnoll 3"))
	gm.press(input.AltLeft, input.KeyN)
	gm.sees("#dialog :: Start the fight")
	gm.focused("#dialog button.primary")
	gm.write("\n6\n1\n")
	gm.sees("#turn :: Party to act")
	gm.focused("#line")

	// It says what it understood, and asks instead of guessing.
	gm.write("mara > gn 4")
	gm.sees("#reading :: Who is “gn”?")
	gm.write("\n")
	gm.sees("#reading button :: Gnoll 2")
	f.WantState("Gnoll 1", "hp", "9")
	gm.press(input.Tab)
	gm.focused("#reading button")
	gm.press(input.ArrowRight)
	gm.write("\n")
	gm.sees("#reading :: Hit: Mára → Gnoll 2 · damage 4")
	gm.write("\n")
	gm.sees("#log :: Gnoll 2: 4 of 9 hp is at least a quarter. Stunned.")

	gm.write("os")
	gm.press(input.Tab)
	gm.until(`find("#line").value === "Osric "`)
	gm.write("> gn1\n")
	gm.sees(".question :: Osric: To hit")
	gm.write("19\n5\nnext\ngn3 > osric 11\n")
	gm.sees("#log :: Osric is wounded")
	gm.write("undo\n")
	gm.gone("#log :: Osric is wounded")
	gm.press(input.AltLeft, input.KeyY)
	gm.write("next\n")
	gm.press(input.AltLeft, input.Digit1)
	gm.write("bind osric\n")
	gm.sees("#log :: Mára starts to bind Osric's wound")
	gm.write("osric heal 5 potion\nosric effect blessed 1 round\nend round\n")
	gm.sees("#log :: “blessed” has run out")

	gm.write("?")
	gm.sees("#dialog :: Keys and commands")
	gm.press(input.Escape)
	gm.focused("#line")
	gm.write("mara > gnolls 20\n")
	gm.sees("#notices :: Only Party can still fight")
	gm.until(`find("#announce").textContent.includes("Gnoll 3 is dead")`)
	gm.write("end\n")
	gm.sees("#outcome :: Mára")
	f.WantState("Osric", "hp", "15")
}

func TestARollGoesToAPhoneAndComesBack(t *testing.T) {
	f, gm := demo(t, "adnd")
	f.Post(f.CampaignPath("/settings"), "f.players_roll", "true")
	player := joinAs(t, f, "Brannoc")
	gm.write("brannoc > cat\n")
	gm.sees(".question :: Waiting for Brannoc's player")

	player.sees(".ask :: To hit")
	player.fitsSideways(phone)
	player.fill(".ask input[name=answer]", "25")
	player.click(".ask button :: Send")
	player.sees("#notice :: cannot show 25")
	player.fill(".ask input[name=answer]", "18")
	player.click(".ask button :: Send")
	gm.sees(".question :: Brannoc: Damage")
	player.sees(".ask :: 1d8+1")
	player.click(".ask button :: Roll")
	gm.until(`find("#log :: rolls 18") || find(".question :: lost")`)
	player.gone(".ask")
}

func TestAnOldHitIsCorrected(t *testing.T) {
	f, gm := demo(t, "adnd")
	gm.write("orc > ysolde 7\nnext\npip 2\n")
	gm.click("#entries li:has(+ li + #older) .change")
	gm.focused("#fix-damage")
	gm.write("3")
	gm.sees("#changes :: Ysolde is no longer stunned.")
	gm.sees("#outlook :: 2 later actions")
	f.WantState("Ysolde", "hp", "11")

	gm.click("#apply-correction")
	gm.gone("#dialog dialog")
	gm.sees("#log :: The GM corrected")
	f.WantState("Ysolde", "hp", "15")
	f.WantState("Pip", "hp", "11")
	gm.click("#undo :: Correction")
	f.WantState("Ysolde", "stunned", "true")
}

func TestACorrectionTakesANewRollAndAnOverruling(t *testing.T) {
	f, gm := demo(t, "adnd")
	gm.write("cat 2\n")
	gm.press(input.AltLeft, input.KeyC)
	gm.focused("#fix-damage")
	gm.write("9")
	gm.fill("#fix-question input", "3")
	gm.press(input.Enter)
	gm.sees("#outlook :: Loses bite")
	gm.fill(`[name^="f.over.wound"]`, "2")
	gm.sees("#changes :: bleeds 2")
	gm.click("#apply-correction")
	gm.sees("#log :: Overruled by the GM")
	f.WantState("Moor cat", "attacks_left", `["left claw","right claw"]`)
}

func TestAWholeSheetIsEnteredAndEdited(t *testing.T) {
	f, gm := demo(t, "adnd")
	gm.fill("#add-name", "2 owlbears")
	gm.click("#whole-sheet")
	gm.fill("#sheet-max_hp", "5d8+2")
	gm.fill("#sheet-attacks-0-name", "claw")
	gm.click(`[data-rows="f.attacks"] [data-add-row]`)
	gm.write("beak")
	gm.fill("#sheet-attacks-1-damage", "2d")
	gm.fill("#sheet-ac", "five")
	gm.press(input.Enter)
	gm.sees("#sheet-ac-problem :: “five” is not a whole number")
	gm.focused("#sheet-ac")
	gm.fill("#sheet-ac", "5")
	gm.press(input.Enter)
	gm.gone("#dialog dialog")
	f.WantState("Owlbear 2", "attacks_left", `["claw","beak"]`)

	gm.click(row("Owlbear 2"))
	gm.click("#edit")
	gm.write("Grandmother\n")
	gm.sees(row("Grandmother"))
}

func TestTheTableDisplayFollowsWithoutALogin(t *testing.T) {
	f := start(t).GM().Demo("adnd")
	display := open(t, f.Server, tv, f.Link()+"/table")
	display.until(`find("footer img").naturalWidth > 0`)
	f.Act("hit", "target", "Pip", "damage", "4")
	display.sees("#log :: Pip is stunned.")
	display.sees("#turn :: Party to act")
	// At three metres from a 50-inch screen, letters want to be about 2% of its height.
	if size := read[float64](display, `parseFloat(getComputedStyle(find("#log li")).fontSize)`); size < 0.02*float64(tv.height) {
		t.Errorf("the log is set at %v px", size)
	}
}

// answer types into the open question, once that is the expected one.
func (p *tab) answer(question, typed string) {
	p.t.Helper()
	p.sees(".question :: " + question)
	p.write(typed + "\n")
}

func duel(t *testing.T, system string, hero, foe []string) (webtest.Fight, *tab, *tab) {
	t.Helper()
	server := start(t)
	client := server.GM()
	f := client.NewFight(client.NewCampaign("Duels", system), "Duel")
	f.Act("add", append([]string{"name", "Hero", "side", "party"}, hero...)...)
	f.Act("add", append([]string{"name", "Villain"}, foe...)...)
	f.Act("begin")
	return f, openAsGM(t, server, laptop, f.Path("")), joinAs(t, f, "Hero")
}

func TestAShortGURPSFight(t *testing.T) {
	sword := []string{"max_hp", "12", "weapons.0.name", "sword", "weapons.0.skill", "14", "weapons.0.damage", "1d+2", "weapons.0.type", "cut"}
	f, gm, player := duel(t, "gurps", sword, sword)
	gm.click(row("Villain"))
	gm.click("#tab-attack")
	gm.fill("#attack-modifier", "-2")
	gm.sees(".working li:last-child :: 12")
	gm.write("\n")
	gm.answer("12 or less", "11")
	gm.click(".question button :: Parry")
	gm.answer("10 or less", "15")
	gm.answer("Damage", "6")
	gm.answer("10 or less", "13")
	gm.sees("#roster li :: stunned")
	player.sees(".side li :: prone")
	f.WantState("Villain", "hp", "3")

	// Next turn asks for the HT roll that is due.
	gm.click("#next")
	gm.click("#next")
	gm.answer("Villain", "9")
	f.WantState("Villain", "stunned", "false")
}

func TestAShortChaosFight(t *testing.T) {
	f, gm, player := duel(t, "chaos", []string{"max_hp", "15", "red.chest", "2"}, []string{"max_hp", "15"})
	gm.click(row("Hero"))
	gm.sees("#target .body")
	gm.write("4")
	gm.choose("#hit-location", "chest")
	gm.click(".act-form button.primary")
	gm.sees(".question .working :: −30")
	gm.answer("Resist Death", "80")
	gm.sees(".alarm :: Hero")
	player.sees(".own :: Dying: you will be dead")

	gm.click("#tab-rescue")
	gm.click(".act-form button.primary")
	gm.answer("Resist Death", "00")
	gm.gone(".alarm")
	f.WantState("Hero", "status", `"out"`)
	gm.sees("#tabs :: Wake")

	gm.click(row("Villain"))
	gm.click("#more-tabs summary")
	gm.click("#more-tabs button :: Poison")
	gm.click(".act-form button.primary :: Poison")
	gm.answer("Poison", "99")
	gm.sees("#roster li :: poisoned")
}

func TestAShortMultiverserFight(t *testing.T) {
	adept := []string{"style", "crane", "stun_skill.chance", "70", "stun_skill.style", "crane", "attacks.0.name", "strike", "attacks.0.chance", "80"}
	f, gm, player := duel(t, "multiverser", adept, nil)
	gm.write("hero > villain\n")
	gm.answer("80 or less", "40")
	gm.answer("70 or less", "60")
	gm.answer("Villain", "16")
	gm.answer("Villain", "15")
	gm.sees("#roster li :: 3 min")
	player.sees(".side li :: stunned")
	gm.write("end round\n")
	f.WantState("Villain", "stunned_seconds", "120")
}
