// Package live wakes the open streams of a campaign after a commit. A wake-up carries nothing: each
// stream sends the present view, so a slow or sleeping phone builds up no backlog and stalls nobody.
package live

import (
	"errors"
	"sync"
)

// How many streams one campaign can have open. The GM can go past the players' limit, so a crowd cannot shut the GM out.
const (
	MaxStreams   = 200
	MaxGMStreams = MaxStreams + 20
)

// AllCampaigns stands for every campaign, as when the GM's login ends.
const AllCampaigns = 0

// ErrCrowded is returned past the limit.
var ErrCrowded = errors.New("too many pages are following this campaign")

// Moment counts the wake-ups of all campaigns, and so orders them.
type Moment uint64

// Hub knows the open streams. Its zero value is ready.
type Hub struct {
	mu      sync.Mutex
	streams map[int64]map[chan struct{}]bool
	now     Moment
	changed map[int64]Moment // when each campaign was last woken
	closed  bool
	done    chan struct{}
}

// Listen returns a channel that is ready after any change to the campaign, and is closed with the hub.
func (h *Hub) Listen(campaignID int64, limit int) (wake <-chan struct{}, stop func(), err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	stream := make(chan struct{}, 1)
	switch {
	case h.closed:
		close(stream)
		return stream, func() {}, nil
	case len(h.streams[campaignID]) >= limit:
		return nil, nil, ErrCrowded
	case h.streams == nil:
		h.streams = map[int64]map[chan struct{}]bool{}
	}
	if h.streams[campaignID] == nil {
		h.streams[campaignID] = map[chan struct{}]bool{}
	}
	h.streams[campaignID][stream] = true
	return stream, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.streams[campaignID], stream)
		if len(h.streams[campaignID]) == 0 {
			delete(h.streams, campaignID)
		}
	}, nil
}

// Wake tells a campaign's streams that something changed.
func (h *Hub) Wake(campaignID int64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.changed == nil {
		h.changed = map[int64]Moment{}
	}
	h.now++
	h.changed[campaignID] = h.now
	for id, streams := range h.streams {
		if id != campaignID && campaignID != AllCampaigns {
			continue
		}
		for stream := range streams {
			select {
			case stream <- struct{}{}:
			default: // it has yet to see the last one
			}
		}
	}
}

// Now is the moment to note before reading something that will be cached.
func (h *Hub) Now() Moment {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.now
}

// ChangedSince reports whether what was read of a campaign at that moment is out of date.
func (h *Hub) ChangedSince(campaignID int64, read Moment) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.changed[campaignID] > read || h.changed[AllCampaigns] > read
}

// Done returns a channel that is closed with the hub.
func (h *Hub) Done() <-chan struct{} {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.done == nil {
		h.done = make(chan struct{})
		if h.closed {
			close(h.done)
		}
	}
	return h.done
}

// Close ends every stream, as the server shuts down.
func (h *Hub) Close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, streams := range h.streams {
		for stream := range streams {
			close(stream)
		}
	}
	if h.done != nil && !h.closed {
		close(h.done)
	}
	h.streams, h.closed = nil, true
}
