package e2e

import "testing"

func TestTheOddsStandBesideAnAttackAndFollowItsModifier(t *testing.T) {
	t.Parallel()
	_, gm := demo(t, "adnd")
	gm.choose("#by", "Brannoc")
	gm.click(row("Moor cat"))
	gm.click("#tab-attack")
	gm.sees("#odds :: hits 50%")
	gm.fill("#attack-modifier", "4")
	gm.sees("#odds :: hits 70%")
	gm.sees(".hints :: hits on 7+")
}

func TestAForecastIsRunComparedAndCancelled(t *testing.T) {
	t.Parallel()
	_, gm := demo(t, "adnd")
	gm.click("#fight-menu summary")
	gm.follow("#menu-forecast")
	gm.sees("#result :: Won by Party")

	gm.choose("#plan-try", "more: Goblin")
	gm.follow("form.card button.primary")
	gm.sees("#result section + section :: Goblin 3")
	gm.finished(laptop)

	gm.fill("#plan-runs", "1000000")
	gm.follow("form.card button.primary")
	gm.until(`find("#progress").value > 0`)
	gm.click("#cancel-forecast")
	gm.sees("#result :: Cancelled")

	gm.fill("#plan-runs", "50")
	gm.follow("form.card button.primary")
	gm.sees("#result :: 50 fights")
}

func TestASecondForecastWaitsAndBackDoesNotRestartACancelledOne(t *testing.T) {
	t.Parallel()
	f := start(t).GM().Demo("adnd")
	long := f.Path("/forecast?f.runs=1000000")
	first := openAsGM(t, f.Server, laptop, long)
	first.until(`find("#progress").value > 0`)
	second := openAsGM(t, f.Server, laptop, f.Path("/forecast?f.runs=50"))
	second.sees("#result :: Waiting for another forecast")

	first.click("#cancel-forecast")
	second.sees("#result :: Won by Party")
	first.follow("a.back")
	first.check(first.NavigateBack())
	first.sees("#result :: Cancelled")
	first.follow("form.card button.primary")
	first.sees("#progress")
}
