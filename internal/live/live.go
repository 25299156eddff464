// Package live wakes the open streams of a campaign after a commit. A wake-up carries nothing: each
// stream sends the present view, so a slow or sleeping phone builds up no backlog and stalls nobody.
package live

import (
	"errors"
	"slices"
	"sync"
)

// Rank says how much a stream is needed. Each has room that those below it cannot take.
type Rank int

// The ranks.
const (
	Onlooker Rank = iota // anyone with the link, and the table display
	Player               // a phone that holds a character
	GM
)

// A new stream is refused once its campaign has this many open.
var limits = map[Rank]int{Onlooker: 160, Player: 200, GM: 220}

// One link holder's share of a campaign's streams.
const (
	MaxForAddress = 64 // of onlookers. A household, or a club, comes from one address
	MaxForDevice  = 6  // past that, its oldest is closed: a phone that has dropped a stream may never have said so
)

// Listener is who opens a stream.
type Listener struct {
	Rank    Rank
	Address string
	Device  string // "" for a browser without the cookie
}

type stream struct {
	Listener
	wake chan struct{}
}

// AllCampaigns stands for every campaign, as when the GM's login ends.
const AllCampaigns = 0

// ErrCrowded is returned past the limit.
var ErrCrowded = errors.New("too many pages are following this campaign")

// Moment counts the wake-ups of all campaigns, and so orders them.
type Moment uint64

// Hub knows the open streams. Its zero value is ready.
type Hub struct {
	mu      sync.Mutex
	streams map[int64][]*stream // by campaign, the oldest first
	now     Moment
	changed map[int64]Moment // when each campaign was last woken
	closed  bool
	done    chan struct{}
}

// Listen returns a channel that is ready after any change to the campaign, and is closed with the hub.
func (h *Hub) Listen(campaignID int64, who Listener) (wake <-chan struct{}, stop func(), err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	opened := &stream{who, make(chan struct{}, 1)}
	if h.closed {
		close(opened.wake)
		return opened.wake, func() {}, nil
	}
	var ofDevice []*stream
	ofAddress := 0
	for _, s := range h.streams[campaignID] {
		if who.Device != "" && s.Device == who.Device {
			ofDevice = append(ofDevice, s)
		}
		if who.Rank == Onlooker && s.Rank == Onlooker && s.Address == who.Address {
			ofAddress++
		}
	}
	switch {
	case len(ofDevice) >= MaxForDevice:
		h.forget(campaignID, ofDevice[0])
		close(ofDevice[0].wake)
	case ofAddress >= MaxForAddress || len(h.streams[campaignID]) >= limits[who.Rank]:
		return nil, nil, ErrCrowded
	case h.streams == nil:
		h.streams = map[int64][]*stream{}
	}
	h.streams[campaignID] = append(h.streams[campaignID], opened)
	return opened.wake, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.forget(campaignID, opened)
	}, nil
}

func (h *Hub) forget(campaignID int64, gone *stream) {
	left := slices.DeleteFunc(h.streams[campaignID], func(s *stream) bool { return s == gone })
	if len(left) == 0 {
		delete(h.streams, campaignID)
	} else {
		h.streams[campaignID] = left
	}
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
		for _, s := range streams {
			select {
			case s.wake <- struct{}{}:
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
		for _, s := range streams {
			close(s.wake)
		}
	}
	if h.done != nil && !h.closed {
		close(h.done)
	}
	h.streams, h.closed = nil, true
}
