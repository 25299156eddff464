package custody

import (
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Changes are what must be stored for the party to agree with a fight.
type Changes struct {
	Holds     []rules.Tie      // all whom the fight now holds
	CampSteps []referee.Result // to be added to the camp's history, in order
	Ending    *Ending          // nil while the fight is open
}

// Settle works out what a fight's present state means for the party. Written is what the fight has
// already written into the camp, or nil. It fails with a Conflict if a character would be overwritten.
func Settle(p Party, f Fight, written *Ending) (Changes, error) {
	s := settlement{party: p, fight: f}
	var err error
	switch {
	case f.State.Ended && written == nil:
		err = s.end(Ending{})
	case f.State.Ended:
		err = s.end(*written)
	case written != nil:
		err = s.takeBack(*written, written.Returns, written.Seconds)
	}
	if err != nil {
		return Changes{}, err
	}
	s.Holds = f.Ties()
	return s.Changes, s.party.checkFree(f, f.Held())
}

// A settlement is Changes being worked out. Its party moves on with each step that the camp takes.
type settlement struct {
	Changes
	party Party
	fight Fight
}

// end makes the camp hold exactly what the fight has come to. Only what differs is taken back,
// so a correction is not refused for a character whom it leaves alone.
func (s *settlement) end(written Ending) error {
	state := s.fight.State
	kept, stale, owed := written.compare(s.fight)
	if err := s.takeBack(written, stale, 0); err != nil {
		return err
	}
	returns, err := s.sendHome(owed, state.Clock-written.Seconds)
	s.Ending = &Ending{
		Seconds: state.Clock, Awarded: state.Awarded, Earnings: earnings(state), Returns: append(kept, returns...),
	}
	return err
}

// sendHome writes characters and seconds from the fight into the camp.
func (s *settlement) sendHome(members []rules.Member, seconds int) (returns []Return, err error) {
	if len(members) == 0 && seconds == 0 {
		return nil, nil
	}
	if err := s.party.checkFree(s.fight, members); err != nil {
		return nil, err
	}
	travellers := make([]referee.Traveller, len(members))
	for i, m := range members {
		// Counting the fight changes even an unhurt character, so an earlier fight cannot be reopened beneath this one.
		back := m.Clone()
		back.Who().Fights++
		travellers[i] = referee.Traveller{Character: m.Who().Tie.Character, State: referee.Pack(s.fight.State, back)}
	}
	before := s.party.Camp
	home := referee.Homecoming{Title: s.fight.Title, Travellers: travellers, Seconds: seconds}
	result, err := referee.Run(before, referee.ReturnCommand(home), nil)
	if err != nil {
		return nil, err
	}
	s.add(result)
	for _, m := range members {
		tie, after := m.Who().Tie, s.party.Camp
		returns = append(returns, Return{
			Tie:    tie,
			Before: referee.Pack(before, before.Member(tie.Character)),
			Sent:   s.fight.State.Fingerprint(m),
			After:  after.Fingerprint(after.Member(tie.Character)),
		})
	}
	return returns, nil
}

// takeBack reverses some of what an ending wrote into the camp.
func (s *settlement) takeBack(written Ending, returns []Return, seconds int) error {
	if len(returns) == 0 && seconds == 0 {
		return nil
	}
	travellers := make([]referee.Traveller, len(returns))
	for i, r := range returns {
		name := written.nameOf(s.party.Camp, r.Character)
		if why := s.party.obstacle(s.fight, rules.Tie{Character: r.Character, Was: r.After}, name); why != "" {
			return conflict("What this fight did to the party cannot be changed, since %s.", why)
		}
		travellers[i] = referee.Traveller{Character: r.Character, State: r.Before}
	}
	back := referee.Homecoming{Title: s.fight.Title, Travellers: travellers, Seconds: -seconds, Undone: true}
	result, err := referee.Run(s.party.Camp, referee.ReturnCommand(back), nil)
	if err != nil {
		return err
	}
	result.Label = "Taken back: " + s.fight.Title
	s.add(result)
	return nil
}

func (s *settlement) add(result referee.Result) {
	s.CampSteps = append(s.CampSteps, result)
	s.party.Camp = result.Fight
}
