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
		t.Fight.Hide(who)
		t.Log("", "%s is hidden from the players.", m)
	default:
		t.Fight.Reveal(who)
		t.Log("", "%s is revealed, as “%s”.", m, t.Fight.PublicName(who)).Public(m, "%s appears.", m)
	}
}
