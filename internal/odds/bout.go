package odds

import (
	"math/rand/v2"

	"stagger/internal/rules"
)

// A bout plays one fight after another for one worker. It copies the state once for each fight, and keeps no log.
type bout struct {
	*stage
	random     *rand.PCG
	source     rules.Source
	table      *rules.Table
	firstRound int

	actor  rules.Member
	pick   func() rules.Member
	aimed  map[string]int // by side: how many attacks it has spread
	reused []rules.Member
}

func newBout(s *stage) *bout {
	b := &bout{stage: s, random: rand.NewPCG(0, 0), aimed: map[string]int{}}
	b.source, b.pick = Unattended(rand.New(b.random).IntN), b.pickTarget
	return b
}

// stir makes neighbouring numbers into unrelated seeds. It is the finishing step of SplitMix64.
func stir(n uint64) uint64 {
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

func (b *bout) play(seed, run uint64) error {
	b.random.Seed(stir(seed), stir(run))
	clear(b.aimed)
	t := &rules.Table{Fight: b.start.Clone(), Source: b.source, Quiet: true}
	b.table = t
	for _, step := range b.opening {
		if err := step.Play(t); err != nil {
			return err
		}
	}
	f := t.Fight
	b.firstRound = f.Round
	return t.Play(func() {
		for contested(f) && b.rounds() <= MaxRounds {
			for _, m := range f.Members {
				// In mid-fight, whoever has already acted in this turn does not act again.
				if c := m.Who(); f.Turn.Includes(c) && !c.Acted && rules.Fighting(m) {
					b.actor = m
					f.System.Tactics.Turn(t, m, b.pick, b.assumed)
				}
			}
			if contested(f) {
				f.Game.Next(t)
			}
		}
	})
}

// rounds counts those that the fight has reached, the one that it started in included.
func (b *bout) rounds() int { return b.table.Fight.Round - b.firstRound + 1 }

// standing returns the side that is still fighting, or "" if none is, and whether more than one is.
func standing(f *rules.Fight) (side string, several bool) {
	for _, m := range f.Members {
		if c := m.Who(); c.Side != side && rules.Fighting(m) {
			if side != "" {
				return side, true
			}
			side = c.Side
		}
	}
	return side, false
}

func contested(f *rules.Fight) bool {
	_, several := standing(f)
	return several
}

func (b *bout) pickTarget() rules.Member {
	side, enemies := b.actor.Who().Side, b.reused[:0]
	for _, m := range b.table.Fight.Members {
		if m.Who().Side != side && rules.Fighting(m) {
			enemies = append(enemies, m)
		}
	}
	b.reused = enemies
	if len(enemies) == 0 {
		return nil
	}
	if b.spread {
		b.aimed[side]++
		return enemies[(b.aimed[side]-1)%len(enemies)]
	}
	weakest := enemies[0]
	least, _ := weakest.HitPoints()
	for _, m := range enemies[1:] {
		if hp, _ := m.HitPoints(); hp < least {
			weakest, least = m, hp
		}
	}
	return weakest
}
