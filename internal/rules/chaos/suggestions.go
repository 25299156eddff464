package chaos

import (
	"fmt"

	"stagger/internal/rules"
)

// Suggestions implements rules.Suggester. It offers Resist Stun for each fresh hit that did Red.
func (g *Game) Suggestions(f *rules.Fight) (suggestions []rules.Suggestion) {
	for c := range rules.All[*Character](f) {
		hit := c.LastHit
		if hit.Red == 0 || hit.StunRolled || c.Status != up || c.Standing != rules.Present {
			continue
		}
		penalty := rules.Signed(hit.penalties().Total())
		suggestions = append(suggestions, rules.Suggestion{
			Text: fmt.Sprintf("%s took %d Red: Resist Stun at %s.", c.Name, hit.Red, penalty),
			Rule: "other-resists", Do: resistStun, Targets: []rules.ID{c.ID},
		})
	}
	return suggestions
}
