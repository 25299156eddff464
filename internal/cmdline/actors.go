package cmdline

import (
	"slices"

	"stagger/internal/rules"
)

// readActors reads who acts: one, a list or a group. It returns what stands in the way, or nil.
func (p *parser) readActors(words []word) *Reading {
	p.By, p.aimed, p.actorWords = nil, true, words
	var named cast
	for rest := words; len(rest) > 0; {
		name := rest
		if sets, _ := p.meanings(rest); len(sets) == 0 && p.separator(rest) > 0 {
			name = rest[:p.separator(rest)]
		}
		rest = rest[min(len(name)+1, len(rest)):]
		name = p.withoutLeadIn(name)
		switch sets, _ := p.meanings(name); {
		case len(sets) == 1:
			named = named.with(sets[0], false)
		case len(sets) > 1:
			reading := p.ask(name, sets)
			return &reading
		case joined(words) != "nobody":
			return &Reading{Problem: p.nobody(name)}
		}
	}
	if len(named.targets) > 1 {
		p.several = named.targets
	} else {
		p.By = first(named.targets)
	}
	return nil
}

// actors lists whoever acts.
func (p *parser) actors() []rules.Member {
	if p.By != nil {
		return []rules.Member{p.By}
	}
	return p.several
}

// readSentence reads a line that starts with its actor and has no ">": "ysolde fireball wolves", "mara attacks lion".
// It returns nil if the line is not one.
func (p *parser) readSentence(words []word) *Reading {
	var good []Reading
	var choices []Choice
	var failure *Reading
	for n := len(words) - 1; n > 0; n-- {
		withinList := slices.ContainsFunc(words[n-1:n+1], func(w word) bool { return w.is(",") || w.is("and") })
		if words[n].amount() || withinList {
			continue
		}
		q, rest := *p, words[n:]
		problem := q.readActors(words[:n])
		if problem != nil && problem.Choices == nil {
			continue
		}
		v, object := q.verbAt(rest)
		switch {
		case v != nil && v.action.By == rules.Nobody, v == nil && len(q.deedsAt(rest, nil)) == 0:
			continue
		case v == nil || !p.followsActor(v, q.actors()):
			q.Targets = nil // "lion attack" has always meant an attack on the lion
		default:
			q.Targets = slices.DeleteFunc(slices.Clone(q.Targets), func(m rules.Member) bool {
				return slices.Contains(q.actors(), m)
			})
		}
		if problem == nil {
			reading := q.readDeed(rest)
			problem = &reading
		}
		clearlyMeant := v == nil || p.followsActor(v, q.actors()) || v.action.Target == rules.Nobody ||
			len(q.options(q.withoutLeadIn(object))) > 0 || len(problem.Targets) > 0
		if problem.Kind == Step && clearlyMeant {
			good = append(good, *problem)
			choices = append(choices, Choice{problem.Summary, p.with(words[:n], p.speltAll(q.actors())+" >")})
		} else if clearlyMeant && failure == nil {
			failure = problem
		}
	}
	switch len(good) {
	case 0:
		return failure
	case 1:
		return &good[0]
	}
	return &Reading{Problem: severalWays, Choices: choices}
}

// followsActor reports whether those named before a verb must be its actors. The chosen actor is not taken for its
// own target in "sam feint", though anyone may bind their own wound.
func (p *parser) followsActor(v *verb, named []rules.Member) bool {
	needsAnother := v.action.By == rules.One && v.action.Target == rules.One && v.action.Do != "bind"
	return v.afterActor || (needsAnother && len(named) == 1 && named[0] == p.By)
}

// onlyOne refuses several actors for what only one can do, and offers each of them.
func (p *parser) onlyOne(action *rules.Action) Reading {
	reading := unread("“%s” takes one actor. Which of “%s”?", action.Label, p.source(p.actorWords))
	if action.Do == doAttack {
		reading = unread("%s has no group attack: each attacks in its own turn. Which of “%s”?",
			p.Fight.System.Name, p.source(p.actorWords))
	}
	for _, m := range p.several {
		reading.Choices = append(reading.Choices, Choice{m.Who().Name, p.with(p.actorWords, p.spelt(m))})
	}
	return reading
}

// oneTarget refuses several targets for a step that takes one, and offers each member of a group.
func (p *parser) oneTarget(s *plan, named *cast) Reading {
	reading := unread("“%s” takes one target.", s.action.Label)
	if sets, _ := p.meanings(named.words); len(sets) == 1 && len(sets[0]) == len(s.targets) {
		for _, m := range s.targets {
			reading.Choices = append(reading.Choices, Choice{m.Who().Name, p.with(named.words, p.spelt(m))})
		}
	}
	return reading
}

// groupAttack is the system's step for several attackers, or nil.
func groupAttack(system *rules.System) *rules.Action { return system.Action("group_attack") }

var routineWords = []string{"whole routine", "full routine", "routine", "all attacks", "full attack", "all", "full"}

// cutRoutine takes out the words that ask for all of an actor's attacks.
func cutRoutine(words []word) (rest []word, found bool) {
	for i := range words {
		for _, phrase := range routineWords {
			if n := leads(words[i:], phrase); n > 0 && (i+n == len(words) || words[i+n].signed()) {
				return slices.Concat(words[:i], words[i+n:]), true
			}
		}
	}
	return words, false
}
