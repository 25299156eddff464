package app

import (
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

const (
	campaignsCached = 8
	statesCached    = 8  // for each campaign
	recentActions   = 12 // the length of the log on the fight screen
)

// stateCache saves reading and decoding the actions in use. Each campaign has its own part, so that
// work in one cannot push out another's. An entry cannot go stale: nothing of an action ever
// changes but its RedoID, and its id is never used again.
type stateCache struct {
	campaigns *lru.Cache[int64, *campaignStates]
}

// campaignStates are cached states by the id of their action.
type campaignStates = lru.Cache[int64, cachedState]

type cachedState struct {
	action db.Action
	state  *rules.Fight
	recent []db.Action // the log up to this action, once that has been read
	// waiting is the action that last waited on this state. It is right for as long as its question is the open one.
	waiting *Unfinished
}

func newStateCache() stateCache {
	campaigns, _ := lru.New[int64, *campaignStates](campaignsCached) // fails only for a size below 1
	return stateCache{campaigns}
}

func (c stateCache) of(campaignID int64) *campaignStates {
	states, ok := c.campaigns.Get(campaignID)
	if !ok {
		states, _ = lru.New[int64, cachedState](statesCached)
		c.campaigns.Add(campaignID, states)
	}
	return states
}

// add caches an action's state. Its log follows from its parent's, if that is here.
func (c stateCache) add(campaignID int64, action db.Action, state *rules.Fight) {
	states, entry := c.of(campaignID), cachedState{action: action, state: state}
	if parent, _ := states.Peek(action.ParentID); parent.recent != nil {
		older := parent.recent[:min(len(parent.recent), recentActions-1)]
		entry.recent = slices.Concat([]db.Action{action}, older)
	}
	states.ContainsOrAdd(action.ID, entry)
}

// cacheState waits for the commit of a write, since a rollback frees its ids again.
func (tx *Tx) cacheState(campaignID int64, action db.Action, state *rules.Fight) {
	if tx.writing {
		tx.AfterCommit(func() { tx.App.states.add(campaignID, action, state) })
	} else {
		tx.App.states.add(campaignID, action, state)
	}
}

// StateAfter returns a fight as it stood after one of its actions.
func (tx *Tx) StateAfter(c Campaign, action db.Action) (*rules.Fight, error) {
	if cached, ok := tx.App.states.of(c.ID).Get(action.ID); ok {
		return cached.state, nil
	}
	state, err := tx.DB.State(c.Rules, action)
	if err == nil {
		tx.cacheState(c.ID, action, state)
	}
	return state, err
}

// RecentLog is the end of a fight's log, the newest first. The list is shared, and must not be changed.
func (tx *Tx) RecentLog(f *StoredFight) ([]db.Action, error) {
	states := tx.App.states.of(f.CampaignID)
	cached, ok := states.Peek(f.HeadID)
	if cached.recent != nil {
		return cached.recent, nil
	}
	recent, err := tx.Log(f.HeadID, recentActions)
	if ok && err == nil {
		cached.recent = recent
		states.Add(f.HeadID, cached)
	}
	return recent, err
}

// Unfinished is a command that has been played as far as its answers go.
type Unfinished struct {
	referee.Result
	QuestionID string
	Stopped    error // as referee.Run fails
}

// Replay runs a command that lacks an answer again.
func Replay(f *StoredFight, command rules.Command, questionID string) *Unfinished {
	result, stopped := referee.Rerun(f.State, command, NoDice{})
	return &Unfinished{result, questionID, stopped}
}

// ReplayPending is Replay for the fight's waiting action. That may be a long wait, and every page asks for it,
// so it is run only once. The result is shared, and must not be changed.
func (tx *Tx) ReplayPending(f *StoredFight) *Unfinished {
	states := tx.App.states.of(f.CampaignID)
	cached, ok := states.Peek(f.HeadID)
	if cached.waiting == nil || cached.waiting.QuestionID != f.Pending.Question {
		cached.waiting = Replay(f, f.Pending.Command, f.Pending.Question)
		if ok {
			states.Add(f.HeadID, cached)
		}
	}
	return cached.waiting
}
