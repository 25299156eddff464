package main

import (
	"regexp"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

func joining(state string) rules.Command {
	return rules.Command{
		Do: "join", Args: rules.Values{"characters": rules.Encode([]referee.Traveller{{Character: 1, State: state}})},
	}
}

// checkJoining holds that any state that play can reach is carried whole into a new fight.
func (g *randomGame) checkJoining() {
	for _, m := range g.fight.Members {
		joined := g.accept(rules.NewFight(g.fight.System), joining(referee.Pack(g.fight, m)), nil).Fight
		g.same("a character joins just as it was", referee.Pack(joined, joined.Members[0]), referee.Pack(g.fight, m))
	}
}

var jsonValue = regexp.MustCompile(`:(-?\d+|"[^"]*"|true|\[[^\[\]]*\]|\{[^{}]*\})`)

func TestADamagedCarriedStateIsRefusedOrPlaysOn(t *testing.T) {
	for _, system := range systems {
		f, player, refused := ruletest.DemoFight(t, system), ruletest.NewPlayer(3), 0
		for range 60 {
			result, err := player.Play(f)
			if err != nil {
				t.Fatal(err)
			}
			f = result.Fight
		}
		for _, m := range f.Members[:3] {
			state := referee.Pack(f, m)
			for _, at := range jsonValue.FindAllStringIndex(state, -1) {
				for _, wrong := range []string{"-7", "99999999", `"x\u0000"`, "null", "[{}]"} {
					damaged := state[:at[0]+1] + wrong + state[at[1]:]
					result, err := referee.Run(rules.NewFight(system), joining(damaged), nil)
					if err != nil {
						refused++
						continue
					}
					for i := 0; i < 8 && err == nil; i++ {
						result.Fight.Game.Status(result.Fight, result.Fight.Members[0])
						result, err = player.Play(result.Fight)
					}
					if err != nil {
						t.Errorf("%s accepted %s, and then: %v", system.ID, damaged, err)
					}
				}
			}
		}
		if refused == 0 {
			t.Errorf("%s refused no damaged state", system.ID)
		}
	}
}
