package e2e

import (
	"fmt"
	"testing"

	"stagger/internal/webtest"
)

var heroes = []string{"Mara", "Osric", "Ysolde", "Pip", "Brother Anselm of the Fens"}

// kits are what the crowd's sheets hold in each system, for a hero and for a foe.
var kits = map[string][2][]string{
	"adnd": {
		{"class", "fighter", "level", "4", "ac", "4", "attacks.0.name", "long sword", "attacks.0.damage", "1d8+1"},
		{"ac", "6", "attacks.0.name", "spear", "attacks.0.damage", "1d4"},
	},
	"gurps": {
		{"weapons.0.name", "broadsword", "weapons.0.skill", "14", "weapons.0.damage", "1d+2", "weapons.0.type", "cut"},
		{"weapons.0.name", "spear", "weapons.0.skill", "11", "weapons.0.damage", "1d", "weapons.0.type", "imp"},
	},
	"chaos": {
		{"attacks.0.name", "sword", "attacks.0.damage", "8"}, {"attacks.0.name", "spear", "attacks.0.damage", "5"},
	},
	"multiverser": {
		{"attacks.0.name", "sword", "attacks.0.chance", "70"}, {"attacks.0.name", "spear", "attacks.0.chance", "40"},
	},
}

// crowd prepares five heroes against fifteen foes, with an empty map. The server rolls.
func crowd(t *testing.T, system string) webtest.Fight {
	t.Helper()
	gm := start(t).GM()
	f := gm.NewFight(gm.NewCampaign("The Marches", system), "Cave mouth")
	f.Post(f.CampaignPath("/settings"), "f.server_rolls", "true")
	add := func(kit int, name string, hp int, more ...string) {
		fields := append([]string{"name", name, f.Now().State.System.MaxHP, fmt.Sprint(hp)}, kits[system][kit]...)
		f.Act("add", append(fields, more...)...)
	}
	add(0, heroes[0], 200, "side", "party", "counters.0.name", "arrows", "counters.0.max", "20")
	for _, name := range heroes[1:] {
		add(0, name, 150, "side", "party")
	}
	add(1, "8 goblins", 7)
	add(1, "4 goblin archers", 6)
	add(1, "Ogre", 26)
	add(1, "Troll", 33, "notes", "Fears fire. Guards the inner door.")
	var claws []string
	if system == "adnd" {
		claws = []string{
			"attacks.0.name", "claw", "attacks.1.name", "claw", "attacks.2.name", "bite", "undead", "ghoul", "immune", "sleep",
			"attacks.2.on_hit", `{"name":"paralysis","save":"paralysis","effect":{"condition":"paralysed","lasts":3}}`,
		}
	}
	add(1, "Ghoul", 11, claws...)
	f.Act("map", "radius", "6")
	return f
}

// placeAll puts the party down beside the foes.
func placeAll(f webtest.Fight) {
	for side, at := range map[string]string{"party": "-3,0", "foes": "2,0"} {
		form := f.Step("place", "to", at)
		for _, m := range f.Now().State.Members {
			if m.Who().Side == side {
				form.Add("target", fmt.Sprint(m.Who().ID))
			}
		}
		f.Script(f.Path("/act"), form).Want(200)
	}
}
