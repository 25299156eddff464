package e2e

import (
	"strings"
	"testing"

	"stagger/internal/rules/hex"
)

func TestLinesTypedAheadGoInOrderAroundARoll(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.click("#line")
	resume := stall(t, f)
	gm.typeAhead("> brannoc 1\n\n> brannoc 1\npip > cat\n2\n> pip 1\n> brannoc 1")
	resume()
	gm.sees("#log :: Pip takes 1")
	gm.sees("#log :: rolls 2,")
	gm.write("\n")
	f.WantState("Brannoc", "hp", "23")
}

func TestHitsEnteredAheadKeepTheirOwnTargets(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.click(row("Brannoc"))
	resume := stall(t, f)
	gm.typeAhead("2\n")
	gm.clickAhead(row("Pip"))
	gm.typeAhead("1\n")
	gm.clickAhead("#next")
	gm.clickAhead(row("Ysolde"))
	gm.sees("#backlog :: Hit Pip 1")
	resume()
	gm.sees("#turn :: Foes")
	gm.sees("#pair b :: Ysolde")
	f.WantState("Brannoc", "hp", "24")
	f.WantState("Pip", "hp", "12")
}

func TestARefusedLineIsNamedAndStopsThoseAfterIt(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.click("#line")
	resume := stall(t, f)
	gm.typeAhead("xyz 3\n> pip 1\n")
	resume()
	gm.sees("#backlog :: Not done: “xyz 3”. Nobody is called")
	gm.accessible()
	f.WantState("Pip", "hp", "13")
	gm.click("#send-halted")
	gm.sees("#log :: Pip takes 1")
}

func TestUndoWhileTheRulesAskCancelsOnlyThatAction(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.click("#line")
	gm.write("> pip 1\n")
	gm.write("pip > cat\n")
	gm.focused("#answer input")
	gm.write("undo\n")
	gm.gone("#answer")
	f.WantState("Pip", "hp", "12")
}

func TestWhatIsTypedForAFormThatHasNotArrivedGoesIntoIt(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.click(row("Brannoc"))
	gm.write("3\n")
	resume := stall(t, f)
	gm.clickAhead("#tabs label :: Heal")
	gm.focused("#hit-damage")
	gm.typeAhead("2\n")
	resume()
	gm.sees("#log :: Brannoc is healed for 2")
	f.WantState("Brannoc", "hp", "25")
}

func TestCombatantsCanBeAddedAhead(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.click("#add-name")
	resume := stall(t, f)
	gm.typeAhead("Ash\t7\nBirch\t9\n")
	resume()
	gm.sees("#roster :: Birch")
	f.WantState("Ash", "hp", "7")
	f.WantState("Birch", "hp", "9")
}

func TestAMoveOnTheMapKeepsItsPlaceAmongWhatIsEnteredAhead(t *testing.T) {
	t.Parallel()
	f, gm := openDemoMap(t, laptop)
	resume := stall(t, f)
	gm.typeAhead("> pip 1\n")
	gm.dragOver(gm.hexPoint(hex.Hex{-1, 1}), hex.Hex{-2, 1})
	gm.check(gm.Mouse.Up("left", 1))
	gm.clickAhead("#next")
	gm.sees("#backlog :: Up next: “Move Ysolde”, “Next turn")
	resume()
	gm.sees("#turn :: Foes")
	gm.sees("#entries > li:nth-child(2) :: Ysolde")
	gm.sees(tokenAt("Ysolde", hex.Hex{-2, 1}))
	gm.until(`!find(".ghost")`)
}

func TestABoxTickedAheadEndsAsItWasLeft(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	for _, want := range []struct {
		clicks int
		on     bool
	}{{2, false}, {3, true}} {
		resume := stall(t, f)
		for range want.clicks {
			gm.clickAhead("#server-rolls")
		}
		gm.sees("#backlog :: Roll for me")
		resume()
		gm.settled()
		shown, stored := read[bool](gm, `find("#server-rolls").checked`), f.Now().Campaign.Setting("server_rolls").Bool()
		if shown != want.on || stored != want.on {
			t.Errorf("after %d clicks the box shows %v, and the setting is %v", want.clicks, shown, stored)
		}
	}
}

func TestNothingTypedAtFullSpeedIsLostOrDoubled(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	f.Act("add", "name", "Troll", "max_hp", "500")
	gm.sees(row("Troll"))
	gm.typeAhead(strings.Repeat("> troll 1\n", 12) + "> troll 8\n")
	gm.sees("#log :: Troll takes 8")
	gm.click(row("Troll"))
	gm.typeAhead(strings.Repeat("1\n", 13) + "7\n")
	gm.sees("#log :: Troll takes 7")
	gm.settled()
	f.WantState("Troll", "hp", "460")
}

func TestTheDamageDieOfAMissIsNotSent(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.click("#line")
	resume := stall(t, f)
	gm.typeAhead("cat > brannoc\n1\n5\n")
	resume()
	gm.sees("#backlog :: Not sent: “5”")
	gm.click("#drop-halted")

	// The same at a slower pace, with each reply in before the next number.
	gm.write("cat > brannoc\n1\n4\n")
	gm.sees("#backlog :: Not sent: “4”")
	f.WantState("Brannoc", "hp", "26")
	gm.click("#send-halted")
	gm.sees(row("Brannoc") + " 22/26")
}
