package referee

import (
	"slices"

	"stagger/internal/rules"
)

// script is the Source that gives out a command's own answers, in order for each name and owner.
type script struct {
	answers []rules.Answer
	more    rules.Source
	used    map[int]bool

	rerun   bool // the command or its past may have changed since the answers were given
	actor   rules.ID
	targets []rules.ID
}

// Scripted returns a Source that gives these answers, and then turns to more.
func Scripted(answers []rules.Answer, more rules.Source) rules.Source {
	return &script{answers: answers, more: more}
}

func (s *script) Answer(q *rules.Question) (rules.Value, rules.Origin, bool) {
	owner := q.OwnerID()
	answer, found := s.take(q, func(id rules.ID) bool { return id == 0 || id == owner })
	if !found && s.rerun && owner != 0 && owner == s.actor {
		answer, found = s.take(q, func(id rules.ID) bool { return !slices.Contains(s.targets, id) })
	}
	switch {
	case found:
		return answer.Value, answer.From, true
	case s.more != nil:
		return s.more.Answer(q)
	}
	return q.Default, rules.FromServer, q.Default != ""
}

// take uses up the first answer to a question whose owner will do.
func (s *script) take(q *rules.Question, willDo func(owner rules.ID) bool) (rules.Answer, bool) {
	for i, answer := range s.answers {
		if s.used[i] || answer.Name != q.Name || !willDo(answer.Owner) {
			continue
		}
		if s.rerun && q.Check(answer.Value) != nil {
			continue
		}
		if s.used == nil {
			s.used = map[int]bool{}
		}
		s.used[i] = true
		return answer, true
	}
	return rules.Answer{}, false
}

func (s *script) unused() []string {
	names := []string{}
	for i, answer := range s.answers {
		if !s.used[i] && !slices.Contains(names, answer.Name) {
			names = append(names, answer.Name)
		}
	}
	return names
}
