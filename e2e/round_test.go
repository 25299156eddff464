package e2e

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"stagger/internal/rules/hex"
	"stagger/internal/webtest"
)

// foesTurn is the AD&D crowd, off the map, with the foes to act.
func foesTurn(t *testing.T) (webtest.Fight, *tab) {
	t.Helper()
	f := crowd(t, "adnd")
	f.Act("begin")
	f.Act("next")
	gm := openAsGM(t, f.Server, laptop, f.Path(""))
	gm.sees("#turn :: Foes to act")
	return f, gm
}

func (p *tab) actorIs(name string) {
	p.t.Helper()
	p.until(`find("#by").selectedOptions[0].label === args[0]`, name)
}

func TestEightGoblinsAttackThePartyInTwoClicks(t *testing.T) {
	t.Parallel()
	f, gm := foesTurn(t)
	gm.click(`.all-attack[aria-label$="Goblin ×8"]`)
	gm.sees("#pair b :: Party")
	gm.finished(laptop)
	gm.click(".act-form .primary")

	gm.sees("#entries > li:first-child summary :: of 8 attacks hit")
	gm.gone("#entries > li:first-child .log")
	gm.click("#entries summary")
	gm.sees("#entries > li:first-child .log :: Goblin 8")
	for _, m := range f.Now().State.Members {
		if c := m.Who(); c.Acted != (c.ID >= 6 && c.ID <= 13) {
			t.Errorf("%s has acted: %v", c.Name, c.Acted)
		}
	}

	// The archers are next, and the form is ready for them. One can be left out.
	gm.actorIs("Goblin archer 1")
	gm.click(`#attackers [aria-label="Goblin archer 4"]`)
	gm.click(".act-form .primary")
	gm.sees("#entries > li:first-child :: of 3 attacks hit")
	gm.actorIs("Goblin archer 4")
}

func TestAGhoulsWholeRoutineIsOnePress(t *testing.T) {
	t.Parallel()
	_, gm := foesTurn(t)
	gm.choose("#by", "Ghoul")
	gm.click(row("Osric"))
	gm.sees("#stat-block :: Bite, on a hit: Save against")
	gm.sees("#stat-block :: Immune to sleep")
	gm.click("#routine")
	gm.sees("#entries > li:first-child :: of 3 attacks hit")
	gm.actorIs("Goblin 1")
	gm.click("#undo")
	gm.actorIs("Ghoul")
}

func TestTheActorStaysUntilItsAttacksAreUsed(t *testing.T) {
	t.Parallel()
	_, gm := foesTurn(t)
	gm.choose("#by", "Ghoul")
	gm.click(row("Osric"))
	gm.click("#stat-block .arm :: bite")
	gm.until(`find("#attack-with").value === "bite"`)
	gm.sees(".act-form .reads :: On a hit")
	gm.click("#stat-block .arm :: claw")
	for _, next := range []string{"claw", "bite"} {
		gm.click(".act-form .primary")
		gm.actorIs("Ghoul")
		gm.until(`find("#attack-with").value === args[0]`, next)
	}
	gm.click(".act-form .primary")
	gm.actorIs("Goblin 1")

	// One who is picked again by hand stays picked.
	gm.choose("#by", "Ghoul")
	gm.click(row("Pip"))
	gm.actorIs("Ghoul")
}

func TestEachTargetsSaveIsShownBeforeAllRollAtOnce(t *testing.T) {
	t.Parallel()
	_, gm := foesTurn(t)
	gm.click(".band .all :: Goblin ×8")
	gm.click("#c1 .tick input")
	gm.click("#tab-save")
	gm.choose("#save-against", "breath")
	gm.sees(".each dt :: Goblin 1, 2, 3, 4, 5, 6, 7, 8")
	gm.until(`find(".each dt :: Mara").nextElementSibling.textContent.includes("saves on 16 or more")`)
	gm.fill("#save-damage", "30")
	gm.choose("#save-on_save", "halves")
	gm.click(".act-form .primary")
	gm.sees("#entries > li:first-child summary :: 8 die.")

	// Eight of fifteen are down, so the rest are due a check.
	gm.sees(".suggestion :: half are out of the fight")
	gm.click(".suggestion button :: Roll morale")
	gm.sees("#entries > li:first-child :: Ogre checks morale")
	gm.gone(".suggestion")
}

func TestAGroupAttackASaveAndANewMonsterTakeALineEach(t *testing.T) {
	t.Parallel()
	f, gm := foesTurn(t)
	gm.write("goblins > party\n")
	gm.sees("#entries > li:first-child summary :: attacks hit")
	gm.until(`!find("#by").selectedOptions[0].label.match(/^Goblin \d|^No/)`)
	gm.write("party save breath 6d6 half\n")
	gm.sees("#entries > li:first-child summary :: 5 targets")
	gm.write("add Weir hound: AC 5; HD 3+1; hp 17; #AT 1; D 2-8\n")
	gm.sees(row("Weir hound"))
	f.WantState("Weir hound", "hp", "17")
}

func TestACounterIsSpentAndGivenBackOnItsRow(t *testing.T) {
	t.Parallel()
	_, gm := foesTurn(t)
	gm.gone("#regain-1-0")
	gm.click("#spend-1-0 :: arrows 20")
	gm.click("#spend-1-0 :: arrows 19")
	gm.click("#regain-1-0")
	gm.sees("#log :: “arrows” 18 → 19 of 20")
	gm.sees("#spend-1-0 :: arrows 19")
}

func TestASpellIsCastAndReleasedFromTheStatBlock(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	f.Post(f.CampaignPath("/settings"), "f.server_rolls", "true")
	gm.choose("#by", "Ysolde")
	gm.click(".group button :: Party")
	gm.click("#stat-block .power :: bless")
	gm.sees("#act-use .reads :: +1")
	gm.click(".act-form .primary")
	gm.click(row("Pip"))
	gm.sees("#target .traits :: Bless: ")

	gm.click(row("Moor cat"))
	gm.click("#stat-block .power :: hold person")
	gm.click("#act-cast .primary")
	gm.sees(row("casting hold person"))
	gm.click("#stat-block .power :: hold person")
	gm.sees("#act-use .hints :: saves on")
}

func TestTwentyTokensArePlacedWithOneDropForEachGroup(t *testing.T) {
	t.Parallel()
	f := crowd(t, "adnd")
	gm := openAsGM(t, f.Server, laptop, f.Path(""))
	places := []hex.Hex{{-4, 0}, {1, 3}, {0, 0}, {4, -2}}
	for i, group := range []string{"Party ×5", "Other foes ×3", "Goblin ×8", "Goblin archer ×4"} {
		gm.dragOver(gm.centre("#tray .together :: "+group), places[i])
		gm.letGo()
	}
	gm.gone("#tray")
	gm.sees(tokenAt("Mara", hex.Hex{-4, 0}))
	taken := map[hex.Hex]bool{}
	for _, m := range f.Now().State.Members {
		taken[*m.Who().At] = true
	}
	discs := read[int](gm, `new Set([...document.querySelectorAll("#tokens .initials")].map((e) => e.textContent)).size`)
	if len(taken) != 20 || discs != 20 {
		t.Errorf("20 tokens are on %d hexes, with %d different discs", len(taken), discs)
	}
	if read[bool](gm, `/\[-?\d+, -?\d+\]/.test(find("#screen").textContent)`) {
		t.Error("the screen shows coordinates")
	}
}

func TestTheArrowKeysRecallLines(t *testing.T) {
	t.Parallel()
	f, gm := foesTurn(t)
	gm.write("ogre 1\ntroll 2\ngh")
	for _, step := range []struct {
		key  input.Key
		want string
	}{
		{input.ArrowUp, "troll 2"}, {input.ArrowUp, "ogre 1"}, {input.ArrowUp, "ogre 1"},
		{input.ArrowDown, "troll 2"}, {input.ArrowDown, "gh"}, {input.ArrowUp, "troll 2"},
	} {
		gm.press(step.key)
		gm.until(`find("#line").value === args[0]`, step.want)
	}
	gm.write("\n")
	f.WantState("Troll", "hp", "29")
}

// strike sends a key as another keyboard would, and reports whether the page took it for a shortcut.
func (p *tab) strike(event string) bool {
	p.t.Helper()
	taken := read[bool](p, fmt.Sprintf(
		`!document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {bubbles: true, cancelable: true, %s}))`, event))
	p.settled()
	return taken
}

func TestShortcutsFollowTheLetterAndLeaveAMacsOptionKeyToWrite(t *testing.T) {
	t.Parallel()
	f, gm := foesTurn(t)
	gm.write("ogre 1\n")
	gm.strike(`altKey: true, key: "z", code: "KeyY", keyCode: 90`) // German
	f.WantState("Ogre", "hp", "26")
	gm.strike(`altKey: true, key: "н", code: "KeyY", keyCode: 89`) // Russian
	f.WantState("Ogre", "hp", "25")

	gm.check(proto.EmulationSetUserAgentOverride{UserAgent: "Mozilla/5.0 (Macintosh)", Platform: "MacIntel"}.Call(gm))
	gm.visit(f.Path(""))
	gm.focused("#line")
	for _, writing := range []string{
		`key: "Dead", code: "KeyN", keyCode: 78`, `key: "@", code: "KeyL", keyCode: 76`, `key: "[", code: "Digit5"`,
	} {
		if gm.strike("altKey: true, " + writing) {
			t.Errorf("Option with %s was taken for a shortcut", writing)
		}
	}
	gm.sees("#turn :: Foes to act")
	gm.strike(`ctrlKey: true, key: "n", code: "KeyN", keyCode: 78`)
	gm.sees("#turn :: Party to act")
}
