package campaignfile

import (
	"errors"
	"fmt"

	"stagger/internal/db"
	"stagger/internal/playerview"
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/referee"
)

const maxTitle = 1000 // bytes

// A history is one fight, as far as it has been read.
type history struct {
	db.FightRecord
	line    int
	actions int64
	ended   bool

	// These are dropped when the fight's last action has been read.
	maps         []*hex.Map      // bare floor of the same size, but for the latest, so that many take little memory
	redos        map[int64]int64 // by the action that Redo leads to: the one that it leads from
	head, latest *rules.Fight
}

func (c *checker) openFight(line int, r *db.FightRecord) error {
	switch {
	case r.Number != int64(len(c.fights))+1:
		return fmt.Errorf("it is numbered %d, where %d is next", r.Number, len(c.fights)+1)
	case r.Title == "" || len(r.Title) > maxTitle:
		return errors.New("its title is empty or too long")
	case r.GMRevision < 0 || r.GMRevision > r.Revision:
		return errors.New("its revisions are out of order")
	case r.Camp && (c.camp != nil || r.Archived || r.Binned):
		return errors.New("there must be one camp, which is neither archived nor in the bin")
	}
	c.current = &history{FightRecord: *r, line: line, maps: []*hex.Map{nil}, redos: map[int64]int64{}}
	c.fights = append(c.fights, c.current)
	if r.Camp {
		c.camp = c.current
	}
	return nil
}

func (h *history) addMap(board *hex.Map) error {
	if h.actions > 0 {
		return errors.New("a fight's maps must come before its actions")
	}
	if last := len(h.maps) - 1; last > 0 {
		h.maps[last] = h.maps[last].Bare()
	}
	h.maps = append(h.maps, board)
	return referee.VetMap(board)
}

func (h *history) addAction(system *rules.System, a *db.ActionRecord) error {
	if err := h.link(a); err != nil {
		return err
	}
	state, err := rules.Load(system, a.State)
	if err != nil {
		return fmt.Errorf("its state does not load (%w)", err)
	}
	state.Map = h.maps[a.Map]
	if err := referee.Vet(state, h.latest); err != nil {
		return fmt.Errorf("its state cannot be used: %w", err)
	}
	if state.Camp != h.Camp || (state.Camp && state.Ended) {
		return errors.New("its state and its fight disagree on whether this is the camp")
	}
	// Undo can make any state the present one.
	show(state)
	try(state, rules.Command{Do: "next"})
	h.latest = state
	if a.Number == h.Head {
		h.head = state
		offer(state)
	}
	return nil
}

// link checks an action's place in the tree. Parents and undos lead only back, so there can be no cycle.
func (h *history) link(a *db.ActionRecord) error {
	h.actions++
	earlier := func(link int64) bool { return link < a.Number && link >= min(1, a.Number-1) }
	from, redone := h.redos[a.Number]
	switch {
	case a.Number != h.actions:
		return fmt.Errorf("action %d should come here", h.actions)
	case !earlier(a.Parent):
		return fmt.Errorf(
			"its parent is %d, which is not an earlier action, so the history is broken or goes in a circle", a.Parent,
		)
	case !earlier(a.Undo):
		return fmt.Errorf(
			"its Undo leads to %d, which is not an earlier action, so the history is broken or goes in a circle", a.Undo,
		)
	case a.Redo != 0 && (a.Redo <= a.Number || h.redos[a.Redo] != 0):
		return fmt.Errorf("its Redo leads to %d, which is not a later action of its own", a.Redo)
	case redone && from != a.Undo:
		return fmt.Errorf("the Redo of action %d leads to it, but its Undo leads to %d", from, a.Undo)
	case a.Map < 0 || a.Map >= int64(len(h.maps)):
		return fmt.Errorf("it links to map %d, which its fight does not have", a.Map)
	}
	if delete(h.redos, a.Number); a.Redo != 0 {
		h.redos[a.Redo] = a.Number
	}
	return nil
}

func (c *checker) closeFight() error {
	h := c.current
	if h == nil {
		return nil
	}
	if err := safely(func() error { return c.takeStock(h) }); err != nil {
		return faultAt(h.line, quoted(h.Title), err)
	}
	c.current, h.maps, h.redos, h.head, h.latest = nil, nil, nil, nil, nil
	return nil
}

// takeStock checks a fight as it stands now, and notes what the rest of the file must agree with.
func (c *checker) takeStock(h *history) error {
	switch {
	case h.head == nil:
		return fmt.Errorf("it stands at action %d, and has only %d", h.Head, h.actions)
	case len(h.redos) > 0:
		return fmt.Errorf("a Redo leads past its last action, %d", h.actions)
	case h.Waiting != nil:
		try(h.head, *h.Waiting)
	}
	h.ended = h.head.Ended
	c.contents.Actions += int(h.actions) - 1 // the first is the empty start
	if h.Camp {
		c.contents.Now = rules.Moment(h.head.Clock)
		for m := range rules.All[rules.Member](h.head) {
			c.contents.Party = append(c.contents.Party, m.Who().Name)
		}
		return nil
	}
	if h.head.Map != nil {
		c.contents.Maps++
	}
	c.contents.Fights = append(
		c.contents.Fights,
		Fight{h.Title, h.head.Round, h.ended, h.Archived, h.Binned, h.Number == c.onTable, h.Waiting != nil},
	)
	for _, m := range h.head.Members {
		if who := m.Who(); who.InParty() && !h.ended && !h.Binned {
			if !c.away.add(who.Tie.Character) {
				return fmt.Errorf("%s is in another open fight too", quoted(who.Name))
			}
			c.held[who.Tie.Character] = db.HoldRecord{Fight: h.Number, Tie: who.Tie}
		}
	}
	return nil
}

// show, offer and try do to a state what the pages would. Only a panic matters.
func show(f *rules.Fight) {
	f.Game.Order(f)
	for _, m := range f.Members {
		f.Game.Status(f, m)
	}
	referee.Ledger(f)
	playerview.Build(playerview.Source{Fight: f})
}

func offer(f *rules.Fight) {
	for i, by := range f.Members {
		for j := range f.System.Actions {
			referee.OfferOf(f, &f.System.Actions[j], by, f.Members[(i+1)%len(f.Members)])
		}
	}
}

func try(f *rules.Fight, command rules.Command) { _, _ = referee.Rerun(f, command, nil) }
