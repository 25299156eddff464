package rules

// ConditionFields are the form of a system's "condition" action.
func ConditionFields(conditions []Option) Fields {
	return Fields{
		{Name: "add", Label: "Add", Kind: KindChoices, Options: conditions},
		{Name: "remove", Label: "Remove", Kind: KindChoices, Options: conditions},
	}
}

// ConditionArgs are the values of ConditionFields.
type ConditionArgs struct {
	Add    []string `json:"add"`
	Remove []string `json:"remove"`
}

func (args ConditionArgs) added() []string { return args.Add }

// AddedConditions lists what a "condition" step adds, in any system. Their arguments all embed ConditionArgs.
func (a Args) AddedConditions() []string {
	if args, ok := a.decoded.(interface{ added() []string }); ok {
		return args.added()
	}
	return nil
}

// Conditions returns the two lists, and stops a step that names no condition.
func (t *Table) Conditions(args ConditionArgs) (added, removed []string) {
	if len(args.Add)+len(args.Remove) == 0 {
		t.Reject(Invalid("add", "pick a condition to add or remove"))
	}
	return args.Add, args.Remove
}
