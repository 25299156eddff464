package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"stagger/internal/rules/hex"
	"stagger/internal/webtest"
)

func TestAWholeFightIsRunByKeyboardAlone(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
	f, gm := demo(t, "adnd")
	f.Post(f.CampaignPath("/settings"), "f.players_roll", "true")
	player := joinAs(t, f, "Brannoc")
	gm.write("brannoc > cat sword\n")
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

func TestTheTableDisplayFollowsWithoutALogin(t *testing.T) {
	t.Parallel()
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

	display.resize(tablet)
	if read[bool](display, `[...document.querySelectorAll(".side, .name")].some((e) => e.scrollWidth > e.clientWidth + 1)`) {
		t.Error("the sides are clipped on an upright screen")
	}
}

// askedToHit has Brannoc's player asked for a roll.
func askedToHit(t *testing.T) (webtest.Fight, *tab) {
	t.Helper()
	f := start(t).GM().Demo("adnd")
	f.Post(f.CampaignPath("/settings"), "f.players_roll", "true")
	player := joinAs(t, f, "Brannoc")
	f.Act("attack", "by", "Brannoc", "target", "Moor cat", "modifier", "20")
	player.sees(".ask :: To hit")
	return f, player
}

func TestADoubleTapOnRollSpendsOneRoll(t *testing.T) {
	t.Parallel()
	f, player := askedToHit(t)
	// The second tap comes the moment that the next question is drawn.
	read[bool](player, `(new MutationObserver((_, observer) => {
		if (!find(".ask :: Damage")) return;
		observer.disconnect();
		find(".ask button :: Roll").click();
	}).observe(find("#live"), {childList: true, subtree: true}), true)`)
	player.fill(".ask input[name=answer]", "18")
	player.click(".ask button :: Send")
	player.sees(".ask :: Damage")
	question := f.Question()
	player.click(".ask button :: Roll")
	if pending := f.Now().Pending; pending != nil && pending.Question == question {
		t.Error("a later tap did not roll")
	}
}

func TestALoneSpaceDoesNotRollAndItsBannerClears(t *testing.T) {
	t.Parallel()
	f, player := askedToHit(t)
	question := f.Question()
	player.fill(".ask input[name=answer]", " ")
	player.click(".ask button :: Send")
	player.sees("#notice :: Type what you rolled")
	if f.Question() != question {
		t.Error("a space rolled the dice")
	}
	player.fill(".ask input[name=answer]", "25")
	player.gone("#notice")
	player.click(".ask button :: Send")
	player.sees("#notice :: cannot show 25")
	player.holds(".ask input[name=answer]", "25")
	player.gone("#notice") // by itself
}

func TestTheGMsPreviewPicksWithoutClaiming(t *testing.T) {
	t.Parallel()
	f := start(t).GM().Demo("adnd")
	gm := openAsGM(t, f.Server, phone, f.CampaignPath("/preview"))
	gm.follow("#picker button :: Pip")
	gm.sees(".own :: Pip")
	joinAs(t, f, "Pip")
}

// attacks takes a turn with one blow, which the real dice make a plain hit for 1 or 2.
func (p *tab) attacks(foe, weapon, damage string) {
	p.t.Helper()
	p.click(".targets label :: " + foe)
	p.click(".choices button :: " + weapon)
	p.sees(".declared :: " + foe)
	p.rolls("To hit", "19")
	p.rolls("Damage", damage)
	p.sees(".result :: hits " + foe)
	p.click(".finish button")
	p.sees(".done")
}

func (p *tab) rolls(label, total string) {
	p.t.Helper()
	p.sees(".ask h2 :: " + label)
	p.fill(".ask input[name=answer]", total)
	p.click(".ask button :: Send")
}

func TestThreePhonesTakeTheirOwnTurnsForTwoRounds(t *testing.T) {
	t.Parallel()
	server := start(t)
	client := server.GM()
	f := client.NewFight(client.NewCampaign("The Marches", "adnd"), "Ambush").Letting("act")
	names := []string{"Mara", "Osric", "Pip"}
	for _, name := range names {
		f.Act("add", "name", name, "side", "party", "max_hp", "30", "class", "fighter",
			"attacks.0.name", "sword", "attacks.0.damage", "1d8")
	}
	f.Act("add", "name", "2 ogres", "max_hp", "60")
	f.Act("begin")
	gm := openAsGM(t, server, laptop, f.Path(""))
	mara, osric, pip := joinAs(t, f, "Mara"), joinAs(t, f, "Osric"), joinAs(t, f, "Pip")

	// The GM has half typed the foes' turn, and Pip has picked a foe, while the others play.
	gm.write("ogre 1 > mara")
	pip.click(".targets label :: Ogre 2")
	mara.attacks("Ogre 1", "sword", "2")
	osric.attacks("Ogre 1", "sword", "3")
	pip.until(`find(".targets :checked").value === "Ogre 2"`)
	pip.attacks("Ogre 2", "sword", "4")
	pip.finished(phone)
	gm.sees("#players-on-turn :: Done: Mara, Osric and Pip.")
	gm.holds("#line", "ogre 1 > mara")
	gm.press(input.AltLeft, input.KeyN)
	gm.sees("#turn :: Foes")
	gm.write(" 2\nnext\n")
	mara.sees(".own :: 28/30")

	// In the second round they propose, all at once, and one key accepts each.
	f.Letting("propose")
	for _, player := range []*tab{mara, osric, pip} {
		player.click(".targets label :: Ogre 2")
		player.click(".choices button :: sword")
		player.sees(".declared :: Waiting for the GM")
	}
	gm.sees("#declarations li :: Pip")
	gm.accessible()
	for i, player := range []*tab{mara, osric, pip} {
		gm.press(input.AltLeft, input.KeyA)
		player.rolls("To hit", "19")
		player.rolls("Damage", "1")
		gm.sees("#entries > li:first-child :: Entered by " + names[i] + "'s player")
	}
	f.WantState("Ogre 1", "hp", "55")
	f.WantState("Ogre 2", "hp", "53")
}

func TestAPlayerDragsTheirOwnToken(t *testing.T) {
	t.Parallel()
	f := start(t).GM().Demo("adnd").Letting("act")
	player := joinAs(t, f, "Brannoc")
	from, to := player.hexPoint(hex.Hex{1, 0}), player.hexPoint(hex.Hex{0, 1})
	player.swipe([]proto.Point{from}, []proto.Point{{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}}, []proto.Point{to})
	player.sees("#quote :: action point")
	player.click("#point-go")
	player.sees(`.token.yours[data-at="0,1"]`)
	player.gone("#plan")
}
