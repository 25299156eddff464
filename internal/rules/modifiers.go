package rules

import "slices"

// Modifier adds up what a combatant's effects give under one name.
func (c *Combatant) Modifier(name string) int {
	total := 0
	for i := range c.Effects {
		total += c.Effects[i].Modifiers[name]
	}
	return total
}

// PlusEffects adds a term for each of a combatant's effects that has the named modifier.
func (s Sum) PlusEffects(c *Combatant, name string) Sum {
	if len(c.Effects) == 0 {
		return s
	}
	return s.withEffects(c, name, +1)
}

// MinusEffects is PlusEffects for a target number that a bonus lowers.
func (s Sum) MinusEffects(c *Combatant, name string) Sum {
	if len(c.Effects) == 0 {
		return s
	}
	return s.withEffects(c, name, -1)
}

func (s Sum) withEffects(c *Combatant, name string, sign int) Sum {
	for i := range c.Effects {
		effect := &c.Effects[i]
		if amount := effect.Modifiers[name]; amount != 0 {
			s = append(s, Modifier{Reason: effect.Name, Amount: sign * amount, Secret: !c.Shows(*effect)})
		}
	}
	return s
}

// Minus subtracts each of some terms.
func (s Sum) Minus(terms Sum) Sum {
	for _, term := range terms {
		term.Amount = -term.Amount
		s = append(s, term)
	}
	return s
}

func isSecret(m Modifier) bool { return m.Secret }

// HasSecret reports whether any term is one that the players may not know.
func (s Sum) HasSecret() bool { return slices.ContainsFunc(s, isSecret) }

// Public returns the sum without its secret terms.
func (s Sum) Public() Sum {
	if !s.HasSecret() {
		return s
	}
	return slices.DeleteFunc(slices.Clone(s), isSecret)
}

// Apparent is the target number and the working that the roll's own player is shown, unless it is Secret.
// They are what they would be with no secret effect, since leaving them out would tell that there is one.
func (q *Question) Apparent() (Need, Sum) {
	if !q.Working.HasSecret() {
		return q.Need, q.Working
	}
	working := q.Working.Public()
	if q.Limits != nil {
		return q.Limits(working)
	}
	need := q.Need
	need.Target += working.Total() - q.Working.Total()
	return need, working
}
