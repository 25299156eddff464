package powers

import (
	"slices"

	"stagger/internal/rules"
)

// A wait is played round by round while any effect heals or harms. These bound the work.
const (
	rolledRounds = 100    // after so many rounds, dice give their average and repeating rounds are leapt
	rolledDice   = 1000   // the same, after so many rolls
	mostPlayed   = 20_000 // rounds of one bearer; with more bearers, fewer
	longestCycle = 1000   // rounds
)

// Wait lets time pass, with the effects working in each whole round. It is quick for a span of years.
func Wait(t *rules.Table, seconds int) {
	f := t.Fight
	if len(bearers(f)) == 0 {
		f.Game.Wait(t, seconds)
		return
	}
	length, log, cycles := f.Game.RoundSeconds(), newDigest(t), cycleFinder{}
	for played, work := 0, 0; seconds > 0; played++ {
		working := bearers(f)
		if len(working) == 0 {
			break
		}
		work += len(working)
		if work > mostPlayed+4*rolledRounds*len(f.Members) {
			t.Refuse("Effects are still changing hit points after %d rounds. Let less time pass at once.", played)
		}
		if t.Pace == rules.Rolling && (played >= rolledRounds || len(t.Asked) >= rolledDice) {
			t.Pace = rules.Averaging
			log.noteAverages(working)
		}
		if t.Pace == rules.Averaging {
			if span := cycles.repeating(working, untilOneEnds(working, seconds)/length-1) * length; span > 0 {
				leap(t, working, span)
				seconds, cycles = seconds-span, cycleFinder{}
			}
		}
		span := min(length, seconds)
		f.Game.Wait(t, span)
		seconds -= span
		log.endRound()
	}
	log.close()
	t.Pace = rules.Rolling
	if seconds > 0 {
		f.Game.Wait(t, seconds)
	}
}

// bearers lists those whom an effect may yet heal or harm.
func bearers(f *rules.Fight) (found []rules.Member) {
	for m := range rules.All[rules.Member](f) {
		alive := m.Fate() != rules.Dead
		works := func(e rules.Effect) bool { return e.EachRound() && (alive || e.Revives) }
		if slices.ContainsFunc(m.Who().Effects, works) {
			found = append(found, m)
		}
	}
	return found
}

// untilOneEnds is how many of these seconds go by before an effect that heals or harms runs out.
func untilOneEnds(working []rules.Member, seconds int) int {
	for _, m := range working {
		for _, effect := range m.Who().Effects {
			if effect.EachRound() && !effect.Endless {
				seconds = min(seconds, effect.Seconds)
			}
		}
	}
	return seconds
}

// A vitality is how one bearer stands at the start of a round.
type vitality struct {
	id      rules.ID
	hp      int
	dead    bool
	effects int
}

func vitalityOf(m rules.Member) vitality {
	hp, _ := m.HitPoints()
	return vitality{m.Who().ID, hp, m.Fate() == rules.Dead, len(m.Who().Effects)}
}

// A cycleFinder notices when every bearer has come back to where it was.
type cycleFinder struct {
	round int
	seen  map[vitality]int // the last round of each
}

// repeating notes one more round. It returns how many of the coming rounds would only bring everyone back here.
func (c *cycleFinder) repeating(working []rules.Member, coming int) int {
	if c.seen == nil {
		c.seen = map[vitality]int{}
	}
	c.round++
	cycle, settled := 1, true
	for _, m := range working {
		now := vitalityOf(m)
		if last, found := c.seen[now]; !found {
			settled = false
		} else if joint := leastCommonMultiple(cycle, c.round-last); joint <= longestCycle {
			cycle = joint
		}
		c.seen[now] = c.round
	}
	if !settled {
		return 0
	}
	return coming / cycle * cycle
}

func leastCommonMultiple(a, b int) int {
	multiple := a
	for multiple%b != 0 && multiple <= longestCycle {
		multiple += a
	}
	return multiple
}

// leap passes rounds in which healing and damage cancel out, and so works neither.
// Those who would bleed without their healing sit the time out.
func leap(t *rules.Table, working []rules.Member, seconds int) {
	f, everyone := t.Fight, t.Fight.Members
	balanced := bleeding(f, working)
	f.Members = slices.DeleteFunc(slices.Clone(everyone), func(m rules.Member) bool {
		return slices.Contains(balanced, m)
	})
	t.Pace = rules.Leaping
	f.Game.Wait(t, seconds)
	t.Pace, f.Members = rules.Averaging, everyone
	for _, m := range balanced {
		t.RunDown(m, seconds)
	}
}

// bleeding tries one round on a copy, to find the bearers who lose hit points to something other than an effect.
func bleeding(f *rules.Fight, working []rules.Member) []rules.Member {
	anyDice := rules.Dice(func(int) int { return 0 })
	trial := &rules.Table{Fight: f.Clone(), Source: anyDice, Quiet: true, Pace: rules.Leaping}
	_ = trial.Play(func() { trial.Fight.Game.Wait(trial, f.Game.RoundSeconds()) }) // as far as it gets will do
	return slices.DeleteFunc(slices.Clone(working), func(m rules.Member) bool {
		return vitalityOf(trial.Fight.Member(m.Who().ID)).hp >= vitalityOf(m).hp
	})
}
