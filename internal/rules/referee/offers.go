package referee

import (
	"errors"
	"slices"

	"stagger/internal/rules"
)

// Offer is an action as it stands for one actor and target.
type Offer struct {
	Action *rules.Action
	rules.Form
	Lacks   string         // "by" or "target", when one must still be picked
	Refusal *rules.Refusal // why it cannot be done now
}

// Ready reports whether the action would be accepted.
func (o Offer) Ready() bool { return o.Lacks == "" && o.Refusal == nil }

// Offers lists the actions of these places for an actor and a target, either of whom may be nil.
func Offers(f *rules.Fight, by, target rules.Member, places ...rules.Place) []Offer {
	var offers []Offer
	for i := range f.System.Actions {
		action := &f.System.Actions[i]
		if !slices.Contains(places, action.Place) {
			continue
		}
		if action.Applies != nil && !action.Applies(callOf(action, by, target)) {
			continue
		}
		offer := OfferOf(f, action, by, target)
		if offer.Ready() || action.Place != rules.PlaceWhenOK || action.Applies != nil {
			offers = append(offers, offer)
		}
	}
	return offers
}

// OfferOf fits one action to an actor and a target, and tries the same check that Run will make.
func OfferOf(f *rules.Fight, action *rules.Action, by, target rules.Member) Offer {
	call, offer := callOf(action, by, target), Offer{Action: action}
	offer.Fields = slices.DeleteFunc(slices.Clone(action.Fields), func(f rules.Field) bool { return f.Unlisted })
	if action.Tailor != nil {
		action.Tailor(f, call, &offer.Form)
	}
	switch {
	case call.By == nil && action.By >= rules.One:
		offer.Lacks = "by"
	case call.Target == nil && action.Target >= rules.One:
		offer.Lacks = "target"
	default:
		call.Args = action.Args.Decode(action.Fields.WithDefaults(offer.Fields.WithDefaults(nil)))
		offer.Refusal = tryCheck(f, action, call)
	}
	return offer
}

// Given returns the offer with its hints, working and refusal worked out for what has been typed so far.
// Values that cannot be read yet are passed over.
func (o Offer) Given(f *rules.Fight, by, target rules.Member, typed rules.Values) Offer {
	if o.Action.Refits {
		o.Fields = o.refitted(f, callOf(o.Action, by, target), typed)
	}
	args := rules.Values{}
	for _, field := range o.Fields {
		if own := o.Action.Fields.Find(field.Name); own != nil && own.Kind == rules.KindPower {
			field = *own // a record from the library is not among the choices
		}
		if v, problems := field.Read(typed[field.Name]); problems == nil {
			args[field.Name] = v
		}
	}
	call := callOf(o.Action, by, target)
	call.Args = o.Action.Args.Decode(o.Action.Fields.WithDefaults(o.Fields.WithDefaults(args)))
	if o.Action.Tailor != nil {
		form := rules.Form{Fields: slices.Clone(o.Action.Fields)}
		o.Action.Tailor(f, call, &form)
		o.Hints, o.Working, o.Marks, o.Summary = form.Hints, form.Working, form.Marks, form.Summary
	}
	if o.Lacks == "" {
		o.Refusal = tryCheck(f, o.Action, call)
	}
	return o
}

// refitted tailors the fields to what has been typed.
func (o Offer) refitted(f *rules.Fight, call rules.Call, typed rules.Values) rules.Fields {
	args := rules.Values{}
	for _, field := range o.Action.Fields {
		if v, problems := field.Read(typed[field.Name]); problems == nil {
			args[field.Name] = v
		}
	}
	call.Args = o.Action.Args.Decode(o.Action.Fields.WithDefaults(args))
	form := rules.Form{Fields: slices.Clone(o.Action.Fields)}
	o.Action.Tailor(f, call, &form)
	return slices.DeleteFunc(form.Fields, func(f rules.Field) bool { return f.Unlisted })
}

// callOf gives an action those of the pair that it takes.
func callOf(action *rules.Action, by, target rules.Member) (call rules.Call) {
	if action.By != rules.Nobody {
		call.By = by
	}
	if action.Target != rules.Nobody {
		call.Target = target
	}
	return call
}

// tryCheck returns why a call would be refused, or nil.
func tryCheck(f *rules.Fight, action *rules.Action, call rules.Call) *rules.Refusal {
	t := &rules.Table{Fight: f, Quiet: true}
	refused, _ := errors.AsType[*rules.Refusal](t.Play(func() { check(t, action, call) }))
	return refused
}
