package e2e

import (
	"fmt"
	"testing"

	"stagger/internal/webtest"
)

// An evening is a GM's laptop and a player's phone, through the fights of one campaign.
type evening struct {
	webtest.Fight
	gm, phone *tab
}

// play types one line, and then each roll that it asks for.
func (e *evening) play(line string, rolls ...int) {
	e.gm.t.Helper()
	e.gm.click("#line")
	e.gm.write(line + "\n")
	e.roll(rolls...)
	e.gm.gone(".question")
	e.gm.until(`find("#line").value === ""`)
}

func (e *evening) roll(rolls ...int) {
	e.gm.t.Helper()
	for _, roll := range rolls {
		e.gm.sees(".question")
		e.gm.write(fmt.Sprintln(roll))
	}
}

// enter opens a new encounter with the party in it, and starts it against these foes.
func (e *evening) enter(title string, foes ...string) {
	e.gm.t.Helper()
	e.Fight = e.NewFight(e.Now().CampaignID, title)
	e.gm.visit(e.Path(""))
	e.gm.click("button :: Bring in the party")
	for _, line := range foes {
		e.play("add " + line)
	}
	e.play("start")
}

func raiders(t *testing.T) *evening {
	server := start(t)
	client := server.GM()
	camp := client.Camp(client.NewCampaign("The lair", "adnd"))
	for _, sheet := range [][]string{
		{
			"name", "Mara", "max_hp", "40", "class", "fighter", "level", "5", "ac", "3", "str", "17", "dex", "16",
			"attacks.0.name", "sword", "attacks.0.damage", "1d8", "counters.0.name", "arrows", "counters.0.max", "20",
			"weapons.0.name", "long bow", "weapons.0.range", "long bow", "weapons.0.ammo", "arrows",
		},
		{"name", "Osric", "max_hp", "26", "class", "cleric", "level", "4", "ac", "4", "powers", "library:bless"},
		{"name", "Ysolde", "max_hp", "15", "class", "mage", "level", "5", "powers", "library:fireball"},
		{"name", "Pip", "max_hp", "20", "class", "thief", "level", "4", "ac", "6"},
		{"name", "Tam", "max_hp", "18", "class", "monk", "level", "3", "ac", "7"},
	} {
		camp.Act("add", sheet...)
	}
	return &evening{Fight: camp, gm: openAsGM(t, server, laptop, camp.Path("")), phone: joinAs(t, camp, "Pip")}
}

func (e *evening) atTheGate() {
	e.enter("The gate", "8 goblins 4", "4 goblin archers 4", "ogre 20")
	e.play("osric bless party")
	e.phone.sees(".own :: you have +1 to hit")

	e.play("mara > archer4 bow distance 30", 10, 4)
	e.WantState("Goblin archer 4", "dead", "true")
	e.WantState("Mara", "counters", `{"arrows":19}`)

	e.play("ysolde sleep gob1-6", 1, 2, 3, 4, 16, 17)
	e.WantState("Goblin 5", "conditions", `["asleep"]`)
	e.WantState("Goblin 6", "conditions", `[]`)

	e.play("next")
	e.play("goblins > party", 17, 3, 2, 2)
	e.WantState("Mara", "hp", "37")
	e.play("archers > pip", 14, 4, 2, 2)
	e.phone.sees(".own :: 16/20")

	e.play("next")
	e.play("osric hold person ogre", 13)
	e.WantState("Ogre", "conditions", `["held"]`)
	e.play("gob6-8 morale", 8, 5, 9)
	e.WantState("Goblin 6", "conditions", `["routed"]`)
	e.play("wait 8 rounds")
	e.WantState("Ogre", "conditions", `[]`)
	e.play("end")
}

func (e *evening) inTheCrypt() {
	e.enter("The crypt", "2 ghouls 9", "huge spider 11")
	e.play("next")
	e.play("ghoul1 > tam all", 2, 2, 15, 2, 12, 3)
	e.WantState("Tam", "conditions", `["paralysed"]`)

	// Pip's player rolls the save on the phone.
	e.Post(e.CampaignPath("/settings"), "f.players_roll", "true")
	e.gm.write("spider > pip\n")
	e.roll(15, 1)
	e.phone.sees(".ask :: poison")
	e.phone.fill(".ask input[inputmode]", "11")
	e.phone.write("\n")
	e.phone.sees(".own :: you take 1d4 damage each round")
	e.Post(e.CampaignPath("/settings"), "f.players_roll", "false")
	e.gm.visit(e.Path(""))

	e.play("next", 1)
	e.play("osric turn undead", 4, 7, 6)
	e.WantState("Ghoul 2", "effects", `{"turned":72}`)
	e.play("ysolde magic missile spider", 15)
	e.WantState("Huge spider", "dead", "true")
	e.play("end round", 2)
	e.play("end round", 1)
	e.play("end round", 2)
	e.play("wait 3 minutes")
	e.WantState("Tam", "conditions", `[]`)
	e.play("pip drinks potion of healing", 8)
	e.phone.sees(".own :: 17/20")
	e.play("end")
}

func (e *evening) inTheDen() {
	e.enter("The den", "troll 24")
	e.play("ysolde casts fireball")
	e.play("mara > troll", 10, 4)
	e.WantState("Troll", "hp", "19")
	e.play("end round")
	e.play("end round")
	e.WantState("Troll", "hp", "24")
	e.play("ysolde fireball troll", 25, 3)
	e.WantState("Troll", "dead", "true")
	e.play("end round")
	e.WantState("Troll", "dead", "false")
	e.play("troll 4")
	e.play("end regeneration")
	e.play("end round")
	e.WantState("Troll", "dead", "true")
	e.play("end")
}

func TestAnEveningOfThreeFightsNeedsNothingOnPaper(t *testing.T) {
	t.Parallel()
	e := raiders(t)
	camp := e.Fight
	e.atTheGate()
	e.inTheCrypt()
	e.inTheDen()

	e.phone.sees(".own :: you have +1 to hit")
	e.gm.visit(camp.Path(""))
	e.play("rest 8 hours")
	camp.WantState("Mara", "counters", `{"arrows":19}`)
	e.phone.gone(".own :: you have +1 to hit")
}
