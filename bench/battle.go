package main

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

const (
	attackers     = 8
	battleSamples = 200
)

// measureBattle times the steps that act for many at once, against a hit in a fight of the same size.
func measureBattle(r report, binary, folder string) {
	server := startStagger(binary, filepath.Join(folder, "battle"))
	defer server.stop()
	plain, melee, blast := server.newTab().newFight(20), server.newTab().newRollingFight(20), server.newTab().newRollingFight(20)
	t := interleave(battleSamples, plain.hit, melee.groupAttack, blast.saveByAll)
	r.ratio(fmt.Sprint("A group attack by ", attackers), t[1].median(), t[0].median(), "a hit", 3)
	r.ratio("A save by 20", t[2].median(), t[0].median(), "a hit", 3)
}

// newRollingFight is a fight in which the server rolls the dice.
func (g *gm) newRollingFight(size int) *fight {
	f := g.newFight(size)
	f.post(f.path+"/dice", "on", "true")
	f.note()
	return f
}

// each lists a form field once for each id from first to last.
func each(field string, first, last int) (pairs []string) {
	for id := first; id <= last; id++ {
		pairs = append(pairs, field, strconv.Itoa(id))
	}
	return pairs
}

func (f *fight) groupAttack() time.Duration {
	pairs := append(each("by", partySize+1, partySize+attackers), each("target", 1, partySize)...)
	took := f.finishedStep("group_attack", pairs...)
	f.step("end_round") // so that every attack is there to be made again
	return took
}

func (f *fight) saveByAll() time.Duration {
	pairs := append(each("target", 1, f.size), "f.against", "breath", "f.damage", "2d4", "f.on_save", "half")
	return f.finishedStep("save", pairs...)
}

// finishedStep is a step that must not stop to ask for a roll.
func (f *fight) finishedStep(do string, pairs ...string) time.Duration {
	took := f.step(do, pairs...)
	if strings.Contains(f.reply, `name="question"`) {
		check(fmt.Errorf("%s stopped at a question", do))
	}
	return took
}
