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
	case who.Hidden == hidden:
	case hidden:
		who.Hidden = true
		// Before the fight nobody has seen it, so it will be numbered when it is revealed.
		if t.Fight.Round == 0 {
			who.Seen = 0
		}
		t.Log("", "%s is hidden from the players.", m)
	default:
		t.Fight.Reveal(who)
		t.Log("", "%s is revealed, as “%s”.", m, t.Fight.PublicName(who)).Public(m, "%s appears.", m)
	}
}
