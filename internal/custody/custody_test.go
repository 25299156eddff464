package custody_test

import (
	"maps"
	"strings"
	"testing"

	"stagger/internal/custody"
	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/referee"
)

var system = referee.NewSystems(adnd.System)[0]

func play(t *testing.T, f *rules.Fight, commands ...rules.Command) *rules.Fight {
	t.Helper()
	for _, command := range commands {
		result, err := referee.Run(f, command, nil)
		if err != nil {
			t.Fatalf("%s: %v", command.Do, err)
		}
		f = result.Fight
	}
	return f
}

func add(name string) rules.Command {
	return referee.AddCommand(rules.Values{"name": rules.Text(name), "max_hp": "20"}, referee.Adding{Side: referee.Party})
}

func setHP(id rules.ID, hp int) rules.Command {
	return referee.EditCommand(id, rules.Values{"hp": rules.Int(hp)})
}

// ford returns a camp of Mara alone, and a fight that she has joined and is wounded in.
func ford(t *testing.T) (custody.Party, custody.Fight) {
	camp := rules.NewFight(system)
	camp.Camp, camp.Round = true, 1
	camp = play(t, camp, add("Mara"))
	mara := referee.Traveller{Character: 1, State: referee.Pack(camp, camp.Member(1))}
	state := play(t, rules.NewFight(system), referee.JoinCommand([]referee.Traveller{mara}), referee.NextCommand(), setHP(1, 8))
	return custody.Party{Camp: camp}, custody.Fight{ID: 7, Title: "Ford", State: state}
}

func settle(t *testing.T, p *custody.Party, f custody.Fight, written *custody.Ending) custody.Changes {
	t.Helper()
	changes, err := custody.Settle(*p, f, written)
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range changes.CampSteps {
		p.Camp = step.Fight
	}
	p.Holds = nil
	for _, tie := range changes.Holds {
		p.Holds = append(p.Holds, custody.Hold{Tie: tie, FightID: f.ID, Title: f.Title})
	}
	return changes
}

func wantMara(t *testing.T, p custody.Party, hp int, away bool) {
	t.Helper()
	have, _ := p.Camp.Member(1).HitPoints()
	if _, held := p.Away(1); have != hp || held != away {
		t.Errorf("the camp has Mara at %d hp, away %t; want %d, %t", have, held, hp, away)
	}
}

func TestAFightHoldsACharacterUntilItEndsAndTakesHerBackWhenReopened(t *testing.T) {
	party, f := ford(t)
	settle(t, &party, f, nil)
	wantMara(t, party, 20, true)
	if err := party.CheckCamp(play(t, party.Camp, setHP(1, 19))); err == nil {
		t.Error("the camp may change a character who is away")
	}

	open := f.State
	f.State = play(t, open, rules.Command{Do: "end"})
	ending := settle(t, &party, f, nil).Ending
	wantMara(t, party, 8, false)
	if again := settle(t, &party, f, ending); again.CampSteps != nil {
		t.Error("settling the same ending twice changed the camp")
	}

	f.State = open
	settle(t, &party, f, ending)
	wantMara(t, party, 20, true)
}

func TestAFightCannotBeReopenedOverACharacterWhoHasMovedOn(t *testing.T) {
	for want, change := range map[string]rules.Command{"Mara has changed": setHP(1, 9), "Mara has retired": referee.RetireCommand(1)} {
		party, f := ford(t)
		ended := f
		ended.State = play(t, f.State, rules.Command{Do: "end"})
		ending := settle(t, &party, ended, nil).Ending
		party.Camp = play(t, party.Camp, change)
		if _, err := custody.Settle(party, f, ending); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("reopening gave %v, want %q", err, want)
		}
	}
}

func TestAGuestIsKnownByItsRecordAndOnlyThenByItsName(t *testing.T) {
	party, f := ford(t)
	f.State = play(t, f.State, referee.EditCommand(1, rules.Values{"name": `"Marabel"`}), add("Mara"), add("Pip"), add("Quill"))
	register := custody.Register{Camp: party.Camp, Guests: []custody.Guest{
		{Character: 5, FightID: 7, Member: 3, Name: "an old name"},
		{Character: 6, FightID: 2, Member: 1, Name: "quill"},
	}}
	// The new Mara is not the party's, who is here already under another name.
	if have, want := register.Identify(f), (map[rules.ID]rules.ID{1: 1, 3: 5, 4: 6}); !maps.Equal(have, want) {
		t.Errorf("the combatants stand for %v, want %v", have, want)
	}
}
