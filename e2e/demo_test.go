package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"

	"stagger/internal/webtest"
)

func TestAGMSetsUpAndPlaysTheDemoWhileAPhoneFollows(t *testing.T) {
	t.Parallel()
	server := start(t)
	gm := open(t, server, laptop, "/")
	gm.fill("#setup-code", server.SetupCode())
	gm.fill("#setup-password", webtest.Password)
	gm.fill("#setup-again", webtest.Password)
	gm.follow("button.primary")
	gm.follow(`form[action="/demos/adnd"] button`)
	f := gm.shownFight(server.GM())

	gm.click("#share")
	gm.sees("#players-link :: " + gm.base + f.Link())
	gm.until(`find(".join img").naturalWidth > 0`)
	gm.press(input.Escape)
	player := joinAs(t, f, "Brannoc")
	player.sees("#turn :: Your turn")

	// A hit is target, damage, Enter. Its follow-up rolls are asked one at a time.
	gm.press(input.AltLeft, input.Digit1)
	gm.click(row("Moor cat"))
	gm.sees(".hints :: 9+ staggers")
	gm.write("11\n")
	gm.sees(".question :: 1 left claw · 2 right claw · 3 bite")
	gm.write("4\n")
	gm.sees(".problem :: cannot show 4")
	gm.press(input.Backspace)
	gm.write("3\n")
	gm.sees(".question :: 1 left claw · 2 right claw")
	gm.write("1\n")
	gm.sees("#log :: 11 of 33 hp is at least a third. Loses left claw and bite.")
	gm.focused("#hit-damage")
	player.sees(".side li :: Moor cat")
	player.sees("#log :: Moor cat is staggered.")

	gm.click("#next")
	gm.sees("#log :: Moor cat bleeds 1: 22 → 21 hp.")
	gm.choose("#by", "Reed stalker")
	gm.click(row("Brannoc"))
	gm.write("12\n")
	player.sees(".own :: Stunned: you miss your next turn.")
	player.sees(".own :: Bleeding 1 a round.")
	player.sees("#log :: Something hits Brannoc for 12.")
	player.fitsSideways(phone)
	if read[bool](player, `/stalker/i.test(document.documentElement.outerHTML)`) {
		t.Error("the hidden attacker is on the phone")
	}

	gm.click("#undo :: Reed stalker → Brannoc, 12")
	player.sees(".own :: 26/26")
	gm.click("#redo")
	player.sees(".own :: 14/26")
	if height := read[int](gm, `document.documentElement.scrollHeight`); height > laptop.height {
		t.Errorf("the fight screen is %d px high on a laptop", height)
	}

	gm.click("#fight-menu summary")
	gm.click("#end")
	gm.sees("#outcome :: 11 dealt × 10 + 12 taken × 20")
	player.sees("#turn :: The fight is over.")
}
