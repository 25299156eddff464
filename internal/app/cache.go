package app

import (
	"slices"
	"sync"

	"stagger/internal/rules"
)

const statesKept = 8

// stateCache saves decoding the states in use. An action's state never changes and its id is never
// used again, so an entry cannot go stale.
type stateCache struct {
	mu      sync.Mutex
	entries []cachedState // the latest last
}

type cachedState struct {
	actionID int64
	state    *rules.Fight
}

func (c *stateCache) get(actionID int64) *rules.Fight {
	c.mu.Lock()
	defer c.mu.Unlock()
	i := slices.IndexFunc(c.entries, func(e cachedState) bool { return e.actionID == actionID })
	if i < 0 {
		return nil
	}
	found := c.entries[i]
	c.entries = append(slices.Delete(c.entries, i, i+1), found)
	return found.state
}

func (c *stateCache) put(actionID int64, state *rules.Fight) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries = slices.DeleteFunc(c.entries, func(e cachedState) bool { return e.actionID == actionID })
	if c.entries = append(c.entries, cachedState{actionID, state}); len(c.entries) > statesKept {
		c.entries = slices.Delete(c.entries, 0, 1)
	}
}

// keepState caches a state. A write waits for its commit, since a rollback frees its ids again.
func (w *work) keepState(action Action, state *rules.Fight) {
	if w.writing {
		w.committed = append(w.committed, func() { w.app.states.put(action.ID, state) })
	} else {
		w.app.states.put(action.ID, state)
	}
}

func (w *work) stateAfter(system *rules.System, action Action) (*rules.Fight, error) {
	if state := w.app.states.get(action.ID); state != nil {
		return state, nil
	}
	state, err := w.State(system, action)
	if err == nil {
		w.keepState(action, state)
	}
	return state, err
}
