package rules

// ConditionFields are the form of a system's "condition" action.
func ConditionFields(conditions []Option) Fields {
	return Fields{
		{Name: "add", Label: "Add", Kind: KindChoices, Options: conditions},
		{Name: "remove", Label: "Remove", Kind: KindChoices, Options: conditions},
	}
}

// Conditions reads the ConditionFields of a call, and stops one that names no condition.
func (t *Table) Conditions(c Call) (added, removed []string) {
	added, removed = As[[]string](c.Args["add"]), As[[]string](c.Args["remove"])
	if len(added)+len(removed) == 0 {
		t.Reject(Invalid("add", "pick a condition to add or remove"))
	}
	return added, removed
}
