package playerview

import (
	"cmp"
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
)

// Steps that every system has.
const (
	doAttack = "attack"
	doHit    = "hit"
)

// sharedDeeds are open to players in every system.
var sharedDeeds = []rules.Deed{
	{Do: powers.DoUse, Whom: rules.Anyone, Timing: rules.OwnTurnOrCamp, Choice: "power"},
	{Do: referee.DoMove},
	{Do: powers.DoCount, Timing: rules.AnyTime, Choice: "counter", Fields: []string{"change"}},
	{Do: referee.DoRoll, Timing: rules.AnyTime, Fields: []string{"dice", "for"}},
}

func deedsOf(f *rules.Fight) []rules.Deed {
	var deeds []rules.Deed
	if playable, ok := f.Game.(rules.Playable); ok {
		deeds = slices.Clone(playable.Deeds())
	}
	for _, shared := range sharedDeeds {
		if !slices.ContainsFunc(deeds, func(own rules.Deed) bool { return own.Do == shared.Do }) {
			// Powers come straight after the attack.
			deeds = slices.Insert(deeds, min(1, len(deeds)), shared)
		}
	}
	return deeds
}

func deedNamed(f *rules.Fight, do string) (deed rules.Deed, found bool) {
	deeds := deedsOf(f)
	i := slices.IndexFunc(deeds, func(deed rules.Deed) bool { return deed.Do == do })
	if i < 0 {
		return deed, false
	}
	return deeds[i], true
}

// An opening is a deed as it stands for one character. The same opening draws its form and checks what is sent.
// It is fitted to the character alone and never to a target, so it can tell nothing of a foe's sheet.
type opening struct {
	rules.Deed
	action  *rules.Action
	fields  rules.Fields   // all that the player may set, with the Choice
	targets []rules.Member // none for Self
}

// open fits a deed to a character. It reports false if the character has no use for it now.
func open(f *rules.Fight, m rules.Member, deed rules.Deed) (o opening, ok bool) {
	o = opening{Deed: deed, action: f.System.Action(deed.Do)}
	o.Label = cmp.Or(deed.Label, o.action.Label)
	seen := f.Apparent(m)
	if !timely(f, m, deed.Timing) || (deed.Offered != nil && !deed.Offered(seen)) {
		return o, false
	}
	if deed.Do == referee.DoMove {
		o.fields = rules.Fields{*o.action.Fields.Find("to")}
		return o, f.Map != nil && m.Who().At != nil
	}
	form := rules.Form{Fields: slices.Clone(o.action.Fields)}
	switch {
	case deed.Do == doAttack:
		form.Offer(deed.Choice, armOptions(f, seen))
	case deed.Whom == rules.Self:
		offer := referee.OfferOf(f, o.action, seen, seen)
		if o.action.Place == rules.PlaceWhenOK && !offer.Ready() {
			return o, false
		}
		form = offer.Form
	case deed.Do == powers.DoUse:
		form.Offer(deed.Choice, powers.Options(f, seen, func(*rules.Power) bool { return true }))
	}
	if deed.Tailor != nil {
		deed.Tailor(f, seen, &form)
	}
	if choice := form.Fields.Find(deed.Choice); choice != nil && choice.Kind == rules.KindChoice {
		o.fields = append(o.fields, *choice)
	} else if deed.Choice != "" {
		return o, false
	}
	for _, name := range deed.Fields {
		if field := form.Fields.Find(name); field != nil {
			o.fields = append(o.fields, *field)
		}
	}
	if deed.Do == powers.DoUse && f.Map != nil {
		o.fields = append(o.fields, *form.Fields.Find("at"))
	}
	o.targets = targetsOf(f, m, deed)
	return o, deed.Whom == rules.Self || len(o.targets) > 0
}

func timely(f *rules.Fight, m rules.Member, timing rules.Timing) bool {
	switch {
	case f.Ended || m.Who().Standing == rules.Removed:
		return false
	case timing == rules.AnyTime:
		return true
	case m.Who().Standing != rules.Present || f.Apparent(m).Fate() == rules.Dead:
		return false
	case f.Camp:
		return timing == rules.OwnTurnOrCamp
	}
	return f.ToldRound > 0
}

// armOptions lists a character's attacks once each, with those that are left of a routine first.
func armOptions(f *rules.Fight, m rules.Member) (options []rules.Option) {
	for _, spent := range []bool{false, true} {
		for _, arm := range f.Arms(m) {
			option := rules.Opt(arm.With, arm.Label)
			if arm.Spent == spent && !slices.Contains(options, option) {
				options = append(options, option)
			}
		}
	}
	return options
}

// targetsOf lists whom a deed may name: the character, its side, and then the others, each as they appeared.
func targetsOf(f *rules.Fight, m rules.Member, deed rules.Deed) []rules.Member {
	if deed.Whom == rules.Self {
		return nil
	}
	friends, foes := []rules.Member{m}, []rules.Member(nil)
	for _, other := range f.Visible() {
		switch who := other.Who(); {
		case other == m || !isThere(f, other):
		case who.Side != m.Who().Side:
			foes = append(foes, other)
		case who.Open() || deed.Whom == rules.Anyone:
			friends = append(friends, other)
		}
	}
	switch deed.Whom {
	case rules.Foes:
		return foes
	case rules.Friends:
		unsuited := func(friend rules.Member) bool { return deed.Suits != nil && !deed.Suits(f.Apparent(friend)) }
		return slices.DeleteFunc(friends, unsuited)
	default:
		return slices.Concat(friends, foes)
	}
}

func isThere(f *rules.Fight, m rules.Member) bool {
	return m.Who().Standing == rules.Present && (m.Fate() != rules.Dead || f.Apparent(m).Fate() != rules.Dead)
}

// TurnOf names the turn that a character's player has been told is theirs, or returns "" if none is.
// That turn stands while a hidden combatant acts after it.
func TurnOf(f *rules.Fight, m rules.Member) string {
	round, turn := f.ToldRound, f.ToldTurn
	if m.Who().Hidden {
		round, turn = f.Round, f.Turn
	}
	if f.Ended || f.Camp || round == 0 || !turn.Includes(m.Who()) {
		return ""
	}
	return fmt.Sprintf("%d/%d/%s", round, turn.Member, turn.Side)
}

// HasActed reports whether a character has no turn left for a command. The rest of an attack routine can be made.
func HasActed(f *rules.Fight, m rules.Member, next rules.Command) bool {
	if f.Camp || !m.Who().Acted || !f.System.Action(next.Do).Acts {
		return false
	}
	if deed, _ := deedNamed(f, next.Do); deed.Completes != nil && deed.Completes(f.Apparent(m), next.Args) {
		return false
	}
	var spent, left bool
	for _, arm := range f.Arms(f.Apparent(m)) {
		spent = spent || (arm.Routine && arm.Spent)
		left = left || (arm.Routine && !arm.Spent)
	}
	return next.Do != doAttack || !spent || !left
}
