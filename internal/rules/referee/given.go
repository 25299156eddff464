package referee

import (
	"slices"

	"stagger/internal/rules"
)

// Given returns the offer with its hints, working and refusal worked out for what has been typed so far.
// Values that cannot be read yet are passed over.
func (o Offer) Given(f *rules.Fight, by, target rules.Member, typed rules.Values) Offer {
	args := rules.Values{}
	for _, field := range o.Fields {
		if v, problems := field.Read(typed[field.Name]); problems == nil {
			args[field.Name] = v
		}
	}
	call := callOf(o.Action, by, target)
	call.Args = o.Action.Fields.WithDefaults(o.Fields.WithDefaults(args))
	if o.Action.Tailor != nil {
		form := rules.Form{Fields: slices.Clone(o.Action.Fields)}
		o.Action.Tailor(f, call, &form)
		o.Hints, o.Working, o.Marks = form.Hints, form.Working, form.Marks
	}
	if o.Lacks == "" {
		o.Refusal = tryCheck(f, o.Action, call)
	}
	return o
}
