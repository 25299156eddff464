package e2e

import (
	"testing"

	"stagger/internal/rules"
)

func TestEachJobOfARoundTakesOneLine(t *testing.T) {
	t.Parallel()
	server := start(t)
	client := server.GM()
	f := client.NewFight(client.NewCampaign("Lair", "adnd"), "Cave mouth")
	for _, line := range []string{
		"add Osric: cleric 5; AC 2; hp 900; party", "add Ysolde: mage 5; AC 9; hp 900; party",
		"add 8 goblins", "add 6 wolves 500", "add ghoul", "start",
	} {
		f.Send("/line", "line", line)
	}
	f.Send("/dice", "on", "true")
	gm := openAsGM(t, server, laptop, f.Path(""))

	// job types a line, waits for its preview, and presses Enter once.
	job := func(line, preview, logged string) {
		t.Helper()
		gm.click("#line")
		gm.write(line)
		gm.sees("#reading :: " + preview)
		gm.write("\n")
		gm.until(`(text) => document.querySelector("#log").textContent.includes(text)`, logged)
	}
	hurt := func(name string) int {
		hp, most := f.Member(name).HitPoints()
		return most - hp
	}

	job("goblins > party", "Goblin 1 to 8 → Osric and Ysolde", "of 8 attacks hit")
	job("ghoul > osric all", "the whole routine", "Ghoul against Osric")

	job("wolves save breath 6d6 half", "Wolf 1 to 6: saves on 16 or more", "Save against breath: Wolf 6")
	burnt := hurt("Wolf 6")
	job("ysolde fireball wolves", "from the library", "Ysolde uses")
	if burnt < 3 || hurt("Wolf 6") < burnt+2 {
		t.Errorf("Wolf 6 lost %d to the breath, and %d in all", burnt, hurt("Wolf 6"))
	}

	job("add Weir hound: AC 5; HD 3+1; hp 17; #AT 1; D 2-8", "side foes", "Weir hound joins foes with 17")
	gm.sees("#roster :: Weir hound")
	if sheet := f.Member("Weir hound").Sheet(); sheet["ac"] != "5" || sheet["hit_dice"] != rules.Text("3+1") {
		t.Errorf("the hound's sheet is %v", sheet)
	}
}
