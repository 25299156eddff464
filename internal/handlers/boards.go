package handlers

import (
	"context"
	"strings"
	"sync"

	"github.com/a-h/templ"

	"stagger/internal/app"
	"stagger/internal/playerview"
	"stagger/internal/views/player"
)

// boardCache lets fifty phones share one reading of a campaign, and those with the same characters one rendering.
type boardCache struct {
	mu      sync.Mutex
	changes uint64
	byLink  map[string]*boards
}

type boards struct {
	table    app.Table
	rendered map[string]string // by audience
}

// A board is the live part of a player's page.
type board struct {
	campaignID int64
	campaign   string
	html       string
}

// board draws what a device sees through a link. The table display has no device.
func (s *server) board(ctx context.Context, link, device string, display bool) (board, error) {
	cache := &s.boards
	cache.mu.Lock()
	defer cache.mu.Unlock()
	if changes := s.app.Live.Changes(); cache.byLink == nil || changes != cache.changes {
		cache.byLink, cache.changes = map[string]*boards{}, changes
	}
	b := cache.byLink[link]
	if b == nil {
		table, err := s.app.Table(ctx, link)
		if err != nil {
			return board{}, err
		}
		b = &boards{table, map[string]string{}}
		cache.byLink[link] = b
	}
	held, audience, draw := []string(nil), "display", player.Display
	if !display {
		held = b.table.Held(device)
		audience, draw = "phone\n"+strings.Join(held, "\n"), player.Board
	}
	var err error
	if b.rendered[audience] == "" {
		b.rendered[audience], err = drawBoard(ctx, draw, b.table.For(held))
	}
	return board{b.table.CampaignID, b.table.Campaign(), b.rendered[audience]}, err
}

func drawBoard(ctx context.Context, draw func(playerview.View) templ.Component, view playerview.View) (string, error) {
	html, err := templ.ToGoHTML(context.WithoutCancel(ctx), draw(view))
	return string(html), err
}
