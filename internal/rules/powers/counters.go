package powers

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
)

// NightsRest is the shortest rest that refills a counter.
const NightsRest = 6 * rules.Hour

// CanSpend reports whether a counter has one left to take. No name at all costs nothing.
func CanSpend(m rules.Member, name string) bool {
	if name == "" {
		return true
	}
	counter, _ := m.Who().Kit().Counter(name)
	return counter.Left > 0
}

// MustHave is for the Check of a step that will Spend. The GM can overrule it.
func MustHave(t *rules.Table, m rules.Member, name string) {
	if CanSpend(m, name) {
		return
	}
	if counter, found := m.Who().Kit().Counter(name); found {
		t.Forbid("counters", "%s has no “%s” left.", m, counter.Name)
	} else {
		t.Forbid("counters", "%s has no counter called “%s”.", m, name)
	}
}

// Spend takes one from a counter, if there is one to take.
func Spend(t *rules.Table, m rules.Member, name string) { SpendSeveral(t, m, name, 1) }

// SpendSeveral takes so many from a counter, or all that it has.
func SpendSeveral(t *rules.Table, m rules.Member, name string, count int) {
	if name == "" {
		return
	}
	counter, _ := m.Who().Kit().Counter(name)
	share := "one"
	if count > 1 {
		share = "some"
	}
	if counter.Left > 0 && t.Whether("spends", m, "uses up "+share+" of “"+counter.Name+"”", true) {
		setCount(t, m, counter, max(0, counter.Left-count))
	}
}

func setCount(t *rules.Table, m rules.Member, counter rules.Counter, left int) {
	kit := m.Who().Kit()
	kit.Counters = slices.Clone(kit.Counters)
	kit.Counters[slices.Index(kit.Counters, counter)].Left = left
	m.Who().SetKit(kit)
	if t.Quiet {
		return
	}
	entry := t.Log("counters", "%s: “%s” %d → %d of %d.", m, counter.Name, counter.Left, left, counter.Max)
	if left == 0 {
		entry.Tone(rules.ToneWarning)
	}
}

// Refill fills the counters that are refilled at this time.
func Refill(t *rules.Table, m rules.Member, when rules.Refill) {
	for _, counter := range m.Who().Kit().Counters {
		if counter.Refill == when && counter.Left < counter.Max {
			setCount(t, m, counter, counter.Max)
		}
	}
}

type countArgs struct {
	Counter string `json:"counter"`
	Change  int    `json:"change"`
}

var countAction = rules.Action{
	Do: DoCount, Label: "Count", Rule: "counters", Place: rules.PlaceWhenOK, Target: rules.One,
	Args: rules.Takes[countArgs](),
	Fields: rules.Fields{
		{Name: "counter", Label: "Counter", Required: true, Max: maxEffectName},
		{
			Name: "change", Label: "Change", Kind: rules.KindNumber, Trait: rules.TraitMain,
			Min: -MaxCount, Max: MaxCount, Default: rules.Int(-1),
		},
	},
	Tailor: func(_ *rules.Fight, c rules.Call, form *rules.Form) {
		var options []rules.Option
		if c.Target != nil {
			for _, counter := range c.Target.Who().Kit().Counters {
				label := fmt.Sprintf("%s, %d of %d", counter.Name, counter.Left, counter.Max)
				options = append(options, rules.Opt(counter.Name, label))
			}
		}
		form.Offer("counter", options)
		form.Seldom = true
	},
	Check: func(t *rules.Table, c rules.Call) {
		name := rules.ArgsOf[countArgs](c).Counter
		if _, found := c.Target.Who().Kit().Counter(name); !found {
			t.Refuse("%s has no counter called “%s”.", c.Target, name)
		}
	},
	Run: func(t *rules.Table, c rules.Call) {
		args := rules.ArgsOf[countArgs](c)
		counter, _ := c.Target.Who().Kit().Counter(args.Counter)
		setCount(t, c.Target, counter, min(max(counter.Left+args.Change, 0), counter.Max))
	},
}
