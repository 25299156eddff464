package e2e

import (
	"testing"

	"stagger/internal/webtest"
)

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
	t.Parallel()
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
	t.Parallel()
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

	gm.choose("#by", "Villain") // nobody can rescue herself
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

func TestAChaosAttackOnTicksOffersResistStun(t *testing.T) {
	t.Parallel()
	sword := []string{"strike", "3", "initiative", "5", "attacks.0.name", "sword", "attacks.0.damage", "6"}
	f, gm, player := duel(t, "chaos", sword, []string{"parry", "2", "armor", "1"})
	f.Post(f.CampaignPath("/settings"), "f.ticks", "true")
	gm.visit(f.Path(""))
	gm.write("end round\n")
	gm.answer("Hero", "12")
	gm.answer("Villain", "4")
	gm.sees("#turn-note :: tick 17, then Hero at 9")
	gm.write("hero > villain\n")
	gm.answer("5 or more", "10")
	gm.answer("11 or more", "10")
	gm.sees(".suggestion :: Villain took 1 Red: Resist Stun at −30")
	player.sees("body :: Hero hits Villain")
	f.WantState("Villain", "hp", "10")
}

func TestAShortMultiverserFight(t *testing.T) {
	t.Parallel()
	adept := []string{"style", "crane", "stun_skill.chance", "70", "stun_skill.style", "crane", "attacks.0.name", "strike", "attacks.0.chance", "80"}
	f, gm, player := duel(t, "multiverser", adept, nil)
	gm.write("hero > villain\n")
	gm.answer("80 or less", "40")
	gm.answer("70 or less", "60")
	gm.answer("14 or less", "15")
	gm.answer("Villain", "14")
	gm.sees("#roster li :: 3 min")
	player.sees(".side li :: stunned")
	gm.write("end round\n")
	f.WantState("Villain", "stunned_seconds", "120")
}
