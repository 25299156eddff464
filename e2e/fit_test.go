package e2e

import (
	"testing"

	"stagger/internal/webtest"
)

var shortLaptop = screen{1366, 650, false}

// inSight waits until the top of an element is what shows in its place, with no scrolling.
func (p *tab) inSight(selector string) {
	p.t.Helper()
	p.until(`((e, box = e?.getBoundingClientRect()) =>
		e?.contains(document.elementFromPoint(box.x + box.width / 2, box.y + Math.min(box.height / 2, 12))))(find(args[0]))`, selector)
}

func TestTwentyCombatantsFitBesideAMapInEverySystem(t *testing.T) {
	t.Parallel()
	for _, system := range webtest.Systems {
		t.Run(system.ID, func(t *testing.T) {
			f := crowd(t, system.ID)
			placeAll(f)
			f.Act("begin")
			f.Act("effect", "target", "Osric", "name", "blessed by the moon", "lasts", "99")
			gm := openAsGM(t, f.Server, laptop, f.Path(""))
			gm.sees(row("blessed by the moon, 99 rounds"))
			const fits = `document.fonts.status === "loaded" && find("#groups").scrollHeight <= find("#groups").clientHeight`
			gm.until(fits + ` && !find(".fold :checked") && document.fonts.check("1em Alegreya")`)
			collisions := read[[]string](gm, `[...document.querySelectorAll(".who")].filter((who) => {
				const [name, figure, guard] = [".name bdi", ".figure", ".guard"].map((part) => who.querySelector(part).getBoundingClientRect());
				return name.right > figure.left || figure.right > guard.left;
			}).map((who) => who.title)`)
			if len(collisions) > 0 {
				t.Errorf("these rows collide: %q", collisions)
			}

			// On a shorter screen the goblins fold, and can still be targeted.
			gm.resize(shortLaptop)
			gm.until(fits + ` && find(".fold :checked")`)
			gm.click(row("Goblin 7"))
			gm.sees("#pair b :: Goblin 7")
			gm.until(fits)
		})
	}
}

func TestTheNewestRulingIsAlwaysInSight(t *testing.T) {
	t.Parallel()
	f := crowd(t, "gurps")
	placeAll(f)
	f.Act("begin")
	for range 8 {
		f.Act("hit", "target", "Osric", "damage", "2")
	}
	gm := openAsGM(t, f.Server, shortLaptop, f.Path(""))
	gm.click(row("Pip"))
	gm.click("#tab-attack")
	gm.click(".act-form .more summary")
	gm.centre("#older a")
	gm.until(`find("#entries").scrollTop > 0 && await new Promise(requestAnimationFrame)`)
	f.Act("hit", "target", "Ysolde", "damage", "3")
	gm.inSight("#entries > li:first-child :: Ysolde")
	gm.inSight("#line")
}

func TestTheLinesPreviewDoesNotCoverARefusal(t *testing.T) {
	t.Parallel()
	f, gm := foesTurn(t)
	f.Act("condition", "target", "Ogre", "add", "asleep")
	gm.sees(row("asleep"))
	gm.write("ogre > mara\n")
	gm.sees("#anyway")
	gm.write("troll > mara")
	gm.sees("#reading :: Troll")
	gm.inSight("#notices [role=alert] p")
	gm.inSight("#anyway")
}

func TestAnUnchangedRowStaysWholeWhenItsBandComesAndGoes(t *testing.T) {
	t.Parallel()
	f, gm := foesTurn(t)
	gm.write("ogre 1\n")
	for _, standing := range []string{"removed", "present"} {
		f.Act("standing", "target", "Goblin archer 1", "as", standing)
		f.Act("standing", "target", "Goblin archer 2", "as", standing)
		gm.until(`find("#screen").dataset.revision === String(args[0])`, f.Now().Revision)
		gm.sees(row("Goblin archer 4"))
		gm.until(`!find("[data-unchanged]") && Boolean(find(".band .all :: archer")) === args[0]`, standing == "present")
	}
}
