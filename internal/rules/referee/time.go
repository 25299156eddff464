package referee

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

// Limits on passing time. One step passes at most ten years.
const (
	MaxWait       = 3650 * rules.Day
	MaxRestPoints = 9999
	MaxRestHours  = 1000
	maxWaitRounds = 10_000
)

var spanFields = rules.Fields{
	{Name: "seconds", Label: "Seconds", Kind: rules.KindNumber, Max: MaxWait},
	{Name: "minutes", Label: "Minutes", Kind: rules.KindNumber, Max: MaxWait / rules.Minute},
	{Name: "hours", Label: "Hours", Kind: rules.KindNumber, Max: MaxWait / rules.Hour},
	{Name: "days", Label: "Days", Kind: rules.KindNumber, Max: MaxWait / rules.Day, More: true},
	{Name: "away", Label: "Away in a fight", Kind: rules.KindWho, Unlisted: true},
}

var waitFields = slices.Concat(spanFields, rules.Fields{
	{Name: "rounds", Label: "Rounds", Kind: rules.KindNumber, Max: maxWaitRounds, More: true},
})

type spanArgs struct {
	Duration
	Away []rules.ID `json:"away"`
}

type waitArgs struct {
	spanArgs
	Rounds int `json:"rounds"`
}

type restArgs struct {
	spanArgs
	Points  int  `json:"points"`
	Every   int  `json:"every"` // hours
	ByLevel bool `json:"by_level"`
}

var restSteps = []rules.Action{{
	Do: DoRest, Label: "Rest", Place: rules.PlaceOwn, PassesTime: true, Check: begun, Run: rest,
	Args: rules.Takes[restArgs](),
	Fields: slices.Concat(spanFields, rules.Fields{
		{
			Name: "points", Label: "Hit points healed", Kind: rules.KindNumber,
			Max: MaxRestPoints, Default: rules.Int(1), More: true,
		},
		{
			Name: "every", Label: "For so many hours", Kind: rules.KindNumber,
			Min: 1, Max: MaxRestHours, Default: rules.Int(24), More: true,
		},
		{Name: "by_level", Label: "For each level", Kind: rules.KindFlag, Unlisted: true},
	}),
}}

func spanOf(t *rules.Table, given Duration) rules.Seconds {
	span := given.Total()
	if span > MaxWait {
		t.Refuse("At most %s can pass in one step.", rules.Seconds(MaxWait))
	}
	return rules.Seconds(span)
}

func wait(t *rules.Table, c rules.Call) {
	args := rules.ArgsOf[waitArgs](c)
	if args.Rounds > 0 && t.Fight.Camp {
		t.Refuse("There are no rounds between fights. Give the time in minutes, hours or days.")
	}
	args.Seconds += args.Rounds * t.Fight.Game.RoundSeconds()
	span := spanOf(t, args.Duration)
	t.Log("", "Time passes: %s.", span).Public(nil, "Time passes: %s.", span)
	atHome(t, args.Away, func() { passTime(t, span) })
}

// rest heals after the time has passed, so it saves nobody from bleeding.
func rest(t *rules.Table, c rules.Call) {
	args := rules.ArgsOf[restArgs](c)
	span := spanOf(t, args.Duration)
	level, unit := t.Fight.System.Powers.Level, "hp a level"
	if !args.ByLevel || level == nil {
		level, unit = func(rules.Member) int { return 1 }, "hp"
	}
	t.Log("", "A rest of %s, at %d %s for every %s.", span, args.Points, unit, rules.Count(args.Every, "hour")).
		Public(nil, "A rest of %s.", span)
	atHome(t, args.Away, func() {
		passTime(t, span)
		for m := range rules.All[rules.Member](t.Fight) {
			if refresher, ok := t.Fight.Game.(rules.Refresher); ok && m.Fate() != rules.Dead {
				refresher.Refresh(t, m, int(span))
			}
			if m.Fate() != rules.Dead {
				mend(t, m, int(span), args.Points*max(1, level(m)), args.Every*rules.Hour)
			}
			if m.Fate() != rules.Dead && span >= powers.NightsRest {
				powers.Refill(t, m, rules.RefillRest)
			}
		}
	})
}

// mend heals for each whole period of rest. Time left over counts toward the next rest, but only for the hurt.
func mend(t *rules.Table, m rules.Member, seconds, points, period int) {
	who := m.Who()
	who.Rested += seconds
	if periods := who.Rested / period; periods > 0 {
		who.Rested %= period
		t.Fight.Game.Rest(t, m, periods*points)
	}
	if now, most := m.HitPoints(); now >= most && m.Fate() == rules.Able {
		who.Rested = 0
	} else if who.Rested > 0 {
		t.Log("", "%s has %s of rest toward the next healing.", m, rules.Seconds(who.Rested))
	}
}

func passTime(t *rules.Table, span rules.Seconds) {
	f := t.Fight
	// Between fights it is nobody's turn, so where sides take turns the time starts as a round ends.
	if f.Camp && len(f.Sides) > 0 && f.Game.Order(f) == nil {
		f.Turn = rules.Turn{Side: f.Sides[len(f.Sides)-1]}
	}
	t.Hurry(func() { powers.Wait(t, int(span)) })
	if f.Camp {
		f.Turn = rules.Turn{}
	}
}

// atHome lets time pass without the retired, and without those who are away in a fight, which has its own clock.
func atHome(t *rules.Table, away []rules.ID, pass func()) {
	f, everyone := t.Fight, t.Fight.Members
	if len(away) > 0 {
		inCamp(t, rules.Call{})
	}
	f.Members = nil
	for _, m := range everyone {
		if slices.Contains(away, m.Who().ID) {
			t.Log("", "%s is in a fight, and this time passes them by.", m)
		} else if !Retired(f, m) {
			f.Members = append(f.Members, m)
		}
	}
	if len(f.Members) < len(everyone) {
		// Nobody at home may be left waiting on someone who is absent, as for a bandage.
		for _, m := range f.Members {
			f.Game.Leave(m)
		}
	}
	pass()
	f.Members = everyone
}
