package referee

import "stagger/internal/rules"

var sightSteps = []rules.Action{
	{
		Do: "hide", Label: "Hide", Place: rules.PlaceOwn, Target: rules.Several,
		Run: func(t *rules.Table, c rules.Call) { setHidden(t, c.Target, true) },
	},
	{
		Do: "reveal", Label: "Reveal", Place: rules.PlaceOwn, Target: rules.Several,
		Run: func(t *rules.Table, c rules.Call) { setHidden(t, c.Target, false) },
	},
}

func setHidden(t *rules.Table, m rules.Member, hidden bool) {
	switch who := m.Who(); {
	case who.HiddenByGM() == hidden:
	case who.Fogged:
		who.Fogged = false
		t.Log("", "%s is hidden from the players, and stays so when it comes into sight.", m)
	case !hidden && t.Fight.OutOfSight(who):
		who.Fogged = true
		t.Log("", "%s is no longer hidden, and will appear when it comes into sight.", m)
	case hidden:
		t.Fight.Hide(who)
		t.Log("", "%s is hidden from the players.", m)
	default:
		t.Fight.Reveal(who)
		t.Log("", "%s is revealed, as “%s”.", m, t.Fight.PublicName(who)).Public(m, "%s appears.", m)
	}
}

// lookRound settles the fog at the end of a step. Newcomers who arrive out of sight have never been seen.
func lookRound(t *rules.Table, newcomers []rules.Member) {
	for _, m := range newcomers {
		if who := m.Who(); !who.Hidden && t.Fight.OutOfSight(who) {
			who.Hidden, who.Fogged, who.Seen = true, true, 0
			t.Withhold(0, len(t.Lines))
		}
	}
	t.Look()
}
