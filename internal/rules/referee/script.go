package referee

import (
	"slices"

	"stagger/internal/rules"
)

// script is the Source that gives out a command's own answers, in order for each name and owner.
type script struct {
	answers   []rules.Answer
	more      rules.Source
	skipUnfit bool
	used      map[int]bool
}

// Scripted returns a Source that gives these answers, and then turns to more.
func Scripted(answers []rules.Answer, more rules.Source) rules.Source {
	return &script{answers: answers, more: more}
}

func (s *script) Answer(q *rules.Question) (rules.Value, rules.Origin, bool) {
	for i, answer := range s.answers {
		if s.used[i] || answer.Name != q.Name || (answer.Owner != 0 && answer.Owner != q.OwnerID()) {
			continue
		}
		if s.skipUnfit && q.Check(answer.Value) != nil {
			continue
		}
		if s.used == nil {
			s.used = map[int]bool{}
		}
		s.used[i] = true
		return answer.Value, answer.From, true
	}
	if s.more != nil {
		return s.more.Answer(q)
	}
	return q.Default, rules.FromServer, q.Default != ""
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
